"""A value that follows from others, with the sum that gives it."""

from PySide6.QtWidgets import QFrame

from ringside.ui.widgets.basics import label
from ringside.ui.widgets.layouts import column


class Readout(QFrame):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setProperty("kind", "inset")
        self.setAccessibleName(title)
        self.value, self.working = label(size=20, bold=True), label(size=12, kind="muted", wrap=True)
        self.setLayout(column(label(title, 12, kind="muted"), self.value, self.working, gap=0, margin=10))

    def show_value(self, value: object, working: str) -> None:
        self.value.setText(str(value))
        self.working.setText(working)
        self.setAccessibleDescription(f"{value}: {working}")
