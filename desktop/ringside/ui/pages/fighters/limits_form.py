"""A player's record: what they do not consent to, and who they are on the roster."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from ringside.engine.consent.topics import SUGGESTED
from ringside.engine.model.text import fold, listed, shortened
from ringside.errors import RingsideError
from ringside.storage.roster import player_edits
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.players import Player
from ringside.ui.context.context import Context
from ringside.ui.widgets.banner import Banner
from ringside.ui.widgets.basics import Button, MenuButton, add_action, heading, label, literal
from ringside.ui.widgets.fields.editors import Entry
from ringside.ui.widgets.fields.limits import LimitEntry
from ringside.ui.widgets.flow import Flow
from ringside.ui.widgets.layouts import STRETCH, column, frame, row

ADVICE = (
    "A move or restraint that one of these is about is never offered at this player's table, whatever form of the "
    "word its name uses. Set-up shows the table's limits together, without saying whose they are. They are never "
    "printed."
)
MOST_NAMED = 6


class LimitsForm(QWidget):
    """It shows a player who was chosen, or whoever plays a fighter."""

    edited = Signal()

    def __init__(self, context: Context, notice: Banner) -> None:
        super().__init__()
        self._context, self._roster, self._notice = context, context.store.roster, notice
        self._fighter_id = self.player_id = ""
        self.title, self.whose = label(size=16, bold=True, wrap=True), label(kind="muted", wrap=True)
        self.suggested = {tag: self._chip(tag) for tags in SUGGESTED.values() for tag in tags}
        self.own, self.entry = Flow(), LimitEntry(suggest=False, keep_on_leaving=True)
        self.entry.setMaximumWidth(420)
        self.entry.added.connect(self._add)
        self.name = Entry("Player's name", 220)
        self.name.box.returnPressed.connect(self._rename)
        tools = row(
            self.name,
            Button("Rename", self._rename, help="Their limits and fighters stay theirs."),
            MenuButton("Merge into", self._list_others),
            Button("Delete permanently…", self._ask_before_erasing, "quiet"),
            STRETCH,
        )
        self._record = frame(column(10, heading("The player"), tools, gap=6))
        body = column(self.title, self.whose, label(ADVICE, kind="muted", wrap=True), gap=6)
        for group, tags in SUGGESTED.items():
            body.addLayout(column(10, heading(group), Flow(self.suggested[tag] for tag in tags), gap=6))
        body.addLayout(column(10, heading("In their own words"), self.entry, self.own, self._record, STRETCH, gap=6))
        self.setLayout(body)

    def load(self, fighter_id: str = "", player_id: str = "") -> None:
        if (fighter_id, player_id) != (self._fighter_id, self.player_id):
            self.entry.add()  # what was typed belongs to whoever was on view
        self._fighter_id, self.player_id = fighter_id, player_id
        self._show()

    @property
    def _fighter(self) -> RosterFighter | None:
        return self._roster.fighters.get(self._fighter_id)

    @property
    def _player(self) -> Player | None:
        fighter = self._fighter
        return self._roster.player_of(fighter) if fighter else self._roster.players.by_id(self.player_id)

    @property
    def _limits(self) -> tuple[str, ...]:
        return player.limits if (player := self._player) else ()

    def _show(self) -> None:
        fighter, player, limits = self._fighter, self._player, self._limits
        if player and player.name:
            self.title.setText(f"What {player.name} does not consent to")
            self.whose.setText(self._scope(player))
        else:
            self.title.setText(f"What the player of {fighter.title if fighter else 'this fighter'} does not consent to")
            self.whose.setText("Choose the player under Identity, and these apply to all their fighters.")
        self._record.setVisible(bool(player and player.name))
        self.name.set_text(player.name if player else "")
        for tag, chip in self.suggested.items():
            _mark(chip, tag, tag in limits)
        self.own.hold(_mark(self._chip(tag), tag, True) for tag in limits if tag not in self.suggested)

    def _scope(self, player: Player) -> str:
        names = [
            shortened(self._roster.fighters[each].title) for each in player.fighters if each in self._roster.fighters
        ]
        if len(names) > MOST_NAMED:
            names[MOST_NAMED:] = [f"{len(names) - MOST_NAMED} more"]
        scope = f"These apply to all their fighters: {listed(names)}." if names else "They have no fighter yet."
        if (fighter := self._fighter) and (others := self._roster.seating.players_of(fighter)[1:]):
            also = listed(each.name or "an unnamed player" for each in others)
            scope += f" {fighter.title} also has the limits of {also}, until you choose one player under Identity."
        return scope

    def _chip(self, tag: str) -> Button:
        chip = Button("", partial(self._toggle, tag), "limit")
        chip.setCheckable(True)
        chip.setAccessibleName(f"Limit: {tag}")
        return _mark(chip, tag, False)

    def _toggle(self, tag: str) -> None:
        self._set_limits(set(self._limits) ^ {tag})

    def _add(self, limits: tuple[str, ...]) -> None:
        self._set_limits({*self._limits, *limits})

    def _set_limits(self, limits: set[str]) -> None:
        if fighter := self._fighter:
            self._change(partial(self._roster.put, "Limits", fighter, limits, place="limits"))
        elif player := self._player:
            self._change(partial(player_edits.set_limits, self._roster, player, limits))

    def _rename(self) -> None:
        if player := self._player:
            self._change(partial(player_edits.rename, self._roster, player, self.name.text()))

    def _list_others(self, menu: QMenu) -> None:
        others = (each for each in self._roster.players.players if each.name and each != self._player)
        for other in sorted(others, key=lambda each: fold(each.name)):
            add_action(menu, other.name, partial(self._merge_into, other))
        if menu.isEmpty():
            add_action(menu, "There is no other player", menu.close, enabled=False)

    def _merge_into(self, other: Player) -> None:
        if (player := self._player) and self._change(partial(player_edits.merge, self._roster, player, other)):
            self.player_id = self.player_id and other.id
            self._show()
            self.edited.emit()
            self._notice.say(f"{other.name} now has the limits and the fighters of both.")

    def _ask_before_erasing(self) -> None:
        if player := self._player:
            self._notice.say(
                f"Delete {shortened(player.name, 40)} and their limits, from the backups too, beyond undo? Their "
                "fighters stay, with no limits.",
                {"Delete the player": partial(self._change, partial(self._roster.erase_player, player))},
                "Cancel",
            )

    def _change(self, edit: Callable[[], object]) -> bool:
        try:
            edit()
        except RingsideError as error:
            self._notice.say(str(error))
            self._show()
            return False
        self._context.controller.heed_limits()
        self._show()
        self.edited.emit()
        return True


def _mark(chip: Button, tag: str, ruled_out: bool) -> Button:
    chip.setText(literal(f"{'✕' if ruled_out else '+'} {shortened(tag, 40)}"))
    chip.setChecked(ruled_out)
    return chip
