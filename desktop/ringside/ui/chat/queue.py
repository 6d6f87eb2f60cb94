"""The paste in hand. What waits behind a roll goes on by itself once the roll is in."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer

from ringside.chat.paste import Paste, script_opening
from ringside.chat.reading.items import Key
from ringside.chat.refereeing.follower import Outcome
from ringside.chat.refereeing.rulings import Fate, Ruling
from ringside.chat.room import remember_speakers, room_of
from ringside.control.referee import Referee
from ringside.engine.match.match import Match
from ringside.engine.match.script import new_match
from ringside.engine.model.syntax import Line
from ringside.engine.model.text import counted
from ringside.errors import RingsideError
from ringside.games import game_named
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page

_FROM_A_LOG = Line("match", words=("rassle",))  # the one game whose rulebook has a chat set itself up


class ChatQueue(QObject):
    """It belongs to the context, so that it outlasts the pages."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self.paste: Paste | None = None
        self.fresh: Match | None = None  # the match that the paste would begin
        self.calls: list[Ruling] = []  # that the room has not been told of
        self._match_id, self._text = context.controller.match.id if context.controller.is_open else "", ""
        self._waits_at: int | None = None  # the match's cursor, while the paste is held up
        self._was_paused = False
        self._told: set[Key] = set()  # the calls that were copied from the preview
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._go_on)
        context.signals.changed.connect(self._changed)
        context.signals.opened.connect(self._opened)

    @property
    def referee(self) -> Referee:
        controller = self._context.controller
        return Referee(self.fresh, controller.limits_of) if self.fresh else controller.referee

    def take(self, text: str, as_new_match: bool = False) -> None:
        """Show a paste's preview."""
        controller, opening = self._context.controller, script_opening(text)
        try:
            is_new = opening or as_new_match or not controller.is_open
            match = new_match(game_named, opening or _FROM_A_LOG) if is_new else controller.match
            goes_on = self.paste is not None and self._waits_at is not None and not is_new and not self.paste.is_script
            paste = self.paste if self.paste and goes_on else Paste(match, room_of(self._context.store, match.game))
            if opening:
                paste.add_script(text)
            else:
                paste.add(match, text)
        except RingsideError as error:
            self._context.navigator.tell(str(error))
            return
        self.paste, self.fresh, self._text = paste, match if is_new else None, text
        self._told = set()
        self._context.navigator.go(Page.CHAT)

    def begin_new_match(self) -> None:
        self.take(self._text, as_new_match=True)

    def play(self) -> None:
        paste, controller = self.paste, self._context.controller
        assert paste
        fresh, self.paste, self.fresh, self._waits_at = self.fresh, None, None, None
        if fresh:
            controller.begin(fresh)
        else:
            self._context.navigator.go(Page.TABLE)
        controller.run(partial(self._play, paste))
        remember_speakers(self._context.store, controller.match, paste)
        if paste.is_finished:
            self._text = ""
        else:
            self.paste, self._waits_at = paste, controller.match.history.cursor
            self._was_paused = controller.match.state.paused
            if not controller.match.wait and not self._was_paused:
                self._offer_review()

    def note_as_told(self, rulings: Sequence[Ruling]) -> None:
        self._told |= {ruling.item.key for ruling in rulings}

    def cancel(self) -> None:
        """What was not played has not been read, so the next paste brings it again."""
        self.paste, self.fresh, self._waits_at, self._text = None, None, None, ""
        self._context.navigator.go(Page.TABLE)

    def _play(self, paste: Paste, referee: Referee) -> None:
        outcome = paste.play(referee)
        self.calls += [
            ruling for ruling in outcome.rulings if ruling.for_the_room and ruling.item.key not in self._told
        ]
        self._told = set()
        self._context.navigator.tell(outcome.notice)

    def _changed(self) -> None:
        if self.paste and self._waits_at is not None:
            self._was_paused = self._was_paused or self._context.controller.match.state.paused
            self._soon.start()  # once every page has heard of the change

    def _opened(self) -> None:
        controller = self._context.controller
        match_id = controller.match.id if controller.is_open else ""
        if match_id != self._match_id:
            self._match_id, self.calls = match_id, []
            self.paste, self.fresh, self._waits_at = None, None, None

    def _go_on(self) -> None:
        if not self.paste or self._waits_at is None or not self._context.controller.is_open:
            return
        match = self._context.controller.match
        if match.wait or match.state.paused:
            return
        was_answered = match.history.cursor > self._waits_at and not self._was_paused
        if was_answered and _is_clean(self.paste.preview(self.referee)[0]):
            self.play()
        elif was_answered:
            self._was_paused = True  # from here on it is only offered
            self._context.navigator.go(Page.CHAT)
        else:
            self._was_paused = True
            self._offer_review()

    def _offer_review(self) -> None:
        assert self.paste
        left = counted(len(self.paste.lines) - self.paste.old, "pasted line")
        answers = {"Review": partial(self._context.navigator.go, Page.CHAT), "Drop": self.cancel}
        self._context.navigator.tell(f"Still to be played: {left}.", answers)  # type: ignore[arg-type]


def _is_clean(outcome: Outcome) -> bool:
    return all(ruling.fate is not Fate.PASSED_OVER for ruling in outcome.rulings)


def queue_of(context: Context) -> ChatQueue:
    return context.findChild(ChatQueue) or ChatQueue(context)
