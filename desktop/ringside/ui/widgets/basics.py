"""Labels, buttons and layouts. Qt guesses at markup and shortcuts in text; these take it literally."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from html import escape
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QScrollBar,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from ringside.engine.discretion import veiled
from ringside.engine.text import shortened
from ringside.engine.view import Span
from ringside.ui import theme
from ringside.ui.widgets.paint import rounded

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
STRETCH = None

Item = QWidget | QLayout | int | None  # a number is a gap, and None is STRETCH
L = TypeVar("L", bound=QBoxLayout)


class Label(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)

    def setText(self, text: str) -> None:
        super().setText(veiled(text))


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
    return veiled(text).replace("&", "&&")


def tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(f"<qt>{escape(veiled(text)).replace(chr(10), '<br>')}</qt>" if text else "")


class Sentence(QLabel):
    """Wrapping text, with fighters' names in their colours."""

    def __init__(self, size: int = 13, bold: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setFont(theme.font(size, bold))
        self.setWordWrap(True)
        self.setMinimumWidth(1)

    def say(self, spans: Iterable[Span]) -> None:
        spans = list(spans)
        self.setAccessibleName("".join(span.shown for span in spans))
        self.setText("".join(map(_html, spans)))


def _html(span: Span) -> str:
    if span.colour:
        return f'<b style="color:{theme.legible(span.colour)}">{escape(shortened(span.shown, 40))}</b>'
    return f"<b>{escape(span.shown)}</b>" if span.strong else escape(span.shown)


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
                painter.setPen(QColor(self._colour))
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


def _filled(layout: L, items: Iterable[Item], gap: int, margin: int) -> L:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: Item, gap: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def frame(layout: QLayout, kind: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("kind", kind)
    made.setLayout(layout)
    return made


class _Gutter(QScrollBar):
    """It always has its room, and shows only when there is something to scroll."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.maximum():
            super().paintEvent(event)


def keep_gutter(area: QAbstractScrollArea) -> None:
    """A bar that came and went would change the width, and so the height that called for it: Qt recurses, and dies."""
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    area.setVerticalScrollBar(_Gutter())


def scrolled(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    keep_gutter(area)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def submenu(menu: QMenu, title: str, enabled: bool = True) -> QMenu:
    made = menu.addMenu(literal(shortened(title, 50)))
    made.setEnabled(enabled)
    return made


class _Pane(QFrame):
    """Painted here, as a style sheet works out its corners anew for any change inside it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.rect().adjusted(4, 4, -4, -4).contains(event.rect()):
                painter.fillRect(event.rect(), QColor(theme.PANEL))
            else:
                rounded(painter, self.rect().toRectF(), theme.RADIUS, theme.PANEL, theme.EDGE)


def pane(layout: QLayout, width: int = 0) -> QFrame:
    made = _Pane()
    made.setLayout(layout)
    if width:
        made.setFixedWidth(width)
    return made


def scrolling_pane(layout: QLayout, width: int = 0) -> QFrame:
    return pane(column(scrolled(frame(layout))), width)


def stretching(layout: L, *places: int) -> L:
    """With these of its items taking the spare room."""
    for place in places:
        layout.setStretch(place, 1)
    return layout


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say this."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, veiled(text)))


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            empty(inner)
            inner.deleteLater()


@contextmanager
def offstage(widget: QWidget) -> Iterator[None]:
    """For showing and hiding many of its parts: while it is on view, Qt lays it out again for each one."""
    focused, shown = QApplication.focusWidget(), widget.isVisible()
    if shown:
        widget.hide()
    yield
    if shown:
        widget.show()
        if focused and focused.isVisible():
            focused.setFocus()


def settle_layouts() -> None:
    """A change of size climbs one widget with each turn of the event loop, and each turn would paint a frame."""
    for _ in range(6):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
