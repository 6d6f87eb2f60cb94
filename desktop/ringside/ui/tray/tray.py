"""The tray widget: the clock of a roll, and the promise of when it lands."""

from random import getrandbits

from PySide6.QtCore import QCoreApplication, QElapsedTimer, QEvent, QObject, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ringside.engine.model.display import Span
from ringside.engine.presentation.log import plain
from ringside.ui import theme
from ringside.ui.tray.drawing.felt import felt
from ringside.ui.tray.drawing.lettering import Style, type_size, write
from ringside.ui.tray.motion import DURATION
from ringside.ui.tray.scene import END, Scene, moves, run_time
from ringside.ui.tray.throw import Throw
from ringside.ui.widgets.paint import CENTRE

SPEEDS = {"Slow": 0.6, "Normal": 1.0, "Fast": 2.0, "No motion": 0.0}
_FRAME_MS = 16
_SKIPS = {
    QEvent.Type.KeyPress,
    QEvent.Type.ShortcutOverride,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
}


class Tray(QWidget):
    """Shows throws whose results are already decided. `landed` is emitted once for each `throw` not cancelled."""

    landed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.speed = 1.0  # 2 is twice as fast, and 0 is no motion
        self._hint = ""
        self._follows = False
        self._throw: Throw | None = None
        self._scene: Scene | None = None
        self._seed = 0
        self._time = END
        self._clock = QElapsedTimer()
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._landing = QTimer(self, singleShot=True, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._landing.timeout.connect(self._land)
        self.setMinimumSize(240, 170)
        self.setAccessibleName("Dice tray")

    @property
    def hint(self) -> str:
        """The quiet text of an empty tray."""
        return self._hint

    @hint.setter
    def hint(self, text: str) -> None:
        self._hint = text
        self.update()

    @property
    def rolling(self) -> bool:
        return self._time < DURATION or self._landing.isActive()

    def follow_another(self) -> None:
        """Keep out of the frames in which another window does the most: as its dice enter, and once they land."""
        self._follows = True
        self._landing.setInterval(3 * _FRAME_MS)

    def throw(self, throw: Throw) -> None:
        while self.rolling:  # whoever hears of one landing may start another roll
            self.finish()
        self._load(throw, afresh=True)
        if self.speed > 0 and self.isVisible() and any(map(moves, throw.groups)):
            self._time = 0
            self.setAccessibleDescription("")
            self._clock.start()
            self._timer.start(_FRAME_MS)
            self._watch_input(True)
            if not self._follows:
                self.update()
        else:
            self._rest()
            self.landed.emit()

    def show_at_rest(self, throw: Throw | None) -> None:
        """Show a throw, or an empty tray, with no motion and no signal."""
        # Dice that are shown again where they lie should not shift.
        if throw != self._throw or self._time < END or self.rolling:
            self._load(throw, afresh=not (throw and self._throw and throw.groups == self._throw.groups))
            self._rest()

    def finish(self) -> None:
        if self.rolling:
            self._rest()
            self.landed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Any key or click lands the dice, and then does what it would have done."""
        if event.type() in _SKIPS:
            self.finish()
        return False

    def sizeHint(self) -> QSize:
        return QSize(280, 240)

    def paintEvent(self, event: QPaintEvent) -> None:
        ground = theme.WINDOW if self.testAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent) else "transparent"
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(ground))  # at an odd scale, the felt may fall short
            painter.drawPixmap(0, 0, felt(self.width(), self.height(), self.devicePixelRatioF(), ground))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._throw is None:
                style = Style(type_size(max(13, self.height() / 26)), theme.FELT_TEXT, align=CENTRE)
                write(painter, QRectF(self.rect()).adjusted(theme.PAD, 0, -theme.PAD, 0), (Span(self._hint),), style)
                return
            if self._scene is None or self._scene.size != self.size():
                moving = self._time < DURATION
                before = self._scene if moving else None
                self._scene = Scene(self._throw, self.size(), self._seed, moving and not before)
                if before:
                    self._scene.take_over(before, self._time)
            self._scene.paint(painter, self._time)

    def _load(self, throw: Throw | None, afresh: bool) -> None:
        if afresh:
            self._seed = getrandbits(32)
        self._throw, self._scene = throw, None

    def _rest(self) -> None:
        self._timer.stop()
        self._landing.stop()
        self._watch_input(False)
        self._time = END
        self._describe()
        self.update()

    def _watch_input(self, watch: bool) -> None:
        app = QCoreApplication.instance()
        if app and watch:
            app.installEventFilter(self)
        elif app:
            app.removeEventFilter(self)

    def _describe(self) -> None:
        self.setAccessibleDescription(
            f"{self._throw.headline}\n{plain(self._throw.detail)}".strip() if self._throw else ""
        )

    def _tick(self) -> None:
        was_moving = self._time < DURATION
        self._time += self._clock.restart() / 1000 * self.speed
        self.update()
        if self.speed <= 0 or self._throw is None or self._time >= run_time(self._throw):
            self._timer.stop()
            self._time = END
        if was_moving and self._time >= DURATION:
            self._landing.start()

    def _land(self) -> None:
        self._watch_input(False)
        self._describe()
        self.landed.emit()
