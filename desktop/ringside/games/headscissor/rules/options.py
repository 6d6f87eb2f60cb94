"""A match's options, and the House numbers that stand in for Headlock's."""

from itertools import permutations
from typing import Annotated

from msgspec import Struct

from ringside.engine.game.round_limit import round_limit
from ringside.engine.model.fields import Choice, Number, Switch
from ringside.engine.model.rolls import SUITS

_CYCLES = {
    f"s{''.join(rest)}".lower(): " › ".join(SUITS[suit] for suit in ("S", *rest, "S")) for rest in permutations("HDC")
}
_SHARES = {share: share for share in ("1/4", "1/3", "1/2", "2/3", "3/4")}


def _number(title: str, help: str, low: int, high: int) -> Number:
    return Number(title=title, help=help, origin="house", low=low, high=high)


def _choice(title: str, help: str, choices: dict[str, str]) -> Choice:
    return Choice(title=title, help=help, origin="house", choices=choices)


class Options(Struct, frozen=True, cache_hash=True):
    base: Annotated[
        str,
        Choice(
            title="Base game",
            help="House: Ringside's own stand-in for Headlock settles each exchange by itself. "
            "Table: you own Headlock and play it exactly; Ringside asks for each outcome, "
            "with its own answer ready on Enter.",
            origin="ruling",
            choices={"house": "House", "table": "Table"},
        ),
    ] = "house"
    sexual: Annotated[
        bool,
        Switch(title="Sexual moves", help="Both players agree to this first. Off has dirty moves only, and no TOL."),
    ] = True
    referee: Annotated[
        bool, Switch(title="Referee", help="A dirty move is caught on a 1 on 1d4; three times disqualifies.")
    ] = False
    parity: Annotated[
        str,
        Choice(
            title="Dirty moves roll",
            help="A coin can replace the d4's even or odd.",
            choices={"d4": "d4", "coin": "Coin"},
        ),
    ] = "d4"
    coin: Annotated[
        str,
        Choice(
            title="The coin's winning side",
            help="Agreed beforehand.",
            origin="ruling",
            choices={"heads": "Heads", "tails": "Tails"},
        ),
    ] = "heads"
    ace: Annotated[
        str, _choice("An ace is worth", "A jack is 11, a queen 12 and a king 13.", {"1": "1", "14": "14"})
    ] = "1"
    suits: Annotated[str, _choice("Suit advantage", "Each suit beats the next.", _CYCLES)] = "shdc"
    powercost: Annotated[
        int, _number("Cost of each point of power", "Taken from the speed of a strike or grapple.", 0, 9)
    ] = 1
    sexualcost: Annotated[int, _number("Cost of a sexual move", "Taken from its speed.", 0, 20)] = 3
    specialpower: Annotated[int, _number("Power of a special", "Strikes and grapples have 1, 3, 5 or 7.", 1, 99)] = 10
    atkdivisor: Annotated[int, _number("ATK is divided by", "The result is added to damage.", 1, 99)] = 4
    defdivisor: Annotated[int, _number("DEF and card are divided by", "The result is taken from damage.", 1, 99)] = 6
    leastdamage: Annotated[int, _number("Least damage", "Of a strike, grapple or special that lands.", 0, 99)] = 1
    fresh: Annotated[str, _choice("Escape on 1d8 above", "This share of HP.", _SHARES)] = "2/3"
    worn: Annotated[str, _choice("Escape on 1d12 above", "This share of HP; at or below it, on 1d20.", _SHARES)] = "1/3"
    failures: Annotated[int, _number("Failed escapes that end a hold", "Of a submission or choke.", 1, 99)] = 3
    knockout: Annotated[bool, Switch(title="0 HP loses", help="When off, 0 HP alone ends nothing.", origin="house")] = (
        False
    )
    rounds: Annotated[int | None, round_limit("Turn", "HP or TOL, whichever is lower,")] = None
