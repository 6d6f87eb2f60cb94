"""The builder for a custom dirty move."""

from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QGridLayout, QLayout, QScrollArea, QWidget

from ringside.engine.model.fields import Field, fields_of, written
from ringside.errors import Malformed, RingsideError
from ringside.games.headscissor.game import GAME
from ringside.games.headscissor.rules.amounts import AmountField, is_negative, size_of
from ringside.games.headscissor.rules.dirty_moves import Custom, DirtyMove, join_custom, split_custom
from ringside.storage.roster.roster import Roster
from ringside.ui import theme
from ringside.ui.widgets.basics import Button, label
from ringside.ui.widgets.fields.editors import Editor, Entry, Toggles
from ringside.ui.widgets.fields.forms import Form
from ringside.ui.widgets.layouts import STRETCH, column, frame, row, settle_layouts, stretching

EFFECTS = ("hp", "pereighth", "spd", "tol", "ownhp", "ownspd", "owntol", "counter")


class _Change(Editor):
    """An amount of TOL, with whether it is lost or regained said in words."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self._size = Entry(title, 72)
        self._way = Toggles(title, {"loses": "Loses", "regains": "Regains"})
        for part in (self._size, self._way):
            part.edited.connect(self.edited)
        self.setFocusProxy(self._size)
        self.setLayout(row(self._size, self._way, STRETCH, gap=4))

    def text(self) -> str:
        size = self._size.text().lstrip("+-−") or "0"
        return f"-{size}" if self._way.text() == "loses" and size != "0" else size

    def set_text(self, text: str) -> None:
        self._way.set_text("loses" if is_negative(text) or text == "0" else "regains")
        self._size.set_text(size_of(text))


class _Parts(Form):
    def __init__(self) -> None:
        super().__init__()
        fields = fields_of(DirtyMove)
        top = row(*(self.cell(key, fields[key]) for key in ("name", "cost", "parity", "tags")), gap=14)
        for place in (0, 3):
            top.setStretch(place, 1)
        table = QGridLayout()
        table.setSpacing(4)
        self.works, fails = label(bold=True), label("On odd", bold=True)
        self.failure: list[QWidget] = [fails]
        for place, title in enumerate((self.works, fails), 1):
            table.addWidget(title, 0, place)
        for line, key in enumerate(EFFECTS, 1):
            table.addWidget(label(fields[key].title, 12, kind="muted"), line, 0)
            table.addLayout(self._amount(key, fields[key]), line, 1)
            field = replace(fields[key], title=f"On odd, {fields[key].title}")
            self.failure.append(frame(self._amount(f"fail{key}", field)))
            table.addWidget(self.failure[-1], line, 2)
        table.setHorizontalSpacing(16)
        table.setColumnStretch(3, 1)
        self.setLayout(column(top, self.cell("about", fields["about"]), table, gap=10))

    def _amount(self, key: str, field: Field) -> QLayout:
        editor = _Change(field.title) if isinstance(field, AmountField) and field.of_tol else None
        return self.cell(key, field, editor=editor, titled=False)

    def check(self) -> None:
        super().check()
        rolled = self.editors["parity"].text() == "on"
        self.works.setText("On even" if rolled else "When it lands")
        for widget in self.failure:
            widget.setEnabled(rolled)


class DirtyBuilder(Editor):
    """It shows only while it holds a move."""

    def __init__(self, roster: Roster) -> None:
        super().__init__()
        self._roster, self._holds = roster, False
        self.parts = _Parts()
        self.description, self.advice = label(wrap=True), label(kind="house", wrap=True)
        self.keep = Button("Keep in the library", self._keep)
        foot = row(column(self.description, self.advice, gap=2), self.keep, Button("Remove", self._remove, "quiet"))
        self.setLayout(column(frame(column(self.parts, stretching(foot, 0), margin=12), "inset")))
        self.setFocusProxy(self.parts.editors["name"])
        self.parts.edited.connect(self._edited)
        self.hide()

    def text(self) -> str:
        return join_custom(self.parts.pairs()) if self._holds else ""

    def set_text(self, text: str) -> None:
        self._holds = bool(text)
        self.setVisible(self._holds)
        if text:
            try:
                pairs = split_custom(text)
            except Malformed:
                pairs = {"name": text}
            self.parts.load(written(DirtyMove()) | pairs)
            self._describe()

    def bring_into_view(self) -> None:
        settle_layouts()
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea) and (content := area.widget()):
            area.verticalScrollBar().setValue(self.mapTo(content, QPoint()).y() - theme.PAD)
        self.setFocus()

    def _move(self) -> DirtyMove | None:
        try:
            return Custom(title="").read(self.text())
        except Malformed:
            return None

    def _describe(self) -> None:
        move = self._move()
        self.description.setText(f"Cost {move.cost}. {move.description}" if move else "Unfinished.")
        self.advice.setText(move.advice if move else "")
        kept = move and self._roster.moves.games.get(GAME.info.key, {}).get(move.name)
        if kept == self.text():
            self.keep.setText("In the library")
        else:
            self.keep.setText("Update the library" if kept else "Keep in the library")
        self.keep.setEnabled(bool(move) and kept != self.text())

    def _edited(self) -> None:
        self._describe()
        self.edited.emit()

    def _keep(self) -> None:
        if move := self._move():
            try:
                self._roster.keep_move(GAME.info.key, move.name, self.text())
            except RingsideError as error:
                self.advice.setText(str(error))
            else:
                self._edited()

    def _remove(self) -> None:
        self.set_text("")
        self.edited.emit()
