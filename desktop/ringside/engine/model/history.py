"""The steps of a match, the state after each, and a cursor for undo and redo."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ringside.engine.model.events import Event, Step, applied
from ringside.engine.model.state import State


class Revision(Struct, frozen=True):
    """The steps that an amendment replaced or, once it is undone, those that it made."""

    start: int
    steps: tuple[Step, ...]
    cursor: int  # once these are swapped in
    due: int  # the cursor at which they can be


class History:
    def __init__(self, first: State, steps: Sequence[Step] = (), cursor: int = 0) -> None:
        self.steps: list[Step] = []
        self.states = [first]  # states[n] comes before steps[n]
        self.cursor = cursor
        self.amended: list[Revision] = []  # to undo, latest last
        self.unamended: list[Revision] = []  # to redo
        self._extend(steps)

    def __copy__(self) -> History:
        twin = History(self.states[0], cursor=self.cursor)
        twin.steps, twin.states = self.steps.copy(), self.states.copy()
        twin.amended, twin.unamended = self.amended.copy(), self.unamended.copy()
        return twin

    def until(self, cursor: int) -> History:
        """A history of its own, that ends here."""
        twin = History(self.states[0], cursor=cursor)
        twin.steps, twin.states = self.steps[:cursor], self.states[: cursor + 1]
        return twin

    @property
    def state(self) -> State:
        return self.states[self.cursor]

    @property
    def played(self) -> list[Step]:
        return self.steps[: self.cursor]

    @property
    def events(self) -> list[Event]:
        return [event for step in self.played for event in step.events]

    def add(self, step: Step, after: State) -> None:
        del self.steps[self.cursor :], self.states[self.cursor + 1 :]
        self.steps.append(step)
        self.states.append(after)
        self.amended = [revision for revision in self.amended if revision.due <= self.cursor]
        self.unamended = []
        self.cursor += 1

    def annotate(self, index: int, **notes: Any) -> None:
        """Change what a step carries beside its events. This is no step itself."""
        self.steps[index] = replace(self.steps[index], **notes)

    def amend(self, start: int, steps: Sequence[Step]) -> None:
        del self.steps[self.cursor :]
        self.amended.append(self._swap(Revision(start, tuple(steps), start + len(steps), self.cursor)))
        self.unamended = []

    @property
    def undoes_amendment(self) -> bool:
        return bool(self.amended) and self.amended[-1].due == self.cursor

    @property
    def redoes_amendment(self) -> bool:
        return bool(self.unamended) and self.unamended[-1].due == self.cursor

    def undo_amendment(self) -> None:
        self.unamended.append(self._swap(self.amended.pop()))

    def redo_amendment(self) -> None:
        self.amended.append(self._swap(self.unamended.pop()))

    def _swap(self, revision: Revision) -> Revision:
        replaced = Revision(revision.start, tuple(self.steps[revision.start :]), self.cursor, revision.cursor)
        del self.steps[revision.start :], self.states[revision.start + 1 :]
        self._extend(revision.steps)
        self.cursor = revision.cursor
        return replaced

    def _extend(self, steps: Sequence[Step]) -> None:
        self.steps += steps
        for step in steps:
            state = self.states[-1]
            for event in step.events:
                state = applied(state, event)
            self.states.append(state)

    def cut(self, end: int) -> None:
        """Forget the undone steps from here on."""
        del self.steps[end:], self.states[end + 1 :]

    def join(self, start: int, end: int) -> None:
        """Make these steps one undo step."""
        for index in range(start + 1, end):
            if not self.steps[index].joined:
                self.annotate(index, joined=True)

    def reorder(self, start: int, steps: Sequence[Step]) -> None:
        """Put some steps in another order that comes to the same."""
        later = self.steps[start + len(steps) :]
        del self.steps[start:], self.states[start + 1 :]
        self._extend([*steps, *later])

    def group_start(self, index: int) -> int:
        """Where the undo step that holds steps[index] begins."""
        while index > 0 and self.steps[index].joined:
            index -= 1
        return index

    def to_undo(self) -> list[Step]:
        steps = self.steps[self.group_start(self.cursor - 1) : self.cursor] if self.cursor else []
        # The line-up is the ground that a match stands on; before the start, a fighter can !leave.
        return [] if any(step.verb == "fighter" for step in steps) else steps

    def to_redo(self) -> list[Step]:
        end = self.cursor + 1
        while end < len(self.steps) and self.steps[end].joined:
            end += 1
        return self.steps[self.cursor : end]

    def moments(self, index: int) -> Iterator[tuple[Event, State, State]]:
        """Each event of a step, with the states before and after it."""
        return moments(self.states[index], self.steps[index].events)


def moments(state: State, events: Sequence[Event]) -> Iterator[tuple[Event, State, State]]:
    for event in events:
        before, state = state, applied(state, event)
        yield event, before, state
