"""Several fields edited together."""

from collections.abc import Iterable

from msgspec import Struct
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from ringside.engine.fields import Field, fields_of, written
from ringside.ui.widgets.basics import column, label, row, tip
from ringside.ui.widgets.editors import Editor, editor_for

ORIGINS = {"rulebook": "Rulebook", "ruling": "Our ruling", "house": "House: ours, not the rulebook's"}


class Form(QWidget):
    """Holds editors by key; a subclass lays them out."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.editors: dict[str, Editor] = {}

    def add(self, key: str, field: Field, text: str) -> Editor:
        self.editors[key] = editor = editor_for(field, text)
        editor.edited.connect(self.edited)
        return editor

    def pairs(self) -> dict[str, str]:
        return {key: editor.text() for key, editor in self.editors.items()}

    def load(self, pairs: dict[str, str]) -> None:
        for key in self.editors.keys() & pairs.keys():
            self.editors[key].set_text(pairs[key])


class GridForm(Form):
    """Titles above editors, so many across."""

    def __init__(self, fields: dict[str, Field], texts: dict[str, str], across: int) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(8)
        for place, (key, field) in enumerate(fields.items()):
            title = label(field.title, 12, kind="muted")
            tip(title, field.help)
            grid.addLayout(column(title, self.add(key, field, texts[key]), gap=2), place // across, place % across)


class OptionsForm(Form):
    """A game's options, one a row, each with what it does. `origins` adds the default and where it comes from."""

    def __init__(self, options: Struct, keys: Iterable[str], origins: bool = False) -> None:
        super().__init__()
        fields, texts, default = fields_of(type(options)), written(options), type(options)()
        rows = column(gap=14)
        for key in keys:
            field = fields[key]
            top = row(label(field.title, bold=True, wrap=True), self.add(key, field, texts[key]))
            top.setStretch(0, 1)
            words = column(top, label(field.help, 12, kind="muted", wrap=True), gap=1)
            if origins:
                origin = f"Default {field.show(getattr(default, key))} · {ORIGINS[field.origin]}"
                words.addWidget(label(origin, 12, kind="house" if field.origin == "house" else "muted", wrap=True))
            rows.addLayout(words)
        self.setLayout(rows)
