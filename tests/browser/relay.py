"""A phone's own stretch of the network: it keeps every byte that passes, and can lose the signal."""

import asyncio
from contextlib import suppress


class Relay:
    """A browser takes it for a proxy. It forwards to the one server that it is given, whatever is asked for."""

    def __init__(self, authority):
        self.target = authority.split(":")
        self.sent, self.received = bytearray(), bytearray()  # by the phone
        self._dead = set()
        self._writers = set()
        self._has_signal = True

    async def start(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        return f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    def stop(self):
        self._server.close()
        for writer in self._writers:
            writer.close()

    def lose_signal(self):
        """Nothing is closed and nothing arrives, as when a phone walks out of range."""
        self._has_signal = False
        self._dead |= self._writers

    def regain_signal(self):
        self._has_signal = True
        for writer in self._dead:
            writer.close()

    async def _connect(self, from_phone, to_phone):
        with suppress(OSError, asyncio.CancelledError):
            from_table, to_table = await asyncio.open_connection(*self.target)
            self._writers |= {to_phone, to_table}
            if not self._has_signal:
                self._dead |= {to_phone, to_table}
            await asyncio.gather(
                self._pass(from_phone, to_table, self.sent), self._pass(from_table, to_phone, self.received)
            )

    async def _pass(self, reader, writer, kept):
        with suppress(OSError):
            while data := await reader.read(65536):
                if writer not in self._dead:
                    kept += data
                    writer.write(data)
        if writer not in self._dead:
            writer.close()
