"""The text size. Qt scales a whole application by one factor, so everything grows with the text and nothing is cut."""

import os
import sys
from collections.abc import Callable
lazy import ctypes

from PySide6 import QtGui
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication

_OWN_SCALE = "RINGSIDE_USER_SCALE"  # the user's own QT_SCALE_FACTOR, if they have one


def set_before_start(per_cent: int) -> None:
    os.environ["QT_SCALE_FACTOR"] = str(_factor(per_cent))


def change(per_cent: int, was: int) -> bool:
    """Rescale the open windows where they stand, and say whether this Qt can."""
    set_factor = _qt_set_global_factor()
    if set_factor is None:
        return False
    windows = [each for each in QApplication.topLevelWidgets() if each.windowHandle()]
    shown = [(each, each.geometry(), each.windowState()) for each in windows if each.isVisible()]
    for window in windows:  # Qt can change the factor only while it has no native window
        window.hide()
        window.destroy()
    set_factor(ctypes.c_double(_factor(per_cent)))
    for window, place, state in shown:
        window.setGeometry(QRect(place.topLeft() * was / per_cent, place.size() * was / per_cent))
        window.setWindowState(state)
        window.show()
    return True


def _factor(per_cent: int) -> float:
    return float(os.environ.setdefault(_OWN_SCALE, os.environ.get("QT_SCALE_FACTOR") or "1")) * per_cent / 100


def _qt_set_global_factor() -> Callable[[object], object] | None:
    """`QHighDpiScaling::setGlobalFactor`, which Qt exports but PySide does not wrap, and a later Qt may lack."""
    if sys.platform == "win32":
        library, name = "Qt6Gui.dll", "?setGlobalFactor@QHighDpiScaling@@SAXN@Z"
    else:
        library, name = QtGui.__file__, "_ZN15QHighDpiScaling15setGlobalFactorEd"
    return getattr(ctypes.CDLL(library), name, None)
