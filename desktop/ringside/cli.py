"""The `ringside` command. Each subcommand imports only what it needs, so `play` never loads Qt."""

import argparse
import gc
import io
import sys
from pathlib import Path

from ringside import __version__
from ringside.errors import RingsideError

REFUSED = 2
MOST_PLAYOUTS = 1_000_000


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ringside",
        description="A table companion for dice-combat roleplay games. With no command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"Ringside {__version__}")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="keep fighters and matches in this folder")
    parser.add_argument("--check-start", action="store_true", help="open the window, paint it and exit")
    parser.set_defaults(run=_open_window)
    parser.set_defaults(files=[])
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    opener = commands.add_parser("open", help="open the window, and import fighters, sessions, matches or scripts")
    opener.add_argument("files", type=Path, nargs="*", metavar="FILE")

    play = commands.add_parser("play", help="play a match script and print its log")
    play.add_argument("script", type=Path, metavar="SCRIPT")
    play.add_argument("--json", action="store_true", help="print the state after each command instead")
    play.add_argument("--no-roll", action="store_true", help="refuse a line that calls for a roll not given")
    play.set_defaults(run=_play)

    printer = commands.add_parser(
        "print", help="write a match's or a script's summary, a fighter's sheets or a session's report"
    )
    printer.add_argument("file", type=Path, metavar="FILE")
    printer.add_argument(
        "-o", "--output", type=Path, metavar="OUT", required=True, help="a .pdf, or for a summary also .txt or .md"
    )
    printer.add_argument("--notes", action="store_true", help="include what was written in the log with !note")
    printer.add_argument("--no-log", action="store_true", help="leave out the round-by-round log")
    printer.add_argument("--discreet", action="store_true", help="use neutral words, and no portraits")
    printer.set_defaults(run=_print)

    roller = commands.add_parser("roll", help="roll dice, and print a total a line")
    roller.add_argument("dice", nargs="+", metavar="EXPR", help="such as 2d6+1, d%% or 4d6kh3")
    roller.add_argument("--times", type=int, default=1, metavar="N", help="roll this many times")
    roller.set_defaults(run=_roll)

    odds = commands.add_parser("odds", help="give each fighter's chance of winning where a script or a match ends")
    odds.add_argument("script", type=Path, metavar="SCRIPT")
    odds.add_argument("--json", action="store_true", help="print one JSON object")
    odds.add_argument("--matches", type=int, default=2400, metavar="N", help="playouts, where the chance is not exact")
    odds.set_defaults(run=_odds)

    for name, help, run in (
        ("backup", "write the whole data folder as one ZIP file", _back_up),
        ("restore", "put a backup's files back; what they replace is kept as backups", _restore),
    ):
        archiver = commands.add_parser(name, help=help)
        archiver.add_argument("file", type=Path, metavar="FILE.zip")
        archiver.add_argument("--data-dir", type=Path, metavar="DIR", default=argparse.SUPPRESS, help="the data folder")
        archiver.set_defaults(run=run)

    for command in (play, printer, roller, odds):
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
    from ringside.dice.pool import random_source
    from ringside.files import write_file
    from ringside.games import set_discreet

    file, output, source, log = arguments.file, arguments.output, random_source(arguments.seed), not arguments.no_log
    set_discreet(arguments.discreet)
    if (suffix := output.suffix.lower()) in (".txt", ".md"):
        from ringside.library.match_file import open_match_or_script
        from ringside.reports.chat import document
        from ringside.reports.summary import summarise

        content = document(summarise(open_match_or_script(file, source), arguments.notes), suffix, log)
    elif suffix == ".pdf":
        from ringside.system_libraries import require

        require(display=False)
        from ringside.printing import printables
        from ringside.reports.pdf import pdf_without_window

        content = pdf_without_window(*printables(file, source, arguments.notes, log))
    else:
        raise RingsideError(f"Give -o a name that ends in .pdf, .txt or .md, not {output.name}.")
    if output.exists() and output.samefile(file):
        raise RingsideError(f"This would overwrite {file}. Give -o another name.")
    write_file(output, content)


def _odds(arguments: argparse.Namespace) -> None:
    from msgspec import json

    from ringside.dice.pool import random_source
    from ringside.engine.odds.forecast import basis, forecast
    from ringside.library.match_file import open_match_or_script

    if not 1 <= arguments.matches <= MOST_PLAYOUTS:
        raise RingsideError(f"--matches must be 1 to {MOST_PLAYOUTS:,}, not {arguments.matches}.")
    match = open_match_or_script(arguments.script, random_source(arguments.seed))
    found = forecast(match.game, match.state, match.limits, arguments.seed, arguments.matches)
    win = {fighter.name: round(found.chances[fighter.seat], 9) for fighter in match.state.present}
    if arguments.json:
        figures = {
            "exact": not found.matches,
            "margin": round(found.margin, 6),
            "matches": found.matches,
            "stalled": found.stalled,
        }
        print(json.encode({"win": win, **figures}).decode())
    else:
        print(*(f"{chance:6.1%}  {name}" for name, chance in win.items()), basis(match.game, found), sep="\n")


def _back_up(arguments: argparse.Namespace) -> None:
    from ringside.files import write_file
    from ringside.library.archive import back_up
    from ringside.library.store import Store, data_folder

    if not (folder := data_folder(arguments.data_dir)).is_dir():
        raise RingsideError(f"There is no data folder at {folder}.")
    write_file(arguments.file, back_up(Store(folder)))


def _restore(arguments: argparse.Namespace) -> None:
    from ringside.library.archive import restore
    from ringside.library.store import Store
    from ringside.ui.instance import lock

    store = Store(arguments.data_dir)
    if not (held := lock(store.folder)):
        raise RingsideError("Ringside is open on this data folder. Quit it, or restore from its Settings page.")
    print(f"Restored {restore(store, arguments.file)} files to {store.folder}.")
    held.unlock()


def _roll(arguments: argparse.Namespace) -> None:
    from ringside.dice.notation import totals
    from ringside.dice.pool import random_source

    rolled = totals(" ".join(arguments.dice), arguments.times, random_source(arguments.seed))
    sys.stdout.writelines(f"{total}\n" for total in rolled)


def _open_window(arguments: argparse.Namespace) -> int:
    gc.disable()  # until the window is up
    from ringside.system_libraries import require

    require(display=True)
    from ringside.ui.app import run

    return run(arguments.data_dir, arguments.files, arguments.check_start)
