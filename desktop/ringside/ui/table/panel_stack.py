"""The middle of the table, which shows one panel at a time and keeps the keyboard with it."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from ringside.engine.game.game import AnyGame
from ringside.engine.model.rolls import RulingRequest
from ringside.ui import games, theme
from ringside.ui.context.context import Context
from ringside.ui.panels.panel import Panel
from ringside.ui.widgets.layouts import column, discard, frame, pane, scrolled
lazy from ringside.ui.table.forms.gm_form import GmForm
lazy from ringside.ui.table.forms.roll_form import RollForm
lazy from ringside.ui.table.forms.ruling_form import RulingForm
lazy from ringside.ui.table.result.panel import ResultPanel
lazy from ringside.ui.table.start_panel import StartPanel

USUAL_HEIGHT = 320
type MakeForm = Callable[[Context], GmForm]


class PanelStack(QWidget):
    """It is as tall as its panel needs. In play it never shrinks, so that the stage above it stays still."""

    form_opened = Signal()
    form_closed = Signal()
    targets_offered = Signal(object)

    def __init__(self, context: Context, page: QWidget) -> None:
        super().__init__()
        self._context, self._page = context, page
        self._for_any_game: list[Panel] = []  # each is made when first wanted, to keep it off the start-up path
        self._waits = False  # for a roll or a ruling
        self.game_panel = self.current = Panel(context)
        self.form: GmForm | None = None
        self._game: AnyGame | None = None
        self._zoom = 1.0
        self._needed = self._tallest_in_play = 0
        self._column = column(self.game_panel)
        self._column.setContentsMargins(theme.PAD, 10, 4, 10)
        self._content = frame(self._column)
        self.setLayout(column(pane(column(scrolled(self._content)))))
        self._content.installEventFilter(self)

    @cached_property
    def start(self) -> StartPanel:
        return self._taken_in(StartPanel(self._context))

    @cached_property
    def roll_form(self) -> RollForm:
        return self._taken_in(RollForm(self._context))

    @cached_property
    def ruling_form(self) -> RulingForm:
        return self._taken_in(RulingForm(self._context))

    @cached_property
    def result(self) -> ResultPanel:
        return self._taken_in(ResultPanel(self._context))

    def take_up_match(self) -> None:
        self.drop_form()
        self._needed = self._tallest_in_play = 0
        game = self._context.controller.view.game
        if game is self._game:
            return
        self.game_panel.set_aside()
        for old in self._game_parts():
            discard(old)
        self._game, self.game_panel = game, games.panel(game, self._context)
        self.game_panel.targets_offered.connect(self.targets_offered)
        for part in self._game_parts():
            part.hide()
            self._column.addWidget(part)
            part.set_zoom(self._zoom)
        self._column.setStretchFactor(self.game_panel, 1)

    def refresh(self) -> None:
        if self.current is self.game_panel or self._waits:  # only now is its last layout sure to have settled
            self._tallest_in_play = max(self._tallest_in_play, self._needed)
        view = self._context.controller.view
        panel, focused = self._panel_due(), QApplication.focusWidget()
        box_before = panel.focusProxy()
        panel.refresh()
        changed = panel is not self.current or panel.focusProxy() is not box_before
        if panel is not self.current and self.current in (self.game_panel, *self._for_any_game):
            self.current.set_aside()
            self.current.hide()
        self.current, self._waits = panel, bool(view.wait and not self.form)
        panel.show()
        if footer := self.game_panel.footer:
            if self.form or view.wait or not view.state.round:
                footer.hide()
            else:
                footer.refresh()
        vanished = focused and not focused.isVisible()  # Qt hands its focus to the next button, where Space would click
        if (changed or vanished or self._waits) and not self._keeps_keyboard(focused):
            self.focus_panel()

    def fit_page(self, zoom: float) -> None:
        self._needed = self._tallest_in_play = 0
        if zoom != self._zoom:
            self._zoom = zoom
            for panel in filter(None, (*self._for_any_game, *self._game_parts(), self.form)):
                panel.set_zoom(zoom)
        QApplication.postEvent(self._content, QEvent(QEvent.Type.LayoutRequest))

    def focus_panel(self) -> None:
        self._page.setFocusProxy(self.current if self.current.focusProxy() else None)  # type: ignore[arg-type]
        if self._page.isVisible():
            self._page.setFocus()

    def open_form(self, make: MakeForm) -> None:
        self.drop_form()
        self.form = form = make(self._context)
        form.closed.connect(self._close_form)
        self._column.addWidget(form)
        form.set_zoom(self._zoom)
        self.form_opened.emit()
        form.setFocus()
        if isinstance(box := form.focusWidget(), QLineEdit):  # ready to be typed over
            box.selectAll()

    def drop_form(self) -> None:
        if self.form:
            self._page.setFocusProxy(None)  # type: ignore[arg-type]
            self._page.setFocus()  # or hiding the form would hand the keys to whatever comes next
            self._column.removeWidget(self.form)
            discard(self.form)
            self.form = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit_height()
        return False

    def _taken_in[P: Panel](self, panel: P) -> P:
        panel.hide()
        self._column.insertWidget(0, panel)
        self._for_any_game.append(panel)
        panel.set_zoom(self._zoom)
        return panel

    def _keeps_keyboard(self, box: QWidget | None) -> bool:
        """A box elsewhere on the page keeps it while it holds any text. An empty one gives way to a due roll."""
        if not isinstance(box, QLineEdit | QPlainTextEdit) or not box.isVisible() or self.isAncestorOf(box):
            return False
        text = box.text() if isinstance(box, QLineEdit) else box.toPlainText()
        return bool(text) or not self._waits

    def _fit_height(self) -> None:
        needed = self._column.totalMinimumSize().height()
        if self._column.hasHeightForWidth():
            needed = max(needed, self._column.totalHeightForWidth(self._content.width()))
        self._needed = needed if self.isVisible() else 0
        self.setMaximumHeight(max(needed, self._tallest_in_play, round(USUAL_HEIGHT * self._zoom)))

    def _panel_due(self) -> Panel:
        view = self._context.controller.view
        if self.form:
            return self.form
        if view.wait:
            return self.ruling_form if isinstance(view.wait.due[0], RulingRequest) else self.roll_form
        if view.state.over:
            return self.result
        return self.game_panel if view.state.round else self.start

    def _game_parts(self) -> list[Panel]:
        return [part for part in (self.game_panel, self.game_panel.footer) if part]

    def _close_form(self) -> None:
        self.drop_form()
        self.form_closed.emit()
