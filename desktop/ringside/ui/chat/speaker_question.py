"""Asking who a speaker is, one at a time."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from ringside.chat.reading.names import Role, Who
from ringside.engine.model.text import shortened
from ringside.ui.widgets.basics import Button, Elided, announce
from ringside.ui.widgets.flow import Flow
from ringside.ui.widgets.layouts import column, row, stretching


class SpeakerQuestion(QFrame):
    def __init__(self, answered: Callable[[Sequence[str], Who], object]) -> None:
        super().__init__()
        self.setProperty("kind", "banner")
        self._answered = answered
        self.question, self.sample, self._answers = Elided(size=14, bold=True), Elided(kind="muted"), Flow()
        self.setLayout(column(stretching(row(self.question, self.sample, gap=12), 1), self._answers, margin=10))

    def ask(self, names: Sequence[str], sample: str, choices: Mapping[Who, str]) -> None:
        self.setVisible(bool(names))
        if not names:
            return
        name = names[0]
        text = f"Who is “{shortened(name, 40)}”?" if name else "The paste names nobody. Whose is it?"
        if text != self.question.text():
            announce(self, text)
        self.question.setText(text)
        self.sample.setText(sample)
        buttons = [Button(shortened(title), partial(self._answered, [name], who)) for who, title in choices.items()]
        if len(names) > 1:
            rest = partial(self._answered, names, Role.SPECTATOR)
            buttons.append(Button(f"All {len(names)} strangers are spectators", rest, "quiet"))
        self._answers.hold(buttons)
