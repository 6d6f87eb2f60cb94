"""The command line's parser, and opening the window."""

import argparse
import errno
import gc
import io
import os
import sys
from pathlib import Path

from ringside import __version__
from ringside.errors import RingsideError
lazy from ringside.cli import archive, odds, play, printing, roll
lazy from ringside.cli.dialog import output_in_dialog
lazy from ringside.cli.qt import load_qt
lazy from ringside.ui.shell.app import run

REFUSED = 2
_READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def _window_parser(add_help: bool = True) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ringside",
        description="A table companion for dice-combat roleplay games. With no command, opens the window, and imports "
        "any files that are named.",
        add_help=add_help,
    )
    parser.add_argument("--version", action="version", version=f"Ringside {__version__}")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="keep fighters and matches in this folder")
    parser.add_argument("--check-start", action="store_true", help="open the window and exit")
    parser.set_defaults(run=_open_window, files=[])
    return parser


def _parse(words: list[str] | None) -> argparse.Namespace:
    parser, (first, has_more) = _window_parser(), _first_after_options(words)
    if not has_more:  # the commands' parsers take a while to build
        return parser.parse_args(words)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    opener = commands.add_parser("open", help="open the window, and import fighters, sessions, matches or scripts")
    opener.add_argument("files", type=Path, nargs="*", metavar="FILE")
    for subcommand in (play, printing, roll, odds, archive):
        subcommand.add_to(commands)

    # Open with, and a drop on the icon, send files and no command.
    if first not in commands.choices and _names_a_file(first):
        parser = _window_parser()
        parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    return parser.parse_args(words)


def _first_after_options(words: list[str] | None) -> tuple[str, bool]:
    """The first word that is no option of the window's, and whether there is anything at all beyond those options."""
    parser = _window_parser(add_help=False)
    parser.add_argument("rest", nargs=argparse.REMAINDER)
    known, unknown = parser.parse_known_args(words)
    return next((word for word in known.rest if word != "--"), ""), bool(known.rest or unknown)


def _names_a_file(word: str) -> bool:
    """Anything else is a mistyped command."""
    path = Path(word)
    return bool(path.suffix) or path.name != word or os.path.lexists(path.name)


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # Windows' own cannot hold every name
    try:
        try:
            if sys.platform == "win32" and sys.stderr is None:
                return _run_without_terminal(argv)
            return _run(_parse(argv))
        finally:
            print(end="", flush=True)  # so that a closed pipe is met here, and not at exit
    except OSError as error:
        if error.errno not in _READER_GONE or error.filename:
            raise
        sys.stdout = None  # nobody is reading, so the flush at exit would fail too
        return 0


def _run_without_terminal(argv: list[str] | None) -> int:
    with output_in_dialog():
        arguments = _parse(argv)
        if arguments.run is not _open_window:
            return _run(arguments)
    return _run(arguments)  # the window explains its own errors


def _run(arguments: argparse.Namespace) -> int:
    try:
        return arguments.run(arguments) or 0
    except RingsideError as error:
        print(error, file=sys.stderr)
        return REFUSED


def _open_window(arguments: argparse.Namespace) -> int:
    gc.disable()  # until the window is up
    load_qt(display=True)
    return run(arguments.data_dir, arguments.files, arguments.check_start)
