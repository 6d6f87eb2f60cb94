"""A grappler's whole sheet."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QLayout, QMenu

from ringside.dice.pool import Pool, random_source
from ringside.engine.model.fields import Field, Name, fields_of
from ringside.engine.model.move_words import Description
from ringside.engine.model.text import whole_number
from ringside.games.headscissor.game import GAME
from ringside.games.headscissor.rules.sheet import (
    CUSTOM_SLOTS,
    HP_PER_STA,
    KINDS,
    MOST_DIRTY,
    POWERS,
    SLOTS,
    STAT_DICE,
    Sheet,
)
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.games.headscissor.dirty_builder import DirtyBuilder
from ringside.ui.games.headscissor.dirty_choice import DirtyChoice
from ringside.ui.tray.throw import Group, Throw
from ringside.ui.tray.tray import Tray
from ringside.ui.widgets.basics import Button, MenuButton, add_action, heading, label
from ringside.ui.widgets.fields.editors import Editor, Entry, Toggles
from ringside.ui.widgets.fields.forms import Form, grid
from ringside.ui.widgets.fields.readout import Readout
from ringside.ui.widgets.layouts import STRETCH, column, row

GRAPPLE_KINDS = {"plain": "Plain", "submissions": "Submission", "chokes": "Choke"}
WAYS = {"1w": "1W", "2w": "2W"}
NEW_MOVE = "New dirty move cost=3"


class SheetEditor(Form):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._fields = context, fields_of(Sheet)
        self._rolled: dict[str, str] = {}  # saved at once, and shown when the dice land
        self.kinds: dict[str, Editor] = {}
        self.ways: dict[str, Editor] = {}
        self._official, self._free = DirtyChoice(), MOST_DIRTY
        self.too_dirty = label(size=12, kind="problem", wrap=True)
        self._full = label("Two are chosen. Take one off to choose another.", 12, kind="muted")
        self.builders = [DirtyBuilder(self._context.store.roster) for _ in CUSTOM_SLOTS]
        self.setLayout(
            column(
                self._stats(),
                10,
                heading("Moves"),
                self._moves(),
                10,
                heading("Sexual moves"),
                label(
                    "A one-way move (1W) stimulates only its target; a two-way move (2W), its user too.",
                    kind="muted",
                    wrap=True,
                ),
                self._sexual_moves(),
                row(
                    label("This fighter's features", 12, kind="muted"),
                    self.add("features", self._fields["features"]),
                    gap=12,
                ),
                10,
                heading("Dirty moves, up to two"),
                self._dirty_moves(),
                10,
                heading("Descriptions"),
                label("Each shows on its move's tile at the table, and on the printed sheet.", kind="muted", wrap=True),
                self._descriptions(),
                STRETCH,
            )
        )

    def pairs(self) -> dict[str, str]:
        chosen = {
            key: [power for power, kind in self.kinds.items() if kind.text() == key]
            for key in ("submissions", "chokes")
        }
        chosen["twoway"] = [slot for slot, way in self.ways.items() if way.text() == "2w"]
        return super().pairs() | {key: ",".join(among) or "none" for key, among in chosen.items()} | self._rolled

    def load(self, pairs: dict[str, str]) -> None:
        self._rolled = {}
        self.tray.show_at_rest(None)
        for power, kind in self.kinds.items():
            kind.set_text(next((key for key in ("chokes", "submissions") if power in pairs[key]), "plain"))
        for slot, way in self.ways.items():
            way.set_text("2w" if slot in pairs["twoway"] else "1w")
        super().load(pairs)

    def check(self) -> None:
        super().check()
        sta, tol = (whole_number(self.editors[key].text()) or 0 for key in ("sta", "tol"))
        self.hp.show_value(sta * HP_PER_STA if sta > 0 else "–", f"{HP_PER_STA} × STA")
        self.tol.show_value(
            tol or (f"{sta} to {sta * 8}" if sta > 0 else "–"), "As typed" if tol else "STA × the best of three d8s"
        )
        self._free = self._official.leave_room_for(sum(bool(builder.text()) for builder in self.builders))
        self.too_dirty.setText("This fighter has more than two. Take one off." if self._free < 0 else "")
        self._full.setVisible(self._free == 0)

    def _stats(self) -> QLayout:
        self.hp, self.tol, self.tray = Readout("HP"), Readout("TOL"), Tray()
        self.tray.hint = "Roll the stats here, or type them"
        self.tray.setFixedWidth(320)
        self.tray.landed.connect(self._show_rolled)
        top = row(heading("Stats"), STRETCH, Button("Roll the stats", self._roll))
        cells = grid((self.cell(key, self._fields[key]) for key in (*STAT_DICE, "tol")), across=3)
        return row(column(top, cells, row(self.hp, self.tol)), self.tray, gap=16)

    def _roll(self) -> None:
        source = random_source()
        faces = {stat: Pool(1, sides).throw(source) for stat, sides in STAT_DICE.items()}
        self.tray.finish()
        self._rolled = {stat: str(face) for stat, (face,) in faces.items()}
        self.edited.emit("")
        self.tray.speed = self._context.store.settings.dice_speed
        self.tray.throw(Throw(tuple(Group(stat.upper(), theme.FOCUS, STAT_DICE[stat], faces[stat]) for stat in faces)))

    def _show_rolled(self) -> None:
        rolled, self._rolled = self._rolled, {}
        super().load(rolled)

    def _choice(self, title: str, choices: dict[str, str]) -> Editor:
        toggles = Toggles(title, choices)
        toggles.edited.connect(partial(self.edited.emit, title))
        return toggles

    def _bare(self, key: str, title: str = "") -> QLayout:
        field: Field = self._fields[key]
        editor = Entry(field.title, placeholder=field.title) if isinstance(field, Name) else None
        return self.cell(key, replace(field, title=title or field.title), editor=editor, titled=False)

    def _moves(self) -> QLayout:
        table = _table(("Power", "Strike", "Grapple", "The grapple is"), stretching=(1, 2))
        for line, power in enumerate(POWERS, 1):
            table.addWidget(label(power, bold=True), line, 0)
            table.addLayout(self._bare(f"strike{power}"), line, 1)
            table.addLayout(self._bare(f"grapple{power}"), line, 2)
            self.kinds[power] = self._choice(f"Grapple {power}", GRAPPLE_KINDS)
            table.addWidget(self.kinds[power], line, 3)
        line = len(POWERS) + 1
        table.addWidget(label("Special", bold=True), line, 0)
        table.addLayout(self._bare("specialname"), line, 1)
        special = self.add("special", self._fields["special"], editor=Toggles("Special", KINDS))
        table.addWidget(special, line, 2, 1, 2)
        return table

    def _sexual_moves(self) -> QLayout:
        table = _table(("", "Name", "", "Tags", "Its user needs", "Its target needs"), stretching=(1, 3))
        for line, slot in enumerate((*SLOTS, "Special"), 1):
            key = f"sexual{slot}" if slot in SLOTS else "sexspecial"
            name = key if slot in SLOTS else "sexspecialname"
            title = self._fields[name].title
            table.addWidget(label(slot, bold=True), line, 0)
            table.addLayout(self._bare(name), line, 1)
            if slot in SLOTS:
                way = self.ways[slot] = self._choice(title, WAYS)
            else:
                way = self.add(key, self._fields[key], editor=Toggles(title, WAYS))
            table.addWidget(way, line, 2)
            for place, (part, words) in enumerate(
                (("tags", "tags"), ("user", "user needs"), ("target", "target needs")), 3
            ):
                table.addLayout(self._bare(key + part, f"{title} {words}"), line, place)
        return table

    def _dirty_moves(self) -> QLayout:
        official = self.add("dirty", self._fields["dirty"], editor=self._official)
        top = row(official, MenuButton("Custom move", self._list_library), self._full, self.too_dirty)
        top.setStretch(3, 1)
        for slot, builder in zip(CUSTOM_SLOTS, self.builders, strict=True):
            self.add(f"custom{slot}", self._fields[f"custom{slot}"], editor=builder)
        return column(top, *self.builders)

    def _descriptions(self) -> QLayout:
        described = {key: field for key, field in self._fields.items() if isinstance(field, Description)}
        cells = (
            self.cell(key, replace(field, title=field.title.partition(":")[0]), editor=Entry(field.title))
            for key, field in described.items()
        )
        return grid(cells, across=2)

    def _list_library(self, menu: QMenu) -> None:
        roster = self._context.store.roster
        free = next((builder for builder in self.builders if not builder.text() and self._free > 0), None)
        kept = dict(sorted(roster.moves.games.get(GAME.info.key, {}).items()))
        for name, text in {"Build a new one": NEW_MOVE, **kept}.items():
            add_action(menu, name, partial(self._take, free, text), enabled=free is not None)
        if kept:
            menu.addSeparator()
            removal = menu.addMenu("Take out of the library")
            for name in kept:
                add_action(removal, name, partial(self._forget, name))

    def _take(self, builder: DirtyBuilder | None, text: str) -> None:
        assert builder
        builder.set_text(text)
        self.edited.emit("")
        builder.bring_into_view()

    def _forget(self, name: str) -> None:
        self._context.store.roster.keep_move(GAME.info.key, name, None)
        self.load(self.pairs())
        self.edited.emit("")


def _table(titles: tuple[str, ...], stretching: tuple[int, ...]) -> QGridLayout:
    table = QGridLayout()
    table.setHorizontalSpacing(10)
    table.setVerticalSpacing(5)
    table.setColumnMinimumWidth(0, 56)
    for place, title in enumerate(titles):
        table.addWidget(label(title, 12, kind="muted"), 0, place)
        table.setColumnStretch(place, 1 if place in stretching else 0)
    return table
