"""The controller's news as Qt signals, which let go of a widget when it is deleted."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from ringside.control.listeners import Listeners
from ringside.ui.context.navigator import Navigator, Page


class MatchSignals(QObject):
    opened = Signal()  # or closed
    changed = Signal(bool)  # whether the app has just thrown dice
    refused = Signal(str)
    annotated = Signal()
    advice_shared = Signal(object)  # a hint or a review for the player screen; None takes it away
    struck = Signal()
    limits_added = Signal()
    asked = Signal(object)
    undo_needs_consent = Signal()
    saving_changed = Signal()
    folder_replaced = Signal()  # as by a restore: whatever was read from it is out of date
    phones_changed = Signal(str)  # a few words for the top bar, and none while they are off
    indexing = Signal(int, int)

    def listeners(self, navigator: Navigator) -> Listeners:
        return Listeners(
            opened=self.opened.emit,
            changed=self.changed.emit,
            refused=self.refused.emit,
            told=navigator.tell,
            annotated=self.annotated.emit,
            struck=self.struck.emit,
            limits_added=self.limits_added.emit,
            asked=self.asked.emit,
            undo_needs_consent=self.undo_needs_consent.emit,
            saving_changed=self.saving_changed.emit,
            table_wanted=partial(navigator.go, Page.TABLE),
        )
