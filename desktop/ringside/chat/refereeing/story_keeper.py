"""Hanging a chat's prose on the steps that it belongs with."""

from collections import defaultdict

from msgspec.structs import replace

from ringside.engine.match.match import Match
from ringside.engine.model.prose import Passage


class StoryKeeper:
    """Prose follows the last step. What leads up to a command in the same message stands before that command's."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._by_step: dict[int, list[Passage]] = defaultdict(list)
        self._held: list[Passage] = []

    def hold(self, text: str, seat: int | None) -> None:
        self._held.append(Passage(text, seat))

    def drop_held(self) -> None:
        self._held = []

    def put_before(self, index: int) -> None:
        self._by_step[index] += [replace(passage, place="before") for passage in self._held]
        self._held = []

    def put_after_last(self) -> None:
        if self._held and self._match.history.cursor:
            self._by_step[self._match.history.cursor - 1] += self._held
            self._held = []

    def close(self) -> None:
        self.put_after_last()
        history = self._match.history
        for index, passages in self._by_step.items():
            if passages:
                history.annotate(index, prose=(*history.steps[index].prose, *passages))
        self._by_step.clear()
