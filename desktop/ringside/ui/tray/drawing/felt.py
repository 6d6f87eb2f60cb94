"""The empty tray."""

from functools import cache, lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QBrush, QColor, QGradient, QImage, QPainter, QPen, QPixmap, QRadialGradient, QTransform

from ringside.ui import theme
from ringside.ui.widgets.paint import canvas

RIM = 4
# The theme's red is for text on dark panels: it is too pale on a card, and turns grey over green.
CRIMSON = QColor.fromHsv(QColor(theme.ROSE).hue(), 225, 215).name()


def faded(colour: str, opacity: float) -> QColor:
    shade = QColor(colour)
    shade.setAlphaF(opacity)
    return shade


@cache
def _light() -> QImage:
    """Small, to be stretched: at full size this gradient takes longer to paint than the dice do."""
    pool = QRadialGradient(0.5, 0.42, 0.74)
    pool.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    pool.setStops([(0, QColor(theme.FELT).lighter(108)), (0.3, QColor(theme.FELT)), (1, QColor(theme.FELT_EDGE))])
    image = QImage(128, 128, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), pool)
    return image


@lru_cache(maxsize=4)
def felt(width: int, height: int, pixel_ratio: float, ground: str) -> QPixmap:
    """`ground` shows at the corners."""
    picture = canvas(QSize(width, height), pixel_ratio, ground)
    light = QBrush(_light())
    light.setTransform(QTransform.fromScale(width / _light().width(), height / _light().height()))
    with QPainter(picture) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setBrush(light)
        painter.setPen(QPen(QColor(theme.FELT_EDGE).darker(135), RIM))
        corner = theme.RADIUS - RIM / 2
        painter.drawRoundedRect(QRectF(RIM / 2, RIM / 2, width - RIM, height - RIM), corner, corner)
    return picture
