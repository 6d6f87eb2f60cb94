"""A fighter's tracker card."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from ringside.ui import theme
from ringside.ui.stage.card_art import CardArt, Face
from ringside.ui.widgets.basics import tip


class FighterCard(QAbstractButton):
    def __init__(self, face: Face) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.face = face
        self._describe()

    def show_face(self, face: Face) -> None:
        if face != self.face:
            old, self.face = self.face, face
            zoom = self._zoom
            self._describe()
            # Once chips have needed another row it stays, or the table would jump with every hold.
            self._fit(self.minimumHeight() if _frame(old) == _frame(face) else 0)
            if zoom == self._zoom == 1:
                self.update(CardArt(face, self.width()).changed_since(old, self.height()))
            else:
                self.update()

    @property
    def _zoom(self) -> float:
        """Above 1 in a large window."""
        return max(1, min(self.height() / max(1, self.minimumHeight()), self.width() / 330))

    def sizeHint(self) -> QSize:
        return QSize(240, self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.WINDOW))
            zoom, region = self._zoom, event.region()
            painter.scale(zoom, zoom)
            box = QRectF(0, 0, self.width() / zoom, self.height() / zoom)
            CardArt(self.face, box.width()).paint(
                painter, box, self.hasFocus(), lambda band: zoom > 1 or region.intersects(band.toAlignedRect())
            )

    def _describe(self) -> None:
        self.setAccessibleName(self.face.name)
        self.setAccessibleDescription(self.face.spoken)
        tip(self, f"{self.face.name}\n{self.face.caption}")

    def _fit(self, at_least: int = 0) -> None:
        self.setMinimumHeight(max(at_least, CardArt(self.face, self.width()).height()))


def _frame(face: Face) -> tuple[object, ...]:
    return face.name, face.compact, len(face.card.bars), len(face.card.pips)
