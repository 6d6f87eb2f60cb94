"""The judge while it learns. One network sums up each fighter, and another weighs each side's sum against the rest.

So all fighters teach it at once, and its figure does not jump when the turn passes.
"""

from typing import NamedTuple

import numpy as np

from learning.network import Array, Network, shares

FIGHTER, SIDE = (96, 48), (96, 48, 1)  # the sizes of their layers


class Verdict(NamedTuple):
    """A row for each position. Sides are in the order of their first fighters, so the one to act is first."""

    chances: Array  # by side
    reasons: Array  # the features, and what the judge made of the first two sides


class Judge(NamedTuple):
    fighter: Network
    side: Network
    shared: int  # how many of the features are the whole match's

    @classmethod
    def fresh(cls, shared: int, each: int, random: np.random.Generator, parent: Judge | None) -> Judge:
        fighter = Network.fresh((shared + each, *FIGHTER), random, parent and parent.fighter, last=0.5)
        return cls(fighter, Network.fresh((2 * FIGHTER[-1], *SIDE), random, parent and parent.side, last=0.05), shared)

    def verdict(self, features: Array, teams: Array) -> Verdict:
        chances, hidden = _Pass(self, features, teams).found()
        return Verdict(chances, np.hstack((features, hidden)))

    def learn(self, features: Array, teams: Array, targets: Array, rate: float) -> None:
        _Pass(self, features, teams).descend(targets, rate)


class _Pass:
    """`teams` has each fighter's side. Only the fighters and sides that are there go through the networks."""

    def __init__(self, judge: Judge, features: Array, teams: Array) -> None:
        self._judge, (count, places) = judge, teams.shape
        self._members = (teams[:, None, :] == np.arange(places)[:, None]).astype(np.float32)  # by side and fighter
        self._there, self._contending = np.nonzero(teams < places), self._members.any(2)
        own = features[:, judge.shared :].reshape(count, places, -1)[self._there]
        self._fighters = judge.fighter.forward(np.hstack((features[self._there[0], : judge.shared], own)))
        sums = self._members @ self._spread(self._fighters[-1], self._there)
        others = sums.sum(1, keepdims=True) - sums
        self._sides = judge.side.forward(np.hstack((sums[self._contending], others[self._contending])))
        self._chances = shares(self._spread(self._sides[-1], self._contending)[:, :, 0], self._contending)

    def found(self) -> tuple[Array, Array]:
        """The chances, and the last hidden layer of the first two sides."""
        sides = self._contending.sum(1)
        first = sides.cumsum() - sides
        return self._chances, np.hstack((self._sides[-2][first], self._sides[-2][first + 1]))

    def descend(self, targets: Array, rate: float) -> None:
        judge = self._judge
        slope = (self._chances * targets.sum(1, keepdims=True) - targets)[self._contending] / len(targets)
        slope = judge.side.descend(self._sides, slope[:, None], rate) @ judge.side.layers[0].T
        own, others = np.split(self._spread(slope, self._contending), 2, axis=2)
        by_side = own - others + others.sum(1, keepdims=True)
        judge.fighter.descend(self._fighters, (self._members.transpose(0, 2, 1) @ by_side)[self._there], rate)

    def _spread(self, rows: Array, places: Array | tuple[Array, ...]) -> Array:
        found = np.zeros((*self._contending.shape, rows.shape[1]), np.float32)
        found[places] = rows
        return found
