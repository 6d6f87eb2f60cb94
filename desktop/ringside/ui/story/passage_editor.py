"""The chosen passage: whose it is, its heading, its words, and whether it is in the story."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ringside.engine.model.prose import Passage
from ringside.engine.model.state import Fighter
from ringside.ui.widgets.basics import Button, heading
from ringside.ui.widgets.fields.editors import Dropdown, Entry, Prose, Toggles
from ringside.ui.widgets.layouts import STRETCH, column, row, stretching

NARRATOR = ""


class PassageEditor(QWidget):
    edited = Signal(object)  # the passage as it now is
    deleted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._passage = Passage("")
        self.writer = Dropdown("Written as", {})
        self.heading = Entry("Heading", placeholder="A heading above it, if any")
        self.words = Prose("Passage", "It is saved as you type.")
        self.kept = Toggles("In the story", {"in": "In the story", "out": "Left out"})
        for editor in (self.writer, self.heading, self.words, self.kept):
            editor.edited.connect(self._edited)
        ends = row(self.kept, STRETCH, Button("Delete", self.deleted.emit, "quiet"))
        self.setLayout(stretching(column(heading("Passage"), self.writer, self.heading, self.words, ends), 3))
        self.setFocusProxy(self.words)

    def show_passage(self, passage: Passage, fighters: Sequence[Fighter]) -> None:
        self._passage = passage
        self.writer.offer([(NARRATOR, "Narrator"), *((str(each.seat), each.name) for each in fighters)])
        self.writer.set_text(NARRATOR if passage.seat is None else str(passage.seat))
        self.heading.set_text(passage.heading)
        self.words.set_text(passage.text)
        self.kept.set_text("out" if passage.left_out else "in")

    def _edited(self) -> None:
        self._passage = replace(
            self._passage,
            text=self.words.text(),
            seat=None if self.writer.text() == NARRATOR else int(self.writer.text()),
            heading=self.heading.text(),
            left_out=self.kept.text() == "out",
        )
        self.edited.emit(self._passage)
