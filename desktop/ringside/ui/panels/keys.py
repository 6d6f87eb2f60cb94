"""Between the keyboard and the keys that offers name."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ringside.engine.presentation.offers import ENTER, ESCAPE, SHIFT_ENTER
from ringside.ui.widgets.basics import ENTER_KEYS

_SHOWN = {ENTER: "Enter", SHIFT_ENTER: "Shift+Enter", ESCAPE: "Esc"}


def key_name(key: str) -> str:
    return _SHOWN.get(key, key)


def keys_meant(event: QKeyEvent) -> list[str]:
    """With Shift a key means what it does alone, unless an offer asks for Shift. One that types nothing means none."""
    if event.key() in ENTER_KEYS:
        key = ENTER
    elif event.key() == Qt.Key.Key_Escape:
        key = ESCAPE
    else:
        key = event.text().upper()
    if not key:
        return []
    return [f"Shift+{key}", key] if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else [key]
