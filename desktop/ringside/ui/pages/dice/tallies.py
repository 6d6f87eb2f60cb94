"""Faces counted by roller and die."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ringside.dice.notation import parse_pool
from ringside.engine.game.record import Record
from ringside.engine.model.text import fold
from ringside.errors import RingsideError
from ringside.storage.dice_box import DiceBox
from ringside.storage.files.disk import Disk, Stamp
from ringside.storage.files.names import MATCHES, id_in
from ringside.storage.matches.match_file import parse_match


class Die(NamedTuple):
    """One roller's dice of one size. The app's and the table's are different dice."""

    roller: str
    sides: int
    source: str


class Tallies:
    def __init__(self) -> None:
        self.faces: defaultdict[Die, Counter[int]] = defaultdict(Counter)
        self.rollers: dict[str, tuple[str, str]] = {}  # each one's name and colour, which the GM lacks
        self.faceless = 0  # rolls that the table gave as a total, a hit or a miss
        self.unreadable = 0  # files

    def add(self, later: Tallies) -> None:
        for die, faces in later.faces.items():
            self.faces[die].update(faces)
        self.rollers |= later.rollers
        self.faceless += later.faceless
        self.unreadable += later.unreadable

    def count(self, die: Die, faces: Iterable[int], name: str, colour: str = "") -> None:
        self.faces[die].update(faces)
        self.rollers[die.roller] = name, colour


def of_match(match: Record) -> Tallies:
    tallies, fighters, secret = Tallies(), match.state.fighters, match.game.info.secret_rolls
    for answer in (answer for step in match.history.played for answer in step.rolls if answer.label not in secret):
        if answer.kind in ("total", "verdict"):
            tallies.faceless += 1
        elif answer.kind == "faces":
            sides = _sides(answer.dice)
            if answer.seat is None:
                tallies.count(Die("gm", sides, answer.source), answer.faces, "GM")
            else:
                who = fighters[answer.seat]
                die = Die(f"id {who.id}" if who.id else f"name {fold(who.name)}", sides, answer.source)
                tallies.count(die, answer.faces, who.name, who.colour)
    return tallies


def of_box(box: DiceBox) -> Tallies:
    tallies = Tallies()
    for roll in (kept.roll for kept in box.rolls):
        for term, faces in zip(roll.expression.terms, roll.faces, strict=True):
            tallies.count(Die("page", term.pool.sides, "app"), faces, "Dice page")
    return tallies


def of_folder(folder: Path, leave_out: str) -> Tallies:
    """Every saved match but one, oldest first, so that a fighter goes by their latest name. Slow the first time."""
    tallies = Tallies()
    stamps = Disk(folder).stamps(MATCHES)
    for name in sorted(stamps, key=lambda name: stamps[name]):
        if id_in(name) != leave_out:
            tallies.add(_of_file(folder, name, stamps[name]))
    return tallies


@lru_cache(maxsize=10_000)
def _of_file(folder: Path, name: str, stamp: Stamp) -> Tallies:
    try:
        return of_match(parse_match(Disk(folder).read_plain(name) or b"", folder / name))
    except RingsideError, LookupError:
        nothing = Tallies()
        nothing.unreadable = 1
        return nothing


@lru_cache(maxsize=256)
def _sides(dice: str) -> int:
    return parse_pool(dice).sides
