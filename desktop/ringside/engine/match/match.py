"""A match by the rules alone: commands become steps, or wait for the table. `control.Referee` adds consent."""

import os
import time
from collections.abc import Callable, Sequence
from copy import copy
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from ringside.dice.pool import random_source
from ringside.engine.commands import dispatch
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.limits import Limits
from ringside.engine.game.game import AnyGame
from ringside.engine.game.rules import Secret
from ringside.engine.model.command import Command, Order
from ringside.engine.model.events import Event, Step
from ringside.engine.model.history import History
from ringside.engine.model.play import Play, Policy, Supply, Waiting
from ringside.engine.model.prose import ChatMemory
from ringside.engine.model.rolls import Answer, Given, Request
from ringside.engine.model.state import State
from ringside.engine.model.syntax import Line, parse, spell
from ringside.engine.model.tagged import Tagged
from ringside.errors import Illegal, RingsideError

Check = Callable[[State, Command], Command | None]  # raises to refuse a command, or gives one to play in its place


class Pending(Struct):
    """Commands that wait for the table. They resume by running again from the start, with these answers."""

    lines: tuple[str, ...]
    answers: tuple[Given, ...] = ()
    given_only: bool = False  # the rolls are a chat's, so the app makes none unless it is told to


class Wait(Struct, frozen=True):
    """How far the pending commands get."""

    due: tuple[Request, ...]
    verb: str
    events: tuple[Event, ...]
    rolls: tuple[Answer, ...]  # made since the last of those events
    target: int | None = None  # of the command


class Billing(Struct, frozen=True, omit_defaults=True):
    """Where a match stands among others."""

    session: str = ""
    bout: str = ""  # its place in a tournament
    exhibition: bool = False  # no record counts it
    title: str = ""  # the id of the title at stake


def new_id() -> str:
    return os.urandom(8).hex()


class Shown(Struct, frozen=True):
    """What was face up at the latest reveal. No undo makes the table forget it."""

    round: int = 0
    dealt: tuple[Secret, ...] = ()


class Match:
    def __init__(self, game: AnyGame, options: Struct, source: Random | None = None) -> None:
        self.game = game
        self.id = new_id()
        self.created = int(time.time())
        self.billing = Billing()
        self.history = History(game.info.state_type(options=options))
        self.source = source or random_source()
        self.policy: Policy = "by fighter"
        self.limits = Limits()  # the whole table's, outside the history so that no undo removes one
        self.shown: tuple[Shown, ...] = ()
        self.struck: tuple[str, ...] = ()  # a mark for each struck step, so that no other copy brings it back
        self.branch_of = ""  # the match whose past it shares, and whose struck moves it must lose too
        self.chat = ChatMemory()
        self.interrupted: Tagged | None = None  # the move that an X-card stopped in mid-roll
        self.pending: Pending | None = None
        self.waiting: tuple[Order, ...] = ()  # the pending lines, parsed
        self.wait: Wait | None = None
        self.draft: dict[str, str] = {}  # typed in the window but not yet sent, such as half a roll
        self.thrown = 0  # rolls made by the app since the match was opened, so that a tray knows when to move

    @property
    def state(self) -> State:
        return self.history.state

    def fork(self, cursor: int | None = None) -> Match:
        """A copy to try things on: of the present, or of an earlier moment."""
        twin = copy(self)
        twin.history = copy(self.history) if cursor is None else self.history.until(cursor)
        if cursor is not None:
            twin.drop_pending()
            twin.draft = {}
        return twin

    def return_to(self, fork: Match) -> None:
        """Forget what was played since the fork. Limits added meanwhile stay."""
        self.history, self.draft, self.chat = fork.history, fork.draft, fork.chat
        self.pending, self.waiting, self.wait = fork.pending, fork.waiting, fork.wait

    def drop_pending(self) -> None:
        self.pending, self.waiting, self.wait = None, (), None

    def enter(self, *orders: Order) -> list[Step]:
        """Play commands that no limit has a say in, such as a line-up. Anything else goes through a referee."""
        return self.play(orders, self._need_no_referee)

    def attempt(self, pending: Pending) -> list[Step]:
        """Play again what was played before, and so has been checked before."""
        return self.play([parse(text) for text in pending.lines], unchecked, pending)

    def play(self, orders: Sequence[Order], check: Check, so_far: Pending | None = None) -> list[Step]:
        """Do these as one undo step, all or none, and give the new steps."""
        answers = so_far.answers if so_far else ()
        given_only = self.policy == "never roll" or (so_far is not None and so_far.given_only)
        supply = Supply(self.source, "never roll" if given_only else self.policy, list(answers))
        state = self.state
        done: list[tuple[Step, State]] = []
        try:
            for order in orders:
                meant = dispatch.command_of(self.game, state, order)
                for command in filter(None, (self.game.rules.implied(state, meant), meant)):
                    command = dispatch.complete(self.game, state, command)
                    command = check(state, command) or command
                    play = Play(state, supply)
                    step, state = dispatch.perform(self.game, play, command, bool(done) or command.verb == "resume")
                    done.append((step, state))
        except Waiting as waiting:
            events = (*(event for step, _ in done for event in step.events), *play.events)
            lines = tuple(spell(each) if isinstance(each, Line) else each.spelled(state) for each in orders)
            self.pending, self.waiting = Pending(lines, (*answers, *supply.thrown), given_only), tuple(orders)
            self.wait = Wait(waiting.due, command.verb, events, tuple(play.rolls), command.target)
            done = []
        else:
            self.drop_pending()
        self.thrown += len(supply.thrown)
        for step, state in done:
            self.history.add(step, state)
        return [step for step, _ in done]

    def resume(self, given: Sequence[Given], check: Check) -> list[Step]:
        """Go on with what is pending, with more answers."""
        if not self.pending:
            raise Illegal("No roll is due.")
        steps = self.play(self.waiting, check, replace(self.pending, answers=(*self.pending.answers, *given)))
        self.draft = {}
        return steps

    def given_for(self, replies: Sequence[tuple[Request, str | None]]) -> list[Given]:
        """Replies to the rolls that are due; None has the app roll."""
        given = []
        for request, text in replies:
            if text is None:
                self.thrown += 1
                given.append(Given(request.seat, request.label, self._due(request).throw(self.source), "app"))
            else:
                given.append(Given(request.seat, request.label, text))
        return given

    def answer(self, replies: Sequence[tuple[Request, str | None]]) -> list[Step]:
        return self.resume(self.given_for(replies), self._need_no_referee)

    def _due(self, asked: Request) -> Request:
        """The request as the rules made it. A view's copy of it does not say which cards are gone."""
        due = self.wait.due if self.wait else ()
        for request in due:
            if (request.seat, request.label) == (asked.seat, asked.label):
                return request
        raise Illegal("That roll is not due.")

    def _need_no_referee(self, state: State, command: Command) -> None:
        if self.limits and verbs_of(self.game)[command.verb].tagged(state, command):
            raise RuntimeError("a match with limits is played through its referee")


def unchecked(state: State, command: Command) -> None:
    pass


def replay(match: Match, step: Step) -> bool:
    """Play a step again with its own dice, keeping what it carried, and say whether it still fits."""
    rolls = tuple(Given(roll.seat, roll.label, roll.text, roll.source) for roll in step.rolls)
    policy, match.policy = match.policy, "never roll"
    try:
        made = match.attempt(Pending((step.line,), rolls))
    except RingsideError:
        return False
    finally:
        match.policy = policy
        match.drop_pending()
    if made:
        match.history.steps[-1] = replace(step, events=made[-1].events, joined=made[-1].joined, chances=())
    return bool(made)
