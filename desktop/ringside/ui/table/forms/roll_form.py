"""Table dice and rulings: what is due now, and from whom."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QWidget

from ringside.control.titles import verb_title
from ringside.engine.match.match import Wait
from ringside.engine.model.display import Span
from ringside.engine.model.rolls import ChanceRequest, Request, RulingRequest
from ringside.engine.model.state import State
from ringside.engine.model.text import shortened
from ringside.engine.presentation.log import entries_of, rolled
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.table.forms.roll_box import RollBox
from ringside.ui.table.panels.panel import Panel
from ringside.ui.widgets.basics import ENTER_KEYS, Button, Sentence, label
from ringside.ui.widgets.layouts import STRETCH, column, discard, row, stretching

MOST_KEPT = 24


class DueRoll(QFrame):
    """It serves any request with the same buttons."""

    answered = Signal(object)  # what is typed, or None for the app's answer

    def __init__(self, request: Request) -> None:
        super().__init__()
        self.setProperty("kind", "inset")
        ruling = isinstance(request, RulingRequest)
        self._whose, self._hint = Sentence(14), label(size=12, kind="house" if ruling else "muted", wrap=True)
        self._for_me = Button("", partial(self.answered.emit, None))
        self.box = RollBox()
        self.box.takes_names = ruling
        self.box.setFont(theme.font(18, bold=True))
        self.box.setFixedWidth(120)
        shortcuts = row(gap=3)
        for text, shown in request.shortcuts.items():
            button = Button(shortened(shown, 14), partial(self.answered.emit, text), "face" if text.isdigit() else "")
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus if text.isdigit() else Qt.FocusPolicy.TabFocus)
            shortcuts.addWidget(button)
        shortcuts.addStretch(1)
        line = stretching(row(self.box, self._hint, self._for_me), 1)
        self.setLayout(column(self._whose, line, shortcuts, STRETCH, margin=12))
        self._for_me.setVisible(not ruling)

    def ask(self, state: State, request: Request, masked: bool, typed: str) -> None:
        if request.seat is None:
            self._whose.say([Span(request.what, strong=True)])
        else:
            fighter = state.fighters[request.seat]
            needs = f", needing {request.needs} or under" if isinstance(request, ChanceRequest) else ""
            what = request.label if request.label == request.what else f"{request.label} on {request.what}"
            self._whose.say([Span(fighter.name, fighter.colour), Span(f": {what}{needs}")])
        self.box.setText(typed)
        self.box.setAccessibleName(self._whose.accessibleName())
        self.box.setEchoMode(QLineEdit.EchoMode.Password if masked else QLineEdit.EchoMode.Normal)
        self._for_me.setText("Draw it for me" if request.what == "card" else "Roll it for me")
        if isinstance(request, RulingRequest) and request.shortcuts:
            self._hint.setText(f"House: {request.shortcuts[request.default]}. Click, or type its first letters.")
        else:
            self._hint.setText(request.hint)


class RollForm(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = label(size=15, bold=True, wrap=True)
        self.so_far = label(kind="muted", wrap=True)
        self.rolls: list[DueRoll] = []
        self._made: dict[tuple[object, ...], DueRoll] = {}
        self._wait: Wait | None = None
        self._grid = QGridLayout()
        self._grid.setSpacing(8)
        for side in range(2):
            self._grid.setColumnStretch(side, 1)
        self.roll_all = Button(
            "Roll the rest for me", self._roll_rest, help="The app answers what is still empty. Key: Ctrl+Enter"
        )
        self.enter = Button("", self._enter, "primary")
        top = row(
            self.title, Button("Cancel", context.controller.undo, help="Drop this move."), self.roll_all, self.enter
        )
        top.setStretch(0, 1)
        self.setLayout(column(top, self.so_far, self._grid, STRETCH, gap=10))

    def refresh(self) -> None:
        wait = self.context.controller.view.wait
        assert wait
        if wait is not self._wait:
            self._wait = wait
            self._describe(wait)
            self._list_rolls(wait)
        self.setFocusProxy(next((roll.box for roll in self.rolls if not roll.box.text()), self.rolls[-1].box))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._roll_rest() if event.modifiers() & Qt.KeyboardModifier.ControlModifier else self._enter()
        else:
            event.ignore()

    def _describe(self, wait: Wait) -> None:
        match = self.context.controller.view
        ruling = isinstance(wait.due[0], RulingRequest)
        self.title.setText(
            "The GM rules"
            if ruling
            else "Roll at the table"
            if wait.events
            else f"{verb_title(match.game, wait.verb)}: roll at the table"
        )
        self.roll_all.setVisible(not ruling)
        self.enter.setText("Enter, or take the House answer ⏎" if ruling else "Enter ⏎")
        lines = [f"{entry.text} {entry.working}" for entry in entries_of(match.game, match.state, wait.events)[-3:]]
        if so_far := rolled(
            [each for each in wait.rolls if each.label not in match.game.info.secret_rolls],
            match.state,
            None,
            match.game.presentation.roll_title,
        ):
            lines.append("So far: " + " · ".join(so_far))
        self.so_far.setText("\n".join(lines))
        self.so_far.setVisible(bool(lines))

    def _list_rolls(self, wait: Wait) -> None:
        match = self.context.controller.view
        self.setFocusProxy(None)  # type: ignore[arg-type]
        before = self.rolls
        self.rolls = [self._roll_for(request, place, len(wait.due) == 1) for place, request in enumerate(wait.due)]
        for roll in set(before) - set(self.rolls):
            roll.hide()
        for place, (roll, request) in enumerate(zip(self.rolls, wait.due, strict=True)):
            masked = self.context.store.settings.secret_picks and request.label in match.game.info.secret_rolls
            roll.ask(match.state, request, masked, self.context.controller.draft.get(f"roll {place}", ""))
            roll.show()
        while len(self._made) > MOST_KEPT:
            discard(self._made.pop(next(iter(self._made))))
        if len(self.rolls) > 1:  # Tab would follow the order in which they were made
            stops = (
                part
                for roll in self.rolls
                for part in roll.findChildren(QWidget)
                if part.focusPolicy() != Qt.FocusPolicy.NoFocus
            )
            for first, second in pairwise(stops):
                self.setTabOrder(first, second)

    def _roll_for(self, request: Request, place: int, alone: bool) -> DueRoll:
        """Kept, as its buttons are slow to make. The one that was used last comes last."""
        shape = place, alone, type(request), *request.shortcuts.items()
        if shape in self._made:
            roll = self._made.pop(shape)
        else:
            roll = DueRoll(request)
            roll.box.textEdited.connect(self._keep_typing)
            roll.answered.connect(partial(self._answer, place))
            self._grid.addWidget(roll, place // 2, place % 2, 1, 1 + alone)
        self._made[shape] = roll
        return roll

    def _typed(self) -> dict[int, str]:
        return {place: roll.box.text() for place, roll in enumerate(self.rolls) if roll.box.text().strip()}

    def _keep_typing(self) -> None:
        self.context.controller.keep_draft({f"roll {place}": text for place, text in self._typed().items()})

    def _answer(self, place: int, text: str | None) -> None:
        self._send({place: text})

    def _enter(self) -> None:
        self._send({})

    def _roll_rest(self) -> None:
        self._send({place: None for place in range(len(self.rolls)) if place not in self._typed()})

    def _send(self, pressed: dict[int, str | None]) -> None:
        assert self._wait
        due = self._wait.due
        defaults = {place: None for place, request in enumerate(due) if isinstance(request, RulingRequest)}
        if replies := {**defaults, **self._typed(), **pressed}:
            self.context.controller.answer([(due[place], replies[place]) for place in sorted(replies)])
        else:
            self.context.signals.refused.emit(f"Type the roll first: {due[0].hint}.")
