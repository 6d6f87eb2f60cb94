"""Playing a script. Its lines meet the same referee as the window's."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from ringside.control.referee import LimitsOf, Referee, no_limits
from ringside.engine.match.match import Match
from ringside.engine.match.script import Games, new_match
from ringside.engine.model.play import Policy
from ringside.engine.model.rolls import RulingRequest
from ringside.engine.model.syntax import is_blank, parse
from ringside.errors import Illegal, Malformed, RingsideError
from ringside.files import read_text

MAX_BYTES = 5_000_000
MAX_LINES = 50_000


def read_script(path: Path) -> str:
    return read_text(path, MAX_BYTES)


def play_script(
    games: Games,
    text: str,
    source: Random | None = None,
    policy: Policy = "by fighter",
    limits_of: LimitsOf = no_limits,
) -> Iterator[tuple[int, Match]]:
    """The match after each command, with the command's line number. A refusal names its line."""
    referee = None
    if len(lines := text.splitlines()) > MAX_LINES:
        raise Malformed(f"A script can have at most {MAX_LINES:,} lines.")
    for number, line in enumerate(lines, 1):
        if is_blank(line):
            continue
        try:
            if referee is None:
                referee = Referee(new_match(games, parse(line), source), limits_of)
                referee.match.policy = policy
            else:
                referee.take(parse(line), agreed=True)  # whoever wrote an undo into a script has asked the table
                _go_on_alone(referee)
        except RingsideError as error:
            raise type(error)(f"line {number}: {error}") from None
        yield number, referee.match
    if referee is None:
        raise Malformed("The script has no commands. It begins with its game, like !match rassle.")


def _go_on_alone(referee: Referee) -> None:
    """A script has nobody to ask: a ruling takes its default, and a missing table roll is a refusal."""
    match = referee.match
    while match.wait:
        request = match.wait.due[0]
        if isinstance(request, RulingRequest) and match.policy != "never roll":
            referee.answer([(request, None)])
            continue
        whose = "the" if request.seat is None else f"{match.state.fighters[request.seat].name}'s"
        match.drop_pending()
        raise Illegal(f"This calls for {whose} {request.label} ({request.what}), which was not given.")
