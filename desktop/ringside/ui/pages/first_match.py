"""Your first match: a guide that stands beside whichever page is in view, so that it can be followed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ringside.ui import theme
from ringside.ui.context.navigator import Navigator
from ringside.ui.widgets.basics import Button
from ringside.ui.widgets.layouts import STRETCH, column, pane, row
from ringside_resources import FOLDER
lazy from ringside.ui.widgets.rules_text import RulesText

TITLE, GUIDE = "Your first match", FOLDER / "first-match.md"
WIDTH, LIST_INDENT = 330, 30


class FirstMatchGuide(QWidget):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.setFixedWidth(WIDTH)
        self.hide()
        navigator.guide_wanted.connect(self._open)

    def _open(self) -> None:
        if not self.layout():
            self._lay_out()
        self.show()

    def _lay_out(self) -> None:
        text = RulesText()
        text.setAccessibleName(TITLE)
        text.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
        text.document().setIndentWidth(LIST_INDENT)
        text.setMarkdown(GUIDE.read_text(encoding="utf-8"))
        text.restyle()
        whole = column(pane(column(text, row(STRETCH, Button("Close the guide", self.hide)), margin=theme.PAD)))
        whole.setContentsMargins(0, 10, 10, 10)
        self.setLayout(whole)
