"""`--chat`, for the subcommands that can follow a chat after their script."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from ringside.errors import Malformed
lazy from ringside.chat.paste import Paste, Room
lazy from ringside.chat.reading.items import Kind
lazy from ringside.chat.reading.names import Role, checksum
lazy from ringside.chat.refereeing.hearing import Missing
lazy from ringside.chat.refereeing.rulings import Fate
lazy from ringside.control.referee import Referee
lazy from ringside.engine.commands.dispatch import seat_named
lazy from ringside.engine.match.match import Match
lazy from ringside.files import read_text

MAX_BYTES = 20_000_000


def add_chat(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--chat", type=Path, metavar="FILE", help="then follow this chat log, rolling nothing for it")
    parser.add_argument(
        "--speaker",
        action="append",
        default=[],
        metavar="NAME=WHO",
        help="say who a name in the chat is: a fighter's name, bot, gm or spectator",
    )
    parser.add_argument(
        "--safeword", action="append", default=[], metavar="WORD", help="another word that pauses the match"
    )


def follow_chat(arguments: argparse.Namespace, match: Match, on_step: Callable[[int], object] | None = None) -> None:
    """Each line that is passed over is reported on standard error. `on_step` is given the number of one that plays."""
    paste = Paste(match, Room(safewords=arguments.safeword), Missing.PASS_OVER)
    roles = {role.value: role for role in Role}
    for answer in arguments.speaker:
        name, _, who = answer.rpartition("=")
        if not name:
            raise Malformed(f"Give --speaker a name and who that is, like rosie=Ana or Dicey=bot, not “{answer}”.")
        paste.told[checksum(name)] = roles.get(who.lower()) or seat_named(match.state, who)
    paste.add(match, read_text(arguments.chat, MAX_BYTES))
    outcome = paste.play(Referee(match), (lambda item: on_step(item.said.number)) if on_step else None)
    reports = [
        f"chat line {ruling.item.said.number}: {ruling.reason}\n"
        for ruling in outcome.rulings
        if ruling.fate is Fate.PASSED_OVER or (ruling.item.kind is Kind.CALL and ruling.for_the_room)
    ]
    sys.stderr.write("".join(dict.fromkeys(reports)))
