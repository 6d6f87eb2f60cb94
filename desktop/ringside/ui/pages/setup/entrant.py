"""One fighter being entered for a match: picked from the roster, or new."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from ringside.engine.game.game import AnyGame
from ringside.engine.match.match import new_id
from ringside.engine.model.fields import fields_of, written
from ringside.engine.model.state import Fighter
from ringside.engine.model.text import clean_name, fold, nearest, shortened
from ringside.errors import Malformed
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.players import Player
from ringside.storage.roster.seating import Namesake
from ringside.ui import games
from ringside.ui.context.context import Context
from ringside.ui.pages.fighters.player_choice import list_players, show_player
from ringside.ui.widgets.basics import Button, Elided, MenuButton, add_action, literal, tip
from ringside.ui.widgets.fields.editors import Dropdown, Entry, Swatches, Toggles, editor_for
from ringside.ui.widgets.layouts import STRETCH, column, row, stretching
from ringside.ui.widgets.paint import emblem

TEAMS = ("A", "B", "C")


class Entered(NamedTuple):
    """All that was typed and chosen for one fighter."""

    picked: RosterFighter | None
    player_id: str
    texts: list[str]  # of the editors above the sheet
    sheet: dict[str, str]
    touched: bool


class _Emblem(QWidget):
    def __init__(self, name: Entry, colour: Swatches) -> None:
        super().__init__()
        self.setFixedSize(34, 34)
        self._name, self._colour = name, colour
        self.portrait: QImage | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            emblem(painter, QRectF(self.rect()), self._name.text() or "?", self._colour.text(), self.portrait)


class Entrant(QFrame):
    removed = Signal(object)
    edited = Signal()

    def __init__(self, context: Context, game: AnyGame, colour: str, teams: list[str], removable: bool = False) -> None:
        super().__init__()
        self.setProperty("kind", "inset")
        self._context, self._roster, self._game = context, context.store.roster, game
        self._picked: RosterFighter | None = None
        self._new_id = new_id()
        self._touched = False
        self.name = Entry("Name", placeholder="Fighter's name")
        self.colour = Swatches("Colour")
        self.colour.set_text(colour)
        named = {fold(team): team for team in (*TEAMS, *teams) if team}.values()
        self.team = Dropdown("Team", {"": "No team"} | {team: f"Team {team}" for team in named})
        self.dice = editor_for(fields_of(Fighter)["dice"], "app")
        self.sparring = Toggles("Played by", {"on": "Sparring partner"}, several=True)
        tip(self.sparring, "Ringside picks this fighter's moves, within the table's limits.")
        self._editors = (self.name, self.colour, self.team, self.dice, self.sparring)
        self.sheet = games.sheet_form(game)
        self.roster = MenuButton("Roster", self._list_roster)
        self._newcomer = Elided(size=12, kind="house")
        tip(self._newcomer, "They join the roster at the start. Choose their player to bring that player's limits.")
        self._player_id = ""
        self.player = MenuButton("", self._list_players, "tag")
        show_player(self.player, None)
        self._meant: RosterFighter | None = None
        self._guess = Button("", self._take_guess, "tag", "Pick this fighter from the roster. Key: ↓")
        self._emblem = _Emblem(self.name, self.colour)
        top = row(self._emblem, self.name, self.roster)
        if removable:
            self.remove = Button("✕", partial(self.removed.emit, self), "quiet", "Remove this fighter from the match.")
            self.remove.setAccessibleName("Remove fighter")
            top.addWidget(self.remove)
        top.setStretch(1, 1)
        self.setLayout(
            column(
                top,
                row(self.colour, STRETCH, self.dice, gap=0),
                row(self.team, STRETCH, self.sparring),
                stretching(row(self._newcomer, self._guess, self.player), 0),
                self.sheet,
                STRETCH,
                margin=8,
            )
        )
        self.team.setVisible(game.info.most_fighters > 2)
        for widget in (self._guess, self._newcomer, self.player):
            widget.hide()
        self.setFocusProxy(self.name)
        self.name.edited.connect(self._changed)
        self.name.box.editingFinished.connect(self._recognise)
        for choice in (self.team, self.sparring):
            choice.edited.connect(self._changed)
        for editor in (self.colour, self.sheet):
            editor.edited.connect(self._touch)

    @property
    def spars(self) -> bool:
        return self.sparring.text() == "on"

    def fighter_name(self) -> str:
        if not self.name.text() and self.spars:
            return "Sparring partner"
        if not self.name.text():
            raise Malformed("Give every fighter a name.")
        return clean_name(self.name.text())

    @property
    def known(self) -> RosterFighter | None:
        """Typing over a picked fighter's name makes another fighter, and never renames the first."""
        if not self.name.text():
            return None
        picked = self._picked and self._roster.fighters.get(self._picked.id)
        return (
            picked if picked and fold(picked.name) == fold(self.name.text()) else self._roster.named(self.name.text())
        )

    def pairs(self) -> dict[str, str]:
        known = self.known
        own = {"team": self.team.text(), "colour": self.colour.text(), "dice": self.dice.text()}
        own |= {"id": known.id, "portrait": known.portrait} if known else {"id": self._new_id}
        if self.spars:
            own["sparring"] = "on"
        return {key: text for key, text in own.items() if text} | self._sheet_pairs()

    @property
    def chosen_player(self) -> Player | None:
        """For a fighter who is not on the roster: the player who was chosen, or the one whose name was typed."""
        if self.known:
            return None
        players = self._roster.players
        return players.by_id(self._player_id) or players.named(self.name.text())

    def remember(self, asked: bool = False) -> None:
        """Put a new fighter, or a first sheet for this game, on the roster. Other changes are for this match alone.

        A name much like a known one stays off it until the table has been `asked` who that is.
        """
        if not self.name.text():  # an empty seat's sparring partner
            return
        known, player = self.known, self.chosen_player
        if not (known or asked or player) and self._roster.near_miss(("", self.name.text())):
            return
        fighter = known or RosterFighter(
            id=self._new_id, name=self.fighter_name(), colour=self.colour.text(), player=player.name if player else ""
        )
        self._picked = replace(fighter, sheets={self._game.info.key: self._sheet_pairs()} | fighter.sheets)
        self._roster.put("New sheet" if known else "New fighter", self._picked)
        self._new_id, self._player_id = new_id(), ""

    def typed(self) -> Entered:
        texts = [editor.text() for editor in self._editors]
        return Entered(self._picked, self._player_id, texts, self.sheet.pairs(), self._touched)

    def retype(self, typed: Entered) -> None:
        self._picked, self._player_id, self._touched = typed.picked, typed.player_id, typed.touched
        for editor, text in zip(self._editors, typed.texts, strict=True):
            editor.set_text(text)
        self.sheet.load(typed.sheet)
        self._changed()

    def become(self, namesake: Namesake) -> None:
        if namesake.fighter:
            self.pick(namesake.fighter)
        else:
            self.name.set_text(namesake.name)
            self._changed()

    def recolour(self, colour: str) -> None:
        self.colour.set_text(colour)
        self._emblem.update()

    def pick(self, fighter: RosterFighter) -> None:
        self._picked, self._touched = fighter, False
        self.name.set_text(fighter.name)
        self.colour.set_text(fighter.colour)
        self.sheet.load(fighter.sheet_pairs(self._game))
        self._changed()

    def refresh(self) -> None:
        """Take up what the Fighters page has changed."""
        picked = self._picked if self._picked and fold(self._picked.name) == fold(self.name.text()) else None
        if picked and (now := self._roster.fighters.get(picked.id, picked)) != picked:
            self.pick(now)
        self._suggest()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.name.box.hasFocus():
            self._take_guess()
        else:
            event.ignore()

    def _sheet_pairs(self) -> dict[str, str]:
        usual, known = written(self._game.info.sheet_type()), self.known
        pairs = (known.sheet_pairs(self._game) if known else {}) | self.sheet.pairs()
        return {key: text for key, text in pairs.items() if text != usual.get(key)}

    def _touch(self) -> None:
        self._touched = True
        self._changed()

    def _changed(self) -> None:
        self._emblem.portrait = self._context.portrait(known.portrait) if (known := self.known) else None
        self._emblem.update()
        self._suggest()
        self.edited.emit()

    def _suggest(self) -> None:
        """Half a name or a slip would make a new fighter, and leave out their player's limits."""
        typed = self.name.text()
        new = bool(typed and self._roster.fighters and not self.known)
        names = {each.name: each for each in self._roster.active()} if new else {}
        self._meant = names.get(nearest(typed, names, 0.8) or "") if new else None
        self._newcomer.setText("Not on the roster")
        self._newcomer.setVisible(new)
        self.player.setVisible(new and any(each.name for each in self._roster.players.players))
        show_player(self.player, self.chosen_player if new else None)
        self._guess.setText(literal(f"↓ {shortened(self._meant.name, 20)}?") if self._meant else "")
        self._guess.setVisible(self._meant is not None)

    def _take_guess(self) -> None:
        if self._meant:
            self.pick(self._meant)

    def _recognise(self) -> None:
        if (known := self.known) and known is not self._picked and not self._touched:
            self.pick(known)

    def _list_players(self, menu: QMenu) -> None:
        list_players(menu, self._roster, self.chosen_player, self._choose_player)

    def _choose_player(self, player: Player | None) -> None:
        self._player_id = player.id if player else ""
        self._changed()

    def _list_roster(self, menu: QMenu) -> None:
        for fighter in self._roster.active():
            add_action(menu, " · ".join(filter(None, (fighter.title, fighter.player))), partial(self.pick, fighter))
        if menu.isEmpty():
            add_action(menu, "Nobody yet: type a name, or build one under Fighters", menu.close, enabled=False)
