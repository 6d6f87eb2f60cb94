"""Between the phones' server and the window: taps come over to this thread, and screens go back."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal

from ringside.control.view import View
from ringside.control.viewers import ROOM
from ringside.engine.consent.secrecy import is_unseen
from ringside.engine.model.command import Command
from ringside.engine.model.odds import Odds
from ringside.phones.addresses import Network
from ringside.phones.messages import AgreeTap, AnonymousTap, Outcome, Reply, SeatTap
from ringside.phones.passes import Phone
from ringside.phones.server import PhoneServer
from ringside.phones.table import PhoneTable
from ringside.ui.context.context import Context
from ringside.ui.phones.seat_odds import SeatOdds
from ringside.ui.tray.motion import DURATION

_FAULT = Reply(Outcome.REFUSED, "Ringside could not do that. Tell the GM.")


class PhoneLink(QObject):
    """It belongs to the context, and so outlasts the page that turns it on."""

    guests_changed = Signal()
    _asked = Signal(object, object)  # a job for this thread, and the future of its reply
    _joined = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self.server: PhoneServer | None = None
        self.table = PhoneTable(context.controller, self._odds_of)
        self._odds = SeatOdds(self)
        self._publishing = QTimer(self, singleShot=True)
        self._publishing.setTimerType(Qt.TimerType.PreciseTimer)
        self._publishing.timeout.connect(self._publish)
        self._asked.connect(self._answer, Qt.ConnectionType.QueuedConnection)
        self._joined.connect(self._welcome, Qt.ConnectionType.QueuedConnection)
        context.signals.changed.connect(self._follow)
        for signal in (context.signals.opened, context.preferences.changed, self._odds.found):
            signal.connect(self.refresh)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.turn_off)

    @classmethod
    def of(cls, context: Context) -> PhoneLink:
        return context.findChild(cls) or cls(context)

    def turn_on(self, network: Network) -> None:
        self.turn_off()
        self.server = PhoneServer(network, self.table.passes, self)
        self._when_destroyed = self.destroyed.connect(partial(_stop, self.server))
        self._publish()

    def turn_off(self) -> None:
        if not self.server:
            return
        QObject.disconnect(self._when_destroyed)
        self.server.stop()
        self.server = None
        self.table = PhoneTable(self._context.controller, self._odds_of)
        self._odds.release()
        self._context.signals.phones_changed.emit("")

    def set_full_wording(self, on: bool) -> None:
        self.table.full_wording = on
        self.refresh()

    def revoke(self, key: str) -> None:
        if self.server:
            self.server.passes.revoke(key)
            self._welcome()

    def refresh(self) -> None:
        """Send each phone its screen, once whatever is being done is done, and any dice have landed."""
        if self.server and not self._publishing.isActive():
            self._publishing.start(0)

    def joined(self) -> None:
        self._joined.emit()

    def take(self, phone: Phone, tap: SeatTap) -> Future[Reply]:
        return self._ask(partial(self._take, phone, tap))

    def take_anonymous(self, tap: AnonymousTap) -> Future[Reply]:
        return self._ask(lambda: self.table.take_anonymous(tap))

    def _ask(self, job: Callable[[], Reply]) -> Future[Reply]:
        reply: Future[Reply] = Future()
        self._asked.emit(job, reply)
        return reply

    def _answer(self, job: Callable[[], Reply], reply: Future[Reply]) -> None:
        if not reply.set_running_or_notify_cancel():
            return
        answer = _FAULT
        try:
            answer = job()
        finally:  # a fault goes on to the window's own handler
            reply.set_result(answer)
            self.refresh()

    def _take(self, phone: Phone, tap: SeatTap) -> Reply:
        reply = self.table.take(phone, tap)
        if isinstance(tap, AgreeTap):
            self.guests_changed.emit()
        return reply

    def _welcome(self) -> None:
        self.refresh()
        self.guests_changed.emit()

    def _follow(self, thrown: bool) -> None:
        if not self.server:
            return
        speed = self._context.store.settings.dice_speed
        if thrown and speed and self._is_seen_to_roll():  # a phone must not give the result away first
            self._publishing.start(round(1000 * DURATION / speed))
        else:
            self._publishing.start(0)

    def _is_seen_to_roll(self) -> bool:
        room = self._context.controller.view_for(ROOM)
        return bool(room.wait) or not is_unseen(room.game, room.history.steps[-1])

    def _odds_of(self, view: View) -> Mapping[Command, Odds]:
        return self._odds.of(view) if self._context.store.settings.odds else {}

    def _publish(self) -> None:
        if self.server:
            self.server.publish(self.table.updates())
            agreed, asked = self.table.agreement()
            self._context.signals.phones_changed.emit(f"Phones: {agreed} of {asked} agreed" if asked else "Phones")


def _stop(server: PhoneServer, *destroyed: object) -> None:
    server.stop()
