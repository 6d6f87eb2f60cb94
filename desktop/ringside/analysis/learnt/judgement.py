"""What one player learnt: a network that judges positions and plans, and a decision tree that imitates its choices."""

from functools import cache, cached_property, lru_cache
from math import exp
from random import Random

from msgspec import Raw, Struct, json

from ringside.analysis.learnt.encoding import Features
from ringside.analysis.learnt.network import Network, Weights
from ringside.engine.game.analysis import Plan
from ringside_resources import FOLDER

TACTICS_FOLDER = FOLDER / "tactics"
Shares = list[tuple[float, Plan]]  # how often each plan is chosen, the likeliest first


class Tree(Struct):
    """A fork is a feature, a threshold, and where to go at or below it and above it. Leaf n is at ~n."""

    forks: list[tuple[int, float, int, int]]
    leaves: list[list[tuple[int, int]]]  # the places of the likeliest plans, each with its weight


class LearntFile(Struct):
    layers: list[Weights]
    tree: Raw  # only playouts need it, so the window never reads it


class Judgement:
    def __init__(self, saved: LearntFile) -> None:
        self._tree_text = saved.tree
        self._outputs = lru_cache(maxsize=2048)(Network(saved.layers).outputs)

    def chance(self, features: Features) -> float:
        """That the side to act wins."""
        return 1 / (1 + exp(-max(-20, min(20, self._outputs(features)[0]))))

    def shares(self, features: Features, plans: tuple[Plan, ...]) -> Shares:
        allowed = [(weight, plan) for weight, plan in zip(self._outputs(features)[1:], plans, strict=True) if plan]
        allowed.sort(key=lambda each: -each[0])
        sizes = [exp(weight - allowed[0][0]) for weight, _ in allowed]
        whole = sum(sizes)
        return [(size / whole, plan) for size, (_, plan) in zip(sizes, allowed, strict=True)]

    def choose(self, features: Features, plans: tuple[Plan, ...], mixing: Random | None) -> Plan:
        """The best plan, or one drawn from the mix; empty if there is none."""
        shares = self.shares(features, plans)
        if not shares:
            return ()
        return drawn(shares, mixing) if mixing else shares[0][1]

    def choose_quickly(self, features: Features, plans: tuple[Plan, ...], mixing: Random | None) -> Plan:
        forks, at = self._tree.forks, 0
        while at >= 0:
            feature, threshold, below, above = forks[at]
            at = below if features[feature] <= threshold else above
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
    def _tree(self) -> Tree:
        return json.decode(self._tree_text, type=Tree)


def drawn(shares: Shares, source: Random) -> Plan:
    if len(shares) == 1:
        return shares[0][1]
    weights, plans = zip(*shares, strict=True)
    plan: Plan = source.choices(plans, weights)[0]
    return plan


@cache
def judgement(name: str) -> Judgement:
    return Judgement(json.decode((TACTICS_FOLDER / f"{name}.json").read_bytes(), type=LearntFile))
