"""How far the estimate is from playing a position out many times, with the strongest tactics on both sides."""

from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

from learning.contests import Share, play_through, twins
from learning.learner import Learner
from learning.tables import Course, Promoter, Table, positions
from ringside.analysis.lookahead import closer_estimate
from ringside.analysis.playouts import play_out

MOST_MOVES_ON = 40
LOPSIDED = 0.97


class Gap(NamedTuple):
    table: Table
    estimate: float
    played: Share
    quick: Share  # by playouts with the quick tactics


class Errors(NamedTuple):
    """As shares of a win. The playouts' own noise is in the first two, and is taken out of the typical errors."""

    mean: float
    worst: float
    typical: float  # the root of the mean square
    noise: float
    quick: float  # the typical error of the quick playouts, in place of the estimate

    @classmethod
    def of(cls, gaps: list[Gap]) -> Errors:
        sizes = [abs(gap.estimate - gap.played.won) for gap in gaps]
        noise = fmean(gap.played.noise**2 for gap in gaps)
        quick = fmean((gap.quick.won - gap.played.won) ** 2 - gap.quick.noise**2 for gap in gaps)
        typical = fmean(size**2 for size in sizes)
        return cls(fmean(sizes), max(sizes), max(0, typical - noise) ** 0.5, noise**0.5, max(0, quick - noise) ** 0.5)

    def __str__(self) -> str:
        return ", ".join(f"{name} {100 * size:.1f}" for name, size in self._asdict().items())


def gaps(course: Course, holder: Learner, playouts: int, seed: int) -> Iterator[Gap]:
    """The positions are drawn as the course's own are, and then played some moves on. None is lopsided."""
    promoter = Promoter(course, Random(seed))
    while True:
        table, source = Table(promoter), promoter.source
        moves = source.choice((0, source.randint(1, MOST_MOVES_ON)))
        if not all(table.do(table.plans[holder.choose(positions([table]))[0]]) for _ in range(moves)):
            continue
        table.resume(course.game.rules.unseen(table.state))
        player = course.game.analysis.player(table.lineup.state, table.lineup.ruled_out)
        estimate = closer_estimate(course.game, player, table.state)
        if not estimate or estimate.margin in (0, 1) or max(estimate.chances) > LOPSIDED:
            continue
        played = Share.of(play_through(twins(table, table.state, playouts), holder)[:, table.side])
        tactics = [player.quick_tactics(source)] * len(table.state.fighters)
        tally = play_out(course.game, table.state, tactics, source, playouts // 3)
        quick = (tally.wins[table.seat] + tally.stalled / len(table.state.sides_standing())) / tally.matches
        noise = (quick * (1 - quick) / (tally.matches - 1)) ** 0.5
        yield Gap(table, estimate.chances[table.seat], played, Share(quick, noise))
