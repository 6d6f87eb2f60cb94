"""The rules' only way out: ask for a roll, and tell what happened."""

from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import Any, Literal

from msgspec import Struct

from ringside.dice.pool import Pool
from ringside.engine.model.events import Common, Event, EventKind, Fact, applied, differences
from ringside.engine.model.rolls import Answer, ChanceRequest, DiceRequest, Given, Request, RulingRequest
from ringside.engine.model.state import DRAW, LEFT, NO_CONTEST, Fighter, State, seat_of

# Who supplies a roll that was not given: the table, if its fighter is on table dice, or always the table.
Policy = Literal["by fighter", "never roll"]


# What matters of rolls that are due together: of each alone, and of them all. None from the second means "roll again".
Each = Callable[[Answer], Hashable]
Together = Callable[[Sequence[Any]], Hashable]


class Waiting(Exception):
    """The command cannot go on until the table answers. It is then run again from its start."""

    def __init__(self, due: tuple[Request, ...]) -> None:
        self.due = due


class Supply(Struct):
    """Answers for one attempt at a command, beyond those that wait in the state."""

    source: Random
    policy: Policy
    unused: list[Given]
    thrown: list[Given] = []


class Play[S: State]:
    """One command in progress. The rules change `state`, a draft; each event takes up the changes since the last."""

    def __init__(self, state: S, supply: Supply) -> None:
        self.before = state
        self.state = state.draft()
        self.events: list[Event] = []
        self.rolls: list[Answer] = []
        self._told = state
        self._supply = supply
        self._waiting = list(state.given)
        self._offered: list[Given] = []

    def offer(self, given: list[Given]) -> None:
        """Add the rolls typed on this command's line."""
        self._offered += given

    def forget_offered(self, labels: tuple[str, ...]) -> None:
        self._offered = [given for given in self._offered if given.label not in labels]

    def drop_given(self) -> None:
        self._waiting, self._offered = [], []

    def drop_waiting(self, fighter: Fighter) -> None:
        """Forget what one fighter gave on earlier lines."""
        self._waiting = [given for given in self._waiting if given.seat != fighter.seat]

    def roll(self, fighter: Fighter, label: str, pool: Pool) -> int:
        return self.ask(DiceRequest(fighter.seat, label, pool))[0].value

    def chance(self, fighter: Fighter, percent: int) -> bool:
        return self.ask(ChanceRequest(fighter.seat, "chance", percent))[0].hit

    def ask(self, *requests: Request) -> list[Answer]:
        """Answers to rolls that are due together."""
        found = [self._take(request) for request in requests]
        if due := tuple(r for r, answer in zip(requests, found, strict=True) if not answer and self._from_table(r)):
            self.rolls += filter(None, found)
            raise Waiting(due)
        answers = [answer or self._throw(request) for request, answer in zip(requests, found, strict=True)]
        self.rolls += answers
        return answers

    def ask_about(self, requests: Sequence[Request], together: Together, each: Each | None = None) -> list[Answer]:
        """As `ask`, saying what matters, so that exact odds need try only one of the answers that are alike."""
        return self.ask(*requests)

    def face(self, answer: Answer) -> int:
        """The value of an answer to `ask_about`, where more of it turns out to matter than `each` said."""
        return answer.value

    def tell(
        self, kind: EventKind, who: Fighter | None = None, target: Fighter | None = None, /, **facts: Fact
    ) -> None:
        changes = differences(self._told, self.state)
        event = Event(kind.value, seat_of(who), seat_of(target), facts, tuple(self.rolls), changes)
        self.events.append(event)
        self.rolls = []
        self._told = applied(self._told, event)

    def judge(self) -> None:
        """End the match if one team is left standing, or none."""
        if not self.state.over and len(sides := self.state.sides_standing()) < 2:
            self.conclude(next(iter(sides), None), self.state.last_fall if sides else DRAW)

    def conclude(self, side: str | int | None, method: str, *, over: bool = True) -> None:
        """Fix the result, unless it is fixed already, and usually end play."""
        state = self.state
        if fresh := state.method is None:
            state.method = method
            if method != NO_CONTEST:
                state.winners = tuple(each.seat for each in state.fighters if each.side == side and each.out != LEFT)
        state.over = over
        self.tell(Common.RESULT if fresh else Common.FINISH)

    def close(self) -> S:
        """Record what is still untold, and give the state that results."""
        self.state.given = () if self.state.over else (*self._waiting, *self._offered)
        if self.rolls or self.state != self._told:
            self.tell(Common.QUIET)
        return self._told

    def _take(self, request: Request) -> Answer | None:
        for queue in (self._waiting, self._offered, self._supply.unused):
            for at, given in enumerate(queue):
                if given.label == request.label and given.seat == request.seat:
                    return request.read(queue.pop(at).text, given.source)
        return None

    def _from_table(self, request: Request) -> bool:
        if self._supply.policy == "never roll" or isinstance(request, RulingRequest):
            return True
        return request.seat is not None and self.state.fighters[request.seat].dice == "table"

    def _throw(self, request: Request) -> Answer:
        text = request.throw(self._supply.source)
        self._supply.thrown.append(Given(request.seat, request.label, text, "app"))
        return request.read(text, "app")
