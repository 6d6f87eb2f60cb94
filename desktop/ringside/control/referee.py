"""The one way into a match for every command. It alone applies limits and the X-card's rules."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from ringside.control import reveals, striking
from ringside.control.holds import within_holds
from ringside.control.view import View, view_for
from ringside.control.viewers import Viewer
from ringside.engine.commands import dispatch
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.limit_filter import LimitFilter
from ringside.engine.consent.limits import Limits
from ringside.engine.consent.secrecy import is_reveal
from ringside.engine.match.match import Match, unchecked
from ringside.engine.model.command import Command, Order, VerbKind
from ringside.engine.model.events import Step
from ringside.engine.model.rolls import Given, Request
from ringside.engine.model.state import Fighter, State
from ringside.engine.model.syntax import Line, parse
from ringside.engine.model.tagged import Tagged
from ringside.errors import Illegal, RingsideError
lazy from ringside.engine.match.amending import Amendment

LimitsOf = Callable[[Sequence[Fighter]], Iterable[str]]  # all the limits of these fighters' players
Questioner = Callable[[State, Limits], None]  # raises while the table owes an answer


def no_questions(state: State, limits: Limits) -> None:
    pass


def no_limits(fighters: Sequence[Fighter]) -> tuple[str, ...]:
    return ()


class RuledOut(Illegal):
    """A move that the rules allow, and the table's limits do not."""

    def __init__(self, reason: str, move: Tagged | None = None) -> None:
        super().__init__(reason)
        self.move = move


class NeedsAgreement(Illegal):
    """An undo would pass an X-card, and the table has not been asked."""


class Referee:
    def __init__(self, match: Match, limits_of: LimitsOf = no_limits, questioner: Questioner = no_questions) -> None:
        self.match = match
        self._limits_of, self._questioner = limits_of, questioner
        self.struck: list[Step] = []  # for whoever keeps other copies of the match

    def enter(self, *texts: str) -> list[Step]:
        return self.take(*map(parse, texts))

    def take(self, *orders: Order, agreed: bool = False) -> list[Step]:
        """Do these as one undo step, all or none, and give the new steps."""
        match, first = self.match, orders[0]
        if first.verb == "limit":
            self.add_limits(match.limits.stated(first.words))
            return []
        limits, before, steps = match.limits, match.state, []
        try:
            if first.verb in dispatch.HISTORY_VERBS:
                self._move_through_history(first.verb, agreed)
                match.draft = {}
            else:
                steps = self._play(orders)
            with suppress(RingsideError):  # unreadable limits stop the next move, and never a safety card
                self._take_in_limits(match.state)
                self._welcome(before)
        finally:
            self._enforce(limits)
        return steps

    def answer(self, replies: Sequence[tuple[Request, str | None]]) -> list[Step]:
        """Answer rolls that are due; None has the app roll."""
        self.heed_limits()
        before = self.match.state
        steps = self._noted(self.match.resume(self.match.given_for(replies), self._check))
        with suppress(RingsideError):
            self._welcome(before)
        return steps

    def cancel(self) -> None:
        """Drop the command that waits for the table."""
        reveals.cancel_pending(self.match)

    def view_for(self, viewer: Viewer) -> View:
        """A limit that a seated player has just added is off the menu at once, before any command takes it in."""
        match, limits = self.match, self.match.limits
        with suppress(RingsideError):
            if not match.state.over:
                limits = self._limits_at(match.state)
        return view_for(match, viewer, limits)

    def trial(self) -> Referee:
        """A referee for a copy of the match, to try things on."""
        return Referee(self.match.fork(), self._limits_of, self._questioner)

    def amend(self, amendment: Amendment) -> None:
        amendment.apply_to(self.match)
        self.heed_limits()

    def add_limits(self, words: Iterable[str]) -> None:
        """Rule things out for good. To state a limit again takes back whatever the table had allowed under it."""
        self.set_limits(self.match.limits.with_newcomer(words))

    def set_limits(self, limits: Limits) -> None:
        """Take the table's latest word on its limits. None that was there is lost."""
        before = self.match.limits
        self.match.limits = limits.with_limits(before.ruled_out)
        self._enforce(before)

    def heed_limits(self) -> None:
        """Take in the limits of whoever is seated, and take back any pick or half-rolled move that they stop."""
        before = self.match.limits
        self._take_in_limits(self.match.state)
        self._enforce(before)

    def _limits_at(self, state: State) -> Limits:
        """The match's own limits, with any that those seated have beyond them."""
        limits = self.match.limits
        fresh = set(self._limits_of(state.present)) - set(limits.ruled_out)
        return limits.with_limits(fresh) if fresh else limits

    def _take_in_limits(self, state: State) -> None:
        if not state.over:
            self.match.limits = self._limits_at(state)

    def _check(self, state: State, command: Command) -> Command:
        verb = verbs_of(self.match.game)[command.verb]
        command = self._filter(state).within_limits(command) or command
        if verb.kind is VerbKind.WAY_ON:
            moves = [self._filter(state).tagged(pick) for pick in self.match.game.rules.picks(state)]
        else:
            moves = [verb.tagged(state, command)]
        if command.verb == "start" or any(moves):
            self._take_in_limits(state)
            self._questioner(state, self.match.limits)
        for move in filter(None, moves):
            self._refuse_if_ruled_out(state, move)
        return command

    def _refuse_if_ruled_out(self, state: State, move: Tagged) -> None:
        match = self.match
        match.limits = self._limits_at(state)
        if (limits := within_holds(match, match.limits)).stops(move):
            raise RuledOut(limits.refusal(move), move)

    def _filter(self, state: State) -> LimitFilter:
        return LimitFilter(self.match.game, state, self.match.limits)

    def _enforce(self, before: Limits) -> None:
        match = self.match
        if not match.limits:
            return
        if match.limits.ruled_out != before.ruled_out:
            reveals.forget_undone_picks(match)
        if self._picks_are_spoilt(before):
            match.play([Command("repick")], unchecked)
        elif match.pending:
            try:
                match.play(match.waiting, self._check, match.pending)
            except Illegal:
                reveals.cancel_pending(match)

    def _picks_are_spoilt(self, before: Limits) -> bool:
        """A new limit takes picks back if it stops any move that could be one, so that it never tells which was."""
        game, state = self.match.game, self.match.state
        picks = game.rules.picks(state)
        if not picks or not state.running:
            return False
        now = self._filter(state)
        if any(map(now.stops, picks)):
            return True
        if self.match.limits == before:
            return False
        earlier, pickers = LimitFilter(game, state, before), {pick.actor for pick in picks}
        return any(now.stops(move) and not earlier.stops(move) for move in now.repertoire() if move.actor in pickers)

    def _play(self, orders: Sequence[Order]) -> list[Step]:
        match, first = self.match, orders[0]
        verbs = [dispatch.verb_named(match.game, order.verb) for order in orders]
        if first.verb == "xcard":
            match.interrupted = self._move_in_mid_roll()
        elif any(verb.move for verb in verbs):
            self.heed_limits()  # the other fighter's pick may have been ruled out since it was made
        if not match.pending or first.verb in ("xcard", "stop"):
            steps = self._noted(match.play(orders, self._check))
            if not all(verb.aside for verb in verbs):
                match.draft = {}
            return steps
        if first.verb == "dice":
            return self._noted(match.resume(self._rolls_in(first), self._check))
        if not all(verb.aside for verb in verbs):
            raise Illegal("A roll is still due. Enter it, or cancel it with !undo.")
        waiting, so_far = match.waiting, match.pending
        return match.play(orders, self._check) + match.play(waiting, unchecked, so_far)

    def _move_in_mid_roll(self) -> Tagged | None:
        """A pick that waits for its card is still a secret."""
        match, wait = self.match, self.match.wait
        if not wait or (verbs_of(match.game)[wait.verb].secret and not is_reveal(match.game, wait.events)):
            return None
        return self._filter(match.state).tagged_order(match.waiting[-1])

    def _noted(self, steps: list[Step]) -> list[Step]:
        reveals.note_what_was_shown(self.match, len(steps))
        return steps

    def _welcome(self, before: State) -> None:
        """Whoever has sat down since, by a join, a new name or an undo, has not agreed to what the table allowed."""
        match, known = self.match, {(each.id, each.name) for each in before.present}
        if newcomers := [each for each in match.state.present if (each.id, each.name) not in known]:
            match.limits = match.limits.with_newcomer(self._limits_of(newcomers))

    def _rolls_in(self, order: Order) -> list[Given]:
        """The rolls of a `!dice` line, each taken to be for whoever owes it."""
        game, state, wait = self.match.game, self.match.state, self.match.wait
        assert wait
        given = []
        for label, text in order.pairs:
            owing = {request.seat for request in wait.due if request.label == label}
            if order.actor is None and len(owing) == 1:
                given.append(Given(owing.pop(), label, text))
                continue
            pairs = ((label, text),)
            alone = order._replace(pairs=pairs) if isinstance(order, Line) else replace(order, pairs=pairs)
            command = dispatch.command_of(game, state, alone)
            if command.actor in owing:
                given.append(Given(command.actor, label, text))
            else:
                given += dispatch.split_rolls(game, state, command, command.actor)[0]
        return given

    def _move_through_history(self, verb: str, agreed: bool) -> None:
        if verb == "undo":
            self._undo(agreed)
        elif verb == "redo":
            self._redo()
        elif verb == "takeback":
            self.struck += striking.take_back(self.match)
        else:
            raise Illegal("A match is already set up; a script holds only one.")

    def _undo(self, agreed: bool) -> None:
        match, history = self.match, self.match.history
        had_picks = bool(match.game.rules.picks(match.state))
        if match.pending:
            reveals.cancel_pending(match)
        elif history.undoes_amendment:
            history.undo_amendment()
        elif not history.to_undo():
            raise Illegal("There is nothing to undo.")
        elif not agreed and any(step.verb == "xcard" for step in history.to_undo()):
            raise NeedsAgreement("This would undo an X-card. Ask the table first.")
        else:
            reveals.undo(match)
        with suppress(RingsideError):
            self._take_in_limits(match.state)
        if not had_picks and self._may_be_ruled_out(match.state):  # then withdrawn picks do not come back
            reveals.undo_picks(match)

    def _may_be_ruled_out(self, state: State) -> bool:
        """Whether a waiting pick is stopped, or, while it is secret, could be."""
        rules, limit_filter = self.match.game.rules, self._filter(state)
        pickers = {secret.seat for secret in rules.secrets(state) if secret.pick}
        possible = [move for move in limit_filter.repertoire() if move.actor in pickers] if pickers else []
        return any(map(limit_filter.stops, [*rules.picks(state), *possible]))

    def _redo(self) -> None:
        match, history = self.match, self.match.history
        if history.redoes_amendment and not match.pending:
            history.redo_amendment()
            return
        steps = history.to_redo()
        if match.pending or not steps:
            raise Illegal("There is nothing to redo.")
        still_picked = match.game.rules.picks(history.states[history.cursor + len(steps)])
        reveals_picks = any(is_reveal(match.game, step.events) for step in steps)
        for index, step in enumerate(steps, history.cursor):
            if (still_picked or reveals_picks or not step.unrevealed) and (move := striking.move_at(match, index)):
                self._refuse_if_ruled_out(history.states[index], move)
        history.cursor += len(steps)
