"""A tournament's bouts. Each is a button, with a menu of what can be done about it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from ringside.reports.records.bracket_layout import Layout, knockout_layout, rounds_layout
from ringside.storage.results.bouts import Bout
from ringside.storage.results.bracket import Bracket
from ringside.ui import theme
from ringside.ui.stage.bracket_art import MEASURES, Portraits, paint_bout, paint_frame
from ringside.ui.widgets.basics import MenuButton, tip

_SMALLEST, _LARGEST = 0.8, 1.6
_ROUND_ROBIN = MEASURES._replace(narrowest=200, widest=320, down=10)


class _BoutButton(MenuButton):
    def __init__(self, bout: Bout, portraits: Portraits, fill: Callable[[QMenu], None]) -> None:
        super().__init__("", fill)
        self._bout, self._portraits = bout, portraits
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setEnabled(bool(bout.present))
        self.setAccessibleName(bout.title or "A bout to come")
        self.setAccessibleDescription(f"{bout.name}. {bout.verdict}")
        tip(self, f"{bout.title}\n{bout.verdict}".strip())

    def paintEvent(self, event: QPaintEvent) -> None:
        edge, zoom = theme.FOCUS if self.hasFocus() else theme.EDGE, self.height() / MEASURES.height
        with QPainter(self) as painter:
            painter.scale(zoom, zoom)
            box = QRectF(0, 0, self.width() / zoom, MEASURES.height)
            paint_bout(painter, box, self._bout, self._portraits, edge, self.underMouse())


class BracketView(QWidget):
    def __init__(
        self, drawn: Bracket, rounds: dict[str, list[Bout]], portraits: Portraits, fill: Callable[[Bout, QMenu], None]
    ) -> None:
        """`rounds` are those of a round robin that are shown."""
        super().__init__()
        self._drawn, self._rounds, self._portraits = drawn, rounds, portraits
        self._layout, self._zoom = self._laid_out(0), 1.0
        self._least = self._layout
        self._buttons = {}
        for bout, _ in self._layout.bouts:
            self._buttons[bout.key] = button = _BoutButton(bout, portraits, partial(fill, bout))
            button.setParent(self)

    def fit(self, room: QSize) -> None:
        """A knockout is drawn a little smaller or larger, so that it fits without scrolling and uses the room."""
        if not self._drawn.table:
            whole = min(room.width() / self._least.width, (room.height() - 4) / self._least.height)
            roomy = min(whole, room.width() / (1.3 * self._least.width), _LARGEST)
            self._zoom = max(1, roomy) if whole >= 1 else max(_SMALLEST, whole)
        self._layout = self._laid_out(room.width() / self._zoom)
        self.setFixedSize(int(self._layout.width * self._zoom), int(self._layout.height * self._zoom) + 2)
        for bout, area in self._layout.bouts:
            self._buttons[bout.key].setGeometry(QRectF(*(each * self._zoom for each in area)).toRect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(self._zoom, self._zoom)
            paint_frame(painter, self._layout, self._drawn, self._portraits)

    def _laid_out(self, room: float) -> Layout:
        if self._drawn.tournament.kind == "knockout":
            return knockout_layout(self._drawn, room, MEASURES)
        return rounds_layout(self._rounds, room, _ROUND_ROBIN)
