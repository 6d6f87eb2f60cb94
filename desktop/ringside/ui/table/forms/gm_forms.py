"""The GM's last word: forms that take the action panel's place, and send commands."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ringside.engine.commands.common_verbs.corrections import statuses_of
from ringside.engine.commands.common_verbs.improvising import Improvisation, gauge_choice
from ringside.engine.commands.common_verbs.lineup import entry_line, seat_for, told_apart
from ringside.engine.model.command import Command
from ringside.engine.model.display import Span
from ringside.engine.model.fields import Choice, Field, Name, Number, fields_of, written
from ringside.engine.model.state import Fighter, free_colour
from ringside.errors import RingsideError
from ringside.ui.context.context import Context
from ringside.ui.pages.setup.entrant import Entrant
from ringside.ui.table.panels.panel import Panel
from ringside.ui.widgets.basics import ENTER_KEYS, Button, Sentence, label
from ringside.ui.widgets.fields.forms import GridForm, OptionsForm
from ringside.ui.widgets.fields.limits import LimitEntry, limits_text
from ringside.ui.widgets.layouts import STRETCH, column, frame, row
from ringside.ui.widgets.questions import TableQuestions


class GmForm(Panel):
    closed = Signal()

    def __init__(self, context: Context, title: list[Span], body: QWidget, *extras: Button) -> None:
        super().__init__(context)
        heading = Sentence(15, bold=True)
        heading.say(title)
        top = row(heading, *extras, Button("Cancel", self.closed.emit), Button("Apply ⏎", self.apply, "primary"))
        top.setStretch(0, 1)
        self.setLayout(column(top, body, STRETCH, gap=10))

    def commands(self) -> list[Command]:
        raise NotImplementedError

    def apply(self) -> None:
        if not (commands := self.commands()) or self.context.controller.command(*commands):
            self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.apply()
        elif event.key() == Qt.Key.Key_Escape:
            self.closed.emit()


class CorrectionForm(GmForm):
    def __init__(self, context: Context, seat: int) -> None:
        game, state = context.controller.view.game, context.controller.view.state
        fighter = state.fighters[seat]
        self._seat = seat
        fields: dict[str, Field] = {}
        self._was: dict[str, str] = {}
        for key, gauge in game.rules.gauges_in_play(state).items():
            for name, title, low, read in (
                (key, gauge.title, gauge.low, gauge.value),
                (f"{key}/", f"Maximum {gauge.title}", 1, gauge.maximum),
            ):
                fields[name], self._was[name] = (
                    Number(title=title, low=low, high=gauge.high),
                    str(read(fighter)),
                )
        fields["dice"], self._was["dice"] = fields_of(Fighter)["dice"], fighter.dice
        for key, status in statuses_of(game, state, fighter).items():
            fields[key], self._was[key] = status.field, status.field.write(status.value)
        self.form = GridForm(fields, self._was, across=4)
        exits = (
            Button(verb.capitalize(), partial(context.controller.command, Command(verb, target=seat)), "quiet", help)
            for verb, help in (
                ("reset", "As at the start."),
                ("forfeit", "Concede the match."),
                ("leave", "Leave, with no loss."),
            )
        )
        super().__init__(context, [Span("Correct "), Span(fighter.name, fighter.colour)], self.form, *exits)
        self.setFocusProxy(next(iter(self.form.editors.values())))

    def commands(self) -> list[Command]:
        now = self.form.pairs()
        changed = dict.fromkeys(key.rstrip("/") for key in now if now[key] != self._was[key])
        commands = []
        for key in sorted(changed, key=lambda key: key == "name"):  # the other lines use the old name
            if key == "dice":
                commands.append(
                    Command("tabledice", target=self._seat, words=("on" if now[key] == "table" else "off",))
                )
            else:
                text = f"{now[key]}/{now[f'{key}/']}" if now.get(f"{key}/") != self._was.get(f"{key}/") else now[key]
                commands.append(Command("set", target=self._seat, words=(key, text)))
        return commands


class ImproviseForm(GmForm):
    def __init__(self, context: Context) -> None:
        game, state = context.controller.view.game, context.controller.view.state
        actor = state.fighters[game.rules.to_act(state)[0]]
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

    def commands(self) -> list[Command]:
        pairs = self.form.pairs()
        actor, target, name = int(pairs.pop("actor")), int(pairs.pop("target")), pairs.pop("name")
        return [Command("improvise", actor, target, (name,) if name else (), tuple(pairs.items()))]


class OptionsChange(GmForm):
    def __init__(self, context: Context) -> None:
        options = context.controller.view.state.options
        self.form = OptionsForm(options, fields_of(type(options)), origins=True)
        super().__init__(context, [Span("Change this match's options")], self.form)

    def commands(self) -> list[Command]:
        was = written(self.context.controller.view.state.options)
        pairs = tuple((key, text) for key, text in self.form.pairs().items() if text != was[key])
        return [Command("option", pairs=pairs)] if pairs else []


class LimitsForm(GmForm):
    def __init__(self, context: Context) -> None:
        self.entry = LimitEntry()
        self.entry.added.connect(context.controller.add_limits)
        advice = label(
            "A limit lasts for the rest of the match. It is not logged, and no undo removes it.",
            kind="muted",
            wrap=True,
        )
        asked = TableQuestions(context)
        summary = label(limits_text(context.controller.view), wrap=True)
        body = frame(column(summary, asked, self.entry, advice, gap=10))
        asked.refresh()
        super().__init__(context, [Span("The table's limits")], body)
        self.setFocusProxy(self.entry)

    def apply(self) -> None:
        if self.entry.add() and self.isVisible():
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

    def apply(self) -> None:
        match, pairs = self.context.controller.view, self.entrant.pairs()
        try:
            name = told_apart(match.state, self.entrant.fighter_name(), pairs["id"])
            enter = partial(entry_line, "join" if match.state.round else "fighter", name)
            trial = self.context.controller.referee.trial().match
            trial.enter(enter(pairs))
            line = enter(pairs | match.game.rules.unagreed(trial.state, seat_for(trial.state, name)))
        except RingsideError as error:
            self.context.signals.refused.emit(str(error))
            return
        if self.context.controller.send(line):
            self.entrant.remember()
            self.closed.emit()
