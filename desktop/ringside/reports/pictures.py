"""Reading a picture, and making a portrait of it."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QRect, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader

from ringside.errors import BadFile

SIDE = 384
MAX_PIXELS = 60_000_000  # of a portrait inside another table's file
MAX_PHOTO_PIXELS = 250_000_000  # of a JPEG, which is scaled down as it is decoded
MAX_OTHER_PIXELS = 120_000_000
LONGEST_SIDE = 4096  # ample for cropping a tenth of it


def read_picture(path: Path) -> QImage:
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    is_jpeg = reader.format() == b"jpeg"
    size = reader.size()
    if max(size.width(), size.height()) > LONGEST_SIDE:
        smaller = size.scaled(LONGEST_SIDE, LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(smaller.expandedTo(QSize(1, 1)))
    return _read(reader, str(path), MAX_PHOTO_PIXELS if is_jpeg else MAX_OTHER_PIXELS)


def decode_png(picture: bytes) -> QImage:
    """Only PNG, since this comes inside other people's files and an SVG can point at local ones."""
    if not picture.startswith(b"\x89PNG"):
        raise BadFile("The portrait is not a PNG picture.")
    buffer = QBuffer()
    buffer.setData(QByteArray(picture))
    return _read(QImageReader(buffer, QByteArray(b"png")), "The portrait", MAX_PIXELS)


def _read(reader: QImageReader, what: str, most_pixels: int) -> QImage:
    QImageReader.setAllocationLimit(MAX_OTHER_PIXELS * 4 // 2**20 + 1)  # Qt's own is below a phone's photo
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > most_pixels:
        raise BadFile(f"{what} is over the limit of {most_pixels // 1_000_000} million pixels.")
    if (image := reader.read()).isNull():
        raise BadFile(f"{what} cannot be read as a picture: {reader.errorString().lower()}.")
    return image


def usual_crop(image: QImage) -> QRect:
    """The largest square, high in a tall picture, where a face usually is."""
    side = min(image.width(), image.height())
    return QRect((image.width() - side) // 2, (image.height() - side) // 4, side, side)


def portrait_png(image: QImage, crop: QRect | None = None) -> bytes:
    square = image.copy(crop or usual_crop(image))
    square = square.scaled(SIDE, SIDE, mode=Qt.TransformationMode.SmoothTransformation)
    if square.colorSpace().isValid():
        square.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    square.convertTo(QImage.Format.Format_ARGB32)
    # An image made from the bare pixels has none of the original's text, place or colour profile.
    pixels = bytes(square.constBits())
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImage(pixels, SIDE, SIDE, square.format()).save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
