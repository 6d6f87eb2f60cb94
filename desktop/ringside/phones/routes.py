"""The requests that a phone can make. All of this runs on the server's thread."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import lru_cache
from typing import Any, Protocol
from weakref import WeakKeyDictionary

import msgspec
from aiohttp import web

from ringside.phones.gate import Allowance, Gate
from ringside.phones.messages import AnonymousTap, CardTap, Join, Reply, SeatTap, Tap
from ringside.phones.passes import Passes, Phone
from ringside_resources import FOLDER

COOKIE = "ringside"
COOKIE_SECONDS = 24 * 3600
MOST_BODY_BYTES = 512
BODY_SECONDS = WRITE_SECONDS = 5
BEAT_SECONDS = 2
MOST_TAPS_REMEMBERED = 256
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Server": "Ringside",
}
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_JOIN, _HERE, _TAP = msgspec.json.Decoder(Join), msgspec.json.Decoder(dict), msgspec.json.Decoder(Tap)


class Host(Protocol):
    """The controller's side. It is called on the server's thread, and must not keep that waiting."""

    def joined(self) -> None: ...

    def take(self, phone: Phone, tap: SeatTap) -> Future[Reply]: ...

    def take_anonymous(self, tap: AnonymousTap) -> Future[Reply]: ...


class _Refusal(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


def page_files() -> dict[str, tuple[bytes, str]]:
    """By path. They are the same for everyone, and say nothing of any table."""
    paths = (path for path in (FOLDER / "phones").iterdir() if path.suffix in _TYPES)
    files = {f"/{path.name}": (path.read_bytes(), _TYPES[path.suffix]) for path in paths}
    files["/"] = files.pop("/index.html")
    return files


class Routes:
    def __init__(self, authority: str, passes: Passes, host: Host) -> None:
        self._authority, self._passes, self._host = authority, passes, host
        self.gate = Gate(self._respond)
        self.reached = False  # by anyone at all
        self._files = page_files()
        self._updates: dict[Phone, bytes] = {}
        self._news = asyncio.Event()
        self._allowances: WeakKeyDictionary[Phone, Allowance] = WeakKeyDictionary()
        self._allowance_at: Callable[[str | None], Allowance] = lru_cache(maxsize=256)(lambda address: Allowance())
        self._replies: dict[str, asyncio.Future[Reply]] = {}  # by the tap's random id, and not by phone

    def publish(self, updates: dict[Phone, bytes]) -> None:
        self._updates = updates
        self._news.set()
        self._news = asyncio.Event()

    async def _respond(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            return await self._route(request)
        except _Refusal as refusal:
            response = web.Response(status=refusal.status, headers=HEADERS)
            response.force_close()
            return response

    async def _route(self, request: web.BaseRequest) -> web.StreamResponse:
        self._check_source(request)
        self.reached = True
        route = request.method, request.path
        if phone := self._passes.holder(request.cookies.get(COOKIE, "")):
            self.gate.recognise(request.protocol, phone)
            within_rate = self._allowances.setdefault(phone, Allowance()).take()
            if route == ("POST", "/tap"):
                return await self._tap(request, phone, within_rate)
        else:
            within_rate = self._allowance_at(request.remote).take()
        if not within_rate:
            raise _Refusal(429)
        if request.method == "GET" and request.path in self._files:
            body, kind = self._files[request.path]
            return web.Response(body=body, content_type=kind, charset="utf-8", headers=HEADERS)
        if route == ("POST", "/join"):
            return await self._join(request, phone)
        if not phone:
            raise _Refusal(401)
        if route == ("POST", "/here"):
            await _read(request, _HERE)  # a connection with an unread body is not kept open
            phone.heard = time.monotonic()
            return web.Response(status=204, headers=HEADERS)
        if route == ("GET", "/events"):
            return await self._stream(request, phone)
        raise _Refusal(404)

    def _check_source(self, request: web.BaseRequest) -> None:
        """Another site's page in a phone's browser can neither ask by its own name nor post from its own origin."""
        if request.headers.get("Host") != self._authority:
            raise _Refusal(421)
        origin = request.headers.get("Origin")
        if origin != f"http://{self._authority}" and (origin is not None or request.method != "GET"):
            raise _Refusal(403)

    async def _join(self, request: web.BaseRequest, former: Phone | None) -> web.Response:
        phone = self._passes.redeem((await _read(request, _JOIN)).code)
        if not phone:
            raise _Refusal(410)
        if former:  # its browser is about to forget that token
            self._passes.revoke(former.guest.key)
        self._host.joined()
        response = web.Response(status=204, headers=HEADERS)
        response.set_cookie(COOKIE, phone.token, max_age=COOKIE_SECONDS, httponly=True, samesite="Strict")
        return response

    async def _tap(self, request: web.BaseRequest, phone: Phone, within_rate: bool) -> web.Response:
        tap: Tap = await _read(request, _TAP)
        if not within_rate:
            if not (isinstance(tap, CardTap) and tap.card == "xcard"):
                raise _Refusal(429)
            await asyncio.sleep(0.1)  # an X-card is never refused, and cannot swamp the window either
        if not self._passes.is_valid(phone):
            raise _Refusal(401)
        if tap.id not in self._replies:
            taken = self._host.take_anonymous(tap) if isinstance(tap, AnonymousTap) else self._host.take(phone, tap)
            self._replies[tap.id] = asyncio.wrap_future(taken)
            if len(self._replies) > MOST_TAPS_REMEMBERED:
                del self._replies[next(iter(self._replies))]
        reply = await asyncio.shield(self._replies[tap.id])  # a card is played even if its phone drops out now
        return web.Response(body=msgspec.json.encode(reply), content_type="application/json", headers=HEADERS)

    async def _stream(self, request: web.BaseRequest, phone: Phone) -> web.StreamResponse:
        """Server-sent events. Nothing queues for a slow phone: it gets the latest screen, or is dropped."""
        response = web.StreamResponse(headers={**HEADERS, "Content-Type": "text/event-stream"})
        await response.prepare(request)
        sent = None
        beat = time.monotonic()  # on its own clock, or it would tell when there was news for someone else
        try:
            while self._passes.is_valid(phone):
                news, update = self._news, self._updates.get(phone)
                async with asyncio.timeout(WRITE_SECONDS):
                    if update and update != sent:
                        await response.write(b"data: " + (sent := update) + b"\n\n")
                    if time.monotonic() >= beat:
                        await response.write(b"event: beat\ndata: 1\n\n")
                        beat = time.monotonic() + BEAT_SECONDS
                with suppress(TimeoutError):
                    async with asyncio.timeout(beat - time.monotonic()):
                        await news.wait()
            await response.write(b"event: revoked\ndata: 1\n\n")
        except TimeoutError, ConnectionError:
            self.gate.drop(request.protocol)
        response.force_close()
        return response


async def _read(request: web.BaseRequest, decoder: msgspec.json.Decoder[Any]) -> Any:
    if request.content_type != "application/json":
        raise _Refusal(415)
    if request.content_length is None or request.content_length > MOST_BODY_BYTES:
        raise _Refusal(413)
    try:
        async with asyncio.timeout(BODY_SECONDS):
            return decoder.decode(await request.read())
    except TimeoutError:
        raise _Refusal(408) from None
    except msgspec.DecodeError, UnicodeDecodeError:
        raise _Refusal(400) from None
