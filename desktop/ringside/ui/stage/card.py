"""A fighter's card at the GM's table."""

from PySide6.QtCore import QEvent, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFocusEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ringside.ui import theme
from ringside.ui.stage.card_art import CardArt, Plan, card_art, plan_at
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.parts import Part, Plate, changed_region, paint_parts, words
from ringside.ui.stage.faces import Face
from ringside.ui.tray.drawing.lettering import Style
from ringside.ui.widgets.basics import tip
from ringside.ui.widgets.paint import CENTRE


class FighterCard(QAbstractButton):
    def __init__(self, face: Face, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.face, self.art = face, CardArt((), {})
        self.clicked_gauge = ""  # under the pointer, for as long as a click is being announced
        self._plan, self._key = plan_at(1, False), ""
        self._drawn: object = None

    def show_face(self, face: Face, plan: Plan, key: str) -> None:
        """`key` chooses this fighter, while a target is wanted."""
        self.face, self._plan, self._key = face, plan, key
        self._lay_out()

    def gauge_rect(self, gauge: str) -> QRect:
        return self.art.gauges[gauge].rect.toAlignedRect()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.clicked_gauge = self._gauge_at(event.position())
        super().mouseReleaseEvent(event)
        self.clicked_gauge = ""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._lay_out()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange) and self.art.parts:  # another theme
            self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.WINDOW))  # at an odd scale, the plate may fall short
            paint_parts(painter, self.art.parts, event.region())

    def _gauge_at(self, point: QPointF) -> str:
        return next((gauge for gauge, box in self.art.gauges.items() if box.rect.contains(point)), "")

    def _lay_out(self) -> None:
        face, box = self.face, Box(0, 0, self.width(), self.height())
        ring = theme.FOCUS if self.hasFocus() or self._key else ""
        if (wanted := (face, box, self._plan, ring, self._key, theme.TEXT)) == self._drawn:
            return
        self._drawn, art = wanted, card_art(face, box, self._plan, ring)
        if self._key:
            art = art._replace(parts=(*art.parts, *self._badge(box)))
        self.update(changed_region(self.art.parts, art.parts))
        self.art = art
        self.setAccessibleName(face.name)
        self.setAccessibleDescription(face.spoken)
        tip(self, f"{face.name}\nClick a gauge to correct it, or the name to change anything else.")

    def _badge(self, box: Box) -> list[Part]:
        """Over the portrait's corner, where it hides no words."""
        side = max(22, self._plan.name * 1.4)
        place = Box(box.x + 5, box.y + 5, side, side)
        style = Style(self._plan.name, theme.INK, True, CENTRE)
        return [Plate(place, theme.FOCUS, side / 4), words(place, self._key, style)]
