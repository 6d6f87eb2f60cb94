"""The list of keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QGridLayout, QMenu, QMenuBar, QWidget

from ringside.ui.context.context import Context
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.basics import heading, keys_shown, label
from ringside.ui.widgets.layouts import column, row, scrolling_pane, stretching


def _local_keys() -> dict[str, tuple[tuple[str, str], ...]]:
    return {
        "At the table": (
            ("The key on a tile", "Make that move"),
            ("Enter", "End a turn with no actions left, draw, reveal or roll"),
            ("Shift+Enter", "End a turn early"),
            ("Y", "Say yes to a pass that costs dearly, or to submitting"),
            ("1 to 9", "Choose a target, or a plan"),
            ("Space", "Look at your own card"),
            ("/ or !", "Type a command"),
            (keys_shown("Ctrl+V"), "Paste commands from a chat"),
            (keys_shown("Ctrl+Enter"), "Have the app roll what is due"),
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
        assert isinstance(window, QWidget)
        groups = {title: list(keys) for title, keys in _local_keys().items()}
        for bar in window.findChildren(QMenuBar):
            for menu in bar.findChildren(QMenu):
                groups[menu.title().replace("&", "")] = [
                    (_keys_of(action), action.text()) for action in menu.actions() if _keys_of(action)
                ]
        groups = {title: keys for title, keys in groups.items() if keys}
        columns = [column(gap=6) for _ in range(3)]
        lines, done = sum(len(keys) + 2 for keys in groups.values()), 0
        for title, keys in groups.items():
            place = (done + len(keys) // 2) * len(columns) // lines
            done += len(keys) + 2
            table = QGridLayout()
            table.setColumnMinimumWidth(0, 118)
            table.setColumnStretch(1, 1)
            for line, (key, does) in enumerate(keys):
                table.addWidget(label(key, bold=True), line, 0, Qt.AlignmentFlag.AlignTop)
                table.addWidget(label(does, kind="muted", wrap=True), line, 1)
            columns[place].addLayout(column(heading(title), table, 10, gap=6))
        for each in columns:
            each.addStretch(1)
        advice = label(
            "A single letter never fires while you type. Chords and function keys always work.", kind="muted"
        )
        self.setLayout(column(scrolling_pane(column(stretching(row(*columns, gap=24), 0, 1, 2), advice, margin=20))))


def _keys_of(action: QAction) -> str:
    listed = action.shortcuts()[: action.data() or 0]
    return "\n".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in listed)
