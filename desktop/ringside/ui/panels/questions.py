"""The table's open questions, each with its answers beside it. No answer is ever chosen beforehand."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from ringside.control.questions import Question, Reply, ruling_out
from ringside.engine.model.discretion import own
from ringside.engine.model.tagged import Tagged
from ringside.engine.model.text import shortened
from ringside.ui.context.context import Context
from ringside.ui.widgets.basics import Button, announce, label
from ringside.ui.widgets.fields.editors import Entry
from ringside.ui.widgets.layouts import column, discard, row, stretching
lazy from ringside.ui.widgets.flow import Flow


class _QuestionCard(QFrame):
    replied = Signal(object, object)

    def __init__(self, question: Question) -> None:
        super().__init__()
        self.setProperty("kind", "banner")
        self.question = question
        words = column(
            label(question.text, bold=True, wrap=True), label(question.detail, 12, kind="muted", wrap=True), gap=1
        )
        line = stretching(row(words), 0)
        self._wording: Entry | None = None
        if question.reword:
            self._wording = Entry("New wording", 170)
            self._wording.set_text(question.reword[1])
            self._wording.box.returnPressed.connect(self._reword)
            line.addWidget(self._wording)
        for reply in question.replies:
            rewords = self._wording and reply is question.replies[-1]
            button = Button(reply.label, self._reword if rewords else partial(self._reply, reply))
            button.setAccessibleName(f"{question.text} {reply.label}")
            line.addWidget(button)
            self.setFocusProxy(self.focusProxy() or button)
        body = column(line, gap=6)
        body.setContentsMargins(12, 8, 8, 8)
        if question.moves:
            body.addWidget(Flow(self._chip(move) for move in question.moves if not own(move.description, "")))
        for move in question.moves:
            if description := own(move.description, ""):
                body.addLayout(stretching(row(self._chip(move), label(description, 12, kind="muted", wrap=True)), 1))
        self.setLayout(body)

    def _chip(self, move: Tagged) -> Button:
        chip = Button(f"✕ {shortened(move.title, 60)}", partial(self._reply, ruling_out(move)), "limit", move.title)
        chip.setAccessibleName(f"Rule out {move.title}")
        return chip

    def _reword(self) -> None:
        assert self._wording
        self._reply(self.question.reworded(self._wording.text()))

    def _reply(self, reply: Reply) -> None:
        self.replied.emit(self.question, reply)


class QuestionList(QWidget):
    replied = Signal(object, object)  # the question and the reply

    def __init__(self) -> None:
        super().__init__()
        self._cards: list[_QuestionCard] = []
        self._column = column(gap=6)
        self.setLayout(self._column)

    @property
    def questions(self) -> list[Question]:
        return [card.question for card in self._cards]

    def ask(self, questions: Sequence[Question]) -> None:
        """A question that is still open keeps its card, and so whatever is typed in it."""
        old, self._cards = self._cards, []
        had_keyboard = any(
            card.isAncestorOf(self.window().focusWidget()) for card in old if self.window().focusWidget()
        )
        for place, question in enumerate(questions):
            card = next((each for each in old if each.question == question), None)
            if card:
                old.remove(card)
            else:
                card = _QuestionCard(question)
                card.replied.connect(self.replied)
            self._cards.append(card)
            self._column.insertWidget(place, card)
        for card in old:
            self._column.removeWidget(card)
            discard(card)
        self.setVisible(bool(questions))
        if old and had_keyboard and self._cards:
            self._cards[0].show()
            self._cards[0].setFocus()

    def point_out(self) -> None:
        """Take the keyboard to the first question."""
        if self._cards:
            self._cards[0].show()
            self._cards[0].setFocus()
            announce(self, self._cards[0].question.text)


class TableQuestions(QuestionList):
    """Those of the match at the table."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._controller = context.controller
        self.replied.connect(self._reply)

    def refresh(self) -> None:
        self.ask(self._controller.open_questions())

    def _reply(self, question: Question, reply: Reply) -> None:
        self._controller.reply(question, reply)
        self.refresh()
