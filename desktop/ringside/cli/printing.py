"""`ringside print`: a summary, sheets or a report, as a file."""

import argparse
from pathlib import Path

from ringside.cli.options import Commands, add_seed
from ringside.errors import RingsideError


def add_to(commands: Commands) -> None:
    printer = commands.add_parser(
        "print", help="write a match's or a script's summary, a fighter's sheets or a session's report"
    )
    printer.add_argument("file", type=Path, metavar="FILE")
    printer.add_argument(
        "-o", "--output", type=Path, metavar="OUT", required=True, help="a .pdf, or for a summary also .txt or .md"
    )
    printer.add_argument("--notes", action="store_true", help="include what was written in the log with !note")
    printer.add_argument("--no-log", action="store_true", help="leave out the round-by-round log")
    printer.add_argument(
        "--best-moves", action="store_true", help="review the match, and put each side's best move in a PDF"
    )
    printer.add_argument("--discreet", action="store_true", help="use neutral words, and no portraits")
    printer.set_defaults(run=_print)
    add_seed(printer)


def _print(arguments: argparse.Namespace) -> None:
    from ringside.dice.pool import random_source
    from ringside.files import write_file
    from ringside.games import set_discreet

    file, output, source, log = arguments.file, arguments.output, random_source(arguments.seed), not arguments.no_log
    set_discreet(arguments.discreet)
    if (suffix := output.suffix.lower()) in (".txt", ".md"):
        from ringside.chat.writing import document
        from ringside.control.opening import open_match_or_script
        from ringside.reports.summary import summarise

        content = document(summarise(open_match_or_script(file, source), arguments.notes), suffix, log)
    elif suffix == ".pdf":
        from ringside.system_libraries import require

        require(display=False)
        from ringside.reports.pdf import pdf_without_window
        from ringside.reports.printing import printables

        content = pdf_without_window(*printables(file, source, arguments.notes, log, arguments.best_moves))
    else:
        raise RingsideError(f"Give -o a name that ends in .pdf, .txt or .md, not {output.name}.")
    if output.exists() and output.samefile(file):
        raise RingsideError(f"This would overwrite {file}. Give -o another name.")
    write_file(output, content)
