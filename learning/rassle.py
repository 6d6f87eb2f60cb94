"""The matches that the Rassle N Roll players learn from: half on the usual terms, and half on any."""

from functools import partial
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
from ringside.games.rassle.rules.state import Options, Ring, Wrestler

LIMITS = (*["sexual", "strikes", "stripping", "intercourse", "rough"] * 2, "holds", "pins")
TEAMS = ("aabb", "aabb", "aabb", "aaabbb", "aaabbb", "aab", "aabbb", "aaab", "abc", "abc", "abcd", "aabbcc", "abcdef")


def _terms(source: Random) -> tuple[Options, list[str]]:
    if source.random() < 0.4:
        return Options(), []
    options = Options(
        pin=source.choice(("off", "off", "off", "3", "10")),
        tko=source.random() < 0.35,
        referee=source.random() < 0.6,
        climaxes=source.choice((3, 3, 3, 3, 3, 3, 1, 1, 2, 2, 4, source.randint(5, 9))),
        pleasure=source.random() < 0.9,
    )
    return options, source.sample(LIMITS, source.choice((0, 0, 0, 0, 1, 1, 2)))


def _sheets(source: Random, count: int) -> list[Sheet]:
    kind = source.random()
    if kind < 0.35:
        return [Sheet()] * count
    shared = (source.randint(0, 25), source.randint(0, 25)) if kind > 0.92 else (0, 0)
    low, high = (0, 5) if kind < 0.7 else (-8, 12)
    return [Sheet(*(each + round(source.triangular(low, high, 0)) for each in shared)) for _ in range(count)]


def _lineup(source: Random, teams: str, other_dice: bool) -> tuple[State, RuledOut]:
    options, limits = _terms(source)
    if other_dice:
        keys = source.sample(HOUSE_DICE, source.randint(1, 5))
        dice = {key: f"{source.choice((1, 1, 2, 2, 3, 4))}d{source.choice((2, 3, 4, 6, 6, 8, 10))}" for key in keys}
        options = replace(options, pleasure=True, **dice)
        limits = [limit for limit in limits if limit != "holds" and source.random() < 0.4]
    return line_up(GAME, options, [Sheet()] * len(teams), teams, limits)


def singles(source: Random) -> tuple[State, RuledOut]:
    return _lineup(source, "ab", other_dice=False)


def house_singles(source: Random) -> tuple[State, RuledOut]:
    return _lineup(source, "ab", other_dice=True)


def melee(source: Random) -> tuple[State, RuledOut]:
    anyhow = "ab" + "".join(source.choices("abcd", k=source.randint(1, 4)))
    teams = anyhow if source.random() < 0.15 else source.choice(TEAMS)
    return _lineup(source, teams, other_dice=source.random() < 0.08)


def vary(ring: Ring, source: Random) -> None:
    """People play otherwise than the network does, and it has to judge their positions too."""
    for each, sheet in zip(ring.fighters, _sheets(source, len(ring.fighters)), strict=True):
        each.sheet = sheet
        GAME.rules.refresh(ring, each)
    if source.random() < 0.3:
        return
    wear = source.choice((0.3, 0.6, 0.9))
    for each in ring.fighters:
        if source.random() < wear:
            each.hp = _left(each.max_hp, source)
        if ring.options.pleasure and source.random() < wear:
            each.pleasure = each.max_pleasure + 1 - _left(each.max_pleasure + 1, source)
        if ring.options.pleasure and source.random() < wear:
            each.climax_due = source.random() < 0.04
            each.climaxes = min(source.choice((0, 0, 0, 1, 1, 1, 2, source.randint(0, 8))), each.max_climaxes - 1)
        each.climax_due |= each.pleasure == each.max_pleasure
        each.lost_actions = int(source.random() < 0.05)
    assert ring.turn is not None
    actor = ring.fighters[ring.turn]
    actor.overexerted = source.random() < 0.3
    actor.actions = max(0, 2 - actor.climaxes - source.choice((0, 0, 1))) + actor.overexerted
    _fell_some(ring, actor, source)
    standing = [each for each in ring.fighters if each.standing]
    source.shuffle(standing)
    for one, other in zip(standing[::2], standing[1::2], strict=False):
        _entangle(ring, one, other, source)


def vary_plainly(ring: Ring, source: Random) -> None:
    """For measuring: up to 5 ranks on each gauge, and any HP and Pleasure."""
    for each in ring.fighters:
        each.sheet = Sheet(*(source.choice((0, source.randint(0, 5))) for _ in range(2)))
        GAME.rules.refresh(ring, each)
        each.hp = source.choice((each.max_hp, source.randint(1, each.max_hp)))
        each.pleasure = source.choice((0, source.randrange(each.max_pleasure)))


def _left(most: int, source: Random) -> int:
    """Often within a roll or two of nothing, where one move decides the match."""
    return source.randint(1, min(most, 20) if source.random() < 0.15 else most)


def _fell_some(ring: Ring, actor: Wrestler, source: Random) -> None:
    rival = source.choice([each for each in ring.fighters if each.side != actor.side])
    share = source.choice((0, 0, 0.2, 0.5))
    for each in ring.fighters:
        if each is not actor and each is not rival and source.random() < share:
            each.hp = -source.randint(0, 11)
            each.out = "climax" if source.random() < 0.15 else ""


def _entangle(ring: Ring, one: Wrestler, other: Wrestler, source: Random) -> None:
    if one.side != other.side and source.random() < 0.5:
        one.held_by, one.secured = other.seat, source.random() < 0.6
        one.pinned = one.secured and ring.options.pin != "off" and source.random() < 0.4
    elif ring.options.tko and source.random() < 0.4:
        one.down = True
    if one.down or (one.pinned and ring.options.pin == "10"):
        one.count = source.choice((0, 3, 6, 9))


_course = partial(Course, GAME, vary=vary, settling=0.35, lineups=48, matches_per_lineup=100, leaves=3000)
SINGLES = _course(Singles, singles, decisions=48_000_000, moments=64)
HOUSE = _course(HouseSingles, house_singles, decisions=20_000_000, moments=64, lineups=128, matches_per_lineup=30)
MELEE = _course(Melee, melee, decisions=50_000_000, moments=160)
