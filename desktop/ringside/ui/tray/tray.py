"""The tray widget."""

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ringside.ui import theme
from ringside.ui.tray.lettering import write
from ringside.ui.tray.throw import Throw


class Tray(QWidget):
    landed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.hint = ""
        self.speed = 1.0
        self._throw: Throw | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.finish)
        self.setMinimumSize(240, 170)

    @property
    def rolling(self) -> bool:
        return self._timer.isActive()

    def throw(self, throw: Throw) -> None:
        self.finish()
        self.show_at_rest(throw)
        if self.speed > 0 and self.isVisible() and any(group.faces or group.card for group in throw.groups):
            self.setAccessibleDescription("")
            self._timer.start(round(800 / self.speed))
        else:
            self.landed.emit()

    def show_at_rest(self, throw: Throw | None) -> None:
        self._timer.stop()
        self._throw = throw
        self.setAccessibleDescription(f"{throw.headline}\n{throw.detail}".strip() if throw else "")
        self.update()

    def finish(self) -> None:
        if self.rolling:
            self.show_at_rest(self._throw)
            self.landed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.FELT))
            painter.drawRoundedRect(self.rect(), theme.RADIUS, theme.RADIUS)
            if not self.rolling:
                text = self._throw.headline if self._throw else self.hint
                write(painter, QRectF(self.rect()), text, theme.TEXT, (20, 12))
