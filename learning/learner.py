"""A player's parts: a chooser of plans, a judge of positions, and a network that says what each roll was worth."""

import numpy as np

from learning.judge import SIDE, Judge, Verdict
from learning.network import Array, Network, drawn, shares
from learning.surprises import SURPRISES
from learning.tables import Course, Positions

CHOOSER, LUCK = (128, 64), (96,)  # the sizes of their hidden layers


class Learner:
    def __init__(self, course: Course, chooser: Network, judge: Judge, random: np.random.Generator) -> None:
        self.course, self.chooser, self.judge, self._random = course, chooser, judge, random
        features, plans = len(chooser.layers[0]), len(chooser.layers[-1])
        sides = (features - judge.shared) // (len(judge.fighter.layers[0]) - judge.shared)
        self._plans = np.eye(plans, dtype=np.float32) * 4  # as large as the judge's reasons come to together
        self.luck = Network.fresh((features + 2 * SIDE[-2] + plans, *LUCK, sides * SURPRISES), random, None, last=0.05)

    @classmethod
    def fresh(cls, course: Course, seen: Positions, random: np.random.Generator, parent: Learner | None) -> Learner:
        features, plans, fighters = seen.features.shape[1], seen.allowed.shape[1], seen.teams.shape[1]
        shared = course.encoding.shared
        chooser = Network.fresh((features, *CHOOSER, plans), random, parent and parent.chooser, last=0.05)
        if parent:
            _make_room(chooser, parent, (features - shared) // fighters)
        judge = Judge.fresh(shared, (features - shared) // fighters, random, parent and parent.judge)
        return cls(course, chooser, judge, random)

    def twin(self, course: Course, random: np.random.Generator) -> Learner:
        judge = self.judge._replace(fighter=Network(self.judge.fighter.layers), side=Network(self.judge.side.layers))
        twin = Learner(course, Network(self.chooser.layers), judge, random)
        twin.luck = Network(self.luck.layers)
        return twin

    def shares(self, seen: Positions) -> Array:
        return shares(self.chooser.forward(seen.features)[-1], seen.allowed)

    def choose(self, seen: Positions) -> Array:
        return finished_choices(self.shares(seen), seen, self._random)

    def verdict(self, seen: Positions) -> Verdict:
        return self.judge.verdict(seen.features, seen.teams)

    def lucks(self, verdict: Verdict, chosen: Array, surprises: Array) -> tuple[Array, list[Array]]:
        """What the rolls of the chosen moves did for each contender's chance, and the pass that says so.

        It is a sum of surprises, each times a weight, so it is 0 on average however poor the weights. Taking it from a
        result therefore leaves the result fair, and far less noisy.
        """
        passed = self.luck.forward(np.hstack((verdict.reasons, self._plans[chosen])))
        leanings = np.einsum("rcs,rs->rc", passed[-1].reshape(len(chosen), -1, SURPRISES), surprises)
        return _through(verdict.chances, leanings), passed

    def learn_luck(self, verdict: Verdict, chosen: Array, surprises: Array, swings: Array, rate: float) -> None:
        """`swings` are what followed each move, less what the judge expected."""
        lucks, passed = self.lucks(verdict, chosen, surprises)
        stakes = (verdict.chances * (1 - verdict.chances)).sum(1, keepdims=True) + 0.05
        slope = _through(verdict.chances, lucks - swings) / stakes
        self.luck.descend(
            passed, (slope[:, :, None] * surprises[:, None, :]).reshape(len(chosen), -1) / len(chosen), rate
        )


def finished_choices(odds: Array, seen: Positions, random: np.random.Generator) -> Array:
    """As the player that ships chooses."""
    chosen: Array = odds.argmax(1)
    chosen[seen.mixes] = drawn(odds[seen.mixes], random)
    return chosen


def _make_room(chooser: Network, parent: Learner, each: int) -> None:
    """A fighter may have more features than the parent's had, which moves those of the second fighter along."""
    shared, first = parent.judge.shared, chooser.layers[0]
    had = len(parent.judge.fighter.layers[0]) - shared
    first[shared + had : shared + each + had] = np.roll(first[shared + had : shared + each + had], each - had, axis=0)
    for layer in chooser.layers[-2:]:
        layer *= 0.5  # less sure of itself than its parent, so that it tries new things


def _through(chances: Array, leanings: Array) -> Array:
    """How chances move when the outputs that gave them move a little."""
    found: Array = chances * (leanings - (chances * leanings).sum(1, keepdims=True))
    return found


def contending(sides: Array) -> Array:
    found: Array = sides < sides.shape[-1]
    return found


def by_side(by_contender: Array, sides: Array) -> Array:
    """With one column more, for the places that stand for no side."""
    found = np.zeros((len(sides), sides.shape[1] + 1), np.float32)
    np.put_along_axis(found, sides, by_contender, 1)
    return found


def by_contender(by_side: Array, sides: Array) -> Array:
    found: Array = np.take_along_axis(by_side, sides, 1) * contending(sides)
    return found
