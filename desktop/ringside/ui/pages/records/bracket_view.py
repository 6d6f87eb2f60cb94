"""A tournament's bouts. Each is a button, with a menu of what can be done about it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from ringside.reports.bracket_layout import Layout, knockout_layout, rounds_layout
from ringside.storage.results.bouts import Bout
from ringside.storage.results.bracket import Bracket
from ringside.ui import theme
from ringside.ui.stage.bracket_art import MEASURES, Portraits, paint_bout, paint_frame
from ringside.ui.widgets.basics import MenuButton, tip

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
        edge = theme.FOCUS if self.hasFocus() else theme.EDGE
        with QPainter(self) as painter:
            paint_bout(painter, QRectF(self.rect()), self._bout, self._portraits, edge, self.underMouse())


class BracketView(QWidget):
    def __init__(
        self, drawn: Bracket, rounds: dict[str, list[Bout]], portraits: Portraits, fill: Callable[[Bout, QMenu], None]
    ) -> None:
        """`rounds` are those of a round robin that are shown."""
        super().__init__()
        self._drawn, self._rounds, self._portraits = drawn, rounds, portraits
        self._layout = self._laid_out(0)
        self.setMinimumWidth(round(self._layout.width))
        self._buttons = {}
        for bout, _ in self._layout.bouts:
            self._buttons[bout.key] = button = _BoutButton(bout, portraits, partial(fill, bout))
            button.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._layout = self._laid_out(self.width())
        self.setFixedHeight(round(self._layout.height) + 2)
        for bout, area in self._layout.bouts:
            self._buttons[bout.key].setGeometry(QRectF(*area).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_frame(painter, self._layout, self._drawn, self._portraits)

    def _laid_out(self, room: int) -> Layout:
        if self._drawn.tournament.kind == "knockout":
            return knockout_layout(self._drawn, room, MEASURES)
        return rounds_layout(self._rounds, room, _ROUND_ROBIN)
