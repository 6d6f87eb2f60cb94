"""The odds of each phone's moves, from what its seat knows, worked out in another process."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal

from ringside.control.view import View
from ringside.engine.consent.limits import Limits
from ringside.engine.model.command import Command
from ringside.engine.model.odds import Odds
from ringside.engine.model.state import State, seated
from ringside.phones.odds import odds_by_seat
from ringside.ui.workers.worker import Worker


class SeatOdds(QObject):
    found = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._questions: dict[int, tuple[State, Limits]] = {}
        self._odds: dict[int, dict[Command, Odds]] = {}
        self._match_id = ""
        self._worker = Worker(self)
        self._worker.progressed.connect(self._take)

    def of(self, view: View) -> Mapping[Command, Odds]:
        """Those that are known. If they are still to be worked out, `found` follows."""
        seat = seated(view.viewer.seat)
        if view.id != self._match_id:
            self._match_id, self._questions, self._odds = view.id, {}, {}
        question = view.game.rules.unseen(view.state, seat), view.limit_filter.limits
        if question != self._questions.get(seat):
            self._questions[seat] = question
            self._odds.pop(seat, None)
            unanswered = {each: asked for each, asked in self._questions.items() if each not in self._odds}
            self._worker.ask(odds_by_seat, view.game, unanswered)
        return self._odds.get(seat, {})

    def release(self) -> None:
        self._match_id = ""
        self._worker.release()

    def _take(self, answer: tuple[int, dict[Command, Odds]]) -> None:
        seat, self._odds[seat] = answer
        self.found.emit()
