import struct

import pytest
from PySide6.QtGui import QColor, QImage

from ringside.errors import BadFile
from ringside.reports.pictures import SIDE, decode_png, portrait_png, read_picture


def two_tone(width, height):
    """Red on the left, and blue on the right."""
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor("blue"))
    for x in range(width // 2):
        for y in range(height):
            image.setPixelColor(x, y, QColor("red"))
    return image


def test_a_portrait_is_a_square_with_no_metadata(qapp, tmp_path):
    image = two_tone(120, 40)
    image.setText("Location", "12 Secret Street")
    image.save(str(tmp_path / "photo.png"))
    assert b"Secret" in (tmp_path / "photo.png").read_bytes()
    picture = portrait_png(read_picture(tmp_path / "photo.png"))
    assert b"Secret" not in picture and decode_png(picture).size().toTuple() == (SIDE, SIDE)
    assert portrait_png(decode_png(picture)) == picture


def test_a_photos_orientation_is_honoured(qapp, tmp_path):
    path = tmp_path / "photo.jpg"
    two_tone(40, 40).save(str(path))
    # EXIF with one entry, as a phone held upright writes it: orientation 6, a quarter turn clockwise.
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x0112, 3, 1, 6, 0, 0)
    path.write_bytes(b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + path.read_bytes()[2:])
    picture = portrait_png(read_picture(path))
    top, bottom = (decode_png(picture).pixelColor(SIDE - 9, y) for y in (9, SIDE - 9))
    assert top.red() > 200 and bottom.blue() > 200 and b"Exif" not in picture


def test_what_is_no_picture_or_too_large_is_refused(qapp, tmp_path):
    (tmp_path / "words.png").write_text("words")
    (tmp_path / "vast.ppm").write_bytes(b"P6 30000 30000 255 ")
    for name, cause in (("words.png", "cannot be read as a picture"), ("vast.ppm", "120 million pixels")):
        with pytest.raises(BadFile, match=cause):
            read_picture(tmp_path / name)
    with pytest.raises(BadFile, match="not a PNG"):
        decode_png(b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')


def test_a_64_megapixel_photo_loads_scaled_down(qapp, tmp_path):
    photo = QImage(9248, 6936, QImage.Format.Format_Grayscale8)
    photo.fill(200)
    photo.save(str(tmp_path / "photo.jpg"), quality=20)
    image = read_picture(tmp_path / "photo.jpg")
    assert image.size().toTuple() == (4096, 3072) and decode_png(portrait_png(image)).pixelColor(9, 9).red() > 190
