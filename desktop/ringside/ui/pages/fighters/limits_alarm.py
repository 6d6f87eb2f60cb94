"""Says, for as long as it is so, that the players' limits are not known."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from ringside.storage.roster.limits_file import LimitsLost, LimitsUnreadable
from ringside.storage.roster.player_edits import confirm_limits_entered
from ringside.storage.roster.roster import Roster
from ringside.ui.widgets.basics import Button, label
from ringside.ui.widgets.layouts import row, stretching


class LimitsAlarm(QFrame):
    edited = Signal()

    def __init__(self, roster: Roster) -> None:
        super().__init__()
        self.setProperty("kind", "banner")
        self._roster = roster
        self._message = label(kind="problem", wrap=True)
        self._confirm = Button("Everyone's limits are entered", self._confirmed, "primary")
        self.setLayout(stretching(row(self._message, self._confirm, margin=10), 0))
        self.hide()

    def refresh(self) -> None:
        try:
            self._roster.check_limits()
        except LimitsUnreadable as error:
            self._message.setText(str(error))
            self._confirm.setVisible(isinstance(error, LimitsLost))
            self.show()
        else:
            self.hide()

    def _confirmed(self) -> None:
        confirm_limits_entered(self._roster)
        self.edited.emit()
