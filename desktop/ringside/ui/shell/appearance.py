"""Applying a change of theme, text size or wording to the open windows, with nothing that was typed lost."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from ringside.games import set_discreet
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.context.preferences import Setting
from ringside.ui.shell import text_size
from ringside.ui.widgets.basics import Sentence


class Appearance(QObject):
    restyled = Signal()  # colours have changed, and every widget is as it was
    reworded = Signal()  # pages must be built again

    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context = context
        self._text_size = context.store.settings.text_size
        set_discreet(context.store.settings.discreet)
        context.preferences.changed.connect(self._follow_setting)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self.restyle)
        hints.accessibility().contrastPreferenceChanged.connect(self.restyle)

    def restyle(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        theme.apply(app, self._context.store.settings.theme)
        for window in app.topLevelWidgets():
            if window.styleSheet():  # it has been dressed
                theme.dress(window)
                for sentence in window.findChildren(Sentence):
                    sentence.restyle()
                window.update()
        self.restyled.emit()

    def reword(self) -> None:
        set_discreet(self._context.store.settings.discreet)
        self.reworded.emit()

    def _follow_setting(self, setting: Setting) -> None:
        if setting is Setting.THEME:
            self.restyle()
        elif setting in (Setting.DISCREET, Setting.ODDS):
            self.reword()
        elif setting is Setting.TEXT_SIZE:
            QTimer.singleShot(0, self, self._rescale)  # once the click that chose it has left the window

    def _rescale(self) -> None:
        wanted = self._context.store.settings.text_size
        if wanted == self._text_size:
            return
        if text_size.change(wanted, self._text_size):
            self._text_size = wanted
        else:
            self._context.navigator.tell("The new text size applies when Ringside is next opened.")
