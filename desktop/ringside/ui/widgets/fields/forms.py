"""Several fields edited together."""

from collections.abc import Iterable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QWidget

from ringside.engine.model.fields import Field, fields_of, written
from ringside.ui.widgets.basics import label, tip
from ringside.ui.widgets.fields.editors import Editor, Prose, editor_for
from ringside.ui.widgets.layouts import column, row

ORIGINS = {"rulebook": "Rulebook", "ruling": "Our ruling", "house": "House: ours, not the rulebook's"}


class Form(QWidget):
    """Holds editors by key; a subclass lays them out."""

    edited = Signal(str)  # the key, or nothing if several changed

    def __init__(self) -> None:
        super().__init__()
        self.editors: dict[str, Editor] = {}
        self._problems: dict[str, tuple[Field, QLabel]] = {}
        self.edited.connect(self.check)

    def add(self, key: str, field: Field, text: str = "", editor: Editor | None = None) -> Editor:
        self.editors[key] = editor = editor or editor_for(field.worded(), text)
        editor.edited.connect(partial(self.edited.emit, key))
        return editor

    def cell(
        self, key: str, field: Field, text: str = "", editor: Editor | None = None, titled: bool = True
    ) -> QLayout:
        """An editor under its title, over whatever is wrong with it."""
        field = field.worded()
        problem = label(size=12, kind="problem", wrap=True)
        problem.hide()
        self._problems[key] = field, problem
        titles = [label(field.title, 12, kind="muted")] if titled else []
        editor = self.add(key, field, text, editor)
        for widget in (*titles, editor):
            tip(widget, field.help)
        cell = column(*titles, editor, problem, gap=2)
        if isinstance(editor, Prose):
            cell.setStretchFactor(editor, 1)
        else:
            cell.setAlignment(Qt.AlignmentFlag.AlignTop)
        return cell

    def pairs(self) -> dict[str, str]:
        return {key: editor.text() for key, editor in self.editors.items()}

    def load(self, pairs: dict[str, str]) -> None:
        for key in self.editors.keys() & pairs.keys():
            self.editors[key].set_text(pairs[key])
        self.check()

    def check(self) -> None:
        """Bring what is shown beside the editors up to date with them."""
        for key, (field, shown) in self._problems.items():
            if (problem := field.problem(self.editors[key].text())) != shown.text():
                shown.setText(problem)
                shown.setVisible(bool(problem))


def grid(cells: Iterable[QLayout], across: int) -> QGridLayout:
    made = QGridLayout()
    made.setContentsMargins(0, 0, 0, 0)
    made.setHorizontalSpacing(16)
    made.setVerticalSpacing(8)
    for place, cell in enumerate(cells):
        made.addLayout(cell, place // across, place % across)
    return made


class GridForm(Form):
    """Titles above editors, so many across."""

    def __init__(self, fields: dict[str, Field], texts: dict[str, str], across: int) -> None:
        super().__init__()
        self.setLayout(grid((self.cell(key, field, texts[key]) for key, field in fields.items()), across))


class OptionsForm(Form):
    """A game's options, one a row, each with what it does. `origins` adds the default and where it comes from."""

    def __init__(self, options: Struct, keys: Iterable[str], origins: bool = False) -> None:
        super().__init__()
        fields, texts, default = fields_of(type(options)), written(options), type(options)()
        rows = column(gap=14)
        for key in keys:
            field = fields[key]
            title = f"{field.title} (House)" if field.origin == "house" and not origins else field.title
            top = row(label(title, bold=True, wrap=True), self.add(key, field, texts[key]))
            top.setStretch(0, 1)
            words = column(top, label(field.help, 12, kind="muted", wrap=True), gap=1)
            if origins:
                origin = f"Default {field.show(getattr(default, key))} · {ORIGINS[field.origin]}"
                words.addWidget(label(origin, 12, kind="house" if field.origin == "house" else "muted", wrap=True))
            rows.addLayout(words)
        self.setLayout(rows)
