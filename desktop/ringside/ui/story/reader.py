"""The story as a page of prose. A click or the arrow keys choose a passage."""

from bisect import bisect_right

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from ringside.engine.presentation.log import plain
from ringside.reports.story.parts import Rolled, Story, Written
from ringside.ui import theme
from ringside.ui.stage.prose_font import prose_font
from ringside.ui.widgets.layouts import keep_gutter

MEASURE = 680  # pixels: a longer line of prose is hard to follow


def _style(font: QFont, colour: str, struck: bool = False) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setFont(font)
    style.setForeground(QColor(colour))
    style.setFontStrikeOut(struck)
    return style


def _block(above: int, left: int = 0, centred: bool = False) -> QTextBlockFormat:
    block = QTextBlockFormat()
    block.setTopMargin(above)
    block.setLeftMargin(left)
    if centred:
        block.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    return block


class StoryReader(QTextEdit):
    chosen = Signal(int)  # the place of a part

    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setAccessibleName("The story")
        keep_gutter(self)
        self._parts: list[Written | Rolled] = []
        self._starts: list[int] = []  # of each part in the document, and then of what follows the last
        self._current: int | None = None
        self.cursorPositionChanged.connect(self._clicked)

    def show_story(self, story: Story) -> None:
        scrolled = self.verticalScrollBar().value()
        self._parts, self._starts, self._current = list(story.parts), [], None
        with QSignalBlocker(self):
            self.clear()
            caret = QTextCursor(self.document())
            caret.beginEditBlock()
            caret.setBlockFormat(_block(0, centred=True))
            caret.insertText(story.title, _style(prose_font(28), theme.TEXT))
            caret.insertBlock(_block(4, centred=True))
            caret.insertText(story.byline, _style(theme.font(12), theme.MUTED))
            for place in range(len(self._parts)):
                self._starts.append(caret.position())
                self._write(caret, place)
            self._starts.append(caret.position())
            caret.insertBlock(_block(24, centred=True))
            caret.insertText(plain(story.result), _style(prose_font(18), theme.TEXT))
            caret.endEditBlock()
        self.verticalScrollBar().setValue(scrolled)

    def retitle(self, story_title: str) -> None:
        caret = QTextCursor(self.document())
        caret.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        was = caret.position()
        with QSignalBlocker(self):
            caret.insertText(story_title, _style(prose_font(28), theme.TEXT))
        self._starts = [start + caret.position() - was for start in self._starts]

    def replace_part(self, place: int, part: Written) -> None:
        """Without setting the whole story again, as this follows each key."""
        self._parts[place] = part
        caret = self._span(place)
        with QSignalBlocker(self):
            caret.beginEditBlock()
            caret.removeSelectedText()
            self._write(caret, place)
            caret.endEditBlock()
        grown = caret.position() - self._starts[place + 1]
        self._starts[place + 1 :] = [start + grown for start in self._starts[place + 1 :]]
        self.mark(place)

    def mark(self, place: int | None, scroll: bool = False) -> None:
        self._current = place
        marks = []
        if place is not None:
            mark = QTextEdit.ExtraSelection()
            mark.cursor = self._span(place)
            mark.cursor.setPosition(self._starts[place] + 1)
            if scroll:
                with QSignalBlocker(self):
                    self.setTextCursor(mark.cursor)
            mark.cursor.setPosition(self._starts[place + 1], QTextCursor.MoveMode.KeepAnchor)
            mark.format.setBackground(QColor(theme.HOVER))
            marks.append(mark)
        self.setExtraSelections(marks)

    def step(self, way: int) -> None:
        """Choose the next passage up or down."""
        start = self._current if self._current is not None else -1
        places = range(start + way, len(self._parts) if way > 0 else -1, way)
        place = next((each for each in places if isinstance(self._parts[each], Written)), None)
        if place is not None:
            self.mark(place, scroll=True)
            self.chosen.emit(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key()):
            self.step(way)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(theme.PAD, (self.width() - MEASURE) // 2)
        if side != self.viewportMargins().left():
            self.setViewportMargins(side, theme.PAD, side, theme.PAD)
        super().resizeEvent(event)

    def _clicked(self) -> None:
        place = bisect_right(self._starts, self.textCursor().position() - 1) - 1
        if 0 <= place < len(self._parts) and place != self._current and not self.textCursor().hasSelection():
            self.mark(place)
            self.chosen.emit(place)

    def _span(self, place: int) -> QTextCursor:
        caret = QTextCursor(self.document())
        caret.setPosition(self._starts[place])
        caret.setPosition(self._starts[place + 1], QTextCursor.MoveMode.KeepAnchor)
        return caret

    def _write(self, caret: QTextCursor, place: int) -> None:
        part, last = self._parts[place], self._parts[place - 1] if place else None
        if isinstance(part, Rolled):
            caret.insertBlock(_block(2 if isinstance(last, Rolled) else 10, left=28))
            caret.insertText(part.text, _style(theme.font(12), theme.MUTED))
            return
        passage = part.passage
        if passage.heading:
            caret.insertBlock(_block(26))
            caret.insertText(passage.heading, _style(prose_font(21), theme.TEXT, passage.left_out))
        caret.insertBlock(_block(14))
        colour = theme.legible(part.colour) if part.colour else theme.MUTED
        caret.insertText(part.name or "Narrator", _style(theme.font(12, True), colour))
        if passage.left_out:
            caret.insertText("  Left out", _style(theme.font(12), theme.MUTED))
        style = _style(prose_font(16), theme.MUTED if passage.left_out else theme.TEXT, passage.left_out)
        for number, words in enumerate(filter(str.strip, passage.text.splitlines())):
            caret.insertBlock(_block(6 if number else 2))
            caret.insertText(words, style)
