"""The rules reference: each game's page from the resources, searchable."""

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from ringside.engine.model.text import counted
from ringside.games import game_titles
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.widgets.base_page import BasePage, Control
from ringside.ui.widgets.basics import label
from ringside.ui.widgets.fields.editors import Entry, Toggles
from ringside.ui.widgets.fields.retyping import Typed, retype_in, typing_in
from ringside.ui.widgets.layouts import STRETCH, column, pane, row
from ringside.ui.widgets.rules_text import RulesText

WIDEST = 860


class RulesPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.games = Toggles("Game", game_titles())
        self.search, self.found = Entry("Search the rules", 260, "Search; Enter for the next"), label(kind="muted")
        self.text = RulesText()
        self.text.setMaximumWidth(WIDEST)
        self._matches: list[QTextCursor] = []
        self._current = 0
        reading = row(STRETCH, self.text, STRETCH, margin=theme.PAD)
        reading.setStretch(1, 100)
        page = column(
            pane(row(self.games, STRETCH, self.found, self.search, margin=10)),
            pane(reading),
            gap=10,
        )
        page.setStretch(1, 1)
        self.setLayout(page)
        self.setFocusProxy(self.search)
        self.games.edited.connect(self._load)
        self.search.edited.connect(self._find)
        self.search.box.returnPressed.connect(self._next)

    def controls(self) -> dict[Control, QWidget]:
        return {Control.SEARCH: self.search}

    def game_shown(self) -> str:
        return self.games.text()

    def typed(self) -> Typed:
        return typing_in(self)

    def retype(self, typed: Typed) -> None:
        retype_in(self, typed)

    def restyle(self) -> None:
        self.text.restyle()
        self._find()

    def present(self, key: str) -> None:
        if key != self.games.text():
            self.games.set_text(key)
            self._load()

    def _load(self) -> None:
        self.text.show_game(self.games.text())
        self._find()

    def _find(self) -> None:
        self._matches, self._current = self.text.every(self.search.text()), -1
        self._next()

    def _next(self) -> None:
        self._current = (self._current + 1) % max(1, len(self._matches))
        selections = []
        for place, caret in enumerate(self._matches):
            style = QTextCharFormat()
            style.setBackground(QColor(theme.WARN if place == self._current else theme.MUTED))
            style.setForeground(QColor(theme.INK))
            selection = QTextEdit.ExtraSelection()
            selection.cursor, selection.format = caret, style
            selections.append(selection)
        self.text.setExtraSelections(selections)
        self.found.setText(counted(len(selections), "match", "matches") if self.search.text() else "")
        if selections:
            shown = QTextCursor(self._matches[self._current])
            shown.clearSelection()
            self.text.setTextCursor(shown)
            bar = self.text.verticalScrollBar()
            bar.setValue(bar.value() + self.text.cursorRect().top() - self.text.height() // 3)
