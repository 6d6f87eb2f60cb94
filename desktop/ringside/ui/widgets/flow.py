"""Widgets in lines that wrap, like words."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPoint, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ringside.ui.widgets.layouts import discard

GAP = 5


class Flow(QWidget):
    def __init__(self, widgets: Iterable[QWidget] = ()) -> None:
        super().__init__()
        self.widgets: list[QWidget] = []
        self.hold(widgets)

    def hold(self, widgets: Iterable[QWidget]) -> None:
        for old in self.widgets:
            discard(old)
        self.widgets = list(widgets)
        for widget in self.widgets:
            widget.setParent(self)
            widget.show()
        self._arrange()

    def sizeHint(self) -> QSize:
        return QSize(200, self.minimumHeight())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # one of its widgets wants another size
            self._arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        x = y = bottom = 0
        for widget in self.widgets:
            size = widget.sizeHint()
            if x and x + size.width() > self.width():
                x, y = 0, bottom + GAP
            widget.setGeometry(QRect(QPoint(x, y), size))
            x, bottom = x + size.width() + GAP, max(bottom, y + size.height())
        self.setFixedHeight(bottom)
