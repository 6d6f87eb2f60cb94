"""A picture of one die, for a button."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap

from ringside.ui.tray.drawing.camera import Camera
from ringside.ui.tray.figure import Figure
from ringside.ui.tray.motion import Pose
from ringside.ui.tray.pieces import pieces_of
from ringside.ui.tray.throw import Group
from ringside.ui.widgets.paint import canvas


@lru_cache(maxsize=128)
def still(sides: int, colour: str, across: int, pixel_ratio: float) -> QPixmap:
    piece = pieces_of(Group("", colour, sides, ({2: 1, 10: 10}.get(sides, sides),)))[0]
    pose = Pose(complex(across, across) / 2, 0, piece.solid.faces[piece.top].upright)
    picture = canvas(QSize(across, across), pixel_ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        Figure(piece, across * 0.42, pose, Camera(QRectF(0, 0, across, across)), plain=False).paint(painter, 1)
    return picture
