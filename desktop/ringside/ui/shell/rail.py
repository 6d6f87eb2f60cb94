"""The side rail of pages."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from ringside.ui import theme
from ringside.ui.context.navigator import Page
from ringside.ui.widgets.basics import Button, tip
from ringside.ui.widgets.layouts import column
from ringside.ui.widgets.paint import CENTRE, rounded, strokes, write

ICONS = {
    Page.TABLE: "9,0 17,4.5 17,13.5 9,18 1,13.5 1,4.5 9,0;1,4.5 9,9 17,4.5;9,9 9,18",
    Page.NEW: "9,2 9,16;2,9 16,9",
    Page.FIGHTERS: "9,0 12,1.2 13,4.5 12,7.5 9,9 6,7.5 5,4.5 6,1.2 9,0;1,18 2,14 5,12 13,12 16,14 17,18",
    Page.SESSIONS: "1,3 17,3 17,17 1,17 1,3;1,8 17,8;5,0 5,5;13,0 13,5",
    Page.MATCHES: "2,0 16,0 16,18 2,18 2,0;6,5 12,5;6,9 12,9;6,13 10,13",
    Page.LEAGUE: "4,1 14,1 14,7 12,10 9,11 6,10 4,7 4,1;4,3 1,3 1,6 4,8;14,3 17,3 17,6 14,8;9,11 9,17;5,17 13,17",
    Page.BALANCE: "9,0 9,17;4,17 14,17;2,3 16,3;0,10 3,3 6,10 0,10;12,10 15,3 18,10 12,10",
    Page.DICE: "1,1 17,1 17,17 1,17 1,1;5,5 5.5,5.5;9,9 9.3,9.3;12.5,12.5 13,13",
    Page.HOUSE: "0,9 9,1 18,9;3,7 3,17 15,17 15,7;7,17 7,11 11,11 11,17",
    Page.RULES: "9,3 5,1 0,1 0,15 5,15 9,17 13,15 18,15 18,1 13,1 9,3 9,17",
    Page.SETTINGS: "1,4 17,4;1,9 17,9;1,14 17,14;6,2 6,6;12,7 12,11;7,12 7,16",
}
# The stop on the rail, for a page that has none.
_UNDER = {
    Page.STORY: Page.TABLE,
    Page.CHAT: Page.TABLE,
    Page.SUMMARY: Page.TABLE,
    Page.REPLAY: Page.MATCHES,
    Page.REVIEW: Page.MATCHES,
    Page.BACKUPS: Page.SETTINGS,
}


class _Stop(Button):
    current = False  # not `checked`, which a screen reader would call a checkbox

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = theme.TEXT if self.current or self.underMouse() else theme.MUTED
        with QPainter(self) as painter:
            fill = theme.HOVER if self.current else "transparent"
            rounded(painter, QRectF(self.rect()), 9, fill, theme.FOCUS if self.hasFocus() else "")
            named = self.height() >= 44
            top = self.height() / 2 - (19 if named else 9)
            strokes(painter, QPointF(self.width() / 2 - 9, top), ICONS[Page(self.text())], colour)
            if named:
                write(painter, QRectF(0, top + 22, self.width(), 16), self.text(), 11, colour, align=CENTRE)


class Rail(QFrame):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "rail")
        self.stops = {name: _Stop(name.value) for name in ICONS}
        for stop in self.stops.values():
            stop.setFixedWidth(64)
            stop.setMinimumHeight(24)
            stop.setMaximumHeight(58)
            stop.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
            tip(stop, stop.text())
            stop.setAttribute(Qt.WidgetAttribute.WA_Hover)
            stop.clicked.connect(self._clicked)
        stops = column(*self.stops.values(), gap=1, margin=6)
        for place in range(len(self.stops)):
            stops.setStretch(place, 100)
        stops.insertStretch(len(self.stops) - 1, 1)
        self.setLayout(stops)

    def mark(self, page: Page) -> None:
        page = _UNDER.get(page, page)
        for name, stop in self.stops.items():
            if stop.current != (name is page):
                stop.current = name is page
                stop.setAccessibleDescription("Current page" if stop.current else "")
                stop.update()

    def _clicked(self) -> None:
        self.chosen.emit(next(name for name, stop in self.stops.items() if stop is self.sender()))
