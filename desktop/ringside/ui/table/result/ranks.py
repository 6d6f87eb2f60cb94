"""Awarding a combat rank straight after the match that earned it."""

from PySide6.QtWidgets import QWidget

from ringside.control.view import View
from ringside.engine.model.state import Fighter
from ringside.engine.presentation.log import team_name
from ringside.ui.context.context import Context
from ringside.ui.pages.careers.awards import AwardsForm
from ringside.ui.widgets.fields.editors import Dropdown
from ringside.ui.widgets.layouts import column


def who_can_be_awarded(context: Context, view: View) -> list[Fighter]:
    """Those on the roster, the winners first."""
    known = [each for each in view.state.present if each.id in context.store.roster.fighters]
    return sorted(known, key=lambda each: each.seat not in view.state.winners)


class RankAward(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.fighter, self.form = Dropdown("Award to", {}), AwardsForm(context)
        self.fighter.edited.connect(self._show_fighter)
        self.setLayout(column(self.fighter, self.form, gap=0))
        self.setFocusProxy(self.form.reason)

    def begin(self) -> None:
        fighters = who_can_be_awarded(self._context, self._context.controller.view)
        self.fighter.offer((str(each.seat), each.name) for each in fighters)
        self._show_fighter()

    def _show_fighter(self) -> None:
        view = self._context.controller.view
        fighter = view.state.fighters[int(self.fighter.text())]
        opponents = team_name(each for each in view.state.present if each.side != fighter.side)
        self.form.show_fighter(view.game, fighter.id)
        won = fighter.seat in view.state.winners
        self.form.reason.set_text(f"Beat {opponents}" if won else f"Against {opponents}")
