"""`ringside print`: a summary, sheets or a report, as a file."""

import argparse
from pathlib import Path

from ringside.cli.following import add_chat, follow_chat
from ringside.cli.options import Commands, add_seed
from ringside.errors import RingsideError
lazy from ringside.chat.writing.story import FORMATS, story_text
lazy from ringside.chat.writing.summary import document
lazy from ringside.cli.qt import load_qt
lazy from ringside.control.opening import open_match_or_script
lazy from ringside.dice.pool import random_source
lazy from ringside.engine.match.match import Match
lazy from ringside.engine.model.text import listed
lazy from ringside.files import write_file
lazy from ringside.games import set_discreet
lazy from ringside.reports.pdf import pdf_without_window
lazy from ringside.reports.printing import printables
lazy from ringside.reports.story.blocks import story_printable
lazy from ringside.reports.story.parts import Rolls, story_of
lazy from ringside.reports.summary import summarise


def add_to(commands: Commands) -> None:
    printer = commands.add_parser(
        "print", help="write a match's or a script's summary, a fighter's sheets or a session's report"
    )
    printer.add_argument("file", type=Path, metavar="FILE")
    printer.add_argument(
        "-o", "--output", type=Path, metavar="OUT", required=True, help="a .pdf, or for a summary also .txt or .md"
    )
    printer.add_argument("--notes", action="store_true", help="include what was written in the log with !note")
    printer.add_argument("--no-log", action="store_true", help="leave out the round-by-round log, or a story's rolls")
    printer.add_argument(
        "--best-moves", action="store_true", help="review the match, and put each side's best move in a PDF"
    )
    printer.add_argument("--discreet", action="store_true", help="use neutral words, and no portraits")
    printer.add_argument(
        "--story",
        action="store_true",
        help="write the match's prose with its rolls, as .pdf, .html, .md, .bbcode or .txt",
    )
    add_chat(printer)
    printer.set_defaults(run=_print)
    add_seed(printer)


def _print(arguments: argparse.Namespace) -> None:
    output = arguments.output
    for given in filter(None, (arguments.file, arguments.chat)):
        if output.exists() and given.exists() and output.samefile(given):
            raise RingsideError(f"This would overwrite {given}. Give -o another name.")
    if arguments.chat and not arguments.story:
        raise RingsideError("--chat goes with --story.")
    set_discreet(arguments.discreet)
    suffix = output.suffix.lower()
    if suffix == ".pdf":
        load_qt(display=False)
    write_file(output, _story(arguments, suffix) if arguments.story else _summary(arguments, suffix))


def _summary(arguments: argparse.Namespace, suffix: str) -> bytes:
    log = not arguments.no_log
    if suffix in (".txt", ".md"):
        return document(summarise(_match(arguments), arguments.notes), suffix, log)
    if suffix != ".pdf":
        raise RingsideError(f"Give -o a name that ends in .pdf, .txt or .md, not {arguments.output.name}.")
    source = random_source(arguments.seed)
    return pdf_without_window(*printables(arguments.file, source, arguments.notes, log, arguments.best_moves))


def _story(arguments: argparse.Namespace, suffix: str) -> bytes:
    if suffix != ".pdf" and suffix not in FORMATS:
        kinds = listed((".pdf", *FORMATS), "or")
        raise RingsideError(f"Give -o a name that ends in {kinds}, not {arguments.output.name}.")
    story = story_of(_match(arguments), Rolls.NONE if arguments.no_log else Rolls.DICE)
    if suffix in FORMATS:
        return story_text(story, FORMATS[suffix]).encode()
    return pdf_without_window("Match story", [story_printable(story)])


def _match(arguments: argparse.Namespace) -> Match:
    match = open_match_or_script(arguments.file, random_source(arguments.seed))
    if arguments.chat:
        follow_chat(arguments, match)
    return match
