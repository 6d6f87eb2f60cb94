"""The GM's last word: forms that take the action panel's place, and send commands."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout

from ringside.control.table.gauge_entry import ADVICE, as_typed, gauge_command
from ringside.engine.commands.common_verbs.corrections import statuses_of
from ringside.engine.commands.common_verbs.improvising import Improvisation, gauge_choice
from ringside.engine.commands.common_verbs.lineup import entry_command, seat_for, told_apart
from ringside.engine.model.command import Command
from ringside.engine.model.display import Span
from ringside.engine.model.fields import Choice, Field, Name, Number, fields_of, written
from ringside.engine.model.state import Fighter, free_colour
from ringside.errors import Malformed, RingsideError
from ringside.ui.context.context import Context
from ringside.ui.pages.setup.entrant import Entrant
from ringside.ui.panels.questions import TableQuestions
from ringside.ui.table.forms.gm_form import GmForm
from ringside.ui.widgets.basics import Button, label
from ringside.ui.widgets.fields.forms import GridForm, OptionsForm
from ringside.ui.widgets.fields.limits import LimitEntry, limits_text
from ringside.ui.widgets.layouts import column, frame

NARROWEST_GRID, ROOM_FOR_FOUR = 480, 700


class CorrectionForm(GmForm):
    def __init__(self, context: Context, seat: int) -> None:
        game, state = context.controller.view.game, context.controller.view.state
        fighter = state.fighters[seat]
        self._seat, self._gauges = seat, game.rules.gauges_in_play(state)
        fields: dict[str, Field] = {}
        self._was: dict[str, str] = {}
        for key, gauge in self._gauges.items():
            fields[key] = _GaugeField(title=gauge.title, help=ADVICE)
            fields[_maximum(key)] = Number(title=f"Maximum {gauge.title}", low=1, high=gauge.high)
            self._was[key], self._was[_maximum(key)] = as_typed(gauge.value(fighter)), str(gauge.maximum(fighter))
        fields["dice"], self._was["dice"] = fields_of(Fighter)["dice"], fighter.dice
        for key, status in statuses_of(game, state, fighter).items():
            fields[key], self._was[key] = status.field, status.field.write(status.value)
        self.form = _FittingGrid(fields, self._was)
        exits = (
            Button(title, partial(self.send, Command(verb, target=seat)), "quiet", help_text)
            for title, verb, help_text in (
                ("Reset", "reset", "As at the start."),
                ("Forfeit", "forfeit", "Concede the match."),
                ("Leave", "leave", "Leave, with no loss."),
            )
        )
        super().__init__(context, [Span("Correct "), Span(fighter.name, fighter.colour)], self.form, *exits)
        self.setFocusProxy(next(iter(self.form.editors.values())))

    def still_fits(self) -> bool:
        state = self.context.controller.view.state
        return not state.over and any(each.seat == self._seat for each in state.present)

    def apply(self) -> None:
        try:
            super().apply()
        except Malformed as error:
            self.context.signals.refused.emit(str(error))

    def commands(self) -> list[Command]:
        fighter = self.context.controller.view.state.fighters[self._seat]
        changed = {key: text for key, text in self.form.pairs().items() if text != self._was[key]}
        commands = []
        for key, gauge in self._gauges.items():
            text, most = changed.pop(key, None), changed.pop(_maximum(key), None)
            if most is not None:
                commands.append(gauge_command(gauge, fighter, f"{text or '+0'}/{most}"))
            elif text is not None:
                commands.append(gauge_command(gauge, fighter, text))
        if dice := changed.pop("dice", None):
            commands.append(Command("tabledice", target=self._seat, words=("on" if dice == "table" else "off",)))
        return commands + [Command("set", target=self._seat, words=(key, text)) for key, text in changed.items()]


class _FittingGrid(GridForm):
    """Four fields across, or three where four would not fit."""

    def __init__(self, fields: dict[str, Field], texts: dict[str, str]) -> None:
        super().__init__(fields, texts, across=4)
        self._across = 4
        self.setMinimumWidth(NARROWEST_GRID)

    def resizeEvent(self, event: QResizeEvent) -> None:
        across, grid = 4 if self.width() >= ROOM_FOR_FOUR else 3, self.layout()
        if across != self._across and isinstance(grid, QGridLayout):
            self._across = across
            cells = grid.findChildren(QLayout, options=Qt.FindChildOption.FindDirectChildrenOnly)
            while grid.count():
                grid.takeAt(0)
            for place, cell in enumerate(cells):
                grid.addLayout(cell, *divmod(place, across))


class _GaugeField(Field, frozen=True, kw_only=True):
    """What it means depends on the gauge's value when the form is applied."""

    def read(self, text: str) -> str:
        return text


def _maximum(gauge_key: str) -> str:
    return f"maximum {gauge_key}"


class ImproviseForm(GmForm):
    def __init__(self, context: Context) -> None:
        game, state = context.controller.view.game, context.controller.view.state
        to_act = [state.fighters[seat] for seat in game.rules.to_act(state)]
        actor = next(each for each in (*to_act, *state.fighters) if each.standing)
        names = {str(fighter.seat): fighter.name for fighter in state.fighters if not fighter.out}
        target = next(fighter for fighter in state.fighters if fighter.standing and fighter.side != actor.side)
        gauge = gauge_choice(game, state)
        fields = {
            "name": Name(title="Name of the move"),
            "actor": Choice(title="By", choices=names),
            "target": Choice(title="On", choices=names),
            "gauge": gauge,
            **fields_of(Improvisation),
        }
        texts = {"name": "", "actor": str(actor.seat), "target": str(target.seat), "gauge": next(iter(gauge.choices))}
        self.form = GridForm(fields, texts | written(Improvisation()), across=4)
        super().__init__(context, [Span("Improvise an action")], self.form)
        self.setFocusProxy(self.form.editors["name"])

    def still_fits(self) -> bool:
        return self.context.controller.view.state.running

    def commands(self) -> list[Command]:
        pairs = self.form.pairs()
        actor, target, name = int(pairs.pop("actor")), int(pairs.pop("target")), pairs.pop("name")
        return [Command("improvise", actor, target, (name,) if name else (), tuple(pairs.items()))]


class OptionsChange(GmForm):
    def __init__(self, context: Context) -> None:
        options = context.controller.view.state.options
        self.form = OptionsForm(options, fields_of(type(options)), origins=True)
        self._was = written(options)
        super().__init__(context, [Span("Change this match's options")], self.form)

    def still_fits(self) -> bool:
        return not self.context.controller.view.state.over

    def commands(self) -> list[Command]:
        pairs = tuple((key, text) for key, text in self.form.pairs().items() if text != self._was[key])
        return [Command("option", pairs=pairs)] if pairs else []


class LimitsForm(GmForm):
    def __init__(self, context: Context) -> None:
        self.entry = LimitEntry(keep_on_leaving=True)
        self.entry.added.connect(context.controller.add_limits)
        advice = label(
            "A limit lasts for the rest of the match. It is not logged, and no undo removes it.",
            kind="muted",
            wrap=True,
        )
        self._limits, self._asked = label(wrap=True), TableQuestions(context)
        body = frame(column(self._limits, self._asked, self.entry, advice, gap=10))
        super().__init__(context, [Span("The table's limits")], body)
        self.setFocusProxy(self.entry)

    def still_fits(self) -> bool:
        return True

    def refresh(self) -> None:
        self._limits.setText(limits_text(self.context.controller.view))
        self._asked.refresh()

    def apply(self) -> None:
        if self.entry.add():
            self.closed.emit()


class JoinForm(GmForm):
    def __init__(self, context: Context) -> None:
        state = context.controller.view.state
        colour = free_colour({fighter.colour for fighter in state.present})
        self.entrant = Entrant(
            context, context.controller.view.game, colour, [fighter.team for fighter in state.present]
        )
        super().__init__(context, [Span("Add a fighter")], self.entrant)
        self.setFocusProxy(self.entrant)

    def still_fits(self) -> bool:
        return not self.context.controller.view.state.over

    def apply(self) -> None:
        match, pairs = self.context.controller.view, self.entrant.pairs()
        try:
            name = told_apart(match.state, self.entrant.fighter_name(), pairs["id"])
            enter = partial(entry_command, "join" if match.state.round else "fighter", name)
            trial = self.context.controller.referee.trial().match
            trial.enter(enter(pairs))
            command = enter(pairs | match.game.rules.unagreed(trial.state, seat_for(trial.state, name)))
        except RingsideError as error:
            self.context.signals.refused.emit(str(error))
            return
        if self.context.controller.command(command):
            self.entrant.remember()
            self.closed.emit()
