"""Reading a picture, and making a portrait of it."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QRect, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader

from ringside.errors import BadFile

SIDE = 384
MAX_PIXELS = 60_000_000


def read_picture(path: Path) -> QImage:
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    return _read(reader, str(path))


def decode_png(picture: bytes) -> QImage:
    """Only PNG, since this comes inside other people's files and an SVG can point at local ones."""
    if not picture.startswith(b"\x89PNG"):
        raise BadFile("The portrait is not a PNG picture.")
    buffer = QBuffer()
    buffer.setData(QByteArray(picture))
    return _read(QImageReader(buffer, QByteArray(b"png")), "The portrait")


def _read(reader: QImageReader, what: str) -> QImage:
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MAX_PIXELS:
        raise BadFile(f"{what} is over the limit of {MAX_PIXELS // 1_000_000} million pixels.")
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
