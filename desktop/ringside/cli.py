"""The `ringside` command. Each subcommand imports only what it needs, so `play` never loads Qt."""

import argparse
import io
import sys
from pathlib import Path

from ringside import __version__
from ringside.errors import RingsideError

REFUSED = 2


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ringside",
        description="A table companion for dice-combat roleplay games. With no command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"Ringside {__version__}")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="keep fighters and matches in this folder")
    parser.add_argument("--check-start", action="store_true", help="open the window, paint it and exit")
    parser.set_defaults(run=_open_window)
    commands = parser.add_subparsers(title="commands")

    play = commands.add_parser("play", help="play a match script and print its log")
    play.add_argument("script", type=Path, metavar="SCRIPT")
    play.add_argument("--json", action="store_true", help="print the state after each command instead")
    play.add_argument("--no-roll", action="store_true", help="refuse a line that calls for a roll not given")
    play.set_defaults(run=_play)

    printer = commands.add_parser(
        "print", help="write a fighter's sheets, or the summary of a match or script, as a PDF"
    )
    printer.add_argument("file", type=Path, metavar="FILE")
    printer.add_argument("-o", "--output", type=Path, metavar="OUT.pdf", required=True, help="the PDF to write")
    printer.add_argument("--notes", action="store_true", help="include the GM's notes")
    printer.set_defaults(run=_print)

    roller = commands.add_parser("roll", help="roll dice, and print a total a line")
    roller.add_argument("dice", nargs="+", metavar="EXPR", help="such as 2d6+1, d%% or 4d6kh3")
    roller.add_argument("--times", type=int, default=1, metavar="N", help="roll this many times")
    roller.set_defaults(run=_roll)

    for command in (play, printer, roller):
        command.add_argument("--seed", type=int, metavar="N", help="make the app's rolls repeatable")
    return parser


def main(argv: list[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a redirected stream on Windows cannot otherwise hold every name
    try:
        return arguments.run(arguments) or 0
    except RingsideError as error:
        print(error, file=sys.stderr)
        return REFUSED
    except BrokenPipeError:
        sys.stdout = None  # nobody is reading, so the flush at exit would fail too
        return 0


def _play(arguments: argparse.Namespace) -> None:
    from msgspec import json

    from ringside.dice.pool import random_source
    from ringside.engine.log import as_text
    from ringside.engine.script import play_script, read_script, report
    from ringside.games import game_named

    text, source = read_script(arguments.script), random_source(arguments.seed)
    match, states = None, []
    try:
        for number, match in play_script(game_named, text, source, "never roll" if arguments.no_roll else "by fighter"):
            if arguments.json and match.state.round:
                states.append(json.encode({"line": number, **report(match)}).decode() + "\n")
    finally:
        if arguments.json:
            sys.stdout.write("".join(states))
        elif match:
            print(as_text(match))


def _print(arguments: argparse.Namespace) -> None:
    from ringside.system_libraries import require

    require(display=False)

    from ringside.dice.pool import random_source
    from ringside.files import write_file
    from ringside.printing import printables
    from ringside.reports.pdf import pdf_without_window

    title, parts = printables(arguments.file, random_source(arguments.seed), arguments.notes)
    if arguments.output.exists() and arguments.output.samefile(arguments.file):
        raise RingsideError(f"The PDF would overwrite {arguments.file}. Give -o another name.")
    write_file(arguments.output, pdf_without_window(title, parts))


def _roll(arguments: argparse.Namespace) -> None:
    from ringside.dice.notation import totals
    from ringside.dice.pool import random_source

    rolled = totals(" ".join(arguments.dice), arguments.times, random_source(arguments.seed))
    sys.stdout.writelines(f"{total}\n" for total in rolled)


def _open_window(arguments: argparse.Namespace) -> int:
    from ringside.system_libraries import require

    require(display=True)
    from ringside.ui.app import run

    return run(arguments.data_dir, arguments.check_start)
