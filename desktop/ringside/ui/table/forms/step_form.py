"""One past step: its move and its rolls, to amend, and its narration."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout

from ringside.control.viewers import GM
from ringside.engine.match import amendable, amending
from ringside.engine.match.amendable import Place
from ringside.engine.match.amending import Amendment, Change
from ringside.engine.model.command import Command
from ringside.engine.model.discretion import is_discreet
from ringside.engine.model.display import Span
from ringside.engine.model.events import Narration
from ringside.engine.model.rolls import Answer
from ringside.engine.model.state import name_at
from ringside.engine.presentation.log import entries_at, round_title
from ringside.errors import RingsideError
from ringside.ui.context.context import Context
from ringside.ui.table.forms.gm_form import GmForm
from ringside.ui.widgets.basics import Button, Sentence, heading, label
from ringside.ui.widgets.fields.editors import Dropdown, Editor, Entry, Prose, Toggles
from ringside.ui.widgets.layouts import STRETCH, column, empty, frame, row

MOST_CHANGES, ACROSS = 12, 4
AS_PLAYED = "As played"
_LABEL_KINDS = {Change.STEP: "", Change.FRESH_ROLL: "house", Change.DROPPED: "problem", Change.OUTCOME: "muted"}


class StepForm(GmForm):
    def __init__(self, context: Context, index: int | None = None) -> None:
        self._seed = context.controller.match.source.getrandbits(64)
        self.said, self._fields, self._preview = Sentence(14), QGridLayout(), column(gap=3)
        for across in range(ACROSS):
            self._fields.setColumnStretch(across, 1)
        self.story = Prose("Narration", "What happened here, in your own words. It is saved as you type.")
        self.audience = Toggles("Narration for", {"gm": "For the GM alone", "print": "For print"})
        self.story.setFixedHeight(72)
        for editor in (self.story, self.audience):
            editor.edited.connect(self._narrate)
            if is_discreet():
                editor.hide()
        narration = row(heading("Narration"), STRETCH, self.audience)
        body = frame(column(self.said, self._fields, self._preview, narration, self.story))
        self.earlier = Button("Earlier", partial(self._step, -1), "quiet")
        self.later = Button("Later", partial(self._step, 1), "quiet")
        super().__init__(context, [Span("Amend or narrate")], body, self.earlier, self.later)
        self._previewing = QTimer(self, singleShot=True, interval=150)
        self._previewing.timeout.connect(self._show_preview)
        self._index = context.controller.view.history.cursor - 1 if index is None else index
        earlier = None if self._logged(self._index) else self._next(-1)
        self._show(self._index if earlier is None else earlier)

    def still_fits(self) -> bool:
        history = self.context.controller.view.history
        return self._index < history.cursor and history.steps[self._index].events == self._events

    def apply(self) -> None:
        if (not self._typed() and not self._other_moves()) or (
            (amendment := self._show_preview()) and self.context.controller.amend(amendment)
        ):
            self.closed.emit()

    def _logged(self, index: int) -> bool:
        view = self.context.controller.view
        return bool(view.history.steps[index].narration or entries_at(view, index))

    def _next(self, way: int) -> int | None:
        end = -1 if way < 0 else self.context.controller.view.history.cursor
        return next(filter(self._logged, range(self._index + way, end, way)), None)

    def _step(self, way: int) -> None:
        if (index := self._next(way)) is not None:
            self._show(index)

    def _show(self, index: int) -> None:
        controller = self.context.controller
        view = controller.view
        self._index, self._events = index, view.history.steps[index].events
        spans = [span for entry in entries_at(view, index) for span in (*entry.spans, Span(" "))]
        self.said.say([Span(f"{round_title(view.game, view.history.states[index].round)}: ", strong=True), *spans])
        narration = controller.view_for(GM).history.steps[index].narration
        self.story.set_text(narration.text if narration else "")
        self.audience.set_text("print" if narration and narration.printed else "gm")
        empty(self._fields)
        empty(self._preview)
        self._cells_taken = 0
        self.boxes: dict[Place, Entry] = {}
        self._was: dict[Place, str] = {}
        self._moves: dict[int, tuple[Dropdown, list[Command]]] = {}
        if entries_at(view, index):
            for step in amendable.moves_behind(controller.match, index):
                self._add_moves(step, amendable.other_moves(controller.match, step))
            for place, answer in amendable.rolls_behind(controller.match, index):
                self._was[place] = answer.text
                self._add_box(place, answer).set_text(answer.text)
        self.setFocusProxy(next(iter(self.boxes.values()), self.story))

    def _add_moves(self, step: int, moves: dict[Command, str]) -> None:
        if len(moves) < 2:
            return
        title = f"{name_at(self.context.controller.view.state, next(iter(moves)).actor)}: move"
        chooser = Dropdown(title, {})
        chooser.box.setSizeAdjustPolicy(chooser.box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        chooser.box.setMinimumContentsLength(24)
        chooser.box.addItems([AS_PLAYED, *moves.values()])
        self._moves[step] = chooser, list(moves)
        self._add_field(title, chooser, span=2)

    def _add_box(self, place: Place, answer: Answer) -> Entry:
        view = self.context.controller.view
        whose = name_at(view.state, place.seat) or "GM"
        title = f"{whose}: {view.game.presentation.roll_title(place.label)} {answer.dice}".strip()
        self.boxes[place] = box = Entry(title, placeholder="The app rolls")
        self._add_field(title, box, span=1)
        return box

    def _add_field(self, title: str, editor: Editor, span: int) -> None:
        editor.edited.connect(self._previewing.start)
        line, across = divmod(self._cells_taken, ACROSS)
        cell = column(STRETCH, label(title, 12, kind="muted", wrap=True), editor, gap=2)
        self._fields.addLayout(cell, line, across, 1, span)
        self._cells_taken += span
        self.set_zoom(self.zoom)

    def _typed(self) -> dict[Place, str]:
        return {place: box.text() for place, box in self.boxes.items() if box.text() not in ("", self._was.get(place))}

    def _other_moves(self) -> dict[int, Command]:
        chosen = ((step, chooser.box.currentIndex(), moves) for step, (chooser, moves) in self._moves.items())
        return {step: moves[place - 1] for step, place, moves in chosen if place}

    def _show_preview(self) -> Amendment | None:
        self._previewing.stop()
        empty(self._preview)
        typed, moves = self._typed(), self._other_moves()
        if not typed and not moves:
            return None
        match = self.context.controller.match
        try:
            amendment = amending.amend(match, typed, self._seed, moves)
        except RingsideError as error:
            self._preview.addWidget(label(str(error), kind="problem", wrap=True))
            return None
        for step in amendment.steps.get(self._index, ()):
            for place, answer in amendable.rolls_of(self._index, step):
                if place not in self.boxes and place in amendment.fresh:
                    self._add_box(place, answer)
        for kind, text in _abridged(amending.changes(match, amendment)):
            self._preview.addWidget(label(text, 12, kind=_LABEL_KINDS[kind], wrap=True))
        self.set_zoom(self.zoom)
        return amendment

    def _narrate(self) -> None:
        text = self.story.text()
        narration = Narration(text, self.audience.text() == "print") if text.strip() else None
        self.context.controller.narrate(self._index, narration)


def _abridged(changes: list[tuple[Change, str]]) -> list[tuple[Change, str]]:
    course: list[tuple[Change, str]] = [(kind, text) for kind, text in changes if kind is not Change.OUTCOME]
    outcome: list[tuple[Change, str]] = [(kind, text) for kind, text in changes if kind is Change.OUTCOME]
    if rest := course[MOST_CHANGES:]:
        dropped = sum(kind is Change.DROPPED for kind, _ in rest)
        more = f"And {len(rest)} more changes, of which {dropped} drop a step."
        course[MOST_CHANGES:] = [(Change.DROPPED if dropped else Change.OUTCOME, more)]
    return course + outcome or [(Change.OUTCOME, "Nothing else changes.")]
