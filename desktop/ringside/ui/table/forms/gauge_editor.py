"""Correcting a gauge where it stands on its card."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from ringside.control.table.gauge_entry import ADVICE, as_typed, gauge_command
from ringside.errors import Malformed
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.panels.roll_box import RollBox
from ringside.ui.widgets.basics import ENTER_KEYS, label
from ringside.ui.widgets.layouts import column, row, stretching

NARROWEST = 250


class GaugeEditor(QFrame):
    closed = Signal()

    def __init__(self, context: Context, page: QWidget) -> None:
        super().__init__(page)
        self._context, self._page = context, page
        self._seat, self._key = 0, ""
        self.setProperty("kind", "banner")
        self._title, self._advice = label(bold=True), label(ADVICE, 12, kind="muted", wrap=True)
        self.box = RollBox()
        self.box.setFont(theme.font(16, bold=True))
        self.box.installEventFilter(self)
        self.setLayout(column(stretching(row(self._title, self.box), 1), self._advice, gap=3, margin=8))

    def open_on(self, seat: int, key: str, place: QRect) -> None:
        view = self._context.controller.view
        gauge, fighter = view.game.info.gauges[key], view.state.fighters[seat]
        self._seat, self._key = seat, key
        self._title.setText(gauge.title)
        self._advice.setText(ADVICE)
        self._advice.setStyleSheet("")
        self.box.setAccessibleName(f"{gauge.title} of {fighter.name}")
        self.box.setText(as_typed(gauge.value(fighter)))
        self.box.selectAll()
        self.setFixedWidth(max(NARROWEST, place.width()))
        self.adjustSize()
        left = min(place.left(), self._page.width() - self.width())
        self.move(left, max(0, place.center().y() - self.height() // 2))
        self.show()
        self.raise_()
        self.box.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._apply()
        elif event.key() == Qt.Key.Key_Escape:
            self.closed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        left = isinstance(event, QFocusEvent) and event.lostFocus()
        if left and self.window().focusWidget() is not self.box:  # and not merely for another program
            self.hide()
        return False

    def _apply(self) -> None:
        view = self._context.controller.view
        gauge, fighter = view.game.info.gauges[self._key], view.state.fighters[self._seat]
        if self.box.text().strip() in ("", as_typed(gauge.value(fighter))):
            self.closed.emit()
            return
        try:
            command = gauge_command(gauge, fighter, self.box.text())
        except Malformed as error:
            self._advice.setText(str(error))
            self._advice.setStyleSheet(f"color: {theme.BAD}")
            self.adjustSize()
            return
        if self._context.controller.command(command):
            self.closed.emit()
