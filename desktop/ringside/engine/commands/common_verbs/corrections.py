"""The GM's last word on gauges, statuses and options."""

from functools import partial
from typing import Any

from ringside.engine.commands.common_verbs.lineup import check_lineup
from ringside.engine.game.game import AnyGame
from ringside.engine.game.info import AnyGauge
from ringside.engine.game.rules import Status
from ringside.engine.model.command import Command, Verb, VerbKind
from ringside.engine.model.events import Common
from ringside.engine.model.fields import Number, Switch, fields_of, updated, written
from ringside.engine.model.play import Play
from ringside.engine.model.state import Fighter, State, seated
from ringside.engine.model.tagged import Tagged
from ringside.engine.model.text import fold, unknown
from ringside.errors import Illegal, Malformed


def statuses_of(game: AnyGame, state: State, fighter: Fighter) -> dict[str, Status]:
    own = fields_of(Fighter)
    return (game.rules.statuses(state, fighter) if state.round else {}) | {
        "name": Status(own["name"], fighter.name, _rename),
        "team": Status(own["team"], fighter.team, partial(_change_team, game)),
        "colour": Status(own["colour"], fighter.colour, _recolour),
        "sparring": Status(own["sparring"], fighter.sparring, _set_sparring),
    }


def _rename(play: Play[Any], fighter: Fighter, name: str) -> None:
    if any(fold(name) == fold(other.name) for other in play.state.fighters if other is not fighter):
        raise Illegal(f"{name} is already a name in this match.")
    fighter.name = name


def _recolour(play: Play[Any], fighter: Fighter, colour: str) -> None:
    for other in play.state.present:
        if other is not fighter and fold(other.colour) == fold(colour):
            raise Illegal(f"{other.name} already has that colour.")
    fighter.colour = colour


def _set_sparring(play: Play[Any], fighter: Fighter, on: bool) -> None:
    fighter.sparring = on


def _change_team(game: AnyGame, play: Play[Any], fighter: Fighter, team: str) -> None:
    fighter.team = team
    check_lineup(game, play.state)
    if play.state.round and len(play.state.sides_standing()) < 2:
        raise Illegal("That would leave only one team in the match.")


def _set(game: AnyGame, play: Play[Any], command: Command) -> None:
    state = play.state
    fighter = state.fighters[command.target]
    if not command.words:
        raise Malformed(f"Say what to set, like !set @Ana {next(iter(game.info.gauges))} 5.")
    key, text = fold(command.words[0]), " ".join(command.words[1:])
    statuses = statuses_of(game, state, fighter)
    if gauge := game.rules.gauges_in_play(state).get(key):
        _set_gauge(play, fighter, gauge, text)
        play.tell(Common.SET_GAUGE, fighter, gauge=key)
    elif status := statuses.get(key):
        value = _read_status(status, text)
        status.correct(play, fighter, value)
        play.tell(Common.SET_STATUS, fighter, status=status.field.title, value=status.field.show(value) or "none")
    else:
        raise unknown("gauge or status", key, [*game.rules.gauges_in_play(state), *statuses])
    _settle(game, play)


def _tagged(game: AnyGame, state: State, command: Command) -> Tagged | None:
    """A correction can put a hold in play as surely as a move can."""
    if not command.words:
        return None
    status = statuses_of(game, state, state.fighters[seated(command.target)]).get(fold(command.words[0]))
    if status is None:
        return None
    value = _read_status(status, " ".join(command.words[1:]))
    return None if value == status.value else status.tagged(value)


def _read_status(status: Status, text: str) -> Any:
    if not text and isinstance(status.field, Switch):
        return True
    return status.field.read(text)


def _set_gauge(play: Play[Any], fighter: Fighter, gauge: AnyGauge, text: str) -> None:
    value, slash, maximum = text.partition("/")
    if slash:
        raised = Number(title=f"Maximum {gauge.title}", low=1, high=gauge.high).read(maximum)
        assert raised is not None
        gauge.set_maximum(fighter, raised)
    number = Number(title=gauge.title, low=gauge.low, high=gauge.high).read(value)
    assert number is not None
    if 0 < (most := gauge.maximum(fighter)) < number:
        raise Illegal(
            f"{fighter.name}'s {gauge.title} stops at {most}. To raise that too, set it to {number}/{number}."
        )
    gauge.correct(play, fighter, number)


def _reset(game: AnyGame, play: Play[Any], command: Command) -> None:
    state = play.state
    named = None if command.target is None else state.fighters[command.target]
    fighters = [named] if named else state.present
    for fighter in fighters:
        fighter.out = ""
        game.rules.refresh(state, fighter)
    play.tell(Common.RESET, named)
    _settle(game, play)


def _option(game: AnyGame, play: Play[Any], command: Command) -> None:
    state = play.state
    if not command.pairs:
        raise Malformed(
            f"Give the option and its value, like !option {'='.join(next(iter(written(state.options).items())))}."
        )
    old = state.options
    state.options = updated(old, command.pairs, "option")
    if state.options == old:
        raise Illegal("The match already has those options.")
    play.tell(Common.OPTION, **written(state.options, old))
    game.rules.change_options(play, old)
    _settle(game, play)


def _table_dice(play: Play[Any], command: Command) -> None:
    named = None if command.target is None else play.state.fighters[command.target]
    mode = "app" if command.words == ("off",) else "table"
    fighters = [named] if named else play.state.fighters
    for fighter in fighters:
        fighter.dice = mode
    play.tell(Common.DICE_MODE, named, mode=mode)


def _settle(game: AnyGame, play: Play[Any]) -> None:
    if play.state.running:
        game.rules.settle(play)


def verbs(game: AnyGame) -> dict[str, Verb]:
    return {
        "set": Verb(
            "Correction",
            "Correct a gauge, a status or the turn.",
            partial(_set, game),
            usage="@Name GAUGE VALUE[/MAX]",
            tagged=partial(_tagged, game),
            kind=VerbKind.CORRECTION,
            phase="not over",
            target="actor",
            words=None,
        ),
        "reset": Verb(
            "Reset",
            "Put a fighter, or everyone, as at the start.",
            partial(_reset, game),
            usage="[@Name]",
            kind=VerbKind.CORRECTION,
            phase="not over",
            target="optional",
        ),
        "option": Verb(
            "Option",
            "Change the match's options.",
            partial(_option, game),
            usage="key=value …",
            phase="not over",
            keys=True,
        ),
        "tabledice": Verb(
            "Dice",
            "Put a fighter, or everyone, on table dice.",
            _table_dice,
            usage="[@Name] on|off",
            phase="any",
            target="optional",
            words=("on", "off"),
            aside=True,
        ),
    }
