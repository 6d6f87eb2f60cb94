"""The list of keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout

from ringside.ui.context.context import Context
from ringside.ui.shell.keys import menus
from ringside.ui.shell.window import Window
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.basics import heading, label
from ringside.ui.widgets.layouts import column, row, scrolling_pane, stretching

_LOCAL = {
    "At the table": (
        ("The key on a tile", "Make that move"),
        ("Enter", "End the turn, draw, reveal or roll"),
        ("1 to 9", "Choose a target, or a plan"),
        ("Space", "Look at your own card"),
        ("/ or !", "Type a command"),
        ("Ctrl+V", "Paste commands from a chat"),
        ("Ctrl+Enter", "Have the app roll what is due"),
        ("Esc", "Go back, or close a form"),
        ("Tab, then Space", "Reach a fighter's card, and correct it"),
    ),
    "Elsewhere": (
        ("Tab, Shift+Tab", "Move between controls"),
        ("↑ ↓", "Step a number, or move through a list"),
        ("← →, Space", "Step or play a replay"),
    ),
}


class KeysPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        window = context.parent()
        assert isinstance(window, Window)
        groups = dict(_LOCAL)
        for title, items in menus(window).items():
            groups[title.replace("&", "")] = tuple(
                (
                    ", ".join(
                        key.toString(QKeySequence.SequenceFormat.NativeText)
                        for key in item.sequences[: 1 + (item.title == "X-card")]
                    ),
                    item.title,
                )
                for item in items
                if item.sequences
            )
        columns = [column(gap=6) for _ in range(3)]
        for place, (title, keys) in zip((0, 0, 1, 1, 1, 2, 2), groups.items(), strict=True):
            table = QGridLayout()
            table.setColumnMinimumWidth(0, 118)
            table.setColumnStretch(1, 1)
            for line, (key, does) in enumerate(keys):
                table.addWidget(label(key, bold=True), line, 0, Qt.AlignmentFlag.AlignTop)
                table.addWidget(label(does, kind="muted", wrap=True), line, 1)
            columns[place].addLayout(column(heading(title), table, 10, gap=6))
        for each in columns:
            each.addStretch(1)
        advice = label("A single letter never fires while you type. The function keys always work.", kind="muted")
        self.setLayout(column(scrolling_pane(column(stretching(row(*columns, gap=24), 0, 1, 2), advice, margin=20))))
