"""The match log. It holds the latest steps, and takes in earlier ones when scrolled to the top."""

import re
from bisect import bisect_left
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
    QTextOption,
)
from PySide6.QtWidgets import QTextEdit

from ringside.control.view import View
from ringside.engine.model.discretion import is_discreet, own
from ringside.engine.model.events import Narration, Step
from ringside.engine.model.history import History
from ringside.engine.model.prose import Passage
from ringside.engine.model.state import State
from ringside.engine.model.text import shortened
from ringside.engine.presentation.log import Entry, entries_at, round_title
from ringside.ui import theme
from ringside.ui.widgets.layouts import keep_gutter, viewport_of
lazy from ringside.ui.stage.prose_font import prose_font

WINDOW = 60  # steps
MOST_PROSE = 600  # characters of a passage; the Story page has the rest
BAR_COLOUR = QTextFormat.Property.UserProperty + 1  # of a block of prose
RULED = QTextFormat.Property.UserProperty + 2  # of a block that has a line above it
_CHANGE = re.compile(r"(\w+ ){0,2}\d+ → \S+ \w+")  # of a gauge, with a short name before it


class _Written(NamedTuple):
    step: Step
    start: int  # in the document
    round: int | None  # of the last entry so far


def _is_current(step: Step, history: History, index: int) -> bool:
    if index >= history.cursor:
        return False
    return step.events is history.steps[index].events and step.prose == history.steps[index].prose


def _unbroken(found: re.Match[str]) -> str:
    return found[0].replace(" ", "\N{NO-BREAK SPACE}")


@cache
def _style(colour: str, size: int, bold: bool) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setFont(theme.font(size, bold))
    style.setForeground(QColor(colour))
    return style


@cache
def _spacing(above: int, ruled: bool = False) -> QTextBlockFormat:
    block = QTextBlockFormat()
    block.setProperty(RULED, ruled)
    block.setTopMargin(above)
    block.setRightMargin(6)
    return block


@cache
def _prose_style(colour: str, size: int) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setFont(prose_font(size, italic=True))
    style.setForeground(QColor(colour))
    return style


class LogView(QTextEdit):
    chosen = Signal(int)  # the index of a step

    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setAccessibleName("Match log")
        self.setPlaceholderText("Every move will be listed here.")
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.document().setDocumentMargin(0)
        self._match: View | None = None
        self._first = 0
        self._written: list[_Written] = []
        self._from_end = 0
        self._zoom = 1.0
        viewport_of(self).setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # so that Qt scrolls its pixels
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        keep_gutter(self)
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._keep_place)
        bar.actionTriggered.connect(self._scrolled)

    def refresh(self, match: View) -> None:
        cursor, shown = match.history.cursor, self._match
        self._match = match
        if (
            not shown
            or (match.id, match.viewer) != (shown.id, shown.viewer)
            or cursor < self._first
            or cursor - self._first > 6 * WINDOW
            or 0 < self._first > cursor - WINDOW // 2
        ):
            self._start_at(cursor - WINDOW)
        self._from_end = 0
        self._catch_up(match)

    def rewrite(self, match: View) -> None:
        """Without losing the reader's place."""
        self._match = match
        self._start_at(self._first)
        self._catch_up(match)

    def set_zoom(self, zoom: float) -> None:
        if zoom != self._zoom:
            self._zoom = zoom
            if self._match:
                self.rewrite(self._match)

    def _sized(self, colour: str, size: int, bold: bool) -> QTextCharFormat:
        return _style(colour, round(size * self._zoom), bold)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        at = self.cursorForPosition(event.position().toPoint()).position()
        if self._written and event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self.chosen.emit(self._first + bisect_left(self._written, max(1, at), key=lambda each: each.start) - 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        layout, offset, due = self.document().documentLayout(), self.verticalScrollBar().value(), event.rect()
        block = self.cursorForPosition(due.topLeft()).block()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(due, QColor(theme.PANEL))
            while block.isValid() and (y := round(layout.blockBoundingRect(block).top()) - offset - 7) <= due.bottom():
                if block.blockFormat().boolProperty(RULED):
                    painter.fillRect(0, y, self.viewport().width() - 6, 1, QColor(theme.LINE))
                elif colour := block.blockFormat().stringProperty(BAR_COLOUR):
                    painter.fillRect(0, y + 7, 3, round(layout.blockBoundingRect(block).height()), QColor(colour))
                block = block.next()
        super().paintEvent(event)

    def _start_at(self, first: int) -> None:
        self._first, self._written = max(0, first), []
        self.clear()

    def _catch_up(self, match: View) -> None:
        history, written = match.history, self._written
        caret = QTextCursor(self.document())
        caret.beginEditBlock()
        caret.movePosition(QTextCursor.MoveOperation.End)
        while written and not _is_current(written[-1].step, history, self._first + len(written) - 1):
            caret.setPosition(written.pop().start, QTextCursor.MoveMode.KeepAnchor)
        caret.removeSelectedText()
        for index in range(self._first + len(written), history.cursor):
            start, shown = caret.position(), written[-1].round if written else None
            entries = entries_at(match, index)
            prose = [] if is_discreet() else [each for each in history.steps[index].prose if not each.left_out]
            leading = [each for each in prose if each.place == "before"]
            for entry in entries:
                if entry.round != shown:
                    self._line(caret, 18)
                    caret.insertText(round_title(match.game, entry.round).upper(), self._sized(theme.MUTED, 11, True))
                self._prose(caret, leading, match.state)
                follows_prose = caret.blockFormat().hasProperty(BAR_COLOUR)
                self._entry(caret, entry, ruled=entry.round == shown and not follows_prose)
                shown, leading = entry.round, []
            self._prose(caret, leading, match.state)
            if narration := history.steps[index].narration:
                self._narrate(caret, narration)
            self._prose(caret, [each for each in prose if each.place == "after"], match.state)
            written.append(_Written(history.steps[index], start, shown))
        caret.endEditBlock()
        self._keep_place()

    def _line(self, caret: QTextCursor, above: int, ruled: bool = False) -> None:
        if caret.position():
            caret.insertBlock(_spacing(above, ruled))
        else:
            caret.setBlockFormat(_spacing(0))

    def _prose(self, caret: QTextCursor, passages: list[Passage], state: State) -> None:
        for passage in (each for each in passages if each.text.strip()):
            author = passage.author(state)
            self._line(caret, 12)
            block = caret.blockFormat()
            block.setLeftMargin(12)
            block.setProperty(BAR_COLOUR, theme.legible(author.colour) if author else theme.MUTED)
            caret.setBlockFormat(block)
            caret.insertText(
                shortened(" ".join(passage.text.split()), MOST_PROSE), _prose_style(theme.TEXT, round(14 * self._zoom))
            )

    def _narrate(self, caret: QTextCursor, narration: Narration) -> None:
        self._line(caret, 5)
        text = own(narration.text, "…")
        caret.insertText("Story  " if narration.printed else "GM only  ", self._sized(theme.FOCUS, 11, True))
        caret.insertText(shortened(" ".join(text.split()), 400), self._sized(theme.MUTED, 13, False))

    def _entry(self, caret: QTextCursor, entry: Entry, ruled: bool) -> None:
        self._line(caret, 13 if ruled else 9, ruled)
        for span in entry.spans:
            caret.insertText(
                span.text,
                self._sized(theme.legible(span.colour) if span.colour else theme.TEXT, 13, span.strong),
            )
        if entry.working:
            self._line(caret, 2)
            caret.insertText(_CHANGE.sub(_unbroken, entry.working), self._sized(theme.MUTED, 12, False))

    def _keep_place(self) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.maximum() - self._from_end)

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._from_end = bar.maximum() - bar.sliderPosition()
        if self._match and self._first and not bar.sliderPosition():
            self._start_at(self._first - max(WINDOW, len(self._written)))
            self._catch_up(self._match)
