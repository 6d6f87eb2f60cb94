"""`ringside print`: a summary, sheets or a report, as a file."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from ringside.cli.following import add_chat, follow_chat
from ringside.cli.options import Commands, add_seed
from ringside.errors import RingsideError

if TYPE_CHECKING:
    from ringside.engine.match.match import Match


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
    from ringside.files import write_file
    from ringside.games import set_discreet

    output = arguments.output
    for given in filter(None, (arguments.file, arguments.chat)):
        if output.exists() and given.exists() and output.samefile(given):
            raise RingsideError(f"This would overwrite {given}. Give -o another name.")
    if arguments.chat and not arguments.story:
        raise RingsideError("--chat goes with --story.")
    set_discreet(arguments.discreet)
    suffix = output.suffix.lower()
    if suffix == ".pdf":
        from ringside.system_libraries import require

        require(display=False)
    write_file(output, _story(arguments, suffix) if arguments.story else _summary(arguments, suffix))


def _summary(arguments: argparse.Namespace, suffix: str) -> bytes:
    from ringside.dice.pool import random_source

    log = not arguments.no_log
    if suffix in (".txt", ".md"):
        from ringside.chat.writing.summary import document
        from ringside.reports.summary import summarise

        return document(summarise(_match(arguments), arguments.notes), suffix, log)
    if suffix != ".pdf":
        raise RingsideError(f"Give -o a name that ends in .pdf, .txt or .md, not {arguments.output.name}.")
    from ringside.reports.pdf import pdf_without_window
    from ringside.reports.printing import printables

    source = random_source(arguments.seed)
    return pdf_without_window(*printables(arguments.file, source, arguments.notes, log, arguments.best_moves))


def _story(arguments: argparse.Namespace, suffix: str) -> bytes:
    from ringside.chat.writing.story import FORMATS, story_text
    from ringside.engine.model.text import listed
    from ringside.reports.story.parts import Rolls, story_of

    if suffix != ".pdf" and suffix not in FORMATS:
        kinds = listed((".pdf", *FORMATS), "or")
        raise RingsideError(f"Give -o a name that ends in {kinds}, not {arguments.output.name}.")
    story = story_of(_match(arguments), Rolls.NONE if arguments.no_log else Rolls.DICE)
    if suffix in FORMATS:
        return story_text(story, FORMATS[suffix]).encode()
    from ringside.reports.pdf import pdf_without_window
    from ringside.reports.story.blocks import story_printable

    return pdf_without_window("Match story", [story_printable(story)])


def _match(arguments: argparse.Namespace) -> "Match":
    from ringside.control.opening import open_match_or_script
    from ringside.dice.pool import random_source

    match = open_match_or_script(arguments.file, random_source(arguments.seed))
    if arguments.chat:
        follow_chat(arguments, match)
    return match
