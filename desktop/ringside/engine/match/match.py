"""A match in play: commands go in, and become steps, or wait for the table, or change nothing."""

import os
import time
from collections.abc import Iterable, Sequence
from copy import copy
from random import Random

from msgspec import Struct

from ringside.dice.pool import random_source
from ringside.engine.commands import dispatch
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.limit_filter import LimitFilter
from ringside.engine.consent.limits import LIMITS, Tagged, merged
from ringside.engine.game.game import AnyGame
from ringside.engine.match.history import History
from ringside.engine.model.events import Event, Step
from ringside.engine.model.play import Play, Policy, Supply, Waiting
from ringside.engine.model.rolls import Answer, Given, Request
from ringside.engine.model.state import State, seated
from ringside.engine.model.syntax import Line, parse
from ringside.errors import Illegal, Malformed, RingsideError

LOOK_BACK = 12  # steps


class Pending(Struct):
    """Commands that wait for the table. They resume by running again from the start, with these answers."""

    lines: tuple[str, ...]
    answers: tuple[Given, ...] = ()


class Wait(Struct, frozen=True):
    """How far the pending commands get."""

    due: tuple[Request, ...]
    title: str
    events: tuple[Event, ...]
    rolls: tuple[Answer, ...]  # made since the last of those events


class Billing(Struct, frozen=True, omit_defaults=True):
    """Where a match stands among others."""

    session: str = ""
    bout: str = ""  # its place in the session's tournament
    exhibition: bool = False  # no record counts it


def new_id() -> str:
    return os.urandom(8).hex()


def _limits_in(line: Line) -> tuple[str, ...]:
    if limits := LIMITS.read(" ".join(line.words)):
        return limits
    raise Malformed("Say what to rule out, like !limit choking, feet.")


class Match:
    def __init__(self, game: AnyGame, options: Struct, source: Random | None = None) -> None:
        self.game = game
        self.id = new_id()
        self.created = int(time.time())
        self.billing = Billing()
        self.history = History(game.info.state_type(options=options))
        self.source = source or random_source()
        self.policy: Policy = "by fighter"
        self.limits: tuple[str, ...] = ()  # the whole table's, outside the history so that no undo removes one
        self.interrupted: Tagged | None = None  # the move that an X-card stopped in mid-roll
        self.pending: Pending | None = None
        self.wait: Wait | None = None
        self.draft: dict[str, str] = {}  # entered in the window but not yet sent: half a roll, some of the picks
        self.thrown = 0  # rolls made by the app since the match was opened, so that a tray knows when to move

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def limit_filter(self) -> LimitFilter:
        return LimitFilter(self.game, self.state, self.limits)

    def fork(self, cursor: int | None = None) -> "Match":
        """A copy to try things on: of the present, or of an earlier moment."""
        twin = copy(self)
        twin.history = copy(self.history) if cursor is None else self.history.until(cursor)
        if cursor is not None:
            twin.pending, twin.wait, twin.draft = None, None, {}
        return twin

    def add_limits(self, limits: Iterable[str]) -> None:
        """Rule things out for good."""
        self.limits = merged(self.limits, limits)
        self.enforce_limits()

    def enforce_limits(self) -> None:
        """Take back any pick or half-rolled move that they stop."""
        if retraction := self.limit_filter.retraction():
            self.attempt(Pending((retraction.spelled(self.state),)))
        elif self.pending:
            try:
                self.attempt(self.pending)
            except Illegal:
                self.undo()

    def enter(self, *texts: str) -> list[Step]:
        """Do these lines as one undo step, all or none, and give the new steps."""
        line = parse(texts[0])
        if line.verb == "limit":
            self.add_limits(_limits_in(line))
            return []
        steps = self._enter(line, texts)
        if steps and all(step.unrevealed and self.state.fighters[seated(step.actor)].sparring for step in steps):
            return steps  # the others' picks may be in the draft
        if line.verb in dispatch.HISTORY_VERBS or not dispatch.verb_named(self.game, line.verb).aside:
            self.draft = {}
        return steps

    def _enter(self, line: Line, texts: tuple[str, ...]) -> list[Step]:
        if line.verb in ("undo", "redo", "takeback"):
            {"undo": self.undo, "redo": self.redo, "takeback": self.take_back}[line.verb]()
            return []
        if line.verb == "match":
            raise Illegal("A match is already set up; a script holds only one.")
        if line.verb == "xcard":
            self.interrupted = self.limit_filter.tagged_line(self.pending.lines[-1]) if self.pending else None
        if not self.pending or line.verb in ("xcard", "stop"):
            return self.attempt(Pending(texts))
        if line.verb == "dice":
            return self._give(line)
        if not all(dispatch.verb_named(self.game, parse(text).verb).aside for text in texts):
            raise Illegal("A roll is still due. Enter it, or cancel it with !undo.")
        pending = self.pending
        return self.attempt(Pending(texts)) + self.attempt(pending)

    def answer(self, replies: Sequence[tuple[Request, str | None]]) -> list[Step]:
        """Answer rolls that are due; None has the app roll."""
        self.thrown += sum(text is None for _, text in replies)
        return self._resume(
            [
                Given(request.seat, request.label, text)
                if text is not None
                else Given(request.seat, request.label, request.throw(self.source), "app")
                for request, text in replies
            ]
        )

    def attempt(self, pending: Pending) -> list[Step]:
        supply = Supply(self.source, self.policy, list(pending.answers))
        state = self.state
        done: list[tuple[Step, State]] = []
        try:
            for text in pending.lines:
                typed = dispatch.look_up(self.game, state, parse(text))
                for command in filter(None, (self.game.rules.implied(state, typed), typed)):
                    command = dispatch.complete(self.game, state, command)
                    if self.limits:
                        screen = LimitFilter(self.game, state, self.limits)
                        screen.check(screen.tagged(command))
                    play = Play(state, supply)
                    step, state = dispatch.perform(self.game, play, command, bool(done) or command.verb == "resume")
                    done.append((step, state))
        except Waiting as waiting:
            events = (*(event for step, _ in done for event in step.events), *play.events)
            self.pending = Pending(pending.lines, (*pending.answers, *supply.thrown))
            self.wait = Wait(waiting.due, self._title(command.verb), events, tuple(play.rolls))
            done = []
        else:
            self.pending = self.wait = None
        self.thrown += len(supply.thrown)
        for step, state in done:
            self.history.add(step, state)
        return [step for step, _ in done]

    def undo(self) -> None:
        if self.pending:
            self.pending = self.wait = None
        elif self.history.undoes_amendment:
            self.history.undo_amendment()
        elif steps := self.history.to_undo():
            self.history.cursor -= len(steps)
        else:
            raise Illegal("There is nothing to undo.")
        if self.limit_filter.retraction():  # a pick that has since been ruled out does not come back
            self.undo()

    def redo(self) -> None:
        if self.history.redoes_amendment and not self.pending:
            self.history.redo_amendment()
            self.enforce_limits()
            return
        if self.pending or not (steps := self.history.to_redo()):
            raise Illegal("There is nothing to redo.")
        for index in range(self.history.cursor, self.history.cursor + len(steps)) if self.limits else ():
            self.limit_filter.check(self._tagged_at(index))
        self.history.cursor += len(steps)

    @property
    def undo_title(self) -> str | None:
        if self.wait:
            return self.wait.title
        return "Amendment" if self.history.undoes_amendment else self._group_title(self.history.to_undo())

    @property
    def redo_title(self) -> str | None:
        if self.pending:
            return None
        return "Amendment" if self.history.redoes_amendment else self._group_title(self.history.to_redo())

    @property
    def undo_passes_x_card(self) -> bool:
        steps = [] if self.pending or self.history.undoes_amendment else self.history.to_undo()
        return any(step.verb == "xcard" for step in steps)

    def last_move(self) -> int | None:
        """The index of the last step in which the table saw a fighter do something."""
        verbs = verbs_of(self.game)
        for index in reversed(range(self.history.cursor)):
            step = self.history.steps[index]
            verb = verbs.get(step.verb)
            if verb and verb.move and not verb.passing and not step.unrevealed:
                return index
        return None

    def recent_moves(self) -> list[Tagged]:
        """What an X-card may have been about, latest first. A pick that is still secret is never among them."""
        history = self.history
        seen = (
            self._tagged_at(index)
            for index in reversed(range(max(0, history.cursor - LOOK_BACK), history.cursor))
            if not history.steps[index].unrevealed or history.states[index].round < self.state.round or self.state.over
        )
        return list({move.name: move for move in (self.interrupted, *seen) if move}.values())

    def _tagged_at(self, index: int) -> Tagged | None:
        return LimitFilter(self.game, self.history.states[index], ()).tagged_line(self.history.steps[index].line)

    def take_back(self) -> None:
        """Strike the last move from the record for good. What the GM did since is done again, where it still fits."""
        if not self.state.paused:
            raise Illegal("A move can be struck from the record only after the X-card. Use !undo otherwise.")
        if (index := self.last_move()) is None:
            raise Illegal("There is no move to take back.")
        later = [step for step in self.history.played[index + 1 :] if not verbs_of(self.game)[step.verb].move]
        first = self.history.group_start(index)
        while self.history.steps[first - 1].unrevealed:  # the other picks of that turn go with it
            first -= 1
        self.history = self.history.until(first)  # an amendment's old steps would still hold the move
        for step in later:
            rolls = tuple(Given(roll.seat, roll.label, roll.text, roll.source) for roll in step.rolls)
            try:
                self.attempt(Pending((step.line,), rolls))
            except RingsideError:
                continue
        self.enter("!resume")

    def _give(self, line: Line) -> list[Step]:
        assert self.wait
        given = []
        for label, text in line.pairs:
            due = [request for request in self.wait.due if request.label == label]
            if line.actor is None and len({request.seat for request in due}) == 1:
                given.append(Given(due[0].seat, label, text))
                continue
            command = dispatch.look_up(self.game, self.state, line._replace(pairs=((label, text),)))
            if any(request.seat == command.actor for request in due):
                given.append(Given(command.actor, label, text))
            else:
                given += dispatch.split_rolls(self.game, self.state, command, command.actor)[0]
        return self._resume(given)

    def _resume(self, given: list[Given]) -> list[Step]:
        if not self.pending:
            raise Illegal("No roll is due.")
        steps = self.attempt(Pending(self.pending.lines, (*self.pending.answers, *given)))
        self.draft = {}
        return steps

    def _group_title(self, steps: list[Step]) -> str | None:
        named = [step for step in steps if step.verb != "resume"] or steps
        if not named:
            return None
        verb = verbs_of(self.game).get(named[-1].verb)
        return (
            self.game.info.round_name
            if verb and verb.secret and not named[-1].unrevealed
            else self._title(named[-1].verb)
        )

    def _title(self, name: str) -> str:
        verb = verbs_of(self.game).get(name)
        return name.capitalize() if verb is None else "Pick" if verb.secret else verb.title
