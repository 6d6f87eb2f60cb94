"""A player whose tactics were learnt."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random

from msgspec import Struct
from msgspec.structs import asdict

from ringside.analysis.learnt.encoding import Encoding, Features
from ringside.analysis.learnt.judgement import Judgement, Shares, judgement
from ringside.engine.game.analysis import Chances, Plan, Player, Tactics
from ringside.engine.model.command import Command
from ringside.engine.model.state import State

Choosing = Callable[[Judgement, Features, tuple[Plan, ...], Random | None], Plan]


def changed_options(options: Struct) -> dict[str, object]:
    usual = asdict(type(options)())
    return {key: value for key, value in asdict(options).items() if value != usual[key]}


class LearntPlayer[S: State](Player[S], ABC):
    @abstractmethod
    def encoding(self, state: S, /) -> Encoding[S]: ...

    def judged(self, state: S, seat: int) -> Chances:
        """As a fighter who is to act sees the match."""
        encoding, fighters = self.encoding(state), state.fighters
        features, _, seats = encoding.look(state, seat)
        sides = tuple([None if each is None else fighters[each].side for each in seats])
        by_side = judgement(encoding.name).chances(features, encoding.shared, sides)
        return tuple([by_side.get(each.side, 0) for each in fighters])

    def own_chance(self, state: S, seat: int) -> float:
        return self.judged(state, seat)[seat]

    def shares(self, state: S, seat: int) -> Shares:
        encoding = self.encoding(state)
        features, plans, _ = encoding.look(state, seat)
        return judgement(encoding.name).shares(features, plans)

    def plans(self, state: S, seat: int, /) -> list[Plan]:
        return [plan for _, plan in self.shares(state, seat)]

    def tactics(self, source: Random, /) -> Tactics:
        return self._tactics(Judgement.choose, source)

    def quick_tactics(self, source: Random, /) -> Tactics:
        return self._tactics(Judgement.choose_quickly, source)

    def _tactics(self, choosing: Choosing, source: Random) -> Tactics:
        def choose(state: S, seat: int) -> Command | None:
            encoding = self.encoding(state)
            features, plans, _ = encoding.look(state, seat)
            plan = choosing(judgement(encoding.name), features, plans, source if encoding.mixes else None)
            return plan[0] if plan else None

        return choose
