"""A game's rules page, from the resources."""

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor, QTextFrameFormat, QTextLength, QTextTable
from PySide6.QtWidgets import QTextEdit

from ringside.engine.model.discretion import ours
from ringside.games import game_named
from ringside.ui import theme
from ringside_resources import FOLDER


class RulesText(QTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setAccessibleName("Rules")
        self.setFont(theme.font(14))

    def show_game(self, key: str) -> None:
        self.setMarkdown(ours(_rules_of(key)))
        self.restyle()

    def restyle(self) -> None:
        document = self.document()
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
            for caret in self.every(word):
                if caret.charFormat().font().bold() and not caret.blockFormat().headingLevel():
                    caret.mergeCharFormat(style)

    def every(self, words: str) -> list[QTextCursor]:
        found, caret = [], QTextCursor()
        while words and not (caret := self.document().find(words, caret)).isNull():
            if not self.document().characterAt(caret.selectionStart() - 1).isalpha():  # "pin" is not in "escaping"
                found.append(caret)
        return found


def _rules_of(key: str) -> str:
    """A game's page in Markdown, or for one that has none, its primer and the notes of its rules card."""
    path = FOLDER / "rules" / f"{key}.md"
    if path.is_file():
        return path.read_text(encoding="utf-8")
    game = game_named(key)
    parts = game.info.primer | {section.title: section.note for section in game.presentation.rules_card()}
    return "\n\n".join([f"# {game.info.title}", *(f"## {title}\n\n{text}" for title, text in parts.items())])
