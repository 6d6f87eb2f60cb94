"""The table of attacks and heals."""

from functools import cache
from typing import NamedTuple

from ringside.dice.notation import parse_pool
from ringside.dice.pool import Pool
from ringside.games.rassle.rules.state import Options

TWO_D6, TWO_D3 = Pool(2, 6), Pool(2, 3)
CRITICAL = 12
KNOCKDOWN = 10
SURE = 100
GAUGE_TITLES = {"hp": "HP", "pleasure": "Pleasure"}


class Attack(NamedTuple):
    chance: int
    pool: Pool
    gauge: str
    strike: bool = False  # can knock down
    holds: bool = False


ATTACKS = {
    **dict.fromkeys(("attack", "punch", "kick", "knee"), Attack(60, TWO_D6, "hp", strike=True)),
    "throw": Attack(60, TWO_D6, "hp"),
    "quick": Attack(75, TWO_D3, "hp"),
    "grab": Attack(50, TWO_D6, "hp", holds=True),
    "caress": Attack(60, TWO_D6, "pleasure"),
    "tease": Attack(75, TWO_D3, "pleasure"),
    "trap": Attack(50, TWO_D6, "pleasure", holds=True),
    "damage": Attack(SURE, TWO_D6, "hp"),
    "arouse": Attack(SURE, TWO_D6, "pleasure"),
}
# Each hits one gauge with `damage`, and the other with `second`.
COMBINATIONS = {"rough": ("hp", "pleasure"), "sex": ("pleasure", "hp")}
HEALS = {"recover": "hp", "calm": "pleasure"}
FOLLOW_UPS = ("damage", "arouse", "rough", "sex", "pin")  # on a held opponent

_SEXUAL = ("sexual",)
# The actions that a limit can stop, each also by its own name. The ways out of a hold or a turn are not among them.
TAGS = {
    **dict.fromkeys(("attack", "punch", "kick", "knee", "quick"), ("strikes",)),
    **dict.fromkeys(("throw", "damage", "knockdown", "recover", "calm"), ()),
    **dict.fromkeys(("grab", "hpreverse"), ("holds",)),
    **dict.fromkeys(("caress", "arouse", "rough"), _SEXUAL),
    "tease": (*_SEXUAL, "teasing"),
    "trap": (*_SEXUAL, "holds"),
    "sex": (*_SEXUAL, "intercourse"),
    "strip": (*_SEXUAL, "stripping"),
    "pin": ("holds", "pinning"),
}


@cache
def house_dice(options: Options, verb: str) -> dict[str, Pool]:
    return {label: parse_pool(getattr(options, verb + label)) for label in ("damage", "second", "own")}


@cache
def barred(options: Options) -> frozenset[str]:
    """The actions that a match on these terms does not have."""
    return frozenset() if options.pleasure else frozenset(("calm", *(verb for verb in TAGS if "sexual" in TAGS[verb])))
