"""The far end of a `Worker`. It runs in a process of its own, which must not have to load Qt."""

import signal
from contextlib import suppress
from multiprocessing.connection import Connection


def serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle
    with suppress(EOFError, ConnectionError):  # the window has gone
        while True:
            function, arguments = pipe.recv()
            pipe.send(function(*arguments))
