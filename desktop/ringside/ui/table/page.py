"""The table: cards and tray, the panel for what happens next, the command bar and the log."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QSizePolicy

from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command
from ringside.engine.model.events import SIGNALS
from ringside.engine.presentation.log import entries_at
from ringside.ui import games, theme
from ringside.ui.context.context import Context
from ringside.ui.stage.stage import Stage
from ringside.ui.stage.tracker import MOST_BESIDE_TRAY, Tracker
from ringside.ui.table.command_bar import CommandBar
from ringside.ui.table.forms.roll_form import RollForm
from ringside.ui.table.log_view import LogView
from ringside.ui.table.panels.milestones import ResultPanel, StartPanel
from ringside.ui.table.panels.panel import Panel
from ringside.ui.table.sparring import Sparring
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.basics import ENTER_KEYS, announce, label, tip
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.fields.retyping import Typed, retype_in, typing_in
from ringside.ui.widgets.layouts import column, discard, frame, pane, row, scrolling_pane, settle_layouts

if TYPE_CHECKING:
    from ringside.ui.table.forms.gm_forms import GmForm
    from ringside.ui.table.odds_strip import WinStrip

SHORT = 660  # a page lower than this has compact cards, to leave room for every move
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


class TablePage(BasePage):
    revealed = Signal()  # the page has caught up with the match

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.tracker, self.tray, self.log, self.bar = (
            Tracker(context.portrait),
            Stage(context),
            LogView(),
            CommandBar(context, self),
        )
        self.tray.hint = "Dice land here"
        tip(self.log, "Click an entry to amend a roll, or to narrate it.")
        self.problem = label(kind="problem", wrap=True)
        self.problem.setContentsMargins(theme.PAD, 0, theme.PAD, 0)
        self.dice_mode = Toggles("Everyone's dice", {"app": "App dice", "table": "Table dice"})
        self.roll_form, self.start, self.result = RollForm(context), StartPanel(context), ResultPanel(context)
        self.game_panel = Panel(context)
        self._game: AnyGame | None = None
        self.panel = self.game_panel
        self.form: GmForm | None = None
        self._tray_aside: bool | None = None
        self.sparring = Sparring(context, self)
        self.odds: WinStrip | None = None
        self._consulting = QTimer(self, singleShot=True)
        self._consulting.timeout.connect(self._consult)
        self._announced: object = None
        self._lay_out()

        self.tracker.chosen.connect(self.correct)
        self.tray.landed.connect(self._reveal)
        self.log.chosen.connect(self.revisit)
        self.bar.pasted.connect(self._preview_paste)
        context.signals.annotated.connect(self._rewrite_log)
        self.bar.left.connect(self._focus_panel)
        self.dice_mode.edited.connect(self._change_dice_mode)
        context.signals.changed.connect(self._changed)
        context.signals.refused.connect(self._refused)
        context.signals.limits_added.connect(self._tell_limits)
        self.show_match()

    def _lay_out(self) -> None:
        self._panels = column(self.game_panel, self.roll_form, self.start, self.result, margin=theme.PAD)
        self._panels.setContentsMargins(theme.PAD, 10, 4, 8)
        for panel in (self.roll_form, self.start, self.result):
            panel.hide()
        middle = scrolling_pane(self._panels)
        typing = row(self.bar, self.dice_mode)
        typing.setContentsMargins(10, 5, 6, 5)
        typing.setStretch(0, 1)
        main = column(self.tracker, middle, self.problem, pane(typing), gap=10)
        main.setStretch(1, 1)
        log = column(self.log)
        log.setContentsMargins(theme.PAD, theme.PAD, 2, 10)
        self._aside = column(pane(log), gap=10)
        self._aside.setStretch(0, 1)
        self._side = frame(self._aside)
        self.setLayout(row(main, self._side, gap=theme.GAP))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(max(250, round(self.width() * 0.26)))
        short = self.height() < SHORT
        self.tray.setMinimumHeight(170 if short else max(230, round(self.height() * 0.3)))
        if short != self.tracker.compact and self.context.controller.is_open:
            self.tracker.compact = short
            self.refresh()

    def refresh(self) -> None:
        """Show the match. While dice roll this waits, so that nothing gives the result away."""
        if self.tray.rolling:
            return
        match = self.context.controller.view
        state = match.state
        self._place_tray(aside=len(state.present) > MOST_BESIDE_TRAY)
        self.tracker.refresh(match)
        self.log.refresh(match)
        self._announce()
        modes = {fighter.dice for fighter in state.present}
        self.dice_mode.set_text(modes.pop() if len(modes) == 1 else "")
        usual = self.result if state.over else self.game_panel if state.round else self.start
        self._show(self.form or (self.roll_form if match.wait else usual))
        if footer := self.game_panel.footer:
            footer.hide() if self.form or match.wait or not state.round else footer.refresh()
        self.sparring.consider(not self.form)
        if self.context.store.settings.odds:
            self._consulting.start(20 if self.odds else 250)  # after the repaint, and at first after the launch
        self.revealed.emit()

    def typed(self) -> Typed:
        return typing_in(self)

    def retype(self, typed: Typed) -> None:
        retype_in(self, typed)

    def restyle(self) -> None:
        self.problem.hide()
        self._rewrite_log()

    def revisit(self, index: int | None = None) -> None:
        """Amend or narrate a step; by default, the latest."""
        from ringside.ui.table.forms.step_form import StepForm

        if cursor := self.context.controller.view.history.cursor:
            self.open_form(partial(StepForm, index=cursor - 1 if index is None else index))

    def correct(self, seat: int) -> None:
        from ringside.ui.table.forms.gm_forms import CorrectionForm

        if self.context.controller.view.state.over:
            self._refused("The match is over. Undo to reopen it.")
        else:
            self.open_form(partial(CorrectionForm, seat=seat))

    def open_form(self, make: "Callable[[Context], GmForm]") -> None:
        self._drop_form()
        self.form = make(self.context)
        self.form.closed.connect(self._close_form)
        self._panels.addWidget(self.form)
        self.tray.finish()
        self.refresh()
        self.form.setFocus()
        if isinstance(box := self.form.focusWidget(), QLineEdit):  # ready to be typed over
            box.selectAll()

    def showEvent(self, event: QShowEvent) -> None:
        self.sparring.consider(self.context.controller.is_open and not self.form)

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
        """Take up the match that the context has just opened."""
        self._drop_form()
        if (game := self.context.controller.view.game) is not self._game:
            for old in filter(None, (self.game_panel, self.game_panel.footer)):
                discard(old)
            self._game, self.game_panel = game, games.panel(game, self.context)
            self.game_panel.hide()
            for new in filter(None, (self.game_panel, self.game_panel.footer)):
                self._panels.addWidget(new)
        self.bar.start_history()
        self._announced = None
        self._changed(thrown=False, afresh=True)

    def _changed(self, thrown: bool, afresh: bool = False) -> None:
        self.problem.hide()
        self._drop_form()
        self.tray.follow(self.context.controller.view, thrown, afresh)

    def _rewrite_log(self) -> None:
        self.log.rewrite(self.context.controller.view)

    def _reveal(self) -> None:
        self.refresh()
        settle_layouts()

    def _consult(self) -> None:
        if not self.odds:
            from ringside.ui.table.odds_strip import WinStrip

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
        match = self.context.controller.view
        index = match.history.cursor - 1
        if index >= 0 and (events := match.history.steps[index].events) is not self._announced:
            said = [entry.text for entry in entries_at(match, index)]
            if said and self._announced is not None:
                announce(self, " ".join(said))
                if match.history.steps[index].verb in SIGNALS:
                    self._refused(said[0], "warn" if match.history.steps[index].verb == "slow" else "good")
            self._announced = events

    def _preview_paste(self, text: str) -> None:
        from ringside.ui.table.forms.paste_form import PasteForm

        form = PasteForm(self.context, text)
        form.left_over.connect(self.bar.setPlainText)
        self.open_form(lambda context: form)

    def _tell_limits(self) -> None:
        from ringside.ui.widgets.fields.limits import limits_text

        self._refused(limits_text(self.context.controller.view), "warn")

    def _refused(self, reason: str, tone: str = "bad") -> None:
        self.problem.setStyleSheet(f"color: {theme.tone(tone)}")
        self.problem.setText(reason)
        self.problem.show()
        announce(self, reason)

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
        switch = "on" if self.dice_mode.text() == "table" else "off"
        self.context.controller.command(Command("tabledice", words=(switch,)))

    def _place_tray(self, aside: bool) -> None:
        if aside != self._tray_aside:
            self._tray_aside = aside
            self.tray.setSizePolicy(
                QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed if aside else QSizePolicy.Policy.Ignored
            )
            self._aside.insertWidget(0, self.tray) if aside else self.tracker.hold_tray(self.tray)
