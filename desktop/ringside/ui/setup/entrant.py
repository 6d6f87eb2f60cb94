"""One fighter being entered for a match: picked from the roster, or new."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from ringside.engine.fields import fields_of, written
from ringside.engine.game import AnyGame
from ringside.engine.match import new_id
from ringside.engine.state import Fighter
from ringside.engine.text import clean_name, fold
from ringside.errors import Malformed
from ringside.library.store import RosterFighter, Store
from ringside.ui import games, theme
from ringside.ui.widgets.basics import STRETCH, Button, MenuButton, add_action, column, row
from ringside.ui.widgets.editors import Dropdown, Entry, Swatches, editor_for
from ringside.ui.widgets.paint import emblem

TEAMS = ("A", "B", "C")


class _Emblem(QWidget):
    def __init__(self, name: Entry, colour: Swatches) -> None:
        super().__init__()
        self.setFixedSize(34, 34)
        self._name, self._colour = name, colour

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            emblem(painter, QRectF(self.rect()), self._name.text() or "?", self._colour.text())


class Entrant(QFrame):
    removed = Signal(object)

    def __init__(self, store: Store, game: AnyGame, colour: str, teams: list[str], removable: bool = False) -> None:
        super().__init__()
        self.setProperty("kind", "inset")
        self._store, self._game = store, game
        self._known: RosterFighter | None = None
        self._new_id = new_id()
        self._touched = False
        self.name = Entry("Name", placeholder="Fighter's name")
        self.colour = Swatches("Colour")
        self.colour.set_text(colour)
        named = {fold(team): team for team in (*TEAMS, *teams) if team}.values()
        self.team = Dropdown("Team", {"": "No team"} | {team: f"Team {team}" for team in named})
        self.dice = editor_for(fields_of(Fighter)["dice"], "app")
        self.sheet = games.sheet_form(game)
        self.roster = MenuButton("Roster", self._list_roster)
        self.roster.setEnabled(bool(store.roster))
        top = row(_Emblem(self.name, self.colour), self.name, self.roster)
        if removable:
            self.remove = Button("✕", partial(self.removed.emit, self), "quiet", "Remove this fighter from the match.")
            self.remove.setAccessibleName("Remove fighter")
            top.addWidget(self.remove)
        top.setStretch(1, 1)
        self.setLayout(
            column(top, row(self.colour, STRETCH, self.dice, gap=0), self.team, self.sheet, STRETCH, margin=theme.GAP)
        )
        self.team.setVisible(game.most_fighters > 2)
        self.setFocusProxy(self.name)
        self.name.edited.connect(self.update)
        self.name.box.editingFinished.connect(self._recognise)
        for editor in (self.colour, self.sheet):
            editor.edited.connect(self._touch)

    def fighter_name(self) -> str:
        if not self.name.text():
            raise Malformed("Give every fighter a name.")
        return clean_name(self.name.text())

    def pairs(self) -> dict[str, str]:
        own = {"team": self.team.text(), "colour": self.colour.text(), "dice": self.dice.text(), "id": self._id()}
        return {key: text for key, text in own.items() if text} | self.sheet.pairs()

    def remember(self) -> None:
        """Keep this fighter on the roster, as entered."""
        self._store.remember(self._id(), self.fighter_name(), self.colour.text(), self._game.key, self.sheet.pairs())
        self._new_id = new_id()

    def pick(self, fighter: RosterFighter) -> None:
        self._known = fighter
        self.name.set_text(fighter.name)
        self.colour.set_text(fighter.colour)
        self.sheet.load(written(self._game.sheet_type()) | fighter.sheets.get(self._game.key, {}))
        self.update()

    def _id(self) -> str:
        """Typing over a picked fighter's name makes another fighter, and never renames the first."""
        picked = self._known if self._known and fold(self._known.name) == fold(self.name.text()) else None
        known = picked or self._store.fighter_named(self.name.text())
        return known.id if known else self._new_id

    def _touch(self) -> None:
        self._touched = True
        self.update()

    def _recognise(self) -> None:
        known = self._store.roster.get(self._id())
        if known and known is not self._known and not self._touched:
            self.pick(known)

    def _list_roster(self, menu: QMenu) -> None:
        for fighter in sorted(self._store.roster.values(), key=lambda each: fold(each.name)):
            add_action(menu, fighter.name, partial(self.pick, fighter))
