"""A tray that follows a match, and says when the rest of the screen may catch up with it."""

from PySide6.QtCore import QSignalBlocker, Qt

from ringside.control.view import View
from ringside.ui.context.context import Context
from ringside.ui.stage.throws import latest_throw
from ringside.ui.tray.tray import Tray


class Stage(Tray):
    """`landed` follows every `follow`: at once, or when the dice stop."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._cursor = context, 0
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def follow(self, match: View, thrown: bool, afresh: bool = False) -> None:
        throw, latest = latest_throw(match)
        cursor, before = match.history.cursor, self._cursor
        self._cursor = cursor
        flips = throw and cursor > before and not afresh and any(group.card for group in throw.groups)
        if throw and latest and (thrown or flips):
            with QSignalBlocker(self):  # a roll that is still in the air must not reveal this one
                self.finish()
            self.speed = self._context.store.settings.dice_speed
            self.throw(throw)
        else:
            self.show_at_rest(throw)
            self.landed.emit()
