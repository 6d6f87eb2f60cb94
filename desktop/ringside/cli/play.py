"""`ringside play`: a script's log, or its states."""

import argparse
import sys
from pathlib import Path

lazy from msgspec import json

from ringside.cli.following import add_chat, follow_chat
from ringside.cli.options import Commands, add_seed
lazy from ringside.control.scripts import play_script, read_script
lazy from ringside.dice.pool import random_source
lazy from ringside.engine.match.script import report
lazy from ringside.engine.presentation.log import as_text
lazy from ringside.games import game_named


def add_to(commands: Commands) -> None:
    play = commands.add_parser("play", help="play a match script and print its log")
    play.add_argument("script", type=Path, metavar="SCRIPT")
    play.add_argument("--json", action="store_true", help="print the state after each command instead")
    play.add_argument("--no-roll", action="store_true", help="refuse a line that calls for a roll not given")
    add_chat(play)
    play.set_defaults(run=_play)
    add_seed(play)


def _play(arguments: argparse.Namespace) -> None:
    text, source = read_script(arguments.script), random_source(arguments.seed)
    match = None
    states: list[str] = []

    def note_state(number: int, **more: bool) -> None:
        if arguments.json and match and match.state.round:
            states.append(json.encode({"line": number, **more, **report(match)}).decode() + "\n")

    try:
        for number, played in play_script(
            game_named, text, source, "never roll" if arguments.no_roll else "by fighter"
        ):
            match = played
            note_state(number)
        if arguments.chat and match:
            follow_chat(arguments, match, lambda number: note_state(number, chat=True))
    finally:
        if arguments.json:
            sys.stdout.write("".join(states))
        elif match:
            print(as_text(match))
