"""Changing a setting, and telling the window of it."""

from enum import Enum

from PySide6.QtCore import QObject, Signal

from ringside.storage.store import Store


class Setting(Enum):
    """Each value is an attribute of the stored settings."""

    DICE_SPEED = "dice_speed"
    SECRET_PICKS = "secret_picks"
    THEME = "theme"
    TEXT_SIZE = "text_size"
    DISCREET = "discreet"
    ODDS = "odds"
    ODDS_FOR_PLAYERS = "odds_for_players"
    CHAT = "chat"
    SPARRING_LEVEL = "sparring_level"


class Preferences(QObject):
    changed = Signal(object)  # the setting

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store

    def value(self, setting: Setting) -> object:
        return getattr(self._store.settings, setting.value)

    def choose(self, setting: Setting, value: object) -> None:
        setattr(self._store.settings, setting.value, value)
        self._store.save_settings()
        self.changed.emit(setting)
