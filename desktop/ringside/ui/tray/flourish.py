"""The mark of a critical or a fumble: one smooth gesture, and a glow that stays. Nothing flashes."""

from math import pi, sin, tau
lazy from cmath import rect

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen, QRadialGradient

from ringside.ui import theme
from ringside.ui.tray.drawing.felt import CRIMSON, faded
from ringside.ui.tray.drawing.outlines import point
from ringside.ui.tray.motion import ease

LENGTH = 0.55  # seconds
_RAYS = 12


def paint_flourish(painter: QPainter, critical: bool, at: complex, radius: float, part: float) -> None:
    """Draw it beneath a piece, `part` of the way through: rays burst from a critical, a ring closes on a fumble."""
    colour = theme.GOLD if critical else CRIMSON
    glow = QRadialGradient(point(at), radius * 1.4)
    glow.setStops(
        [
            (0.4, faded(colour, 0.65 * ease(part * 2))),
            (0.7, faded(colour, 0.24 * ease(part * 2))),
            (1, faded(colour, 0)),
        ]
    )
    painter.setBrush(glow)
    painter.drawEllipse(point(at), radius * 1.4, radius * 1.4)
    if part >= 1:
        return
    out = 1 - (1 - part) ** 2
    painter.save()
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(faded(colour, sin(pi * out)), radius * 0.07, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    if critical:
        for ray in range(_RAYS):
            arm = rect(radius * (1 - ray % 2 * 0.14), ray * tau / _RAYS)
            painter.drawLine(point(at + arm * (0.7 + 0.7 * out)), point(at + arm * (1.05 + 0.42 * out)))
    else:
        painter.drawEllipse(point(at), radius * (1.7 - 0.8 * out), radius * (1.7 - 0.8 * out))
    painter.restore()
