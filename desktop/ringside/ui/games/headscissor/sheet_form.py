"""A grappler at set-up: stats, and the kind of each move. Names, tags and custom moves come from the roster."""

from PySide6.QtWidgets import QGridLayout

from ringside.engine.model.fields import fields_of, written
from ringside.games.headscissor.rules.sheet import CUSTOM_SLOTS, STAT_DICE, Sheet
from ringside.ui.games.headscissor.dirty_choice import DirtyChoice
from ringside.ui.widgets.basics import label
from ringside.ui.widgets.fields.forms import Form, grid
from ringside.ui.widgets.layouts import column

KINDS = ("submissions", "chokes", "special", "twoway", "sexspecial", "dirty")


class SheetForm(Form):
    def __init__(self) -> None:
        super().__init__()
        self._official, self._custom_moves = DirtyChoice(), 0
        fields, texts = fields_of(Sheet), written(Sheet())
        stats = grid((self.cell(key, fields[key], texts[key]) for key in (*STAT_DICE, "tol")), across=3)
        kinds = QGridLayout()
        kinds.setVerticalSpacing(4)
        kinds.setColumnStretch(1, 1)
        for place, key in enumerate(KINDS):
            kinds.addWidget(label(fields[key].title, 12, kind="muted"), place, 0)
            editor = self._official if key == "dirty" else None
            kinds.addWidget(self.add(key, fields[key], texts[key], editor), place, 1)
        self.edited.connect(self._keep_apart)
        self.setLayout(column(stats, kinds))

    def load(self, pairs: dict[str, str]) -> None:
        if "custom1" in pairs:  # a whole sheet, from the roster
            self._custom_moves = sum(bool(pairs[f"custom{slot}"]) for slot in CUSTOM_SLOTS)
        super().load(pairs)

    def check(self) -> None:
        super().check()
        self._official.leave_room_for(self._custom_moves)

    def _keep_apart(self, chosen: str) -> None:
        """A grapple is a submission or a choke, never both."""
        if other := self.editors.get({"submissions": "chokes", "chokes": "submissions"}.get(chosen, "")):
            other.set_text(",".join(set(other.text().split(",")) - set(self.editors[chosen].text().split(","))))
