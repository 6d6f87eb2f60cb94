"""The table: cards and tray, the panel for what happens next, the command bar and the log."""

from functools import partial

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from ringside.engine.model.command import Command
from ringside.engine.model.events import Common
from ringside.engine.presentation.log import entries_at
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.panels.keys import keys_meant
from ringside.ui.panels.panel import Panel
from ringside.ui.panels.zoom import zoom_for, zoom_text
from ringside.ui.stage.stage import Stage
from ringside.ui.stage.tracker import MOST_BESIDE_TRAY, Tracker
from ringside.ui.table.command_bar import CommandBar
from ringside.ui.table.log_pane import LogPane
from ringside.ui.table.panel_stack import PanelStack
from ringside.ui.table.sparring import Sparring
from ringside.ui.widgets.base_page import BasePage, Control
from ringside.ui.widgets.basics import announce, label, tip
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.layouts import column, frame, pane, row, settle_layouts, stretching
lazy from ringside.ui.table.forms.gauge_editor import GaugeEditor
lazy from ringside.ui.table.forms.gm_forms import CorrectionForm
lazy from ringside.ui.table.forms.step_form import StepForm
lazy from ringside.ui.table.gm_menu import fill
lazy from ringside.ui.table.odds_strip import WinStrip
lazy from ringside.ui.widgets.fields.limits import limits_text
lazy from ringside.ui.widgets.fields.retyping import Typed, retype_in, typing_in

_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_SIGNAL_TONES: dict[str, str] = {Common.SLOW: "warn", Common.O_CARD: "good"}
MATCH_IS_OVER = "The match is over. Undo to reopen it."


class TablePage(BasePage):
    """The forms and the odds are imported when first wanted, to keep them off the start-up path."""

    revealed = Signal()  # the page has caught up with the match

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.tracker = Tracker(context.portrait)
        self.tray = Stage(context)
        self.tray.hint = "Dice land here"
        self.panels = PanelStack(context, self)
        self.log_pane = LogPane(context)
        self.log = self.log_pane.log
        tip(self.log, "Click an entry to amend it, or to narrate it.")
        self.bar = CommandBar(context, self)
        self.problem = label(kind="problem", wrap=True)
        self.problem.setContentsMargins(theme.PAD, 0, theme.PAD, 0)
        self.dice_mode = Toggles("Everyone's dice", {"app": "App dice", "table": "Table dice"})
        self.sparring = Sparring(context, self)
        self.odds: WinStrip | None = None
        self._gauge_editor: GaugeEditor | None = None
        self._tray_aside: bool | None = None
        self._consulting = QTimer(self, singleShot=True)
        self._announced: object = None
        self._lay_out()
        self._connect()
        self.show_match()

    def _lay_out(self) -> None:
        typing = stretching(row(self.bar, self.dice_mode), 0)
        typing.setContentsMargins(10, 5, 6, 5)
        main = column(self.tracker, self.panels, self.problem, pane(typing), gap=10)
        main.setStretchFactor(self.panels, 1000)  # up to its own limit; the stage takes the rest
        main.setStretchFactor(self.tracker, 1)
        self._aside = stretching(column(pane(column(self.log_pane)), gap=10), 0)
        self._side = frame(self._aside)
        self.setLayout(row(main, self._side, gap=theme.GAP))

    def _connect(self) -> None:
        self._consulting.timeout.connect(self._consult)
        self.tracker.chosen.connect(self._card_clicked)
        self.tracker.gauge_chosen.connect(self._gauge_clicked)
        self.panels.targets_offered.connect(self.tracker.mark_targets)
        self.tray.landed.connect(self._reveal)
        self.panels.form_opened.connect(self._form_opened)
        self.panels.form_closed.connect(self._form_closed)
        self.log.chosen.connect(self.revisit)
        self.log_pane.left.connect(self.panels.focus_panel)
        self.bar.left.connect(self.panels.focus_panel)
        self.dice_mode.edited.connect(self._change_dice_mode)
        signals = self.context.signals
        signals.annotated.connect(self._rewrite_log)
        signals.changed.connect(self._changed)
        signals.refused.connect(self._refused)
        signals.struck.connect(self.bar.start_history)
        signals.limits_added.connect(self._tell_limits)

    @property
    def game_panel(self) -> Panel:
        return self.panels.game_panel

    def show_match(self) -> None:
        """Take up the match that the controller has just opened."""
        self._close_gauge_editor()
        self.panels.take_up_match()
        self.bar.start_history()
        self._announced = None
        self.problem.hide()
        self.tray.follow(self.context.controller.view, False, afresh=True)

    def refresh(self) -> None:
        """Show the match. While dice roll this waits, so that nothing gives the result away."""
        if self.tray.rolling:
            return
        view = self.context.controller.view
        self._place_tray(aside=len(view.state.present) > MOST_BESIDE_TRAY)
        self.tracker.refresh(view)
        self.log_pane.refresh(view)
        self._announce()
        modes = {fighter.dice for fighter in view.state.present}
        self.dice_mode.set_text(modes.pop() if len(modes) == 1 else "")
        self.panels.refresh()
        self.sparring.consider(not self.panels.form)
        if self.context.store.settings.odds:
            self._consulting.start(20 if self.odds else 250)  # after the repaint, and at first after the launch
        self.revealed.emit()

    def controls(self) -> dict[Control, QWidget]:
        controls: dict[Control, QWidget] = {Control.WRITE: self.log_pane.box}
        if self.odds and self.odds.hint.isVisible():
            controls[Control.HINT] = self.odds.hint
        return controls

    def typed(self) -> Typed:
        return typing_in(self)

    def retype(self, typed: Typed) -> None:
        retype_in(self, typed)

    def restyle(self) -> None:
        self.problem.hide()
        self._rewrite_log()
        self.refresh()

    def fill_gm_menu(self, menu: QMenu) -> None:
        fill(menu, self.context, self.panels.open_form, self.sparring)

    def revisit(self, index: int | None = None) -> None:
        """Amend or narrate a step; by default, the latest."""
        if self.context.controller.view.history.cursor:
            self.panels.open_form(partial(StepForm, index=index))

    def correct(self, seat: int) -> None:
        if self.context.controller.view.state.over:
            self._refused(MATCH_IS_OVER)
        else:
            self.panels.open_form(partial(CorrectionForm, seat=seat))

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.width()
        self._side.setFixedWidth(round(max(250, min(0.26 * width, 180 + 0.12 * width))))
        zoom = zoom_for(self.size())
        self.panels.fit_page(zoom)
        self.log.set_zoom(zoom)
        zoom_text(self.dice_mode, zoom)
        self._close_gauge_editor()

    def showEvent(self, event: QShowEvent) -> None:
        self.sparring.consider(self.context.controller.is_open and not self.panels.form)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would repaint the whole page, each time that the keys pass between it and a roll's box."""

    focusOutEvent = focusInEvent

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.bar.setFocus()
            self.bar.paste()
        elif event.modifiers() & _COMMAND_KEYS or event.isAutoRepeat():
            event.ignore()
        elif event.text() in ("/", "!"):
            self.bar.setFocus()
            self.bar.insertPlainText(event.text().strip("/"))
            self.bar.suggest()
        elif not any(self.panels.current.press(key) for key in keys_meant(event)):
            event.ignore()

    def _card_clicked(self, seat: int) -> None:
        if not self.panels.current.choose_target(seat):
            self.correct(seat)

    def _gauge_clicked(self, seat: int, key: str, place: QRect) -> None:
        if self.panels.current.choose_target(seat):
            return
        if self.context.controller.view.state.over:
            self._refused(MATCH_IS_OVER)
            return
        if not self._gauge_editor:
            self._gauge_editor = GaugeEditor(self.context, self)
            self._gauge_editor.closed.connect(self._close_gauge_editor)
        self._gauge_editor.open_on(seat, key, place.translated(self.tracker.pos()))

    def _close_gauge_editor(self) -> None:
        if self._gauge_editor and not self._gauge_editor.isHidden():
            self.panels.focus_panel()
            self._gauge_editor.hide()

    def _changed(self, thrown: bool) -> None:
        view, form = self.context.controller.view, self.panels.form
        self.problem.hide()
        if form and (view.state.paused or not form.still_fits()):
            self.panels.drop_form()
        self.tray.follow(view, thrown)

    def _form_opened(self) -> None:
        self.tray.finish()
        self.refresh()

    def _form_closed(self) -> None:
        self.problem.hide()
        self.refresh()

    def _rewrite_log(self) -> None:
        self.log_pane.rewrite(self.context.controller.view)

    def _reveal(self) -> None:
        self.refresh()
        settle_layouts()

    def _consult(self) -> None:
        if not self.odds:
            self.odds = WinStrip(self.context)
            self._aside.insertWidget(self._aside.count() - 1, self.odds)
            self.context.live_odds.odds_changed.connect(self._show_odds)
        if not self.tray.rolling:
            self.odds.setVisible(self.context.controller.view.state.round > 0)
            self.context.live_odds.consult()
            self._show_odds()

    def _show_odds(self) -> None:
        self.game_panel.show_odds(self.context.live_odds.odds)

    def _announce(self) -> None:
        view = self.context.controller.view
        index = view.history.cursor - 1
        if index < 0 or (step := view.history.steps[index]).events is self._announced:
            return
        said = [entry.text for entry in entries_at(view, index)]
        if said and self._announced is not None:
            announce(self, " ".join(said))
            if step.verb in _SIGNAL_TONES:
                self._tell(said[0], _SIGNAL_TONES[step.verb])
        self._announced = step.events

    def _tell_limits(self) -> None:
        self._tell(limits_text(self.context.controller.view), "warn")

    def _refused(self, reason: str) -> None:
        self._tell(reason, "bad")

    def _tell(self, text: str, tone: str) -> None:
        self.problem.setStyleSheet(f"color: {theme.tone(tone)}")
        self.problem.setText(text)
        self.problem.show()
        announce(self, text)

    def _change_dice_mode(self) -> None:
        switch = "on" if self.dice_mode.text() == "table" else "off"
        self.context.controller.command(Command("tabledice", words=(switch,)))

    def _place_tray(self, aside: bool) -> None:
        if aside == self._tray_aside:
            return
        self._tray_aside = aside
        if aside:
            self.tray.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._aside.insertWidget(0, self.tray)
        else:
            self.tray.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self.tracker.hold_tray(self.tray)
