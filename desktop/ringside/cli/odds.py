"""`ringside odds`: each fighter's chance of winning."""

import argparse
from pathlib import Path

lazy from msgspec import json

from ringside.cli.options import Commands, add_seed
from ringside.errors import RingsideError
lazy from ringside.analysis.forecast import forecast
lazy from ringside.analysis.forecast_wording import basis
lazy from ringside.control.opening import open_match_or_script
lazy from ringside.dice.pool import random_source

MOST_PLAYOUTS = 1_000_000


def add_to(commands: Commands) -> None:
    odds = commands.add_parser("odds", help="give each fighter's chance of winning where a script or a match ends")
    odds.add_argument("script", type=Path, metavar="SCRIPT")
    odds.add_argument("--json", action="store_true", help="print one JSON object")
    odds.add_argument(
        "--matches", type=int, metavar="N", help="go by this many playouts, where the chance is not exact"
    )
    odds.set_defaults(run=_odds)
    add_seed(odds)


def _odds(arguments: argparse.Namespace) -> None:
    if arguments.matches is not None and not 1 <= arguments.matches <= MOST_PLAYOUTS:
        raise RingsideError(f"--matches must be 1 to {MOST_PLAYOUTS:,}, not {arguments.matches}.")
    match = open_match_or_script(arguments.script, random_source(arguments.seed))
    found = forecast(match.game, match.state, match.limits, arguments.seed, arguments.matches)
    win = {fighter.name: round(found.chances[fighter.seat], 9) for fighter in match.state.present}
    if arguments.json:
        figures = {
            "exact": found.exact,
            "margin": round(found.margin, 6),
            "matches": found.matches,
            "stalled": found.stalled,
        }
        print(json.encode({"win": win, **figures}).decode())
    else:
        print(*(f"{chance:6.1%}  {name}" for name, chance in win.items()), basis(match.game, found), sep="\n")
