"""A form that takes the action panel's place until it is applied or cancelled."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ringside.engine.model.command import Command
from ringside.engine.model.display import Span
from ringside.ui.context.context import Context
from ringside.ui.panels.panel import Panel
from ringside.ui.panels.zoom import zoom_text
from ringside.ui.widgets.basics import ENTER_KEYS, Button, Sentence
from ringside.ui.widgets.layouts import STRETCH, column, row, stretching


class GmForm(Panel):
    closed = Signal()

    def __init__(self, context: Context, title: list[Span], body: QWidget, *extras: Button) -> None:
        super().__init__(context)
        heading = Sentence(15, bold=True)
        heading.say(title)
        top = row(heading, *extras, Button("Cancel", self.closed.emit), Button("Apply ⏎", self.apply, "primary"))
        self.setLayout(column(stretching(top, 0), body, STRETCH, gap=10))

    def set_zoom(self, zoom: float) -> None:
        super().set_zoom(zoom)
        zoom_text(self, zoom)

    def commands(self) -> list[Command]:
        raise NotImplementedError

    def still_fits(self) -> bool:
        """Whether it stays open, with what is typed in it, now that the match has changed."""
        return False

    def apply(self) -> None:
        self.send(*self.commands())

    def send(self, *commands: Command) -> None:
        if not commands or self.context.controller.command(*commands):
            self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.apply()
        elif event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
