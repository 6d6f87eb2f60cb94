"""Making a sparring partner's moves, at a pace that can be followed."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ringside.ui.desk import Desk

PAUSE_MS = 700


class Sparring(QTimer):
    def __init__(self, desk: Desk, page: QWidget) -> None:
        super().__init__(page, singleShot=True, interval=PAUSE_MS)
        self._desk, self._page = desk, page
        self.timeout.connect(self._move_unasked)
        desk.changed.connect(self.stop)

    @property
    def due(self) -> bool:
        match = self._desk.match
        state = match.state
        return not (match.wait or state.paused) and any(
            state.fighters[seat].sparring for seat in match.game.to_act(state)
        )

    def consider(self, may: bool) -> None:
        """After an undo they wait, or their move could never be undone."""
        self.start() if may and self.due and not self._desk.match.redo_title else self.stop()

    def move(self) -> None:
        from ringside.engine.odds.forecast import sparring_move

        match = self._desk.match
        if self.due and (command := sparring_move(match.game, match.state, match.limits, match.source)):
            self._desk.command(command)

    def _move_unasked(self) -> None:
        if self._page.isVisible():
            self.move()
