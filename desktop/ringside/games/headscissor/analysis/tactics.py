"""How Ringside grapples: the move that does most toward a win, for its chance of being the faster."""

from collections.abc import Callable
from functools import cache
from random import Random

from ringside.engine.game.analysis import Tactics
from ringside.engine.model.command import Command
from ringside.games.headscissor.rules import house
from ringside.games.headscissor.rules.holds import holder_dice, target_dice
from ringside.games.headscissor.rules.moves import HOLDING, Move, command_for, move_of, suits
from ringside.games.headscissor.rules.state import Grappler, Mat

ASSUMED = "Each fighter weighs every move's effect against its speed with their card, keeps holds, and uses specials."
_TICKS = 1.85  # in a sexual hold, on average
_USUAL_CARD, _USUAL_COST = 7, 3


def tactics(start: Mat, ruled_out: Callable[[Command], bool], source: Random) -> Tactics:
    options = start.options

    @cache
    def moves(seat: int, special: bool) -> list[tuple[Command, Move]]:
        actor = start.fighters[seat]
        known = (move_of(pick, actor.sheet, options) for pick in actor.sheet.picks)
        return [
            (command, move)
            for move in known
            if move.special == special
            and (options.sexual or move.kind not in ("sexual", "calm"))
            and suits(move, actor.sheet, start.other(actor).sheet)
            and not ruled_out(command := command_for(actor.seat, move.pick))
        ]

    @cache
    def can_finish(seat: int) -> bool:
        """Whether HP alone can win."""
        return options.knockout or any(
            move.kind in HOLDING for special in (False, True) for _, move in moves(seat, special)
        )

    def worth(mat: Mat, actor: Grappler, move: Move) -> float:
        """As a share of a win."""
        other = mat.other(actor)
        if move.kind == "sexual":
            dealt, own = (
                sum(pool.mean for pool in dice.values()) for dice in (target_dice(move, 1), holder_dice(move, actor))
            )
            return _TICKS * (dealt / max(other.tol, dealt) - 0.6 * own / actor.tol)
        if move.kind == "calm":
            return 3 / actor.tol * (actor.tol * 3 < actor.max_tol)
        harm = (
            house.damage(mat, actor, move, _USUAL_CARD)
            if move.power
            else move.dirty.hp / (1 + move.dirty.parity)
            if move.dirty
            else 0
        )
        if move.kind in HOLDING:
            return (harm + 1.3 * move.power) / max(other.hp, 8)
        return min(harm, other.hp) / (other.hp + 15) * (1 if can_finish(actor.seat) else 0.1)

    known: dict[tuple[int, ...], Command | None] = {}

    def pick(mat: Mat, actor: Grappler) -> Command | None:
        other = mat.other(actor)
        lead = (
            actor.sheet.spd
            + mat.card_value(actor)
            - actor.slowed
            - (other.sheet.spd + _USUAL_CARD - _USUAL_COST - other.slowed)
        )
        if (
            gist := (actor.seat, max(-6, min(14, lead)) // 2, actor.tol // 12, other.tol // 12, (other.hp + 8) // 16)
        ) not in known:
            scores = [
                (max(0.02, min(1, 0.5 + (lead - move.cost) / 13)) * worth(mat, actor, move), place)
                for place, (_, move) in enumerate(moves(actor.seat, False))
            ]
            known[gist] = moves(actor.seat, False)[max(scores)[1]][0] if scores else None
        return known[gist]

    def choose(mat: Mat, seat: int) -> Command | None:
        actor = mat.fighters[seat]
        if mat.hold:
            move = move_of(mat.hold.move, actor.sheet, options)
            if not may_use(seat, move.pick) or (move.kind == "sexual" and worth(mat, actor, move) < 0):
                return Command("release", seat)
            teases = move.kind == "choke" and options.sexual and mat.other(actor).tol < min(15, mat.other(actor).hp)
            return Command("tease" if teases and not ruled_out(Command("tease", seat)) else "keep", seat)
        if mat.offer is not None:
            scores = [(worth(mat, actor, move), place) for place, (_, move) in enumerate(moves(seat, True))]
            return moves(seat, True)[max(scores)[1]][0] if scores and max(scores)[0] > 0 else Command("pass", seat)
        return pick(mat, actor) if actor.card else Command("draw", seat)

    @cache
    def may_use(seat: int, pick: str) -> bool:
        return not ruled_out(command_for(start.fighters[seat].seat, pick))

    return choose
