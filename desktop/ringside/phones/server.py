"""The phones' server, on a thread of its own."""

import asyncio
import socket
from concurrent.futures import Future
from threading import Thread

import msgspec

from ringside.errors import RingsideError
from ringside.phones.addresses import Network
from ringside.phones.messages import Update
from ringside.phones.passes import Passes, Phone
from ringside.phones.routes import Host, Routes

_BACKLOG = 32  # also the most accepted at once, which must not fill the gate before any of them is heard


class CannotListen(RingsideError):
    """The address is gone, or the system forbids it."""


class PhoneServer:
    """It listens from when it is made until `stop`, which revokes every phone."""

    def __init__(self, network: Network, passes: Passes, host: Host) -> None:
        self.network, self.passes = network, passes
        listener = _listen(network)
        self.authority = f"{network.address}:{listener.getsockname()[1]}"
        self._stopping = asyncio.Event()
        started: Future[tuple[asyncio.AbstractEventLoop, Routes]] = Future()
        self._thread = Thread(target=self._run, args=(listener, host, started), name="phones", daemon=True)
        self._thread.start()
        self._loop, self._routes = started.result()

    @property
    def reached(self) -> bool:
        return self._routes.reached

    def link(self, code: str) -> str:
        """A browser keeps what follows the # to itself, so that a preview of the link does not use the code up."""
        return f"http://{self.authority}/#{code}"

    def publish(self, updates: dict[Phone, Update]) -> None:
        encoded = {phone: msgspec.json.encode(update) for phone, update in updates.items()}
        self._loop.call_soon_threadsafe(self._routes.publish, encoded)

    def stop(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join()

    def _run(
        self, listener: socket.socket, host: Host, started: Future[tuple[asyncio.AbstractEventLoop, Routes]]
    ) -> None:
        async def serve() -> None:
            loop, routes = asyncio.get_running_loop(), Routes(self.authority, self.passes, host)
            server = await loop.create_server(routes.gate, sock=listener, backlog=_BACKLOG)
            started.set_result((loop, routes))
            await self._stopping.wait()
            server.close()
            for key in self.passes.phones:
                self.passes.revoke(key)
            routes.publish({})
            await asyncio.sleep(0.02)  # for each stream to say that it is over
            routes.gate.drop_all()

        with listener:
            try:
                asyncio.run(serve())
            except Exception as error:
                if started.done():
                    raise
                started.set_exception(error)


def _listen(network: Network) -> socket.socket:
    try:
        try:
            return socket.create_server((network.address, network.port))
        except OSError:  # another program has the usual port
            return socket.create_server((network.address, 0))
    except OSError as error:
        raise CannotListen(f"Ringside cannot listen on {network.address}: {error.strerror}.") from None
