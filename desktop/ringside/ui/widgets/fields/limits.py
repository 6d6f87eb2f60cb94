"""The table's limits, with no word of whose they are."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from ringside.control.view import View
from ringside.engine.consent.limits import LIMITS
from ringside.engine.model.discretion import own
from ringside.engine.model.text import listed
from ringside.errors import Malformed
from ringside.ui.widgets.basics import Button, keys_shown, label
from ringside.ui.widgets.fields.editors import Entry, TagsEntry
from ringside.ui.widgets.layouts import column, row


def safety_text() -> str:
    return (
        "Anyone can use a card at any time, and nobody is asked why. X stops play, "
        f"{keys_shown('Ctrl+Shift+S')} asks to slow down, and {keys_shown('Ctrl+Shift+O')} is the O-card."
    )


def limits_text(view: View) -> str:
    if not view.limits:
        return "Nobody at this table has set a limit."
    words, moves = view.limits.in_own_words, view.limit_filter.ruled_out()
    outcome = f"Ruled out: {listed(moves)}." if moves else "No move is ruled out."
    return f"Limits: {own(', '.join(words), str(len(words)))}. {outcome}" if words else outcome


class LimitEntry(QWidget):
    added = Signal(object)

    def __init__(self, suggest: bool = True, keep_on_leaving: bool = False) -> None:
        super().__init__()
        self.setObjectName("limit entry")  # by which a closing window finds it, without having to load this module
        self._keep_on_leaving = keep_on_leaving
        self.entry = TagsEntry("New limit") if suggest else Entry("New limit")
        self.entry.box.setPlaceholderText("A word, or a move")
        self.entry.box.returnPressed.connect(self.add)
        self.problem = label(size=12, kind="problem", wrap=True)
        self.problem.hide()
        line = row(self.entry, Button("Add limit", self.add))
        line.setStretch(0, 1)
        self.setLayout(column(line, self.problem, gap=2))
        self.setFocusProxy(self.entry)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.leave()

    def leave(self) -> None:
        """A limit that was typed and left was still meant."""
        if self._keep_on_leaving:
            self.add()

    def add(self) -> bool:
        """Take whatever is typed, and say whether nothing was wrong with it."""
        try:
            limits = LIMITS.read(self.entry.text())
        except Malformed as error:
            self.problem.setText(str(error))
            self.problem.show()
            return False
        self.problem.hide()
        self.entry.set_text("")
        if limits:
            self.added.emit(limits)
        return True
