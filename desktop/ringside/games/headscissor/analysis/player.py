"""Ringside's grappler."""

from collections.abc import Hashable
from math import isqrt
from random import Random

from ringside.analysis.learnt.judgement import Shares, drawn
from ringside.analysis.learnt.player import LearntPlayer, changed_options
from ringside.engine.game.analysis import Estimate, Plan, RuledOut, Tactics
from ringside.engine.game.rules import Rules
from ringside.engine.model.command import Command
from ringside.games.headscissor.analysis.encoding import PICKS, Grappling, allowed_moves
from ringside.games.headscissor.rules.moves import HOLDING, command_for
from ringside.games.headscissor.rules.state import Grappler, Mat

# The typical error of the estimate, and that of playouts. docs/performance.md has the method.
MARGIN, FLOOR = 0.09, 0.02
MOST_HP, MOST_TOL, MOST_STAT = 240, 200, 35  # that were met in learning
KNOWN_OPTIONS = {
    "base", "sexual", "referee", "parity", "coin", "ace", "suits", "powercost", "sexualcost", "specialpower",
    "atkdivisor", "defdivisor", "leastdamage", "fresh", "worn", "failures", "knockout",
}  # fmt: skip


class HeadscissorPlayer(LearntPlayer[Mat]):
    def __init__(self, rules: Rules[Mat, Grappler], start: Mat, ruled_out: RuledOut) -> None:
        super().__init__(rules, ruled_out)
        self._encoding = Grappling(start, ruled_out)
        moves = {each.seat: allowed_moves(start, each, ruled_out) for each in start.pair}
        self._picks: dict[int, list[Plan]] = {
            seat: [(command_for(seat, move.pick),) for place, move in own.items() if place in PICKS]
            for seat, own in moves.items()
        }
        kinds = {move.kind for own in moves.values() for move in own.values()}
        can_end = start.options.knockout or bool(kinds & {"sexual", *HOLDING})
        stats = (stat for each in start.pair for stat in (each.sheet.atk, each.sheet.def_))
        known = changed_options(start.options).keys() <= KNOWN_OPTIONS
        self._familiar = known and can_end and all(self._picks.values()) and max(stats) <= MOST_STAT

    def encoding(self, mat: Mat, /) -> Grappling:
        return self._encoding

    def plans(self, mat: Mat, seat: int, /) -> list[Plan]:
        """With no card in sight, they are the picks, each of which draws one."""
        if mat.hold or mat.offer is not None or mat.fighters[seat].card:
            return super().plans(mat, seat)
        return self._picks[seat]

    def quick_tactics(self, source: Random, /) -> Tactics:
        """The network's own mix, asked for once in positions that are much alike. Sheets vary too much for a tree."""
        known: dict[Hashable, Shares] = {}

        def choose(mat: Mat, seat: int) -> Command | None:
            card = mat.fighters[seat].card
            if not card and not mat.hold:
                return Command("draw", seat)
            key = seat, card[:-1], mat.hold, mat.offer, *map(_roughly, mat.fighters)
            if key not in known:
                known[key] = self.shares(mat, seat)
            return drawn(known[key], source)[0] if known[key] else None

        return choose

    def estimate(self, mat: Mat, /) -> Estimate:
        seat, *others = self.rules.to_act(mat)
        chance = self.own_chance(mat, seat)
        if others:  # both are to pick, and the mean of their two judgements is the better one
            chance = (chance + 1 - self.own_chance(mat, others[0])) / 2
        chances = [0.0] * len(mat.fighters)
        chances[seat], chances[mat.other(mat.fighters[seat]).seat] = chance, 1 - chance
        familiar = self._familiar and all(each.max_hp <= MOST_HP and each.max_tol <= MOST_TOL for each in mat.pair)
        return Estimate(tuple(chances), MARGIN if familiar else 1, FLOOR)


def _roughly(each: Grappler) -> Hashable:
    """More finely as a gauge nears 0."""
    return isqrt(each.hp // 2), isqrt(each.tol // 2), each.slowed, each.caught
