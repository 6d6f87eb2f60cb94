"""The far end of a `Worker`. It runs in a process of its own, which must not have to load Qt."""

import os
import signal
import sys
from contextlib import suppress
from inspect import isgenerator
from multiprocessing.connection import Connection
lazy import ctypes

from ringside.errors import RingsideError


def serve(pipe: Connection) -> None:
    """Answers go back as (ticket, whether it is the last, value). A generator stops when anything more is asked."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle
    with suppress(OSError):  # the dice come first
        if sys.platform == "linux":
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
        elif sys.platform == "win32":
            from subprocess import IDLE_PRIORITY_CLASS

            ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), IDLE_PRIORITY_CLASS)  # -1 is this process
        else:
            os.nice(15)
    with suppress(EOFError, ConnectionError):  # the window has gone
        while True:
            ticket, function, arguments = pipe.recv()
            if function is None:
                continue
            if pipe.poll():  # it is no longer wanted
                pipe.send((ticket, True, None))
                continue
            answer = None
            with suppress(RingsideError):
                if isgenerator(answer := function(*arguments)):
                    parts, answer = answer, None
                    for part in parts:
                        if pipe.poll():
                            break
                        if part is not None:
                            pipe.send((ticket, False, part))
            pipe.send((ticket, True, answer))
