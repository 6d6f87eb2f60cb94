"""A message across the top of the window, with its answers. Play never waits on it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from ringside.ui.widgets.basics import Button, announce, label
from ringside.ui.widgets.layouts import empty, row


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "banner")
        self.message = label(wrap=True)
        self._answers = row()
        line = row(self.message, self._answers)
        line.setContentsMargins(14, 6, 6, 6)
        line.setStretch(0, 1)
        self.setLayout(line)
        self.hide()

    def say(
        self,
        text: str,
        answers: dict[str, Callable[[], object]] | None = None,
        dismissal: str = "Dismiss",
        dismissed: Callable[[], object] = lambda: None,
    ) -> None:
        self.message.setText(text)
        empty(self._answers)
        for title, action in (answers or {}).items():
            self._answers.addWidget(Button(title, partial(self._answer, action), "primary"))
        self._answers.addWidget(Button(dismissal, partial(self._answer, dismissed)))
        self.show()
        announce(self, text)

    def offer(self, choice: QWidget) -> None:
        """Put something to set beside the answers."""
        self._answers.insertWidget(0, choice)

    def _answer(self, action: Callable[[], object]) -> None:
        self.hide()
        action()
