"""Ticking the official dirty moves, of which a sheet has room for two with its custom ones."""

from ringside.engine.model.discretion import ours
from ringside.games.headscissor.rules.dirty_moves import OFFICIAL
from ringside.games.headscissor.rules.sheet import DIRTY, MOST_DIRTY
from ringside.ui.widgets.basics import tip
from ringside.ui.widgets.fields.editors import Toggles


class DirtyChoice(Toggles):
    def __init__(self) -> None:
        super().__init__("Dirty move", {verb: ours(name) for verb, name in DIRTY.items()}, several=True)
        for verb, move in OFFICIAL.items():
            tip(self.buttons[verb], ours(f"Cost {move.cost}. {move.description}"))

    def leave_room_for(self, custom_moves: int) -> int:
        """Let no more be ticked than fit, and say how many places are free: below 0 on a sheet that has too many."""
        free = MOST_DIRTY - custom_moves - sum(button.isChecked() for button in self.buttons.values())
        for button in self.buttons.values():
            button.setEnabled(button.isChecked() or free > 0)
        return free
