"""What a pick means for the fighter who makes it."""

from typing import NamedTuple

from ringside.games.headscissor.options import Options
from ringside.games.headscissor.sheet import DIRTY, Sheet

CALM_COST = 4
DIRTY_COSTS = {"headbutt": 5, "groin": 3, "gouge": 5}
HOLDING = ("submission", "choke")


class Move(NamedTuple):
    pick: str
    name: str
    kind: str  # strike, grapple, submission, choke, sexual, dirty or calm
    cost: int = 0
    power: int = 0
    two_way: bool = False
    special: bool = False


def move_of(pick: str, sheet: Sheet, options: Options) -> Move:
    verb, _, number = pick.partition(" ")
    match verb:
        case "strike" | "grapple":
            kind: str = verb
            if verb == "grapple":
                kind = "choke" if number in sheet.chokes else "submission" if number in sheet.submissions else verb
            name = getattr(sheet, verb + number) or f"{kind.capitalize()} {number}"
            return Move(pick, name, kind, int(number) * options.powercost, int(number))
        case "sexual":
            name = getattr(sheet, verb + number) or f"Sexual move {number}"
            return Move(pick, name, verb, options.sexualcost, two_way=number in sheet.twoway)
        case "special":
            return Move(pick, sheet.specialname or "Special", sheet.special, power=options.specialpower, special=True)
        case "sexspecial":
            return Move(
                pick, sheet.sexspecialname or "Sexual special", "sexual", two_way=sheet.sexspecial == "2w", special=True
            )
        case "calm":
            return Move(pick, "Calm", verb, CALM_COST)
    return Move(pick, DIRTY[verb], "dirty", DIRTY_COSTS[verb])
