"""The two ways in which a hint or a review leaves the GM's window."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication, QHideEvent
from PySide6.QtWidgets import QWidget

from ringside.ui.context.advice import Advice
from ringside.ui.context.context import Context
from ringside.ui.widgets.basics import Button
from ringside.ui.widgets.layouts import row


class Sharing(QWidget):
    """The player screen shows it only while these buttons are in view, and until the match moves on."""

    def __init__(self, context: Context, advice: Callable[[], Advice], kind: str = "") -> None:
        super().__init__()
        self._signals, self._advice = context.signals, advice
        self.copy = Button("Copy", self._copy, kind, "To paste to a player, or to the whole table.")
        self.shown = Button("Show the players", kind=kind, help="On the player screen, until you switch this off.")
        self.shown.setCheckable(True)
        self.shown.toggled.connect(self._share)
        self.setLayout(row(self.copy, self.shown, gap=6))
        for signal in (context.signals.changed, context.signals.opened):
            signal.connect(self.stop)

    def hideEvent(self, event: QHideEvent) -> None:
        self.stop()

    def stop(self) -> None:
        self.shown.setChecked(False)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._advice().text)

    def _share(self, shown: bool) -> None:
        self._signals.advice_shared.emit(self._advice() if shown else None)
