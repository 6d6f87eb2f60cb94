"""Matches as text: their first line, their state for `--json`, and a whole match written as a script."""

from collections.abc import Callable
from random import Random

from ringside.engine.game.game import AnyGame
from ringside.engine.game.record import Record
from ringside.engine.match.match import Match
from ringside.engine.model.events import Step
from ringside.engine.model.fields import updated, written
from ringside.engine.model.state import seated
from ringside.engine.model.syntax import Line, spell, spell_pairs
from ringside.errors import Malformed

Games = Callable[[str], AnyGame]


def new_match(games: Games, line: Line, source: Random | None = None) -> Match:
    if line.verb != "match" or len(line.words) != 1:
        raise Malformed("A match begins with its game, like !match rassle.")
    game = games(line.words[0])
    return Match(game, updated(game.info.options_type(), line.pairs, "option"), source)


def report(match: Record) -> dict[str, object]:
    """The state as `ringside play --json` prints it."""
    game, state = match.game, match.state
    return {
        "over": state.over,
        "winners": [state.fighters[seat].name for seat in state.winners],
        "method": state.method,
        **game.presentation.report_match(state),
        "fighters": {fighter.name: game.presentation.report(state, fighter) for fighter in state.fighters},
    }


def write_script(match: Record) -> str:
    """A script that plays to the same end with no roll left to the app."""
    history = match.history
    lines = [
        spell(Line("match", words=(match.game.info.key,), pairs=tuple(written(history.states[0].options).items())))
    ]
    for step, before in zip(history.played, history.states, strict=False):
        if step.verb == "dice":  # each roll is written where it was used
            continue
        rolls = _rolls_by_seat(step)
        own = rolls.pop(step.actor, []) + rolls.pop(None, [])
        if step.verb == "join":
            own += rolls.pop(step.events[0].who, [])
        lines += [
            spell(Line("dice", before.fighters[seated(seat)].name, pairs=tuple(pairs))) for seat, pairs in rolls.items()
        ]
        lines.append(step.line + spell_pairs(own))
    return "\n".join(lines) + "\n"


def _rolls_by_seat(step: Step) -> dict[int | None, list[tuple[str, str]]]:
    rolls: dict[int | None, list[tuple[str, str]]] = {}
    for answer in step.rolls:
        rolls.setdefault(answer.seat, []).append((answer.label, answer.text))
    return rolls
