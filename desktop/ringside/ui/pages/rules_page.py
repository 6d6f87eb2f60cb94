"""The rules reference: each game's page from the resources, searchable."""

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor, QTextFrameFormat, QTextLength, QTextTable
from PySide6.QtWidgets import QTextEdit, QWidget

from ringside.engine.model.discretion import ours
from ringside.engine.model.text import counted
from ringside.games import game_named, game_titles
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.widgets.base_page import BasePage, Control
from ringside.ui.widgets.basics import label
from ringside.ui.widgets.fields.editors import Entry, Toggles
from ringside.ui.widgets.fields.retyping import Typed, retype_in, typing_in
from ringside.ui.widgets.layouts import STRETCH, column, pane, row
from ringside_resources import FOLDER

WIDEST = 860


class RulesPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.games = Toggles("Game", game_titles())
        self.search, self.found = Entry("Search the rules", 260, "Search; Enter for the next"), label(kind="muted")
        self.text = QTextEdit()
        self.text.setReadOnly(True)
        self.text.setAccessibleName("Rules")
        self.text.setFont(theme.font(14))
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
        self._style()
        self._find()

    def present(self, key: str) -> None:
        if key != self.games.text():
            self.games.set_text(key)
            self._load()

    def _load(self) -> None:
        self.text.setMarkdown(ours(_rules_of(self.games.text())))
        self._style()
        self._find()

    def _style(self) -> None:
        document = self.text.document()
        block = document.begin()
        while block.isValid():
            caret, shape = QTextCursor(block), block.blockFormat()
            if not caret.currentTable():
                shape.setTopMargin(20 if shape.headingLevel() > 1 else 4)
                shape.setBottomMargin(6)
                caret.setBlockFormat(shape)
            block = block.next()
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                grid = table.format()
                grid.setWidth(QTextLength(QTextLength.Type.PercentageLength, 98))
                grid.setCellPadding(5)
                grid.setBorderBrush(QColor(theme.HOVER))
                grid.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                table.setFormat(grid)
        for word, colour in (("Ruling", theme.FOCUS), ("House", theme.WARN), ("Option", theme.GOOD)):
            style = QTextCharFormat()
            style.setForeground(QColor(colour))
            for caret in self._every(word):
                if caret.charFormat().font().bold() and not caret.blockFormat().headingLevel():
                    caret.mergeCharFormat(style)

    def _every(self, words: str) -> list[QTextCursor]:
        found, caret = [], QTextCursor()
        while words and not (caret := self.text.document().find(words, caret)).isNull():
            if not self.text.document().characterAt(caret.selectionStart() - 1).isalpha():  # "pin" is not in "escaping"
                found.append(caret)
        return found

    def _find(self) -> None:
        self._matches, self._current = self._every(self.search.text()), -1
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


def _rules_of(key: str) -> str:
    """A game's page in Markdown, or for one that has none, its primer and the notes of its rules card."""
    path = FOLDER / "rules" / f"{key}.md"
    if path.is_file():
        return path.read_text(encoding="utf-8")
    game = game_named(key)
    parts = game.info.primer | {section.title: section.note for section in game.presentation.rules_card()}
    return "\n\n".join([f"# {game.info.title}", *(f"## {title}\n\n{text}" for title, text in parts.items())])
