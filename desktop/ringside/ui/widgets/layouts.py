"""Rows, columns and panes, and changing what they hold."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QScrollBar,
    QVBoxLayout,
    QWidget,
)

from ringside.ui import theme
from ringside.ui.widgets.paint import rounded

STRETCH = None
Item = QWidget | QLayout | int | None  # a number is a gap, and None is STRETCH


def _filled[L: QBoxLayout](layout: L, items: Iterable[Item], gap: int, margin: int) -> L:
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


def viewport_of(area: QAbstractScrollArea) -> QWidget:
    """The first time that `viewport` meets one, PySide builds every kind of widget that it might be, which is slow."""
    return (
        area.findChild(QWidget, "qt_scrollarea_viewport", Qt.FindChildOption.FindDirectChildrenOnly) or area.viewport()
    )


def scrolled(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    keep_gutter(area)
    viewport_of(area).setAutoFillBackground(False)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    return area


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


def stretching[L: QBoxLayout](layout: L, *places: int) -> L:
    """With these of its items taking the spare room."""
    for place in places:
        layout.setStretch(place, 1)
    return layout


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
