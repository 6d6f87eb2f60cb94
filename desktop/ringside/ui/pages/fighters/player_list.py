"""The players as a list, each with their fighters."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ringside.engine.model.text import listed
from ringside.storage.roster.players import Player
from ringside.storage.roster.roster import Roster
from ringside.ui.widgets.picker import Picker, two_lines


class PlayerList(Picker[Player]):
    def __init__(self, roster: Roster) -> None:
        super().__init__("Players", "No player is named yet. Choose a fighter's player under Identity.")
        self._roster = roster

    def identity(self, row: Player) -> str:
        return row.id

    def spoken(self, row: Player) -> str:
        return f"{row.name}. {self._fighters(row)}"

    def paint_inside(self, painter: QPainter, box: QRectF, row: Player) -> None:
        two_lines(painter, box, row.name, self._fighters(row))

    def _fighters(self, player: Player) -> str:
        names = [self._roster.fighters[each].title for each in player.fighters if each in self._roster.fighters]
        return f"Plays {listed(names)}" if names else "No fighter"
