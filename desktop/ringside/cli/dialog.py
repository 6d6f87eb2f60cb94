"""A windowed program on Windows has no terminal, so what it would have printed is shown in a dialog."""

import ctypes
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout

MOST_LINES = 40  # the dialog does not scroll
_WARNING, _INFORMATION = 0x30, 0x40


@contextmanager
def output_in_dialog() -> Iterator[None]:
    """Output that is redirected still goes where it was sent."""
    output, errors = io.StringIO(), io.StringIO()
    try:
        with redirect_stdout(sys.stdout or output), redirect_stderr(errors):
            yield
    finally:
        if errors.getvalue():
            _show(_last_lines(errors.getvalue()), _WARNING)
        elif output.getvalue():
            _show(_last_lines(output.getvalue()), _INFORMATION)


def _last_lines(text: str) -> str:
    lines = text.splitlines()
    if len(lines) <= MOST_LINES:
        return "\n".join(lines)
    return "\n".join(["…", *lines[-MOST_LINES:], "", "To read all of it, run ringside-cli in a terminal."])


def _show(text: str, icon: int) -> None:
    """The system's dialog, because Qt can show none once a command has started it just to print."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, "Ringside", icon)
