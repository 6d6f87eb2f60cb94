"""The battles that the Bondage Battles player learns from, and the exact solution of those with no handicap."""

from itertools import product
from random import Random

from msgspec import json

from learning.lineups import line_up
from learning.tables import Course
from ringside.engine.game.analysis import RuledOut
from ringside.engine.model.state import State
from ringside.games.bondage.analysis import solving
from ringside.games.bondage.analysis.encoding import Planning
from ringside.games.bondage.game import GAME
from ringside.games.bondage.rules.state import TRAITS, USUAL_HP, Duel, Options, Sheet, restraints_at


def _sheet(source: Random) -> Sheet:
    hp = source.choice((USUAL_HP, USUAL_HP, USUAL_HP, source.randint(4, 12), source.randint(1, 20)))
    traits = source.sample(list(TRAITS), source.choice((0, 0, 0, 1, 1, 2, 3)))
    return Sheet(hp, tuple(trait for trait in TRAITS if trait in traits))


def lineup(source: Random) -> tuple[State, RuledOut]:
    teams = source.choice((*["aabb"] * 8, "aab", "ab"))
    return line_up(GAME, Options(capcapture=source.random() < 0.8), [_sheet(source) for _ in teams], teams)


def vary(duel: Duel, source: Random) -> None:
    for each in duel.fighters:
        if source.random() < 0.2:
            each.hp = source.randint(1, each.max_hp)
            each.restraints = restraints_at(each.hp)


def solved_file() -> bytes:
    solved: dict[solving.Key, solving.Solved] = {}
    duel, _ = line_up(GAME, Options(), [Sheet()] * 4, "aabb")
    assert isinstance(duel, Duel)
    duel.round = 1
    # Not every position can follow from the start: a fighter may be left unhurt by a GM's correction or a handicap.
    for hps in sorted(product(range(USUAL_HP + 1), repeat=4), key=sum):
        if any(hps[:2]) and any(hps[2:]):
            for each, hp in zip(duel.fighters, hps, strict=True):
                each.hp, each.restraints = hp, restraints_at(hp)
            for _ in solving.solve(duel, solved):
                pass
    return json.encode(
        {
            key: (round(each.chance, 10), [round(share, 4) or 0 for share in each.shares])
            for key, each in sorted(solved.items())
        }
    )


COURSE = Course(
    GAME,
    Planning,
    lineup,
    vary,
    decisions=4_000_000,
    moments=32,
    settling=0.3,
    lineups=256,
    matches_per_lineup=4,
    leaves=600,
)
