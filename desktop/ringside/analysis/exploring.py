"""Every way that some rules can go, each with its chance. The rules are run once for each."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any

from ringside.analysis.unrecorded import Unrecorded
from ringside.engine.model.events import EventKind, Fact
from ringside.engine.model.play import Each, Play, Together
from ringside.engine.model.rolls import Answer, Request
from ringside.engine.model.state import Fighter, State

MOST_WAYS = 50_000
Branch = tuple[Any, float]
Alike = list[tuple[Answer, float]]


class TooMany(Exception):
    """There are more ways than are worth trying."""


class _Enough(Exception):
    pass


class Exploration[S: State](Unrecorded[S]):
    """One way. It follows `path`, and takes the first branch at each fork beyond it."""

    def __init__(self, state: S, path: list[tuple[Sequence[Branch], int]], stop_at: Sequence[str]) -> None:
        super().__init__(state)
        self.told: list[tuple[EventKind, Fighter | None, dict[str, Fact]]] = []
        self.weight = 1.0
        self._path, self._depth, self._stop_at = path, 0, stop_at
        self._alike: dict[int, Alike] = {}

    def tell(
        self, kind: EventKind, who: Fighter | None = None, target: Fighter | None = None, /, **facts: Fact
    ) -> None:
        self.told.append((kind, who, facts))

    def ask(self, *requests: Request) -> list[Answer]:
        return self.ask_about(requests, tuple)

    def ask_about(self, requests: Sequence[Request], together: Together, each: Each | None = None) -> list[Answer]:
        if requests and requests[0].label in self._stop_at:
            raise _Enough
        if self._depth == len(self._path):
            find = _branches if each else _known_branches  # an `each` is made anew for every roll, so never recurs
            self._path.append((find(tuple(requests), together, each), 0))
        groups: tuple[Alike, ...] = self._fork()
        if each:
            self._alike.update((id(alike[0][0]), alike) for alike in groups)
        return [alike[0][0] for alike in groups]

    def face(self, answer: Answer) -> int:
        if alike := self._alike.get(id(answer)):
            if self._depth == len(self._path):
                self._path.append(([(each, chance / _sum(alike)) for each, chance in alike], 0))
            answer = self._fork()
        return answer.value

    def _fork(self) -> Any:
        branches, taken = self._path[self._depth]
        self._depth += 1
        self.weight *= branches[taken][1]
        return branches[taken][0]


def explore[S: State](
    state: S, rules: Callable[[Play[S]], object], stop_at: Sequence[str] = ()
) -> Iterator[Exploration[S]]:
    """A way ends early where the rules ask for a roll labelled in `stop_at`."""
    path: list[tuple[Sequence[Branch], int]] = []
    for _ in range(MOST_WAYS):
        way = Exploration(state, path, stop_at)
        try:  # noqa: SIM105 - `suppress` would add a tenth to the time of every way
            rules(way)
        except _Enough:
            pass
        yield way
        while path and path[-1][1] + 1 == len(path[-1][0]):
            path.pop()
        if not path:
            return
        path[-1] = path[-1][0], path[-1][1] + 1
    raise TooMany


def _sum(alike: Alike) -> float:
    return sum(chance for _, chance in alike)


def _branches(requests: tuple[Request, ...], together: Together, each: Each | None) -> list[Branch]:
    if not requests:
        return [((), 1.0)]
    sorts = [_sorted(request, each) for request in requests]
    if prod(map(len, sorts)) > MOST_WAYS:
        raise TooMany
    merged: dict[Hashable, list[Any]] = {}
    for combination in product(*sorts):
        keys, groups, chances = zip(*combination, strict=True)
        if (key := together(keys)) is not None:
            merged.setdefault(key, [groups, 0.0])[1] += prod(chances)
    whole = sum(chance for _, chance in merged.values())  # what is rolled again comes to one of the rest in the end
    return [(groups, chance / whole) for groups, chance in merged.values()]


_known_branches = lru_cache(maxsize=512)(_branches)


def _sorted(request: Request, each: Each | None) -> list[tuple[Hashable, Alike, float]]:
    outcomes = request.outcomes()
    whole = sum(ways for _, ways in outcomes)
    groups: dict[Hashable, Alike] = {}
    for answer, ways in outcomes:
        groups.setdefault(each(answer) if each else answer.word or answer.value, []).append((answer, ways / whole))
    return [(key, alike, chance) for key, alike in groups.items() if (chance := _sum(alike))]
