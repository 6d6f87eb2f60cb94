"""Labels, buttons and menus. Qt guesses at markup and shortcuts in text; these take it literally."""

import textwrap
from collections.abc import Callable, Iterable
from functools import lru_cache
lazy from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QLabel,
    QMenu,
    QPushButton,
    QSizePolicy,
    QWidget,
)
lazy from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from ringside.engine.model.display import Span
from ringside.engine.model.text import shortened
from ringside.ui import theme

TOOLTIP_LETTERS = 72  # to a line
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)  # a Mac's key named Delete is the second


class Label(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)


def label(text: str = "", size: int = 13, bold: bool = False, kind: str = "", wrap: bool = False) -> QLabel:
    made = Label()
    made.setText(text)
    made.setFont(theme.font(size, bold))
    made.setProperty("kind", kind)
    if wrap:
        made.setWordWrap(True)
        made.setMinimumWidth(1)  # one long word must not widen the window
    return made


def heading(text: str) -> QLabel:
    return label(text.upper(), 11, True, "heading")


def literal(text: str) -> str:
    """Text for a button or menu, where `&` would mark a shortcut."""
    return text.replace("&", "&&")


def tip(widget: QWidget, text: str) -> None:
    """Plain text, which a screen reader reads as it is. An unseen joiner keeps Qt from taking any of it for markup."""
    widget.setToolTip(_as_tooltip(text))


@lru_cache(maxsize=512)
def _as_tooltip(text: str) -> str:
    lines = (part for line in text.splitlines() for part in textwrap.wrap(line, TOOLTIP_LETTERS) or [""])
    return "\n".join(lines).replace("<", "<\N{WORD JOINER}").replace("&lt;", "&\N{WORD JOINER}lt;")


def keys_shown(keys: str) -> str:
    """A chord as this system writes it: Ctrl+Z is ⌘Z on a Mac."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText).replace("⌤", "↵")  # not the keypad's


class Sentence(QLabel):
    """Wrapping text, with fighters' names in their colours."""

    def __init__(self, size: int = 13, bold: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setFont(theme.font(size, bold))
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self._spans: list[Span] = []

    def restyle(self) -> None:
        self.say(self._spans)

    def say(self, spans: Iterable[Span]) -> None:
        self._spans = spans = list(spans)
        self.setAccessibleName("".join(span.text for span in spans))
        self.setText("".join(map(_html, spans)))


def _html(span: Span) -> str:
    if span.colour:
        return f'<b style="color:{theme.legible(span.colour)}">{escape(shortened(span.text, 40))}</b>'
    return f"<b>{escape(span.text)}</b>" if span.strong else escape(span.text)


class Elided(Label):
    """One line that gives way when there is no room."""

    def __init__(self, text: str = "", size: int = 13, bold: bool = False, kind: str = "", colour: str = "") -> None:
        super().__init__()
        self._colour = colour
        self.setFont(theme.font(size, bold))
        self.setProperty("kind", kind)
        self.setText(text)

    def minimumSizeHint(self) -> QSize:
        return QSize(20, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        with QPainter(self) as painter:
            if self._colour:
                painter.setPen(QColor(theme.legible(self._colour)))
            painter.drawText(self.rect(), self.alignment(), text)


class Button(QPushButton):
    def __init__(self, text: str, action: Callable[[], object] | None = None, kind: str = "", help: str = "") -> None:
        super().__init__(literal(text))
        self.setProperty("kind", kind)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        tip(self, help)
        self._action = action
        self.clicked.connect(self._act)

    def _act(self) -> None:
        if self._action:
            self._action()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)


class MenuButton(Button):
    """Its menu is filled afresh each time that it opens."""

    def __init__(self, text: str, fill: Callable[[QMenu], None], kind: str = "") -> None:
        super().__init__(f"{text} ▾".strip(), kind=kind)
        self._fill = fill
        self.setMenu(QMenu(self))
        self.menu().aboutToShow.connect(self._refill)

    def _refill(self) -> None:
        for submenu in self.menu().findChildren(QMenu):
            submenu.deleteLater()
        self.menu().clear()
        self._fill(self.menu())


def add_action(
    menu: QMenu, text: str, action: Callable[[], object], enabled: bool = True, checked: bool | None = None
) -> None:
    item = menu.addAction(literal(shortened(text, 50)))
    item.setEnabled(enabled)
    item.setCheckable(checked is not None)
    item.setChecked(bool(checked))
    item.triggered.connect(lambda: action())


def submenu(menu: QMenu, title: str, enabled: bool = True) -> QMenu:
    made = menu.addMenu(literal(shortened(title, 50)))
    made.setEnabled(enabled)
    return made


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say this."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
