"""Choosing who plays a fighter. A limit is never dropped by it unless the GM says so."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from ringside.engine.model.text import fold, shortened
from ringside.errors import RingsideError
from ringside.storage.roster import player_edits
from ringside.storage.roster.players import Player
from ringside.storage.roster.roster import Roster
from ringside.ui.widgets.banner import Banner
from ringside.ui.widgets.basics import MenuButton, add_action, literal, tip
from ringside.ui.widgets.fields.editors import Entry
from ringside.ui.widgets.layouts import STRETCH, row

NOBODY = "No player named"


def list_players(menu: QMenu, roster: Roster, chosen: Player | None, choose: Callable[[Player | None], object]) -> None:
    add_action(menu, NOBODY, partial(choose, None), checked=not (chosen and chosen.name))
    for player in sorted((each for each in roster.players.players if each.name), key=lambda each: fold(each.name)):
        add_action(menu, player.name, partial(choose, player), checked=bool(chosen and chosen.id == player.id))


def show_player(button: MenuButton, player: Player | None) -> None:
    name = player.name if player and player.name else NOBODY
    button.setText(literal(f"{shortened(name)} ▾"))
    button.setAccessibleName("Player")
    button.setAccessibleDescription(name)


class PlayerChoice(QWidget):
    edited = Signal()

    def __init__(self, roster: Roster, notice: Banner) -> None:
        super().__init__()
        self._roster, self._notice = roster, notice
        self._fighter_id = ""
        self.button = MenuButton("", self._fill)
        tip(self.button, "Fighters with one player share that player's limits.")
        self.name = Entry("New player's name", placeholder="New player's name")
        self.name.box.editingFinished.connect(self._named)
        line = row(self.button, self.name, STRETCH)
        line.setStretch(1, 100)
        self.setLayout(line)
        self.name.hide()

    def load(self, fighter_id: str) -> None:
        self._fighter_id = fighter_id
        fighter = self._roster.fighters.get(fighter_id)
        show_player(self.button, self._roster.player_of(fighter) if fighter else None)

    def _fill(self, menu: QMenu) -> None:
        fighter = self._roster.fighters[self._fighter_id]
        list_players(menu, self._roster, self._roster.player_of(fighter), self._choose)
        menu.addSeparator()
        add_action(menu, "New player…", self._ask_name)

    def _ask_name(self) -> None:
        self.name.show()
        self.name.setFocus()

    def _named(self) -> None:
        typed = self.name.text()
        self.name.set_text("")
        if self.name.box.hasFocus():
            self.button.setFocus()
        self.name.hide()
        if not typed:
            return
        try:
            player = player_edits.player_called(self._roster, typed)
        except RingsideError as error:
            self._notice.say(str(error))
            return
        meant = self._roster.seating.player_like(player.name)
        if meant and meant.id != player.id and meant != self._current(self._fighter_id):
            answers: dict[str, Callable[[], object]] = {
                f"Yes, {shortened(meant.name)}": partial(self._choose, meant, self._fighter_id),
                "No, someone new": partial(self._choose, player, self._fighter_id),
            }
            self._notice.say(f"Is “{player.name}” {meant.name}, who is one of your players?", answers, "Cancel")
        else:
            self._choose(player)

    def _current(self, fighter_id: str) -> Player | None:
        fighter = self._roster.fighters.get(fighter_id)
        return self._roster.player_of(fighter) if fighter else None

    def _choose(self, player: Player | None, fighter_id: str = "") -> None:
        fighter = self._roster.fighters.get(fighter_id or self._fighter_id)
        if not fighter:
            return
        old = self._roster.player_of(fighter)
        if not (player and old and old.name and player_edits.limits_at_stake(self._roster, fighter, player)):
            self._assign(fighter.id, player, carry_limits=True)
            return
        answers: dict[str, Callable[[], object]] = {
            "Keep the limits": partial(self._assign, fighter.id, player, carry_limits=True),
            "Leave the limits behind": partial(self._assign, fighter.id, player, carry_limits=False),
        }
        if old.id != player.id:
            answers = {"Same person": partial(self._merge, old.id, player)} | answers
        self._notice.say(
            f"{shortened(fighter.title)} has limits that {shortened(player.name)} does not. Is that the same person "
            f"as {shortened(old.name)}, or someone else?",
            answers,
            "Cancel",
        )

    def _assign(self, fighter_id: str, player: Player | None, carry_limits: bool) -> None:
        if fighter := self._roster.fighters.get(fighter_id):
            now = self._as_now(player) if player else None
            self._change(partial(player_edits.assign, self._roster, fighter, now, carry_limits=carry_limits))

    def _merge(self, old_id: str, player: Player) -> None:
        if old := self._roster.players.by_id(old_id):
            self._change(partial(player_edits.merge, self._roster, old, self._as_now(player)))

    def _as_now(self, player: Player) -> Player:
        """The roster may have been edited while the question waited."""
        return self._roster.players.by_id(player.id) or self._roster.players.named(player.name) or player

    def _change(self, edit: Callable[[], object]) -> None:
        try:
            edit()
        except RingsideError as error:
            self._notice.say(str(error))
        self.load(self._fighter_id)
        self.edited.emit()
