"""What one player learnt: a judge of positions, a chooser of plans, and a decision tree that imitates the chooser."""

from collections.abc import Callable, Hashable
from functools import cache, cached_property, lru_cache
from math import exp
from operator import sub
from random import Random

from msgspec import Raw, Struct, json

from ringside.analysis.learnt.encoding import Features, unpacked
from ringside.analysis.learnt.network import INPUT_SCALE, Network, Weights
from ringside.engine.game.analysis import Plan
from ringside_resources import FOLDER

TACTICS_FOLDER = FOLDER / "tactics"
Shares = list[tuple[float, Plan]]  # how often each plan is chosen, the likeliest first


class Tree(Struct):
    """A fork is a feature, a threshold, and where to go at or below it and above it. Leaf n is at ~n."""

    forks: list[tuple[int, int, int, int]]
    leaves: list[list[tuple[int, int]]]  # the places of the likeliest plans, each with its weight


class LearntFile(Struct):
    """Each part is read when it is first needed, as few processes need them all."""

    fighter: Raw  # the judge's first network, which sums up one fighter
    side: Raw  # its second, which weighs a side's fighters against all the others
    chooser: Raw
    tree: Raw


class Judgement:
    def __init__(self, saved: LearntFile) -> None:
        self._saved = saved
        self.chances = lru_cache(maxsize=2048)(self._chances)

    def _chances(self, features: Features, shared: int, sides: tuple[Hashable, ...]) -> dict[Hashable, float]:
        """That each side wins. `sides` has that of each fighter in the features, or None where there is nobody."""
        start = 2 * shared
        width = (len(features) - start) // len(sides)
        teams: dict[Hashable, list[list[int]]] = {}
        for side, at in zip(sides, range(start, len(features), width), strict=True):
            if side is not None:
                teams.setdefault(side, []).append(self._fighter(features[:start] + features[at : at + width]))
        sums = [list(map(sum, zip(*team, strict=True))) for team in teams.values()]
        whole = list(map(sum, zip(*sums, strict=True)))
        weights = [self._side.outputs([*own, *map(sub, whole, own, strict=True)])[0] for own in sums]
        return {side: share for share, side in _shared(list(zip(weights, teams, strict=True)))}

    def shares(self, features: Features, plans: tuple[Plan, ...]) -> Shares:
        return _shared([(weight, plan) for weight, plan in zip(self._chooser(features), plans, strict=True) if plan])

    def choose(self, features: Features, plans: tuple[Plan, ...], mixing: Random | None) -> Plan:
        """The best plan, or one drawn from the mix; empty if there is none."""
        shares = self.shares(features, plans)
        if not shares:
            return ()
        return drawn(shares, mixing) if mixing else shares[0][1]

    def choose_quickly(self, features: Features, plans: tuple[Plan, ...], mixing: Random | None) -> Plan:
        forks, numbers, at = self._tree.forks, unpacked(features), 0
        while at >= 0:
            feature, threshold, below, above = forks[at]
            at = below if numbers[feature] <= threshold else above
        leaf = self._tree.leaves[~at]
        if mixing:
            if shares := [(weight / 100, plans[place]) for place, weight in leaf if plans[place]]:
                return drawn(shares, mixing)
        else:
            for place, _ in leaf:
                if plans[place]:
                    return plans[place]
        return self.choose(features, plans, mixing)

    @cached_property
    def _fighter(self) -> Callable[[Features], list[int]]:
        return _remembering(_network(self._saved.fighter))

    @cached_property
    def _side(self) -> Network:
        return _network(self._saved.side, wide=True)  # its inputs are sums over several fighters

    @cached_property
    def _chooser(self) -> Callable[[Features], list[int]]:
        return _remembering(_network(self._saved.chooser))

    @cached_property
    def _tree(self) -> Tree:
        return json.decode(self._saved.tree, type=Tree)


def _network(text: Raw, wide: bool = False) -> Network:
    return Network(json.decode(text, type=list[Weights]), wide)


def _remembering(network: Network) -> Callable[[Features], list[int]]:
    return lru_cache(maxsize=512)(lambda features: network.outputs(unpacked(features)))


def _shared[T](weighed: list[tuple[int, T]]) -> list[tuple[float, T]]:
    """From a network's outputs to shares of 1, the largest first."""
    weighed.sort(key=lambda each: -each[0])
    sizes = [exp(max(-20, (weight - weighed[0][0]) / INPUT_SCALE)) for weight, _ in weighed]
    whole = sum(sizes)
    return [(size / whole, each) for size, (_, each) in zip(sizes, weighed, strict=True)]


def drawn(shares: Shares, source: Random) -> Plan:
    """The shares need not come to 1."""
    return source.choices(shares, [share for share, _ in shares])[0][1]


@cache
def judgement(name: str) -> Judgement:
    return Judgement(json.decode((TACTICS_FOLDER / f"{name}.json").read_bytes(), type=LearntFile))
