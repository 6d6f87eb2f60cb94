"""Table dice and rulings: what is due now, and from whom."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit

from ringside.engine.history import moments
from ringside.engine.log import entries_of, rolled
from ringside.engine.match import Wait
from ringside.engine.rolls import ChanceRequest, Request, RulingRequest
from ringside.engine.view import Span
from ringside.ui.desk import Desk
from ringside.ui.table.panel import Panel
from ringside.ui.widgets.basics import ENTER_KEYS, STRETCH, Button, Sentence, column, empty, label, row, shortened


class RollBox(QLineEdit):
    def event(self, event: QEvent) -> bool:
        # No roll has an X in it, so that key stays the X-card here.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            undoes = event.key() == Qt.Key.Key_Z and not self.text()
            if undoes or (event.key() == Qt.Key.Key_X and not event.modifiers() & Qt.KeyboardModifier.ControlModifier):
                event.ignore()
                return True
        return super().event(event)


class RollForm(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.title = label(size=15, bold=True, wrap=True)
        self.so_far = label(size=12, kind="muted", wrap=True)
        self.boxes: list[RollBox] = []
        self._wait: Wait | None = None
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(12)
        self._grid.setColumnStretch(3, 1)
        self.roll_all = Button(
            "Roll the rest for me", self._roll_rest, help="The app answers what is still empty. Key: Ctrl+Enter"
        )
        top = row(
            self.title,
            Button("Cancel", desk.undo, help="Drop this move."),
            self.roll_all,
            Button("Enter ⏎", self._enter, "primary"),
        )
        top.setStretch(0, 1)
        self.setLayout(column(top, self.so_far, self._grid, STRETCH, gap=10))

    def refresh(self) -> None:
        match = self.desk.match
        wait, pending = match.wait, match.pending
        assert wait and pending
        if wait is not self._wait:
            self._wait = wait
            ruling = isinstance(wait.due[0], RulingRequest)
            self.title.setText("The GM rules" if ruling else "Roll at the table")
            self.roll_all.setText("Take the House answer" if ruling else "Roll the rest for me")
            entries = entries_of(match.game, moments(match.state, wait.events))
            lines = [f"{entry.text} {entry.working}" for entry in entries[-3:]]
            so_far = " · ".join(
                rolled([each for each in wait.rolls if each.kind != "card"], match.state, wait.due[0].seat)
            )
            self.so_far.setText(
                "\n".join([*lines, f"{wait.title}: {so_far}" if so_far else wait.title * (not lines)]).strip()
            )
            empty(self._grid)
            self.boxes = [self._add_row(place, request) for place, request in enumerate(wait.due)]
            for place, box in enumerate(self.boxes):
                box.setText(pending.typed.get(str(place), ""))
        self.setFocusProxy(next((box for box in self.boxes if not box.text()), self.boxes[-1]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._roll_rest() if event.modifiers() & Qt.KeyboardModifier.ControlModifier else self._enter()
        else:
            event.ignore()

    def _add_row(self, place: int, request: Request) -> RollBox:
        state = self.desk.match.state
        fighter = None if request.seat is None else state.fighters[request.seat]
        what = f"{request.label} · {request.what}" if fighter else request.what
        if isinstance(request, ChanceRequest):
            what += f" · needs {request.needs} or under"
        whose = Sentence()
        whose.setWordWrap(False)
        whose.setMinimumWidth(0)
        whose.say(
            [Span(shortened(fighter.name, 20), fighter.colour), Span(f" · {what}")]
            if fighter
            else [Span(what, strong=True)]
        )
        box = RollBox()
        box.setFixedWidth(120)
        box.setAccessibleName(whose.accessibleName())
        if request.label in self.desk.match.game.secret_rolls and self.desk.store.settings.secret_picks:
            box.setEchoMode(QLineEdit.EchoMode.Password)
        box.textEdited.connect(self._keep_typing)
        buttons = [
            Button(shortened(shown, 18), partial(self._send, {place: text}))
            for text, shown in request.shortcuts.items()
        ]
        if isinstance(request, RulingRequest):
            box.setPlaceholderText(f"House: {request.shortcuts.get(request.default, request.default)}")
        else:
            buttons.append(Button("Roll it for me", partial(self._send, {place: None})))
        self._grid.addWidget(whose, place, 0)
        self._grid.addWidget(box, place, 1)
        self._grid.addLayout(row(*buttons, STRETCH, gap=6), place, 2)
        self._grid.addWidget(label(request.hint, 12, kind="muted", wrap=True), place, 3)
        box.show()
        return box

    def _keep_typing(self) -> None:
        if pending := self.desk.match.pending:
            pending.typed = {str(place): box.text() for place, box in enumerate(self.boxes) if box.text()}
            self.desk.save()

    def _enter(self) -> None:
        assert self._wait
        rulings = (place for place, request in enumerate(self._wait.due) if isinstance(request, RulingRequest))
        self._send({place: None for place in rulings if not self.boxes[place].text().strip()})

    def _roll_rest(self) -> None:
        self._send({place: None for place, box in enumerate(self.boxes) if not box.text().strip()})

    def _send(self, pressed: dict[int, str | None]) -> None:
        assert self._wait
        replies = {place: box.text() for place, box in enumerate(self.boxes) if box.text().strip()} | pressed
        if replies:
            self.desk.answer([(self._wait.due[place], replies[place]) for place in sorted(replies)])
        else:
            self.desk.refused.emit(f"Type the roll first: {self._wait.due[0].hint}.")
