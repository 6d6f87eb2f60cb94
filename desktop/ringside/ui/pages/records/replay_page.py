"""Any match, step by step, with the tracker as it stood."""

from bisect import bisect_right
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QSlider

from ringside.control.view import view_for
from ringside.control.viewers import GM_AT_SHARED_SCREEN
from ringside.engine.match.match import Match
from ringside.engine.match.rematch import branch
from ringside.engine.model.events import Step
from ringside.engine.presentation.log import match_title, round_title
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.stage.log_view import LogView
from ringside.ui.stage.stage import Stage
from ringside.ui.stage.tracker import Tracker
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.basics import Button, Elided, label
from ringside.ui.widgets.layouts import column, pane, row, stretching

BETWEEN_MS = 900


class ReplayPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.tracker, self.tray, self.log = Tracker(context.portrait), Stage(context), LogView()
        self.title, self.place = Elided(size=15, bold=True), label(kind="muted")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Step")
        self.play = Button("Play", self._toggle, "primary", "Key: Space")
        self.play.setFixedWidth(76)
        self._playing, self._stops = False, [0]
        self._timer = QTimer(self, singleShot=True, interval=BETWEEN_MS)
        steps = row(
            self.play, Button("Back", partial(self._step, -1)), Button("Forward", partial(self._step, 1)), self.slider
        )
        fork = Button("Branch from here", self._branch, help="Play on from this moment, as a new exhibition match.")
        controls = pane(
            column(stretching(row(self.title, self.place, fork), 0), stretching(steps, 3), margin=theme.PAD)
        )
        main = stretching(column(self.tracker, self.tray, controls, gap=10), 1)
        self.setLayout(row(main, pane(column(self.log, margin=10), 320), gap=theme.GAP))
        self.setFocusProxy(self.slider)
        self.slider.valueChanged.connect(self._scrub)
        self.tray.landed.connect(self._show)
        self.log.chosen.connect(self._go_to)
        self._timer.timeout.connect(self._advance)

    def present(self, match: Match, cursor: int = 0) -> None:
        self._played = match.fork(match.history.cursor)
        self._whole = self.match = view_for(self._played, GM_AT_SHARED_SCREEN)
        history = self.match.history
        ends = (end for end in range(1, history.cursor + 1) if end == history.cursor or not history.steps[end].joined)
        self._stops = [
            end
            for end in ends
            if history.states[end].round and _worth_seeing(history.steps[history.group_start(end - 1) : end])
        ]
        self._stops = sorted({*self._stops, history.cursor})
        self.title.setText(match_title(match.state))
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, len(self._stops) - 1)
            self.slider.setValue(max(0, bisect_right(self._stops, cursor) - 1))
        self._scrub()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._toggle()
        else:
            event.ignore()

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_playing(False)

    def _scrub(self) -> None:
        self._set_playing(False)
        self._stage(moving=False)

    def _stage(self, moving: bool) -> None:
        self.match = self._whole.until(self._stops[self.slider.value()])
        self.tray.follow(self.match, thrown=moving, afresh=not moving)

    def _show(self) -> None:
        self.tracker.refresh(self.match)
        self.log.refresh(self.match)
        self.place.setText(
            f"{round_title(self.match.game, self.match.state.round)} · step {self.slider.value() + 1} of "
            f"{len(self._stops)}"
        )
        self._set_playing(self._playing and self.slider.value() < self.slider.maximum())

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self.play.setText("Pause" if playing else "Play")
        if playing:
            self._timer.start()
        else:
            self._timer.stop()

    def _toggle(self) -> None:
        if not self._playing and self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._set_playing(not self._playing)

    def _advance(self) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(self.slider.value() + 1)
        self._stage(moving=True)

    def _step(self, way: int) -> None:
        self.slider.setValue(self.slider.value() + way)

    def _go_to(self, index: int) -> None:
        self.slider.setValue(bisect_right(self._stops, index))

    def _branch(self) -> None:
        self._context.controller.begin(branch(self._played, self.match.history.cursor))


def _worth_seeing(steps: list[Step]) -> bool:
    return any(not step.unrevealed and step.verb not in ("dice", "draw", "resume") for step in steps)
