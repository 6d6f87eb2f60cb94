"""Working the window as a game master does: by clicks and keys, on whatever is visible."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from ringside.storage.store import Store
from ringside.ui.shell.window import Window
from tests.support import play


def settle():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for _ in range(2):  # the player screen follows a turn after the GM's window
        QApplication.processEvents()


class Gm:
    def __init__(self, qtbot, folder):
        self.qtbot, self.folder = qtbot, folder
        self._launch()

    def _launch(self):
        self.store = Store(self.folder)
        self.store.settings.dice_speed, self.store.settings.odds = 0, False
        self.window = Window(self.store)
        self.window.setWindowState(Qt.WindowState.WindowNoState)  # the offscreen monitor is small
        self.window.resize(1366, 768)
        with self.qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()
        settle()

    def quit(self):
        self.window.close()
        self.store.saver.close()
        self.window.deleteLater()
        settle()

    def restart(self):
        self.quit()
        self._launch()

    def wait_until_saved(self):
        """The saver's thread tells the window a moment after it has finished."""
        self.store.saver.flush()
        self.qtbot.waitUntil(lambda: self.window.top.saved.text() == "Saved")
        settle()

    def sit_down(self, script):
        """Open the match that a script plays."""
        self.window.context.controller.begin(play(script, "by fighter"))
        settle()

    @property
    def match(self):
        return self.window.context.controller.match

    @property
    def table(self):
        return self.window.table

    def all(self, name, kind=QWidget, within=None):
        """The visible widgets that go by this name, on the screen or to a screen reader."""
        return [
            each for each in (within or self.window).findChildren(kind) if each.isVisible() and name in _names(each)
        ]

    def find(self, name, kind=QWidget, within=None):
        found = self.all(name, kind, within)
        assert found, f"nothing visible is called {name!r}"
        return found[0]

    def click(self, target, within=None):
        button = self.find(target, QAbstractButton, within) if isinstance(target, str) else target
        assert button.isEnabled()
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        settle()

    def menu(self, button, *path):
        """Choose from a button's menu, which cannot be opened here without blocking."""
        menu = self.find(button, QAbstractButton).menu()
        menu.aboutToShow.emit()
        for title in path:
            action = next(each for each in menu.actions() if each.text().replace("&&", "&") == title)
            assert action.isEnabled()
            menu = QMenu.menuInAction(action)
        action.trigger()
        settle()

    def press(self, *keys):
        for key in keys:
            stroke = QKeySequence(key)[0]
            QTest.keyClick(QApplication.focusWidget() or self.window, stroke.key(), stroke.keyboardModifiers())
            settle()

    def type(self, text):
        assert QApplication.focusWidget(), "the window has lost the keyboard"
        for letter in text:
            if letter.isascii():
                QTest.keyClicks(QApplication.focusWidget(), letter)
            else:  # QTest knows only the keys of an American keyboard
                stroke = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
                QApplication.sendEvent(QApplication.focusWidget(), stroke)
        settle()

    def fill(self, name, text, within=None):
        box = (self.all(name, QLineEdit, within) or [self.find(name, QPlainTextEdit, within)])[0]
        box.setFocus()
        self.press("Ctrl+A", "Delete")
        self.type(text)

    def choose(self, name, shown, within=None):
        box = self.find(name, QComboBox, within)
        wanted = box.findText(shown)
        assert wanted >= 0, f"{name} does not offer {shown!r}"
        while box.currentIndex() != wanted:
            QTest.keyClick(box, Qt.Key.Key_Down if box.currentIndex() < wanted else Qt.Key.Key_Up)
        settle()

    def command(self, line):
        self.table.bar.setFocus()
        self.type(line)
        self.press("Return")
        self.table.setFocus()

    def reads(self):
        """All the text on view, with what painted widgets tell a screen reader."""
        shown = [each for each in self.window.findChildren(QWidget) if each.isVisible()]
        texts = [each.text() for each in shown if isinstance(each, QLabel | QAbstractButton)]
        return "\n".join(texts + [f"{each.accessibleName()} {each.accessibleDescription()}" for each in shown])

    def log(self):
        return self.table.log.toPlainText()


def _names(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName(), text.replace("&&", "&").rstrip(" ⏎▾")
