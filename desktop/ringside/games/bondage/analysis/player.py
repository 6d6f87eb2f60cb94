"""Ringside's planner: exact where the battle has been solved, and learnt where it has handicaps."""

from collections.abc import Callable, Hashable, Iterator
from random import Random

from ringside.analysis.learnt.judgement import Shares, drawn, judgement
from ringside.analysis.learnt.player import LearntPlayer, changed_options
from ringside.engine.game.analysis import Estimate, Plan, RuledOut, Tactics, part_of
from ringside.engine.game.rules import Rules
from ringside.engine.model.command import Command
from ringside.games.bondage.analysis import solving
from ringside.games.bondage.analysis.encoding import Planning
from ringside.games.bondage.rules.state import Duel, Duellist

# The typical error of the estimate. docs/performance.md has the method.
MARGIN = 0.06
MOST_HP = 20  # that was met in learning
KNOWN_OPTIONS = {"capcapture"}
_RARE = 0.02  # a share of the opponents' plans too small to be worth trying


class BondagePlayer(LearntPlayer[Duel]):
    def __init__(self, rules: Rules[Duel, Duellist], start: Duel, ruled_out: RuledOut) -> None:
        super().__init__(rules, ruled_out)
        self._encoding = Planning(start, ruled_out)
        self._sides = [each.side for each in start.fighters]
        self._familiar = changed_options(start.options).keys() <= KNOWN_OPTIONS

    def encoding(self, duel: Duel, /) -> Planning:
        return self._encoding

    def shares(self, duel: Duel, seat: int) -> Shares:
        return _solved_shares(duel, seat) or super().shares(duel, seat)

    def tactics(self, source: Random, /) -> Tactics:
        return self._as_teams(lambda duel, seat: drawn(self.shares(duel, seat), source))

    def quick_tactics(self, source: Random, /) -> Tactics:
        def plan(duel: Duel, seat: int) -> Plan:
            if shares := _solved_shares(duel, seat):
                return drawn(shares, source)
            features, plans, _ = self._encoding.look(duel, seat)
            return judgement(Planning.name).choose_quickly(features, plans, source)

        return self._as_teams(plan)

    def estimate(self, duel: Duel, /) -> Estimate:
        team, rivals = solving.teams_of(duel, duel.standing[0].seat)
        if solved := solving.solution(duel, team[0].seat):
            chance, margin = solved.chance, 0.0
        else:
            chance = (self.own_chance(duel, team[0].seat) + 1 - self.own_chance(duel, rivals[0].seat)) / 2
            margin = MARGIN if self._familiar and all(each.hp <= MOST_HP for each in (*team, *rivals)) else 1
        by_side = {team[0].side: chance, rivals[0].side: 1 - chance}
        return Estimate(tuple([by_side.get(side, 0) for side in self._sides]), margin)

    def can_solve(self, duel: Duel, /) -> bool:
        return self._familiar and solving.is_small(duel)

    def solve(self, duel: Duel, /) -> Iterator[None]:
        return solving.solve(duel, solving.known())

    def chance_after(self, duel: Duel, seat: int, plan: Plan, /) -> float:
        _, rivals = solving.teams_of(duel, seat)
        answers = [(share, theirs) for share, theirs in self.shares(duel, rivals[0].seat) if share > _RARE]
        chance = 0.0
        for share, theirs in answers:
            reached: dict[solving.Key, Duel] = {}
            won, onward = solving.one_round(duel, seat, plan + theirs, reached)
            later = sum(odds * self.estimate(reached[key]).chances[seat] for key, odds in onward.items())
            chance += share * (won + later)
        return chance / sum(share for share, _ in answers)

    def _as_teams(self, new_plan: Callable[[Duel, int], Plan]) -> Tactics:
        """Teammates follow one plan. It is drawn when the first is asked, and dropped when the last has been."""
        unfinished: dict[Hashable, Plan] = {}

        def choose(duel: Duel, seat: int) -> Command:
            key = self._sides[seat], duel.round, *[each.hp for each in duel.fighters]
            plan = unfinished.pop(key, ())
            if seat not in [pick.actor for pick in plan]:
                plan = new_plan(duel, seat)
            if rest := tuple([pick for pick in plan if pick.actor != seat]):
                unfinished[key] = rest
            return part_of(plan, seat)

        return choose


def _solved_shares(duel: Duel, seat: int) -> Shares:
    team, rivals = solving.teams_of(duel, seat)
    solved = solving.known().get(solving.key_of(duel, team, rivals))
    if not solved:
        return []
    return sorted(zip(solved.shares, solving.plans_of(team, rivals), strict=True), key=lambda each: -each[0])
