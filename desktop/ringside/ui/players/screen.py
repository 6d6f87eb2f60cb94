"""A second window, for a TV or a screen share. It follows the open match from scene to scene."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QScreen, QShortcut
from PySide6.QtWidgets import QWidget

from ringside.control.controller import O_CARD, SLOW_DOWN
from ringside.control.view import View
from ringside.control.viewers import ROOM
from ringside.engine.presentation.log import plain
from ringside.ui import theme
from ringside.ui.context.advice import Advice
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.games import own_module
from ringside.ui.pages.records.booking import fresh_ledger
from ringside.ui.scenes.advice import advice
from ringside.ui.scenes.bill import Bill, bill_of
from ringside.ui.scenes.interval import interval
from ringside.ui.scenes.notices import notice, paused
from ringside.ui.scenes.picture import Frame, Picture
from ringside.ui.scenes.play import play
from ringside.ui.scenes.result import result
from ringside.ui.scenes.ribbons import ribbon_parts
from ringside.ui.scenes.versus import versus
from ringside.ui.scenes.view import PublicView, public_view, ribbons
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.canvas import Canvas
from ringside.ui.stage.stage import Stage
from ringside.ui.widgets.basics import Button
from ringside.ui.widgets.curtain import Curtain
from ringside.ui.widgets.layouts import STRETCH, column, row

LAST_ROLL_MS = 2200  # for the room to read the dice that ended the match
_BETWEEN_MATCHES = (Page.SESSIONS, Page.NEW)  # where the GM goes to get the next match ready


class PlayerScreen(QWidget):
    def __init__(self, context: Context, x_card: Callable[[], None]) -> None:
        super().__init__()
        self._context = context
        self.view: PublicView | None = None
        self._match: View | None = None  # ahead of the view while dice roll
        self._advice: Advice | None = None
        self._bill = Bill()
        self.setWindowTitle("Ringside: player screen")
        self.setAccessibleName("Player screen")
        self.setMinimumSize(880, 495)
        self.scene, self.tray, self.overlay = Canvas(self), Stage(context), Canvas(self)
        self.tray.setParent(self)
        self.tray.setMinimumSize(1, 1)
        self.tray.follow_another()
        self.overlay.raise_()
        self._last_roll = QTimer(self, singleShot=True)
        self._catching_up, self._thrown = QTimer(self, singleShot=True), False
        self._looking_up = QTimer(self, singleShot=True)  # the records can wait for the next frame
        self.buttons = (
            Button("O-card", partial(context.controller.signal, O_CARD)),
            Button("Slow down", partial(context.controller.signal, SLOW_DOWN)),
            Button("✕ X-card", x_card, "danger"),
        )
        self.setLayout(column(STRETCH, row(STRETCH, *self.buttons), margin=8))
        self.curtain = Curtain(self)
        self.resize(1280, 720)
        theme.dress(self)
        QShortcut(QKeySequence("F6"), self).activated.connect(self.close)
        QShortcut(QKeySequence("Ctrl+Shift+P"), self).activated.connect(self.close)
        self._last_roll.timeout.connect(self._move_on)
        self._catching_up.timeout.connect(self._catch_up)
        self._looking_up.timeout.connect(self._look_up_bill)
        context.navigator.turned.connect(self._follow_page)
        self.tray.landed.connect(self._reveal)
        context.signals.changed.connect(self._follow_soon)
        context.signals.advice_shared.connect(self._show_advice)
        context.signals.opened.connect(self._follow_afresh)
        context.signals.folder_replaced.connect(self._follow_setting)
        context.preferences.changed.connect(self._follow_setting)

    def open_on(self, screen: QScreen | None) -> None:
        if screen:
            self.setScreen(screen)
            self.setGeometry(screen.geometry())
            self.showFullScreen()
        else:
            self.showNormal()
        self._follow_afresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.showNormal()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for canvas in (self.scene, self.overlay):
            canvas.setGeometry(self.rect())
        self._draw(speed=0)

    @property
    def _speed(self) -> float:
        return self._context.store.settings.dice_speed

    def _follow_setting(self) -> None:
        QTimer.singleShot(0, self, self._follow_afresh)  # once the main window has applied it

    def _follow_afresh(self) -> None:
        self._bill = Bill()
        self._follow(thrown=False, afresh=True)

    def _follow_soon(self, thrown: bool) -> None:
        """In the next turn of the event loop, so that the GM's window repaints first."""
        if not self.isVisible():
            return
        self._thrown = thrown
        self._last_roll.stop()
        if self._context.controller.match.state.paused:  # the X-card waits for nothing
            self._catch_up()
        else:
            self._catching_up.start()

    def _catch_up(self) -> None:
        self._follow(self._thrown)

    def _follow(self, thrown: bool, afresh: bool = False) -> None:
        controller = self._context.controller
        self._catching_up.stop()
        self._last_roll.stop()
        if not self.isVisible():
            return
        self._match = controller.view_for(ROOM) if controller.is_open else None
        if self._match is None:
            self.tray.show_at_rest(None)
            self._reveal()
            return
        if self._speed:
            self.tray.show()  # a hidden tray would land its dice at once
        self.tray.follow(self._match, thrown, afresh)
        if self.tray.rolling and self.view:
            self.view = self.view._replace(rolling=True)
            self._draw(self._speed)

    def _reveal(self) -> None:
        context, match = self._context, self._match
        if match and match.state.over and self.view and self.view.rolling and self._speed:
            self._last_roll.start(round(LAST_ROLL_MS / self._speed))
        self.view = None
        if match:
            self.view = public_view(match, context.portrait, self._chances(), context.store.settings.secret_picks)
        if match and match.state.over and context.store.settings.odds:
            context.live_odds.changed.connect(self._show_course, Qt.ConnectionType.UniqueConnection)
        if match and match.state.running:
            self._bill = Bill()
        else:
            self._looking_up.start()
        self._draw(self._speed)

    def _follow_page(self) -> None:
        if self.isVisible() and not (self._match and self._match.state.running):
            self._looking_up.start()

    def _look_up_bill(self) -> None:
        if self.isVisible() and not self.tray.rolling:
            self._bill = bill_of(fresh_ledger(self._context), self._match)
            self._draw(self._speed)

    def _chances(self) -> tuple[float, ...]:
        context, settings = self._context, self._context.store.settings
        if not (settings.odds and settings.odds_for_players and context.controller.is_open):
            return ()
        context.live_odds.changed.connect(self._show_chances, Qt.ConnectionType.UniqueConnection)
        return tuple(context.live_odds.chances)

    def _show_chances(self) -> None:
        if self.view and not self.view.rolling and (chances := self._chances()) != self.view.chances:
            self.view = self.view._replace(chances=chances)
            self._draw(self._speed)

    def _show_course(self) -> None:
        """A match's last chances are worked out after its result."""
        if self.isVisible() and self.view and self.view.match.state.over and not self.view.rolling:
            self._match = self._context.controller.view_for(ROOM)
            self.view = self.view._replace(match=self._match)
            self._draw(self._speed)

    def _show_advice(self, shared: Advice | None) -> None:
        self._advice = shared
        self._draw(speed=0)

    def _move_on(self) -> None:
        self._draw(self._speed)

    def _draw(self, speed: float) -> None:
        frame, view = Frame(Box(0, 0, self.width(), self.height())), self.view
        picture = self._picture(frame)
        shown = ribbons(view, in_play=picture.tray is not None) if view else []
        self.scene.show_parts(picture.parts, speed)
        self.overlay.show_parts(ribbon_parts(shown, frame, picture.tray), speed)
        self.overlay.setVisible(bool(shown))
        if picture.tray:
            self.tray.setGeometry(picture.tray.rect.toRect())
        self.tray.setVisible(picture.tray is not None)
        on_the_felt = self.tray.accessibleDescription() if picture.tray else ""
        spoken = [*(plain(ribbon.spans) for ribbon in shown), on_the_felt, *picture.spoken]
        self.setAccessibleDescription("\n".join(filter(None, spoken)))

    def _picture(self, frame: Frame) -> Picture:
        view = self.view
        if self._advice and not (view and view.match.state.paused):
            return advice(self._advice, frame)
        if view is None:
            return interval(self._bill, self._context.portrait, frame)
        state = view.match.state
        if state.paused:
            return paused(frame)
        if len(state.teams()) < 2 and not state.round:
            return notice(frame, view.match.game.info.title, "The fighters are on their way")
        if state.over and not view.rolling and not self._last_roll.isActive():
            if self._context.navigator.page in _BETWEEN_MATCHES and (self._bill.bracket or self._bill.card):
                return interval(self._bill, self._context.portrait, frame)
            return result(view, self._bill, frame)
        if not state.round and not view.rolling:
            return versus(view, self._bill, frame)
        module = own_module(view.match.game, "scene")
        scene: Callable[[PublicView, Frame], Picture] = module.scene if module else play
        return scene(view, frame)
