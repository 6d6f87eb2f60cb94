"""What the table agrees before a match: its combined limits, and whatever the game asks about the sheets."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from ringside.control.view import view_for
from ringside.control.viewers import GM
from ringside.engine.consent.limits import merged
from ringside.engine.game.rules import Agreement
from ringside.engine.match.match import Match
from ringside.engine.model.discretion import own
from ringside.ui.widgets.basics import Button, heading, label
from ringside.ui.widgets.fields.editors import Entry, Toggles
from ringside.ui.widgets.fields.limits import LimitEntry, limits_text
from ringside.ui.widgets.layouts import column, discard, row


class _Question(QFrame):
    def __init__(self, agreement: Agreement) -> None:
        super().__init__()
        self.setProperty("kind", "inset")
        self.agreement = agreement
        self.answer = Toggles(agreement.question, {"no": "No", "yes": "Yes"})
        self.answer.set_text("no")
        words = column(
            label(agreement.question, bold=True, wrap=True), label(agreement.detail, 12, kind="muted", wrap=True), gap=1
        )
        line = row(words, margin=10)
        line.setStretch(0, 1)
        if agreement.reword:
            self.name = Entry("New wording", 190)
            self.name.set_text(agreement.reword[1])
            self.name.edited.connect(self._reworded)
            line.addWidget(self.name)
        line.addWidget(self.answer)
        self.setLayout(line)

    def pairs(self) -> dict[str, str]:
        agreement = self.agreement
        if self.answer.text() == "no":
            return agreement.otherwise
        return agreement.agreed | ({agreement.reword[0]: self.name.text()} if agreement.reword else {})

    def _reworded(self) -> None:
        self.answer.set_text("yes")
        self.answer.edited.emit()


class ConsentPanel(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.limits: tuple[str, ...] = ()  # added here, for this match alone
        self.summary, self.entry = label(wrap=True), LimitEntry()
        self.entry.setFixedWidth(360)
        self.entry.added.connect(self._add)
        self.clear = Button("Clear those added here", self.start_afresh, "quiet")
        self.clear.hide()
        self._questions: dict[str, _Question] = {}
        self._asked = column()
        top = row(column(heading("Consent"), self.summary, gap=3), self.clear, self.entry, gap=12)
        top.setStretch(0, 1)
        self.setLayout(column(top, self._asked))

    def ask(self, agreements: list[Agreement]) -> None:
        """An answer stands for as long as its question does."""
        old, self._questions = self._questions, {}
        for agreement in agreements:
            key = f"{agreement.seat} {agreement.question} {agreement.topic} {agreement.otherwise}"
            if key not in old:
                old[key] = _Question(agreement)
                old[key].answer.edited.connect(self.edited)
                self._asked.addWidget(old[key])
            self._questions[key] = old.pop(key)
        for question in old.values():
            discard(question)

    def pairs(self, seat: int) -> dict[str, str]:
        answers = (each.pairs() for each in self._questions.values() if each.agreement.seat == seat)
        return {key: text for pairs in answers for key, text in pairs.items()}

    def describe(self, match: Match | None) -> None:
        # Until everyone is named nothing shows, or each limit would arrive with its fighter.
        waiting = "Once everyone is named, the players' limits show here, without saying whose they are."
        added = f" Added here: {own(', '.join(self.limits), str(len(self.limits)))}." * bool(self.limits)
        self.summary.setText(limits_text(view_for(match, GM)) if match else waiting + added)
        self.clear.setVisible(bool(self.limits))

    def start_afresh(self) -> None:
        self.limits = ()
        self.edited.emit()

    def _add(self, limits: tuple[str, ...]) -> None:
        self.limits = merged(self.limits, limits)
        self.edited.emit()
