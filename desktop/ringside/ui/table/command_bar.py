"""The command bar: typing with completion and history, or pasting many lines."""

from functools import cached_property

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ringside.engine.commands import dispatch
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.model.command import Visibility
from ringside.engine.model.syntax import MAX_LINE, is_blank, parse
from ringside.errors import RingsideError
from ringside.ui.context.context import Context
from ringside.ui.widgets.basics import ENTER_KEYS
lazy from ringside.engine.presentation.completion import Suggestion, suggest
lazy from ringside.ui.chat.queue import queue_of
lazy from ringside.ui.table.suggestions import SuggestionList

MOST_LINES, MOST_HISTORY = 5, 200
_NEVER_RECALLED = (Visibility.SECRET, Visibility.ANONYMOUS)


class CommandBar(QPlainTextEdit):
    left = Signal()

    def __init__(self, context: Context, page: QWidget) -> None:
        super().__init__()
        self._context, self._page = context, page
        self.setAccessibleName("Command")
        self.setPlaceholderText("Press / to type a command or a roll, or paste the chat")
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabChangesFocus(True)
        self._history: list[str] = []
        self._recalled, self._draft = 0, ""
        self.textChanged.connect(self._fit)
        self._fit()

    @cached_property
    def suggestions(self) -> SuggestionList:
        made = SuggestionList(self._page)
        made.itemClicked.connect(self._accept)
        return made

    def start_history(self) -> None:
        """Forget what was typed, and recall the match's own lines instead."""
        self._history = []
        self._remember([step.line for step in self._context.controller.view.history.played[-MOST_HISTORY:]])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            if event.type() == QEvent.Type.KeyPress and event.key() == Qt.Key.Key_Tab and self.suggestions.offered:
                self._accept()
                return True
            if event.type() == QEvent.Type.ShortcutOverride and not self.toPlainText() and _is_command_key(event):
                event.ignore()  # with nothing typed, undo is the match's
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        way = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(key)
        if key in ENTER_KEYS and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._enter()
        elif key in ENTER_KEYS:
            self.insertPlainText("\n")
        elif key == Qt.Key.Key_Escape and self.suggestions.offered:
            self._offer([])
        elif key == Qt.Key.Key_Escape:
            self.left.emit()
        elif way and self.suggestions.offered:
            self.suggestions.step(way)
        elif way and self.blockCount() == 1:
            self._recall(way)
        elif event.text() == "/" and not self.toPlainText():  # the key that opens the bar, which is open already
            event.accept()
        else:
            super().keyPressEvent(event)
            event.accept()  # no key typed here is ever a move
            self.suggest()

    def insertFromMimeData(self, source: QMimeData) -> None:
        """Anything from a chat is previewed first."""
        text = source.text()
        if not text.strip() or (self._is_for_the_bar(text.strip())):
            super().insertFromMimeData(source)
        else:
            queue_of(self._context).take(text)

    def _is_for_the_bar(self, text: str) -> bool:
        """One line that goes on with what is typed, or one whole command that no chat will roll for."""
        if "\n" in text:
            return False
        if self.toPlainText():
            return True
        match = self._context.controller.match
        if match.chat.read or text.count("!") > 1 or text.startswith(("[", "(", "*")):
            return False
        try:
            line = parse(text)
            dispatch.look_up(match.game, match.state, line)
        except RingsideError:
            return False
        return line.actor is None or bool(line.pairs)

    def _enter(self) -> None:
        if self.suggestions.offered and self.suggestions.currentRow() >= 0:
            self._accept()
        else:
            self._run()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._offer([])
        super().focusOutEvent(event)

    def suggest(self) -> None:
        caret, match = self.textCursor(), self._context.controller.view
        typed = caret.block().text()
        self._offer(
            suggest(match.game, match.state, typed, match.limits)
            if caret.atBlockEnd() and len(typed) < MAX_LINE
            else []
        )

    def _run(self) -> None:
        lines = self.toPlainText().splitlines()
        self._offer([])
        done = self._context.controller.type_in(lines)
        self._remember(lines[:done])
        self._put("\n".join(lines[done:]), at_end=len(lines) - done == 1)

    def _remember(self, lines: list[str]) -> None:
        game = self._context.controller.view.game
        verbs, secret_rolls = verbs_of(game), game.info.secret_rolls
        for line in lines[-MOST_HISTORY:]:
            if not is_blank(line):
                typed = parse(line)
                verb = verbs.get(typed.verb)
                private = typed.verb == "limit" or (verb and verb.visibility in _NEVER_RECALLED)
                private = private or any(label in secret_rolls for label, _ in typed.pairs)
                if not private and [line] != self._history[-1:]:
                    self._history.append(line)
        self._recalled = len(self._history)

    def _recall(self, way: int) -> None:
        if self._recalled == len(self._history):
            self._draft = self.toPlainText()
        self._recalled = max(0, min(len(self._history), self._recalled + way))
        self._put([*self._history, self._draft][self._recalled])

    def _put(self, text: str, at_end: bool = True) -> None:
        self.setPlainText(text)
        if at_end:
            self.moveCursor(QTextCursor.MoveOperation.End)

    def _accept(self) -> None:
        chosen, caret = self.suggestions.offered[max(0, self.suggestions.currentRow())], self.textCursor()
        kept = caret.block().text()[: chosen.start]
        caret.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        caret.insertText(kept + chosen.text)
        self._offer([])

    def _offer(self, offered: list[Suggestion]) -> None:
        self.suggestions.offer(offered, self)

    def _fit(self) -> None:
        lines = self.blockCount()
        self.setFixedHeight(self.fontMetrics().lineSpacing() * min(lines, MOST_LINES) + 12)
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(policy.ScrollBarAsNeeded if lines > MOST_LINES else policy.ScrollBarAlwaysOff)


def _is_command_key(event: QKeyEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier) and event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y)
