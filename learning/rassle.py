"""The matches that the Rassle N Roll players learn from: half on the usual terms, and half on any."""

from random import Random

from msgspec.structs import replace

from learning.lineups import line_up
from learning.tables import Course
from ringside.engine.game.analysis import RuledOut
from ringside.engine.model.state import State
from ringside.games.rassle.analysis.encoding import HouseSingles, Melee, Singles
from ringside.games.rassle.analysis.player import HOUSE_DICE
from ringside.games.rassle.game import GAME
from ringside.games.rassle.rules.sheet import Sheet
from ringside.games.rassle.rules.state import Options, Ring

DICE = ("1d2", "1d4", "1d6", "1d8", "2d4", "2d6", "1d12", "2d8", "3d6", "1d20", "4d6", "3d10", "6d6")
LIMITS = (*["sexual"] * 6, "holds", "strikes", "stripping", "intercourse", "rough", "pins")
TEAMS = ("aabb", "aabb", "aabb", "aaabbb", "aaabbb", "aab", "aabbb", "aaab", "abc", "abc", "abcd", "aabbcc", "abcdef")


def _terms(source: Random) -> tuple[Options, list[str]]:
    if source.random() < 0.4:
        return Options(), []
    house = {}
    if source.random() < 0.3:
        house = {key: source.choice(DICE) for key in source.sample(HOUSE_DICE, source.randint(1, 4))}
    options = Options(
        pin=source.choice(("off", "off", "off", "3", "10")),
        tko=source.random() < 0.35,
        referee=source.random() < 0.6,
        climaxes=source.choice((3, 3, 3, 3, 3, 3, 1, 1, 2, 2, 4, source.randint(5, 9))),
        **house,
    )
    return options, source.sample(LIMITS, source.choice((0, 0, 0, 0, 1, 1, 2)))


def _sheets(source: Random, count: int) -> list[Sheet]:
    kind = source.random()
    if kind < 0.35:
        return [Sheet()] * count
    shared = (source.randint(0, 25), source.randint(0, 25)) if kind > 0.96 else (0, 0)
    low, high = (0, 5) if kind < 0.7 else (-8, 12)
    return [Sheet(*(each + round(source.triangular(low, high, 0)) for each in shared)) for _ in range(count)]


def _lineup(source: Random, teams: str) -> tuple[State, RuledOut]:
    options, limits = _terms(source)
    return line_up(GAME, options, _sheets(source, len(teams)), teams, limits)


def singles(source: Random) -> tuple[State, RuledOut]:
    return _lineup(source, "ab")


def house_singles(source: Random) -> tuple[State, RuledOut]:
    options, limits = _terms(source)
    dice = {
        key: f"{source.choice((1, 1, 2, 2, 3, 4))}d{source.choice((2, 3, 4, 6, 6, 8, 10))}"
        for key in source.sample(HOUSE_DICE, source.randint(1, 5))
    }
    limits = [limit for limit in limits if limit != "holds" and source.random() < 0.4]
    return line_up(GAME, replace(options, **dice), _sheets(source, 2), "ab", limits)


def melee(source: Random) -> tuple[State, RuledOut]:
    anyhow = "ab" + "".join(source.choices("abcd", k=source.randint(1, 4)))
    return _lineup(source, anyhow if source.random() < 0.15 else source.choice(TEAMS))


def vary(ring: Ring, source: Random) -> None:
    """People play otherwise than the network does, and it has to judge their positions too."""
    if source.random() < 0.2:
        return
    for each in ring.fighters:
        if source.random() < 0.8:
            each.hp = source.randint(1, each.max_hp)
        if source.random() < 0.7:
            each.pleasure = source.randint(0, each.max_pleasure)
        each.climax_due = each.pleasure == each.max_pleasure or source.random() < 0.03
        each.climaxes = min(source.choice((0, 0, 0, 0, 0, 1, 1, 2, source.randint(0, 8))), each.max_climaxes - 1)
        each.lost_actions = int(source.random() < 0.05)
    assert ring.turn is not None
    actor = ring.fighters[ring.turn]
    actor.overexerted = source.random() < 0.3
    actor.actions = max(0, 2 - actor.climaxes - source.choice((0, 0, 1))) + actor.overexerted
    one, other = source.sample(ring.fighters, 2)
    if one.side != other.side and source.random() < 0.5:
        one.held_by, one.secured = other.seat, source.random() < 0.6
        one.pinned = one.secured and ring.options.pin != "off" and source.random() < 0.4
    elif ring.options.tko and source.random() < 0.4:
        one.down = True
    if one.down or (one.pinned and ring.options.pin == "10"):
        one.count = source.choice((0, 3, 6, 9))


SINGLES = Course(GAME, Singles, singles, vary, decisions=40_000_000, secrets=False, leaves=2000)
HOUSE = Course(GAME, HouseSingles, house_singles, vary, decisions=12_000_000, secrets=False, leaves=1500)
MELEE = Course(GAME, Melee, melee, vary, decisions=18_000_000, secrets=False, leaves=2000)
