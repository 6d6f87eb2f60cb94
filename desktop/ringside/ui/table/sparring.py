"""Making a sparring partner's moves, at a pace that can be followed."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ringside.ui.context.context import Context

PAUSE_MS = 700


class Sparring(QTimer):
    def __init__(self, context: Context, page: QWidget) -> None:
        super().__init__(page, singleShot=True, interval=PAUSE_MS)
        self._context, self._page = context, page
        self.timeout.connect(self._move_unasked)
        context.signals.changed.connect(self.stop)

    @property
    def due(self) -> bool:
        match = self._context.controller.match
        state = match.state
        return not (match.wait or state.paused) and any(
            state.fighters[seat].sparring for seat in match.game.rules.to_act(state)
        )

    def consider(self, may: bool) -> None:
        """After an undo they wait, or their move could never be undone."""
        self.start() if may and self.due and not self._context.controller.redo_title else self.stop()

    def move(self) -> None:
        from ringside.analysis.forecast import sparring_move

        match = self._context.controller.match
        if self.due and (command := sparring_move(match.game, match.state, match.limits, match.source)):
            self._context.controller.command(command)

    def _move_unasked(self) -> None:
        if self._page.isVisible():
            self.move()
