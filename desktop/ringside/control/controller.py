"""Every command for the match at the table comes here, goes to its referee, and is saved and announced."""

from collections.abc import Callable, Iterable, Sequence

from ringside.control import titles
from ringside.control.open_matches import OpenMatches
from ringside.control.questions import Question, Reply, is_still_open, open_questions, raised_in_play
from ringside.control.referee import NeedsAgreement, Referee
from ringside.control.striking import recent_moves
from ringside.engine.consent.limits import Limits
from ringside.engine.model.command import Command, Order
from ringside.engine.model.events import Narration
from ringside.engine.model.rolls import Request
from ringside.engine.model.syntax import Line, is_blank, parse
from ringside.engine.model.tagged import Tagged
from ringside.engine.presentation.log import entries_at
from ringside.errors import RingsideError
from ringside.games import game_named
lazy from ringside.control.purging import purge
lazy from ringside.engine.match.amending import Amendment
lazy from ringside.engine.match.script import new_match

X_CARD, O_CARD, SLOW_DOWN = Command("xcard"), Command("ocard"), Command("slow")


class MatchController(OpenMatches):
    def send(self, *lines: str) -> bool:
        """Do these lines as one undo step, and say whether they were taken."""
        return bool(lines) and self._do(lambda: self.referee.take(*map(parse, lines)))

    def command(self, *orders: Order) -> bool:
        return bool(orders) and self._do(lambda: self.referee.take(*orders))

    def command_on_app_dice(self, *orders: Order) -> bool:
        """The app supplies whatever these do not give, even for a fighter on table dice."""

        def run() -> None:
            self.referee.take(*orders)
            while wait := self.match.wait:
                self.referee.answer([(request, None) for request in wait.due])

        return self._do(run)

    def signal(self, command: Command) -> None:
        """A safety card's key or button is there even when no match is."""
        if self.is_open and not (command == X_CARD and self.match.state.paused):
            self.command(command)

    def answer(self, replies: Sequence[tuple[Request, str | None]]) -> bool:
        return self._do(lambda: self.referee.answer(replies))

    def undo(self) -> None:
        self.command(Command("undo"))

    def undo_x_card(self) -> None:
        """Once the table has agreed to it."""
        self._do(lambda: self.referee.take(Command("undo"), agreed=True))

    def redo(self) -> None:
        self.command(Command("redo"))

    @property
    def undo_title(self) -> str | None:
        return titles.undo_title(self.match)

    @property
    def redo_title(self) -> str | None:
        return titles.redo_title(self.match)

    def type_in(self, lines: Sequence[str]) -> int:
        """Do lines one by one, up to the first refusal, and say how many were done."""
        done = 0

        def run() -> None:
            nonlocal done
            for text in lines:
                if not is_blank(text):
                    self._take_typed(parse(text))
                done += 1

        self._do(run, partly=lambda: done > 0)
        return done

    def run(self, action: Callable[[Referee], object]) -> bool:
        """Let a client do several things through the referee, with one save and one announcement."""
        return self._do(lambda: action(self.referee), partly=lambda: True)

    def amend(self, amendment: Amendment) -> bool:
        return self._do(lambda: self.referee.amend(amendment))

    def narrate(self, index: int, narration: Narration | None) -> None:
        self.annotate(index, narration=narration)

    def annotate(self, index: int, **notes: object) -> None:
        self.match.history.annotate(index, **notes)
        self.save()
        self.listeners.annotated()

    def recent_moves(self) -> list[Tagged]:
        return recent_moves(self.match)

    def add_limits(self, limits: Iterable[str]) -> None:
        if self.is_open:
            self._do(lambda: self.referee.add_limits(limits))

    def set_limits(self, limits: Limits) -> None:
        self._do(lambda: self.referee.set_limits(limits))

    def heed_limits(self) -> None:
        """Take in any limit that a player at this table has added since the match began."""
        if self.is_open:
            self._do(self.referee.heed_limits, only_if_changed=True)

    def open_questions(self) -> list[Question]:
        return open_questions(self.match.game, self.match.state, self.match.limits, self.store.roster)

    def reply(self, question: Question, reply: Reply) -> None:
        def settle() -> None:
            if commands := question.commands(reply, self.match.state):
                self.referee.take(*commands)
            self.referee.set_limits(reply.applied_to(self.match.limits))

        if self.is_open and is_still_open(question, self.match, self.store.roster):
            self._do(settle)

    @property
    def draft(self) -> dict[str, str]:
        return self.match.draft

    def keep_draft(self, draft: dict[str, str]) -> None:
        self.match.draft = draft
        self.save()

    def _take_typed(self, line: Line) -> None:
        if line.verb == "match":
            fresh = new_match(game_named, line)
            self.save()
            self.begin(fresh)
        else:
            self.referee.take(line)

    def _do(
        self, action: Callable[[], object], partly: Callable[[], bool] = lambda: False, only_if_changed: bool = False
    ) -> bool:
        referee, match, before = self.referee, self.match, self.match.fork()
        refusal: RingsideError | None = None
        try:
            if not only_if_changed and (outside := self.store.limits_from_outside(match)):
                referee.set_limits(match.limits.united(outside))
            action()
            for index in range(before.history.cursor, match.history.cursor):  # a step that cannot be shown is not kept
                entries_at(match, index)
        except RingsideError as error:
            refusal = error
        except Exception:
            match.return_to(before)
            raise
        changed = (match.limits, match.state, match.pending) != (before.limits, before.state, before.pending)
        if changed or partly() or not (refusal or only_if_changed):
            self.save()
            if referee.struck:
                self.listeners.told(purge(self.store, match, referee.struck))
                referee.struck = []
                self.listeners.struck()
            self.listeners.changed(self.match is match and match.thrown != before.thrown)
        if match.limits.ruled_out != before.limits.ruled_out:
            self.listeners.limits_added()
        if question := raised_in_play(match, before.state, refusal, self.store.roster):
            self.listeners.asked(question)
        if isinstance(refusal, NeedsAgreement):
            self.listeners.undo_needs_consent()
        elif refusal:
            self.listeners.refused(str(refusal))
        return not refusal
