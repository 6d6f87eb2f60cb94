"""A grappler at set-up: stats, and the kind of each move. Names, tags and custom moves come from the roster."""

from PySide6.QtWidgets import QGridLayout

from ringside.engine.model.fields import fields_of, written
from ringside.games.headscissor.rules.sheet import STAT_DICE, Sheet
from ringside.ui.widgets.basics import label
from ringside.ui.widgets.fields.forms import Form, grid
from ringside.ui.widgets.layouts import column

KINDS = ("submissions", "chokes", "special", "twoway", "sexspecial", "dirty")


class SheetForm(Form):
    def __init__(self) -> None:
        super().__init__()
        fields, texts = fields_of(Sheet), written(Sheet())
        stats = grid((self.cell(key, fields[key], texts[key]) for key in (*STAT_DICE, "tol")), across=3)
        kinds = QGridLayout()
        kinds.setVerticalSpacing(4)
        kinds.setColumnStretch(1, 1)
        for place, key in enumerate(KINDS):
            kinds.addWidget(label(fields[key].title, 12, kind="muted"), place, 0)
            kinds.addWidget(self.add(key, fields[key], texts[key]), place, 1)
        self.edited.connect(self._keep_apart)
        self.setLayout(column(stats, kinds))

    def _keep_apart(self, chosen: str) -> None:
        """A grapple is a submission or a choke, never both."""
        if other := self.editors.get({"submissions": "chokes", "chokes": "submissions"}.get(chosen, "")):
            other.set_text(",".join(set(other.text().split(",")) - set(self.editors[chosen].text().split(","))))
