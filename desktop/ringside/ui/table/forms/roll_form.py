"""Table dice: one line takes all the rolls of a move or a round, and shows how it is being read."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from ringside.control.table.roll_line import MOST_ROLLS, LineRoll, RollLine, answer_line, read_line
from ringside.control.titles import verb_title
from ringside.control.view import View
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.model.display import Phrase, Span
from ringside.engine.model.rolls import KEEP, CardRequest, ChanceRequest, RerollRequest
from ringside.engine.presentation.log import arithmetic, entries_of, rolled, spans_of
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.panels.panel import Panel
from ringside.ui.panels.prompt import Prompt
from ringside.ui.panels.roll_box import RollBox
from ringside.ui.panels.zoom import zoom_text
from ringside.ui.table.forms.roll_cells import Cell, RollCells
from ringside.ui.widgets.basics import ENTER_KEYS, Button, announce, keys_shown, label
from ringside.ui.widgets.layouts import STRETCH, column, row, stretching

DRAFT = "roll 0"


class RollForm(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.prompt, self.cells, self.box = Prompt(), RollCells(), RollBox()
        self.box.setFont(theme.font(18, bold=True))
        self.box.textEdited.connect(self._typed)
        self.setFocusProxy(self.box)
        self.problem = label(kind="problem", wrap=True)
        self.problem.hide()
        self.so_far = label(size=12, kind="muted", wrap=True)
        self._line = RollLine([], [])
        self._move: object = None  # tells the command that waits from any other
        self._wait: object = None
        self._shortcuts: list[Button] = []
        self._shortcut_texts: list[str] = []
        self._shortcut_row = row(STRETCH, gap=3)
        self._for_me = Button("", partial(self._send, app_rolls=1), help="The app makes the next roll.")
        rest = f"The app makes every roll that is not typed. Key: {keys_shown('Ctrl+Enter')}"
        top = row(self.prompt, Button("Cancel", context.controller.undo, help="Drop this move."))
        entry = row(
            self.box,
            Button("Enter ⏎", self._send, "primary"),
            self._for_me,
            Button("Roll the rest for me", partial(self._send, MOST_ROLLS), help=rest),
        )
        parts = stretching(top, 0), self.cells, stretching(entry, 0), self.problem, self._shortcut_row, self.so_far
        self.setLayout(column(*parts, STRETCH))

    def set_zoom(self, zoom: float) -> None:
        super().set_zoom(zoom)
        self.prompt.set_zoom(zoom)
        self.cells.set_zoom(zoom)
        zoom_text(self, zoom)

    def refresh(self) -> None:
        controller = self.context.controller
        match, view = controller.match, controller.view
        if match.wait is self._wait:
            return
        assert match.pending
        move = match.id, match.pending.lines, match.history.cursor
        if move == self._move and not controller.draft and self.box.text():
            self._drop_what_came_from_elsewhere()
        else:
            self.box.setText(" ".join(text for key, text in sorted(controller.draft.items()) if key.startswith("roll")))
        self._move, self._wait = move, match.wait
        self.prompt.say(spans_of(_title(view), view.state), [Span("Type the rolls in order, with spaces between.")])
        self.so_far.setText(so_far(view))
        self._read()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            event.ignore()
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._send(MOST_ROLLS)
        else:
            self._send()

    def _drop_what_came_from_elsewhere(self) -> None:
        """A roll from a phone takes its place off the line, so that the others stay with their fighters."""
        wanted = [roll.request for roll in read_line(self.context.controller.match, "").rolls]
        kept = [roll.text for roll in self._line.rolls if roll.text and roll.request in wanted]
        self.box.setText("".join(f"{text} " for text in kept))
        self.context.controller.keep_draft({DRAFT: self.box.text()})

    def _typed(self) -> None:
        self.context.controller.keep_draft({DRAFT: self.box.text()})
        self._read()

    def _read(self) -> None:
        self.problem.hide()
        if not self.context.controller.match.wait:  # the key that was typed here landed the move's last dice
            return
        self._line = line = read_line(self.context.controller.match, self.box.text())
        self._show_cells(mark_wrong=False)
        self.box.setEchoMode(
            QLineEdit.EchoMode.Password if any(map(self._is_secret, line.rolls)) else QLineEdit.EchoMode.Normal
        )
        coming = line.next_roll or line.rolls[-1]
        cell = self.cells.cells[line.rolls.index(coming)]
        self.box.setAccessibleName(f"{cell.whose}: {cell.title}")
        self._for_me.setText("Draw it for me" if isinstance(coming.request, CardRequest) else "Roll it for me")
        self._show_shortcuts(coming.request.shortcuts if line.next_roll else {})

    def _show_cells(self, mark_wrong: bool) -> None:
        view, coming = self.context.controller.view, self._line.next_roll
        self.cells.show_cells(
            [
                _cell(view, roll, self._is_secret(roll))._replace(
                    is_next=roll is coming, wrong=mark_wrong and roll.wrong
                )
                for roll in self._line.rolls
            ]
        )

    def _is_secret(self, roll: LineRoll) -> bool:
        secret_rolls = self.context.controller.view.game.info.secret_rolls
        return self.context.store.settings.secret_picks and roll.request.label in secret_rolls

    def _show_shortcuts(self, shortcuts: dict[str, str]) -> None:
        if list(shortcuts) == self._shortcut_texts:
            return
        self._shortcut_texts = list(shortcuts)
        while len(self._shortcuts) < len(shortcuts):
            button = Button("", partial(self._press_shortcut, len(self._shortcuts)))
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # each can be typed
            self._shortcut_row.insertWidget(len(self._shortcuts), button)
            self._shortcuts.append(button)
            zoom_text(self, self.zoom)
        for button, shown in zip(self._shortcuts, shortcuts.values(), strict=False):
            button.setText(shown)
            button.show()
        for button in self._shortcuts[len(shortcuts) :]:
            button.hide()

    def _press_shortcut(self, place: int) -> None:
        if place < len(self._shortcut_texts):  # or the click landed the dice, and other rolls are now due
            given = [roll.text for roll in self._line.rolls if roll.answer]
            self.box.setText(" ".join([*given, self._shortcut_texts[place]]))
            self._read()
            self._send()

    def _send(self, app_rolls: int = 0) -> None:
        if problem := self._problem(app_rolls):
            self._show_cells(mark_wrong=True)
            self.problem.setText(problem)
            self.problem.show()
            announce(self, problem)
            return
        self.box.clear()
        self.context.controller.run(partial(answer_line, line=self._line, app_rolls=app_rolls))

    def _problem(self, app_rolls: int) -> str:
        line = self._line
        for roll, cell in zip(line.rolls, self.cells.cells, strict=True):
            if roll.wrong:
                typed = "That" if self._is_secret(roll) else f"“{roll.text[:40].replace(',', ' ')}”"
                return f"{cell.title}: {typed} is not possible. Give {roll.request.hint}."
        if line.left_over:
            return "The line has more on it than these rolls need."
        if not app_rolls and not line.rolls[0].answer:
            return f"Type the roll first: {line.rolls[0].request.hint}."
        return ""


def so_far(view: View) -> str:
    """What the command that waits has done until now."""
    game, wait = view.game, view.wait
    assert wait
    lines = [f"{entry.text} {entry.working}" for entry in entries_of(game, view.state, wait.events)[-2:]]
    open_rolls = [each for each in wait.rolls if each.label not in game.info.secret_rolls]
    if open_rolls:
        lines.append("So far: " + " · ".join(rolled(open_rolls, view.state, None, game.presentation.roll_title)))
    return "\n".join(lines)


def _title(view: View) -> Phrase:
    wait = view.wait
    assert wait
    verb, seats = verbs_of(view.game).get(wait.verb), {request.seat for request in wait.due}
    roller = seats.pop()
    if not verb or not verb.move or verb.secret or seats or roller is None:
        return Phrase("Roll at the table")
    move: dict[str, object] = {"move": verb_title(view.game, wait.verb)}
    if wait.target in (None, roller):
        return Phrase(f"{{{roller}}} rolls for {{move}}", move)
    return Phrase(f"{{{roller}}} rolls for {{move}} on {{{wait.target}}}", move)


def _cell(view: View, roll: LineRoll, secret: bool) -> Cell:
    request, fighters = roll.request, view.state.fighters
    name = view.game.presentation.roll_title(request.label)
    if isinstance(request, RerollRequest):
        name += " reroll"
    title = name[0].upper() + name[1:]
    if not isinstance(request, CardRequest):
        title += f", {request.what}"
    whose, colour = "The GM", ""
    if request.seat is not None:
        whose, colour = fighters[request.seat].name, fighters[request.seat].colour
    if roll.target is not None:
        whose += f" → {fighters[roll.target].name}"
    return Cell(title, whose, colour, _reading(roll, secret), roll.answer is not None, False, False)


def _reading(roll: LineRoll, secret: bool) -> str:
    request, answer = roll.request, roll.answer
    if roll.wrong and not secret:
        return f"{roll.text[:20].replace(',', ' ')} ?"
    if answer is None and isinstance(request, ChanceRequest):
        return f"Needs {request.needs} or under"
    if answer is None and isinstance(request, RerollRequest):
        return "A roll, or K to keep"
    if answer is None:
        return "To roll" if roll.due else "Next, if called for"
    if secret:
        return "Given"
    if answer.word == KEEP:
        return "Not rerolled"
    if answer.needs is not None:
        verdict = "Hit" if answer.hit else "Miss"
        return f"{answer.value}: {verdict.lower()}" if answer.faces else verdict
    if answer.kind == "total":
        return f"{answer.value} in all"
    return answer.text if len(answer.faces) == 1 else arithmetic(answer)
