"""A second window, for a TV or a screen share. It is drawn on a small canvas, and scaled to fill any size."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QScreen, QTransform
from PySide6.QtWidgets import QWidget

from ringside.control.controller import O_CARD, SLOW_DOWN
from ringside.control.viewers import ROOM
from ringside.engine.model.display import Span
from ringside.engine.model.text import shortened
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.players.view import PublicView, public_view
from ringside.ui.shell.curtain import Curtain
from ringside.ui.stage.card_art import CardArt
from ringside.ui.stage.stage import Stage
from ringside.ui.widgets.basics import Button
from ringside.ui.widgets.layouts import STRETCH, column, row
from ringside.ui.widgets.paint import RIGHT, rounded, width_of, write

CANVAS = QSizeF(880, 495)
EDGE, CARD, TOP, FOOT = 16.0, 284.0, 50.0, 104.0


class PlayerScreen(QWidget):
    def __init__(self, context: Context, x_card: Callable[[], None]) -> None:
        super().__init__()
        self._context, self.view = context, PublicView()
        self.setWindowTitle("Ringside: player screen")
        self.setAccessibleName("Player screen")
        self.setMinimumSize(CANVAS.toSize())
        self.resize(1280, 720)
        self.tray = Stage(context)
        self.tray.setParent(self)
        self.tray.setMinimumSize(1, 1)
        self.buttons = (
            Button("O-card", partial(context.controller.signal, O_CARD)),
            Button("Slow down", partial(context.controller.signal, SLOW_DOWN)),
            Button("✕ X-card", x_card, "danger"),
        )
        self.setLayout(column(STRETCH, row(STRETCH, *self.buttons), margin=10))
        self.curtain = Curtain(self)
        theme.dress(self)
        self.tray.landed.connect(self._reveal)
        context.signals.changed.connect(self._follow)
        context.signals.opened.connect(self._follow)
        context.signals.folder_replaced.connect(self._follow_setting)
        context.preferences.changed.connect(self._follow_setting)

    def open_on(self, screen: QScreen | None) -> None:
        if screen:
            self.setScreen(screen)
            self.setGeometry(screen.geometry())
        self.showFullScreen() if screen else self.showNormal()
        self._follow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.showNormal() if event.key() == Qt.Key.Key_Escape else event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_tray()

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self.view
        with QPainter(self) as painter:
            if view.paused:
                painter.fillRect(self.rect(), QColor(theme.CALM))
            painter.setTransform(self._canvas)
            whole = QRectF(QPointF(), CANVAS).adjusted(EDGE, 0, -EDGE, 0)
            if view.paused or not view.faces:
                _say(
                    painter,
                    whole.adjusted(0, 0, 0, -40),
                    [Span("Play is paused")] if view.paused else view.headline,
                    44,
                )
                _say(painter, whole.adjusted(0, 60, 0, 0), [Span("Take all the time you need.")] * view.paused, 20)
                return
            top = QRectF(EDGE, 8, whole.width(), TOP - 14)
            write(painter, top.adjusted(0, 0, -width_of(view.subtitle, 16) - 16, 0), view.title, 22, theme.TEXT, True)
            write(painter, top, view.subtitle, 16, theme.MUTED, align=RIGHT)
            self._paint_cards(painter)
            foot = QRectF(EDGE, CANVAS.height() - FOOT + 4, whole.width(), 42)
            if view.signal:
                rounded(painter, foot, 10, theme.PANEL, theme.WARN, 2)
            if banner := [Span(view.signal)] if view.signal else view.headline:
                _say(painter, foot, banner, 28)
            _say(
                painter,
                foot.translated(0, 34) if banner else foot.adjusted(0, 0, 0, 26),
                view.action,
                17 if banner else 23,
            )
            _say(painter, QRectF(EDGE, CANVAS.height() - 26, 560, 22), view.chances, 15, Qt.AlignmentFlag.AlignLeft)

    @property
    def _canvas(self) -> QTransform:
        scale = min(self.width() / CANVAS.width(), self.height() / CANVAS.height())
        return QTransform(
            scale,
            0,
            0,
            scale,
            (self.width() - scale * CANVAS.width()) / 2,
            (self.height() - scale * CANVAS.height()) / 2,
        )

    def _paint_cards(self, painter: QPainter) -> None:
        half = (len(self.view.faces) + 1) // 2
        for x, side in ((EDGE, self.view.faces[:half]), (CANVAS.width() - EDGE - CARD, self.view.faces[half:])):
            room = (CANVAS.height() - TOP - FOOT + 6) / max(1, len(side))
            for place, face in enumerate(side):
                zoom = 1.15 if len(side) == 1 else 1.0
                art = CardArt(face._replace(compact=len(side) > 1), CARD / zoom)
                zoom = min(zoom, (room - 6) / art.height())  # many chips make a card smaller, and never cut it
                painter.save()
                painter.translate(x, TOP + place * room)
                painter.scale(zoom, zoom)
                art._replace(width=CARD / zoom).paint(painter, QRectF(0, 0, CARD / zoom, (room - 6) / zoom))
                painter.restore()

    def _place_tray(self) -> None:
        left = EDGE + CARD + 8
        self.tray.setGeometry(
            self._canvas.mapRect(QRectF(left, TOP, CANVAS.width() - 2 * left, CANVAS.height() - TOP - FOOT)).toRect()
        )

    def _follow(self, thrown: bool = False) -> None:
        if self.isVisible():
            self.tray.follow(
                self._context.controller.view_for(ROOM), thrown
            ) if self._context.controller.is_open else self._reveal()

    def _follow_setting(self) -> None:
        QTimer.singleShot(0, self, self._reveal)  # once the main window has applied it

    def _reveal(self) -> None:
        context, settings = self._context, self._context.store.settings
        if self.tray.rolling:
            return
        if odds := settings.odds and settings.odds_for_players and context.controller.is_open:
            context.live_odds.changed.connect(self._reveal, Qt.ConnectionType.UniqueConnection)
        self.view = (
            public_view(context.controller.view_for(ROOM), context.portrait, context.live_odds.chances if odds else ())
            if context.controller.is_open
            else PublicView()
        )
        self.tray.setVisible(bool(self.view.faces))
        self.setAccessibleDescription(self.view.spoken)
        self.update()


def _say(
    painter: QPainter,
    box: QRectF,
    spans: Sequence[Span],
    size: int,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
) -> None:
    """One line, with names in their colours, made smaller until it fits."""
    parts = [
        (shortened(span.text, 30), theme.legible(span.colour), True)
        if span.colour
        else (span.text, theme.TEXT, span.strong or size > 24)
        for span in spans
    ]
    while (width := sum(width_of(text, size, bold) for text, _, bold in parts)) > box.width() and size > 10:
        size -= 1
    x = box.left() + max(0, box.width() - width) / 2 * (align == Qt.AlignmentFlag.AlignHCenter)
    for text, colour, bold in parts:
        write(painter, QRectF(x, box.top(), max(0, box.right() - x), box.height()), text, size, colour, bold)
        x += width_of(text, size, bold)
