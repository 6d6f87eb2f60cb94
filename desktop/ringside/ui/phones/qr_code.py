"""A link as a QR code."""

import segno
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

QUIET_ZONE = 4  # modules, as the standard asks
LEAST, MOST = 200, 460


class QrCode(QWidget):
    """Black on white in every theme, as some cameras read nothing else."""

    def __init__(self) -> None:
        super().__init__()
        self.link, self._modules = "", QImage()
        self.setMinimumSize(LEAST, LEAST)
        self.setMaximumHeight(MOST)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_link(self, link: str) -> None:
        if link == self.link:
            return
        rows = list(segno.make_qr(link, error="m").matrix_iter(border=QUIET_ZONE))
        shades, side = bytes(0 if dark else 255 for row in rows for dark in row), len(rows)
        self.link, self._modules = link, QImage(shades, side, side, side, QImage.Format.Format_Grayscale8).copy()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if modules := self._modules.width():
            side = min(self.width(), self.height()) // modules * modules
            box = QRect((self.width() - side) // 2, (self.height() - side) // 2, side, side)
            with QPainter(self) as painter:
                painter.drawImage(box, self._modules)
