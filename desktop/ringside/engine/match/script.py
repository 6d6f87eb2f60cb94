"""Matches as text: playing a script, and writing a match back as one."""

from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from ringside.engine.game.game import AnyGame
from ringside.engine.match.match import Match
from ringside.engine.model.events import Step
from ringside.engine.model.fields import updated, written
from ringside.engine.model.play import Policy
from ringside.engine.model.rolls import RulingRequest
from ringside.engine.model.state import State, seated
from ringside.engine.model.syntax import Line, is_blank, parse, spell, spell_pairs
from ringside.errors import Illegal, Malformed, RingsideError
from ringside.files import read_text

MAX_BYTES = 5_000_000
MAX_LINES = 50_000

Games = Callable[[str], AnyGame]


def read_script(path: Path) -> str:
    return read_text(path, MAX_BYTES)


def new_match(games: Games, line: Line, source: Random | None = None) -> Match:
    if line.verb != "match" or len(line.words) != 1:
        raise Malformed("A match begins with its game, like !match rassle.")
    game = games(line.words[0])
    return Match(game, updated(game.info.options_type(), line.pairs, "option"), source)


def play_script(
    games: Games, text: str, source: Random | None = None, policy: Policy = "by fighter"
) -> Iterator[tuple[int, Match]]:
    """The match after each command, with the command's line number. A refusal names its line."""
    match = None
    if len(lines := text.splitlines()) > MAX_LINES:
        raise Malformed(f"A script can have at most {MAX_LINES:,} lines.")
    for number, line in enumerate(lines, 1):
        if is_blank(line):
            continue
        try:
            if match is None:
                match = new_match(games, parse(line), source)
                match.policy = policy
            else:
                match.enter(line)
                _go_on_alone(match)
        except RingsideError as error:
            raise type(error)(f"line {number}: {error}") from None
        yield number, match
    if match is None:
        raise Malformed("The script has no commands. It begins with its game, like !match rassle.")


def _go_on_alone(match: Match) -> None:
    """A script has nobody to ask: a ruling takes its default, and a missing table roll is a refusal."""
    while match.wait:
        request = match.wait.due[0]
        if isinstance(request, RulingRequest) and match.policy != "never roll":
            match.answer([(request, None)])
            continue
        whose = "the" if request.seat is None else f"{match.state.fighters[request.seat].name}'s"
        match.undo()
        raise Illegal(f"This calls for {whose} {request.label} ({request.what}), which was not given.")


def report(match: Match) -> dict[str, object]:
    """The state as `ringside play --json` prints it."""
    game, state = match.game, match.state
    return {
        "over": state.over,
        "winners": [state.fighters[seat].name for seat in state.winners],
        "method": state.method,
        **game.presentation.report_match(state),
        "fighters": {fighter.name: game.presentation.report(state, fighter) for fighter in state.fighters},
    }


def write_script(match: Match) -> str:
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


def has_secrets(game: AnyGame, state: State) -> bool:
    return any(chip.secret for fighter in state.fighters for chip in game.presentation.card(state, fighter).chips)


def _rolls_by_seat(step: Step) -> dict[int | None, list[tuple[str, str]]]:
    rolls: dict[int | None, list[tuple[str, str]]] = {}
    for answer in step.rolls:
        rolls.setdefault(answer.seat, []).append((answer.label, answer.text))
    return rolls
