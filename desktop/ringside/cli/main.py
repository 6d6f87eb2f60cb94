"""The command line's parser, and opening the window."""

import argparse
import gc
import io
import sys
from pathlib import Path

from ringside import __version__
from ringside.cli import archive, odds, play, printing, roll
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
    parser.set_defaults(files=[])
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    opener = commands.add_parser("open", help="open the window, and import fighters, sessions, matches or scripts")
    opener.add_argument("files", type=Path, nargs="*", metavar="FILE")

    for subcommand in (play, printing, roll, odds, archive):
        subcommand.add_to(commands)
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


def _open_window(arguments: argparse.Namespace) -> int:
    gc.disable()  # until the window is up
    from ringside.system_libraries import require

    require(display=True)
    from ringside.ui.shell.app import run

    return run(arguments.data_dir, arguments.files, arguments.check_start)
