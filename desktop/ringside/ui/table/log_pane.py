"""The log, with the writing box and the key to the chat below it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ringside.control.view import View
from ringside.engine.consent.secrecy import is_unseen
from ringside.engine.model.discretion import is_discreet
from ringside.engine.model.prose import Passage
from ringside.engine.model.text import counted
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.stage.log_view import LogView
from ringside.ui.story.writing_box import WritingBox
from ringside.ui.widgets.basics import Button, Elided, keys_shown, tip
from ringside.ui.widgets.fields.editors import Dropdown
from ringside.ui.widgets.layouts import column, row, stretching
lazy from ringside.ui.chat.copying import copy_news

MOST_COUNTED = 99  # steps
NARRATOR = ""


class LogPane(QWidget):
    left = Signal()  # the keys go back to the table

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.log, self.box, self.unposted = LogView(), WritingBox(), Elided(size=12, kind="muted")
        self.writer = Dropdown("Written as", {})
        self.copy = Button(
            "Copy for chat", self._copy, help=f"All that is new since the last copy. Key: {keys_shown('Ctrl+L')}"
        )
        tip(
            self.box, f"Enter keeps a passage for the story, and Shift+Enter breaks a line. Key: {keys_shown('Ctrl+T')}"
        )
        self._is_writing = False
        self._written: list[Passage] = []  # here, in this sitting
        self._undone: list[Passage] = []  # those of them that only a redo would bring back
        self._match_id = ""
        below = column(self.box, stretching(row(self.writer, self.unposted, self.copy), 0, 1))
        below.setContentsMargins(0, 0, theme.PAD - 2, 0)
        whole = stretching(column(self.log, below), 0)
        whole.setContentsMargins(theme.PAD, theme.PAD, 2, 10)
        self.setLayout(whole)
        self.writer.hide()
        self.writer.box.setMinimumWidth(60)
        if is_discreet():
            self.box.hide()
        self.box.textChanged.connect(self._typed)
        self.box.finished.connect(self._keep)
        self.box.left.connect(self.left)

    def refresh(self, view: View) -> None:
        self.log.refresh(view)
        self._rescue(view.id)
        self._count(view)

    def rewrite(self, view: View) -> None:
        self.log.rewrite(view)
        self._count(view)

    def _rescue(self, match_id: str) -> None:
        """A passage whose step was undone, and then played over, comes back to the box."""
        if match_id != self._match_id:
            self._match_id, self._written, self._undone = match_id, [], []
        history = self._context.controller.match.history
        if self._undone:
            kept = [passage for step in history.steps for passage in step.prose]
            for passage in (each for each in self._undone if each not in kept):
                self.box.appendPlainText(passage.text)
        beyond = (passage for step in history.steps[history.cursor :] for passage in step.prose)
        self._undone = [passage for passage in beyond if passage in self._written]

    def _count(self, view: View) -> None:
        """Only once this match has had anything to do with a chat."""
        match, unposted = self._context.controller.match, 0
        if match.chat.read or match.chat.posted:
            history = match.history
            for index in reversed(range(max(0, history.cursor - MOST_COUNTED), history.cursor)):
                if history.steps[index].copied:
                    break
                if history.states[index + 1].round and not is_unseen(view.game, history.steps[index]):
                    unposted += 1
        text = f"{counted(unposted, 'step')} not yet posted" if unposted else ""
        if unposted == MOST_COUNTED:
            text = "Much is not yet posted"
        if text != self.unposted.text():
            self.unposted.setText(text)

    def _typed(self) -> None:
        """A passage is taken to be by the fighter to act, if there is only one."""
        is_writing = not self.box.document().isEmpty()
        if is_writing == self._is_writing:
            return
        self._is_writing = is_writing
        if is_writing:
            view = self._context.controller.view
            to_act = view.game.rules.to_act(view.state)
            self.writer.offer([(NARRATOR, "Narrator"), *((str(each.seat), each.name) for each in view.state.present)])
            self.writer.set_text(str(to_act[0]) if len(to_act) == 1 else NARRATOR)
        self.writer.setVisible(is_writing)
        self.unposted.setVisible(not is_writing)

    def _keep(self) -> None:
        controller, text = self._context.controller, self.box.toPlainText().strip()
        if not text or not controller.is_open:
            return
        history = controller.match.history
        if not history.cursor:
            self._context.navigator.tell("Add a fighter first: the story begins with the line-up.")
            return
        passage = Passage(text, None if self.writer.text() == NARRATOR else int(self.writer.text()))
        self._written.append(passage)
        self.box.clear()
        controller.annotate(history.cursor - 1, prose=(*history.steps[history.cursor - 1].prose, passage))

    def _copy(self) -> None:
        copy_news(self._context)
