"""The table: cards and tray, the panel for what happens next, the command bar and the log."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from ringside.ui import games, theme
from ringside.ui.desk import Desk
from ringside.ui.table.command_bar import CommandBar
from ringside.ui.table.log_view import LogView
from ringside.ui.table.milestones import ResultPanel, StartPanel
from ringside.ui.table.panel import Panel
from ringside.ui.table.roll_form import RollForm
from ringside.ui.table.throws import latest_throw
from ringside.ui.table.tracker import MOST_BESIDE_TRAY, Tracker
from ringside.ui.tray.tray import Tray
from ringside.ui.widgets.basics import ENTER_KEYS, column, discard, frame, label, row, scrolled
from ringside.ui.widgets.editors import Toggles

if TYPE_CHECKING:
    from ringside.ui.table.gm_forms import GmForm

TRAY_HEIGHT = 230
_SKIPS = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride, QEvent.Type.MouseButtonPress)
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


class TablePage(QWidget):
    revealed = Signal()  # the page has caught up with the match

    def __init__(self, desk: Desk, go: Callable[[str], None]) -> None:
        super().__init__()
        self.desk = desk
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.tracker, self.tray, self.log, self.bar = Tracker(desk.portrait), Tray(), LogView(), CommandBar(desk, self)
        self.tray.hint = "Dice land here"
        self.problem = label(kind="problem", wrap=True)
        self.problem.setContentsMargins(theme.PAD, 0, theme.PAD, 0)
        self.dice_mode = Toggles("Everyone's dice", {"app": "App dice", "table": "Table dice"})
        self.roll_form, self.start, self.result = RollForm(desk), StartPanel(desk), ResultPanel(desk, go)
        self.game_panel = Panel(desk)
        self.panel = self.game_panel
        self.form: GmForm | None = None
        self._tray_aside: bool | None = None
        self._lay_out()

        self.tracker.chosen.connect(self.correct)
        self.tray.landed.connect(self.refresh)
        self.bar.left.connect(self._focus_panel)
        self.dice_mode.edited.connect(self._change_dice_mode)
        desk.changed.connect(self._changed)
        desk.refused.connect(self._refused)
        desk.limits_added.connect(self._tell_limits)
        self.show_match()

    def _lay_out(self) -> None:
        self._panels = column(self.game_panel, self.roll_form, self.start, self.result, margin=theme.PAD)
        for panel in (self.roll_form, self.start, self.result):
            panel.hide()
        middle = frame(column(scrolled(frame(self._panels))), "panel")
        typing = row(self.bar, self.dice_mode)
        typing.setContentsMargins(10, 5, 6, 5)
        typing.setStretch(0, 1)
        main = column(self.tracker, middle, self.problem, frame(typing, "panel"), gap=10)
        main.setStretch(1, 1)
        log = column(self.log)
        log.setContentsMargins(theme.PAD, theme.PAD, 2, 10)
        self._aside = column(frame(log, "panel"), gap=10)
        self._aside.setStretch(0, 1)
        self._side = frame(self._aside)
        self.setLayout(row(main, self._side, gap=theme.GAP))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(max(280, round(self.width() * 0.26)))

    def refresh(self) -> None:
        """Show the match. While dice roll this waits, so that nothing gives the result away."""
        if self.tray.rolling:
            return
        if app := QApplication.instance():
            app.removeEventFilter(self)
        match = self.desk.match
        state = match.state
        self._place_tray(aside=len(state.present) > MOST_BESIDE_TRAY)
        self.tracker.refresh(match, secrets=not self.desk.secret_picks)
        self.log.refresh(match)
        modes = {fighter.dice for fighter in state.present}
        self.dice_mode.set_text(modes.pop() if len(modes) == 1 else "")
        usual = self.result if state.over else self.game_panel if state.round else self.start
        self._show(self.form or (self.roll_form if match.wait else usual))
        if footer := self.game_panel.footer:
            footer.hide() if self.form or match.wait or not state.round else footer.refresh()
        self.revealed.emit()

    def correct(self, seat: int) -> None:
        from ringside.ui.table.gm_forms import CorrectionForm

        if self.desk.match.state.over:
            self._refused("The match is over. Undo to reopen it.")
        else:
            self.open_form(partial(CorrectionForm, seat=seat))

    def open_form(self, make: "Callable[[Desk], GmForm]") -> None:
        self._drop_form()
        self.form = make(self.desk)
        self.form.closed.connect(self._close_form)
        self._panels.addWidget(self.form)
        self.refresh()
        self.form.setFocus()

    def set_dice_speed(self, speed: float) -> None:
        self.desk.store.settings.dice_speed = speed
        self.desk.store.save_settings()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SKIPS:
            self.tray.finish()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        named = "Return" if event.key() in ENTER_KEYS else "Escape" if event.key() == Qt.Key.Key_Escape else ""
        if event.matches(QKeySequence.StandardKey.Paste):
            self.bar.setFocus()
            self.bar.paste()
        elif event.modifiers() & _COMMAND_KEYS or event.isAutoRepeat():
            event.ignore()
        elif event.text() in ("/", "!"):
            self.bar.setFocus()
            self.bar.insertPlainText(event.text().strip("/"))
            self.bar.suggest()
        elif not self.panel.press(named or event.text().upper()):
            event.ignore()

    def show_match(self) -> None:
        """Take up the match that the desk has just opened."""
        self._drop_form()
        for old in filter(None, (self.game_panel, self.game_panel.footer)):
            discard(old)
        self.game_panel = games.panel(self.desk.match.game, self.desk)
        self.game_panel.hide()
        for new in filter(None, (self.game_panel, self.game_panel.footer)):
            self._panels.addWidget(new)
        self.bar.start_history()
        self._cursor = self.desk.match.history.cursor
        self._changed(thrown=False)

    def _changed(self, thrown: bool) -> None:
        self.problem.hide()
        self._drop_form()
        throw, fresh = latest_throw(self.desk.match)
        cursor, before = self.desk.match.history.cursor, self._cursor
        self._cursor = cursor
        flips = throw and cursor > before and any(group.card for group in throw.groups)
        if throw and fresh and (thrown or flips) and (app := QApplication.instance()):
            self.tray.blockSignals(True)  # a roll that is still in the air must not reveal this one
            self.tray.finish()
            self.tray.blockSignals(False)
            app.installEventFilter(self)
            self.tray.speed = self.desk.store.settings.dice_speed
            self.tray.throw(throw)
        else:
            self.tray.show_at_rest(throw)
            self.refresh()

    def _tell_limits(self) -> None:
        from ringside.ui.widgets.limits import limits_text

        self._refused(limits_text(self.desk.match), theme.WARN)

    def _refused(self, reason: str, colour: str = theme.BAD) -> None:
        self.problem.setStyleSheet(f"color: {colour}")
        self.problem.setText(reason)
        self.problem.show()

    def _show(self, panel: Panel) -> None:
        typing = self.bar.hasFocus() and (panel is not self.roll_form or bool(self.bar.toPlainText()))
        focused = QApplication.focusWidget()
        panel.refresh()
        if changed := panel is not self.panel:
            if self.panel in (self.game_panel, self.roll_form, self.start, self.result):
                self.panel.hide()
            self.panel = panel
        panel.show()
        vanished = focused and not focused.isVisible()  # Qt hands its focus to the next button, where Space would click
        if not typing and (changed or vanished or panel is self.roll_form):
            self._focus_panel()

    def _focus_panel(self) -> None:
        self.setFocusProxy(self.panel if self.panel.focusProxy() else None)  # type: ignore[arg-type]
        if self.isVisible():
            self.setFocus()

    def _drop_form(self) -> None:
        if self.form:
            self.setFocusProxy(None)  # type: ignore[arg-type]
            self.setFocus()  # or hiding the form would hand the keys to whatever comes next
            self._panels.removeWidget(self.form)
            discard(self.form)
            self.form = None

    def _close_form(self) -> None:
        self._drop_form()
        self.problem.hide()
        self.refresh()

    def _change_dice_mode(self) -> None:
        self.desk.send(f"!tabledice {'on' if self.dice_mode.text() == 'table' else 'off'}")

    def _place_tray(self, aside: bool) -> None:
        if aside != self._tray_aside:
            self._tray_aside = aside
            self.tray.setMinimumHeight(TRAY_HEIGHT)
            self.tray.setSizePolicy(
                QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed if aside else QSizePolicy.Policy.Ignored
            )
            self._aside.insertWidget(0, self.tray) if aside else self.tracker.hold_tray(self.tray)
