"""The matches that the Headscissor player learns from: rolled sheets, near-even ones, and odd House numbers."""

from random import Random
from typing import Any

from msgspec.structs import replace

from learning.lineups import line_up
from learning.tables import Course
from ringside.engine.game.analysis import RuledOut
from ringside.engine.model.state import State
from ringside.games.headscissor.analysis.encoding import PICKS, Grappling, allowed_moves
from ringside.games.headscissor.game import GAME
from ringside.games.headscissor.rules.dirty_moves import DirtyMove
from ringside.games.headscissor.rules.moves import HOLDING
from ringside.games.headscissor.rules.options import Options
from ringside.games.headscissor.rules.sheet import POWERS, SLOTS, Sheet, random_sheet
from ringside.games.headscissor.rules.state import Mat

HOUSE: dict[str, tuple[Any, ...]] = {
    "ace": ("14",),
    "powercost": (0, 0, 2, 2, 3, 5),
    "sexualcost": (0, 1, 2, 5, 7, 10),
    "specialpower": (3, 6, 15, 20, 35),
    "atkdivisor": (1, 2, 3, 8),
    "defdivisor": (2, 3, 4, 12),
    "leastdamage": (0, 2, 3, 6),
    "fresh": ("1/2", "3/4"),
    "worn": ("1/4", "1/2"),
    "failures": (1, 2, 4, 6, 12),
}
LIMITS = ("sexual", "sexual", "sexual", "choking", "strikes", "holds", "dirty", "teasing")


def _custom(source: Random) -> DirtyMove:
    sizes = {"hp": (1, 16), "spd": (1, 10), "tol": (-16, 8), "ownhp": (1, 10), "ownspd": (1, 8), "owntol": (-10, 12)}
    parts: dict[str, Any] = {"cost": source.randint(0, 8), "parity": source.random() < 0.5}
    for prefix in ("", "fail"):
        parts |= {prefix + key: source.randint(*sizes[key]) for key in source.sample(list(sizes), source.randint(1, 2))}
        parts[f"{prefix}counter"] = source.random() < 0.15
    return DirtyMove(**parts)


def _sheet(source: Random) -> Sheet:
    sheet = random_sheet(source)
    if source.random() < 0.5:
        kinds = {power: source.choice(("plain", "plain", *HOLDING)) for power in POWERS if source.random() < 0.7}
        sheet = replace(
            sheet,
            submissions=tuple(power for power, kind in kinds.items() if kind == "submission"),
            chokes=tuple(power for power, kind in kinds.items() if kind == "choke"),
            twoway=tuple(source.sample(SLOTS, source.choice((0, 0, 1, 2, 4)))),
        )
    if source.random() < 0.2:
        sheet = replace(sheet, dirty=sheet.dirty[:1], custom1=_custom(source))
        if source.random() < 0.3:
            sheet = replace(sheet, dirty=(), custom2=_custom(source))
    if source.random() < 0.1:
        sheet = replace(sheet, sta=source.randint(8, 24), atk=source.randint(1, 35), res=source.randint(1, 9))
    return replace(sheet, tol=source.randint(10, 150)) if source.random() < 0.15 else sheet


def _pair(source: Random) -> list[Sheet]:
    one, other = _sheet(source), _sheet(source)
    if source.random() < 0.7:  # speed and stamina decide most rolled pairs, which then teach little
        other = replace(other, spd=max(1, one.spd + source.randint(-3, 3)), sta=max(1, one.sta + source.randint(-2, 2)))
    if source.random() < 0.1:
        usual = Sheet()
        stats = {"atk": usual.atk, "def_": usual.def_, "spd": usual.spd, "sta": usual.sta, "res": usual.res}
        return [usual, usual] if source.random() < 0.3 else [replace(one, **stats), replace(other, **stats)]
    return [one, other]


def lineup(source: Random) -> tuple[State, RuledOut]:
    """One in which both can move, and somebody can win."""
    while True:
        odd = source.sample(list(HOUSE), source.choice((0, 0, 0, 0, 1, 2, 4)))
        options = Options(
            sexual=source.random() < 0.85,
            referee=source.random() < 0.3,
            knockout=source.random() < 0.15,
            **{key: source.choice(HOUSE[key]) for key in odd},
        )
        limits = source.sample(LIMITS, source.random() < 0.2)
        mat, ruled_out = line_up(GAME, options, _pair(source), "ab", limits)
        assert isinstance(mat, Mat)
        moves = [allowed_moves(mat, each, ruled_out) for each in mat.pair]
        kinds = {move.kind for own in moves for move in own.values()}
        if all(set(own) & set(PICKS) for own in moves) and (options.knockout or kinds & {"sexual", *HOLDING}):
            return mat, ruled_out


def vary(mat: Mat, source: Random) -> None:
    if source.random() < 0.5:
        return
    for each in mat.fighters:
        each.hp = source.randint(1, each.max_hp)
        if each.tol and source.random() < 0.6:
            each.tol = source.randint(1, each.max_tol)
        if mat.options.referee:
            each.caught = source.choice((0, 0, 1, 2))


COURSE = Course(
    GAME,
    Grappling,
    lineup,
    vary,
    decisions=24_000_000,
    moments=48,
    settling=0.3,
    lineups=256,
    matches_per_lineup=8,
    leaves=0,
)
