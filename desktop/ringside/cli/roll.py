"""`ringside roll`: dice from notation."""

import argparse
import sys

from ringside.cli.options import Commands, add_seed
lazy from ringside.dice.notation import totals
lazy from ringside.dice.pool import random_source


def add_to(commands: Commands) -> None:
    roller = commands.add_parser("roll", help="roll dice, and print a total a line")
    roller.add_argument("dice", nargs="+", metavar="EXPR", help="such as 2d6+1, d%% or 4d6kh3")
    roller.add_argument("--times", type=int, default=1, metavar="N", help="roll this many times")
    roller.set_defaults(run=_roll)
    add_seed(roller)


def _roll(arguments: argparse.Namespace) -> None:
    rolled = totals(" ".join(arguments.dice), arguments.times, random_source(arguments.seed))
    sys.stdout.writelines(f"{total}\n" for total in rolled)
