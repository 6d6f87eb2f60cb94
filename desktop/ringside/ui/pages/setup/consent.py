"""What the table agrees before a match: its combined limits, and every question that is still open."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ringside.control.questions import Question, Reply, open_questions
from ringside.control.view import view_for
from ringside.control.viewers import GM
from ringside.engine.consent.limits import Limits
from ringside.engine.match.match import Match
from ringside.engine.model.discretion import own
from ringside.storage.store import Store
from ringside.ui.panels.questions import QuestionList
from ringside.ui.widgets.basics import Button, heading, label
from ringside.ui.widgets.fields.limits import LimitEntry, limits_text
from ringside.ui.widgets.layouts import column, row, stretching

Sheets = Mapping[int, dict[str, str]]  # by seat, the keys that the table agreed


class Consented(NamedTuple):
    added: Limits
    replies: dict[str, Reply]
    unfinished: str  # in the box for a new limit


class ConsentPanel(QWidget):
    edited = Signal()
    identified = Signal(int, object)  # a seat, and the namesake who sits in it

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._added = Limits()  # here, and not by any player's record
        self._replies: dict[str, Reply] = {}  # each stands for as long as its question would be asked
        self.summary, self.entry, self.asked = label(wrap=True), LimitEntry(), QuestionList()
        self.entry.setMinimumWidth(300)
        self.entry.setMaximumWidth(380)
        self.entry.added.connect(self._add)
        self.asked.replied.connect(self._reply)
        self.asked.hide()
        self.clear = Button("Start afresh", self.start_afresh, "quiet", "Clear the limits and answers given here.")
        self.clear.hide()
        top = row(column(heading("Consent"), self.summary, gap=3), self.clear, self.entry, gap=12)
        self.setLayout(column(stretching(top, 0), self.asked))

    def agreed(self, line_up: Callable[[Sheets], Match]) -> Match:
        """The match as the table has agreed it so far. What is still open is then on view."""
        match = self._with_limits(line_up({}))
        sheets: dict[int, dict[str, str]] = {}
        for question in self._open(match):
            if (reply := self._replies.get(question.key)) and reply.sheet and question.seat is not None:
                sheets.setdefault(question.seat, {}).update(reply.sheet)
        if sheets:
            match = self._with_limits(line_up(sheets))
        for question in self._open(match):
            if reply := self._replies.get(question.key):
                match.limits = reply.applied_to(match.limits)
        self.asked.ask(self._open(match))
        self._describe(limits_text(view_for(match, GM)))
        return match

    def wait(self, problem: str = "") -> None:
        """Until everyone is named nothing shows, or each limit would arrive with its fighter."""
        self.asked.ask([])
        text = problem or "Once everyone is named, the players' limits show here, without saying whose they are."
        if added := self._added.ruled_out:
            text += f" Added here: {own(', '.join(added), str(len(added)))}."
        self._describe(text)

    def typed(self) -> Consented:
        return Consented(self._added, self._replies, self.entry.entry.text())

    def retype(self, typed: Consented) -> None:
        self._added, self._replies = typed.added, typed.replies
        self.entry.entry.set_text(typed.unfinished)

    def forget_replies(self) -> None:
        self._replies = {}
        self.edited.emit()

    def start_afresh(self) -> None:
        self._added = Limits()
        self.forget_replies()

    def _describe(self, text: str) -> None:
        self.summary.setText(text)
        self.clear.setVisible(bool(self._added or self._replies))

    def _open(self, match: Match) -> list[Question]:
        return open_questions(match.game, match.state, match.limits, self._store.roster)

    def _with_limits(self, match: Match) -> Match:
        match.limits = match.limits.with_limits(self._added.ruled_out)
        for reply in self._replies.values():
            if reply.settles:
                match.limits = match.limits.answering(reply.settles)
        return match

    def _add(self, limits: tuple[str, ...]) -> None:
        self._added = self._added.with_limits(limits)
        self.edited.emit()

    def _reply(self, question: Question, reply: Reply) -> None:
        if reply.namesake:
            self.identified.emit(question.seat, reply.namesake)
        elif reply.rules_out:
            self._added = reply.applied_to(self._added)
        else:
            self._replies[question.key] = reply
        self.edited.emit()
