"""A grappler's sheet: stats, the kind of each move, and their names."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from ringside.engine.fields import Name, fields_of, written
from ringside.games.headscissor.sheet import Sheet
from ringside.ui.widgets.basics import Button, column, label
from ringside.ui.widgets.editors import Toggles
from ringside.ui.widgets.forms import Form, GridForm

STATS = ("atk", "def", "spd", "sta", "res", "tol")


class SheetForm(Form):
    def __init__(self) -> None:
        super().__init__()
        fields, texts = fields_of(Sheet), written(Sheet())
        stats = GridForm({key: fields[key] for key in STATS}, texts, across=3)
        names = GridForm({key: field for key, field in fields.items() if isinstance(field, Name)}, texts, across=2)
        for part in (stats, names):
            self.editors |= part.editors
            part.edited.connect(self.edited)
        kinds = QGridLayout()
        kinds.setVerticalSpacing(4)
        kinds.setColumnStretch(1, 1)
        for place, key in enumerate([key for key in fields if key not in self.editors]):
            kinds.addWidget(label(fields[key].title, 12, kind="muted"), place, 0)
            kinds.addWidget(self.add(key, fields[key], texts[key]), place, 1)
        for one, other in (("submissions", "chokes"), ("chokes", "submissions")):
            self.editors[one].edited.connect(partial(self._keep_apart, one, other))
        self.name_moves = Button("Name the moves")
        self.name_moves.setCheckable(True)
        self.name_moves.toggled.connect(names.setVisible)
        self.setLayout(column(stats, kinds, self.name_moves, names))
        names.hide()

    def _keep_apart(self, chosen: str, other: str) -> None:
        """A grapple is a submission or a choke, never both."""
        editor = self.editors[other]
        assert isinstance(editor, Toggles)
        editor.set_text(",".join(set(editor.text().split(",")) - set(self.editors[chosen].text().split(","))))
