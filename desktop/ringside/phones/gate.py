"""Limits on connections and on rates. None of them can keep a phone that has joined from its X-card."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable

from aiohttp import web

from ringside.phones.addresses import is_local
from ringside.phones.passes import Phone

MOST_STRANGERS = 64  # connections that have shown no token
MOST_FOR_A_PHONE = 8
STRANGER_SECONDS = 10
IDLE_SECONDS = 60
MOST_LINE_BYTES, MOST_HEADERS = 4096, 40
BURST, PER_SECOND = 40, 20

Handler = web.RequestHandler


class Allowance:
    """Lets a burst of requests through, and then so many a second."""

    def __init__(self) -> None:
        self._left, self._at = float(BURST), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(BURST, self._left + (now - self._at) * PER_SECOND), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Gate(web.Server):
    """When it is full it drops an old connection and not the new one, which may carry an X-card."""

    def __init__(self, respond: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]) -> None:
        # aiohttp's account of a malformed request quotes it, and so could quote a token.
        silent = logging.Logger("phones")
        silent.disabled = True
        super().__init__(
            respond,
            handler_cancellation=True,
            logger=silent,
            access_log=None,
            keepalive_timeout=IDLE_SECONDS,
            max_line_size=MOST_LINE_BYTES,
            max_field_size=MOST_LINE_BYTES,
            max_headers=MOST_HEADERS,
            auto_decompress=False,
            lingering_time=0,
        )
        self._strangers: dict[Handler, tuple[str, asyncio.TimerHandle]] = {}  # oldest first
        self._known: dict[Handler, Phone] = {}

    def connection_made(self, handler: Handler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        peer = transport.get_extra_info("peername")
        if not peer or not is_local(peer[0]):
            transport.abort()
            return
        deadline = asyncio.get_running_loop().call_later(STRANGER_SECONDS, self.drop, handler)
        self._strangers[handler] = peer[0], deadline
        if len(self._strangers) > MOST_STRANGERS:
            busiest, _ = Counter(address for address, _ in self._strangers.values()).most_common(1)[0]
            self.drop(next(each for each, (address, _) in self._strangers.items() if address == busiest))

    def connection_lost(self, handler: Handler, exc: BaseException | None = None) -> None:
        self._forget(handler)
        super().connection_lost(handler, exc)

    def recognise(self, handler: Handler, phone: Phone) -> None:
        self._forget(handler)
        self._known[handler] = phone
        own = [each for each, holder in self._known.items() if holder is phone]
        if len(own) > MOST_FOR_A_PHONE:
            self.drop(own[0])

    def drop(self, handler: Handler) -> None:
        self._forget(handler)
        if handler.transport:
            handler.transport.abort()

    def drop_all(self) -> None:
        for handler in (*self._strangers, *self._known):
            self.drop(handler)

    def _forget(self, handler: Handler) -> None:
        self._known.pop(handler, None)
        if stranger := self._strangers.pop(handler, None):
            stranger[1].cancel()
