"""How far the estimate is from playing a position out many times, with the strongest tactics on both sides."""

from copy import copy
from random import Random
from statistics import fmean
from typing import NamedTuple

from learning.challengers import Chooser, play_through
from learning.tables import Course, Table, positions
from ringside.analysis.playouts import play_out


class Errors(NamedTuple):
    """As shares of a win. The playouts' own noise is in the first two, and is taken out of the spreads."""

    mean: float
    worst: float
    spread: float  # the root of the mean square
    quick_spread: float  # the same for playouts with the quick tactics, in place of the estimate


def errors(course: Course, holder: Chooser, count: int, playouts: int, seed: int) -> Errors:
    """The positions are the course's own, a few moves on, and are left out if one side has 97% or more."""
    source, gaps, noises, quick_squares = Random(seed), [], [], []
    while len(gaps) < count:
        table = Table(course, source)
        going_on = all(table.do(int(holder(*positions([table]))[0])) for _ in range(source.randint(0, 12)))
        if not going_on:
            continue
        table.resume(course.game.rules.unseen(table.state))
        player = course.game.analysis.player(table.lineup, table.ruled_out)
        estimate = player.estimate(table.state)
        side, seat = table.side, table.sides.index(table.side)
        if not estimate or estimate.margin in (0, 1) or max(estimate.chances) > 0.97:
            continue
        twins = [copy(table) for _ in range(playouts)]
        for twin in twins:
            twin.resume(table.state)
        play_through(twins, holder, holder)
        won = fmean(twin.result(side) for twin in twins)
        gaps.append(abs(estimate.chances[seat] - won))
        noises.append(won * (1 - won) / (playouts - 1))
        tactics = [player.quick_tactics(source)] * len(table.sides)
        tally = play_out(course.game, table.state, tactics, source, playouts // 2)
        quick = (tally.wins[seat] + tally.stalled / len(set(table.sides))) / tally.matches
        quick_squares.append((quick - won) ** 2 - quick * (1 - quick) / (tally.matches - 1))
    spreads = (max(0, fmean(squares) - fmean(noises)) ** 0.5 for squares in ([gap**2 for gap in gaps], quick_squares))
    return Errors(fmean(gaps), max(gaps), *spreads)
