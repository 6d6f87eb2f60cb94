"""The steps of a match, the state after each, and a cursor for undo and redo."""

from collections.abc import Iterator, Sequence

from ringside.engine.events import Event, Step, applied
from ringside.engine.state import State


class History:
    def __init__(self, first: State, steps: Sequence[Step] = (), cursor: int = 0) -> None:
        self.steps = list(steps)
        self.states = [first]  # states[n] comes before steps[n]
        self.cursor = cursor
        for step in steps:
            state = self.states[-1]
            for event in step.events:
                state = applied(state, event)
            self.states.append(state)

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
        self.cursor += 1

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
