"""One past step: its rolls, to amend, and its narration."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout

from ringside.control.viewers import GM
from ringside.engine.match import amending
from ringside.engine.match.amending import Amendment, Place
from ringside.engine.model.discretion import is_discreet
from ringside.engine.model.display import Span
from ringside.engine.model.events import Narration
from ringside.engine.model.rolls import Answer
from ringside.engine.model.text import shortened
from ringside.engine.presentation.log import entries_at, round_title
from ringside.errors import RingsideError
from ringside.ui.context.context import Context
from ringside.ui.table.forms.gm_form import GmForm
from ringside.ui.widgets.basics import Button, Elided, Sentence, heading, label
from ringside.ui.widgets.fields.editors import Entry, Prose, Toggles
from ringside.ui.widgets.layouts import STRETCH, column, empty, frame, row

MOST_CHANGES = 12
_KINDS = {"changed": "", "fresh": "house", "dropped": "problem", "ends": "muted"}


class StepForm(GmForm):
    def __init__(self, context: Context, index: int | None = None) -> None:
        if index is None:
            index = context.controller.view.history.cursor - 1
        self._seed = context.controller.new_seed()
        self.said, self._rolls, self._preview = Sentence(14), QGridLayout(), column(gap=3)
        self.story = Prose("Narration", "What happened here, in your own words. It is saved as you type.")
        self.audience = Toggles("Narration for", {"gm": "For the GM alone", "print": "For print"})
        self.story.setFixedHeight(72)
        for editor in (self.story, self.audience):
            editor.edited.connect(self._narrate)
            if is_discreet():
                editor.hide()
        self._previewing = QTimer(singleShot=True, interval=150)
        self._previewing.timeout.connect(self._show_preview)
        body = frame(
            column(self.said, self._rolls, self._preview, row(heading("Narration"), STRETCH, self.audience), self.story)
        )
        self.earlier, self.later = (
            Button("Earlier", partial(self._step, -1), "quiet"),
            Button("Later", partial(self._step, 1), "quiet"),
        )
        super().__init__(context, [Span("Amend or narrate")], body, self.earlier, self.later)
        self._previewing.setParent(self)
        self._index = index
        self._show(index if self._logged(index) else self._next(-1) or index)

    def apply(self) -> None:
        if not self._typed():
            self.closed.emit()
        elif amendment := self._show_preview():
            self.context.controller.amend(amendment)

    def _logged(self, index: int) -> bool:
        history = self.context.controller.view.history
        return bool(history.steps[index].narration or entries_at(self.context.controller.view, index))

    def _next(self, way: int) -> int | None:
        indexes = range(self._index + way, -1 if way < 0 else self.context.controller.view.history.cursor, way)
        return next(filter(self._logged, indexes), None)

    def _step(self, way: int) -> None:
        if (index := self._next(way)) is not None:
            self._show(index)

    def _show(self, index: int) -> None:
        match, self._index = self.context.controller.view, index
        history = match.history
        spans = [span for entry in entries_at(match, index) for span in (*entry.spans, Span(" "))]
        self.said.say([Span(f"{round_title(match.game, history.states[index].round)}: ", strong=True), *spans])
        narration = self.context.controller.view_for(GM).history.steps[index].narration
        self.story.set_text(narration.text if narration else "")
        self.audience.set_text("print" if narration and narration.printed else "gm")
        empty(self._rolls)
        empty(self._preview)
        self.boxes: dict[Place, Entry] = {}
        self._was: dict[Place, str] = {}
        rolls = self.context.controller.rolls_behind(index) if self._logged(index) else []
        for place, answer in rolls:
            self._was[place] = answer.text
            self._add_box(place, answer).set_text(answer.text)
        self.setFocusProxy(next(iter(self.boxes.values()), self.story))

    def _add_box(self, place: Place, answer: Answer) -> Entry:
        fighters = self.context.controller.view.state.fighters
        whose = "GM" if place.seat is None else shortened(fighters[place.seat].name, 12)
        title = f"{whose}: {place.label} {answer.dice}".strip()
        self.boxes[place] = box = Entry(title, placeholder="The app rolls")
        box.edited.connect(self._previewing.start)
        line, across = divmod(len(self.boxes) - 1, 4)
        self._rolls.addLayout(column(Elided(title, 12, kind="muted"), box, gap=2), line, across)
        for across in range(4):
            self._rolls.setColumnStretch(across, 1)
        return box

    def _typed(self) -> dict[Place, str]:
        return {place: box.text() for place, box in self.boxes.items() if box.text() not in ("", self._was.get(place))}

    def _show_preview(self) -> Amendment | None:
        self._previewing.stop()
        empty(self._preview)
        if not (typed := self._typed()):
            return None
        try:
            amendment, changes = self.context.controller.preview_amendment(typed, self._seed)
        except RingsideError as error:
            self._preview.addWidget(label(str(error), kind="problem", wrap=True))
            return None
        for step in amendment.steps.get(self._index, ()):
            for place, answer in amending.rolls_of(self._index, step):
                if place not in self.boxes and place in amendment.fresh:
                    self._add_box(place, answer)
        course, ends = ([each for each in changes if (each[0] == "ends") == last] for last in (False, True))
        if len(course) > MOST_CHANGES:
            dropped = sum(kind == "dropped" for kind, _ in course[MOST_CHANGES:])
            course[MOST_CHANGES:] = [
                (
                    "dropped" if dropped else "ends",
                    f"And {len(course) - MOST_CHANGES} more changes, of which {dropped} drop a step.",
                )
            ]
        for kind, text in (*course, *ends) or [("ends", "Nothing else changes.")]:
            self._preview.addWidget(label(text, 12, kind=_KINDS[kind], wrap=True))
        return amendment

    def _narrate(self) -> None:
        text = self.story.text()
        self.context.controller.narrate(
            self._index, Narration(text, self.audience.text() == "print") if text.strip() else None
        )
