"""What a pick means for the fighter who makes it."""

from functools import lru_cache
from typing import NamedTuple

from ringside.engine.model.command import Command
from ringside.engine.model.discretion import ours, own
from ringside.engine.model.tagged import Tagged
from ringside.games.headscissor.rules.dirty_moves import OFFICIAL, DirtyMove
from ringside.games.headscissor.rules.options import Options
from ringside.games.headscissor.rules.sheet import Sheet

CALM_COST = 4
HOLDING = ("submission", "choke")
SEXUAL = ("sexual",)
_TAGS = {"submission": ("holds",), "choke": ("holds", "choking"), "sexual": (*SEXUAL, "holds")}


class Move(NamedTuple):
    pick: str
    given_name: str  # on the sheet, if any
    usual_name: str
    kind: str  # strike, grapple, submission, choke, sexual, dirty or calm
    cost: int = 0
    power: int = 0
    two_way: bool = False
    special: bool = False
    dirty: DirtyMove | None = None

    @property
    def name(self) -> str:
        return own(self.given_name, ours(self.usual_name))

    @property
    def key(self) -> str:
        """How the sheet's keys for a sexual move begin."""
        return self.pick.replace(" ", "")


def pick_of(command: Command) -> str:
    return " ".join((command.verb, *command.words))


@lru_cache(maxsize=512)
def move_of(pick: str, sheet: Sheet, options: Options) -> Move:
    verb, _, number = pick.partition(" ")
    match verb:
        case "strike" | "grapple":
            kind: str = verb
            if verb == "grapple":
                kind = "choke" if number in sheet.chokes else "submission" if number in sheet.submissions else verb
            names = getattr(sheet, verb + number), f"{kind.capitalize()} {number}"
            return Move(pick, *names, kind, int(number) * options.powercost, int(number))
        case "sexual":
            names = getattr(sheet, verb + number), f"Sexual move {number}"
            return Move(pick, *names, verb, options.sexualcost, two_way=number in sheet.twoway)
        case "special":
            return Move(pick, sheet.specialname, "Special", sheet.special, power=options.specialpower, special=True)
        case "sexspecial":
            names = sheet.sexspecialname, "Sexual special"
            return Move(pick, *names, "sexual", two_way=sheet.sexspecial == "2w", special=True)
        case "calm":
            return Move(pick, "", "Calm", verb, CALM_COST)
    dirty = getattr(sheet, f"custom{number}") if number else OFFICIAL[verb]
    return Move(pick, dirty.name, f"Dirty move {number}" if number else dirty.name, "dirty", dirty.cost, dirty=dirty)


def tagged(move: Move, sheet: Sheet) -> Tagged:
    tags = (move.kind, *_TAGS.get(move.kind, ()), *getattr(sheet, f"{move.key}tags", ()))
    if move.dirty:
        tags += move.dirty.tags
        if any(blow.lowers_tol for effect in move.dirty.effects for blow in (effect.target, effect.user)):
            tags += SEXUAL
    return Tagged(move.given_name or move.usual_name, tags, move.usual_name, description(move, sheet))


def description(move: Move, sheet: Sheet) -> str:
    """In its owner's words."""
    if move.dirty and move.dirty.about:
        return move.dirty.about
    return getattr(sheet, f"{move.key}about", "")


def suits(move: Move, user: Sheet, target: Sheet) -> bool:
    """Whether both fighters have the features that a move needs."""
    sides = ("user", user), ("target", target)
    return all(need in sheet.features for side, sheet in sides for need in getattr(user, move.key + side, ()))


def command_for(seat: int, pick: str) -> Command:
    verb, *words = pick.split()
    return Command(verb, seat, words=tuple(words))
