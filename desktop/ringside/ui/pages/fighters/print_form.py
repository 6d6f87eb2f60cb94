"""A fighter's sheet, a blank one or a rules card, for any game."""

from ringside.errors import RingsideError
from ringside.games import game_named, game_titles
from ringside.reports.printing import sheet_of
from ringside.reports.sheets import blank_sheet, rules_card
from ringside.reports.typeset import Printable
from ringside.storage.results.career import Career
from ringside.storage.roster.fighter import RosterFighter
from ringside.ui.context.context import Context
from ringside.ui.pages.records.booking import fresh_ledger
from ringside.ui.widgets.fields.editors import Dropdown, Toggles
from ringside.ui.widgets.print_view import PrintView

KINDS = {"Character sheet": "Sheet", "Blank sheet": "Blank", "Rules card": "Rules card"}


class SheetPrinter(PrintView):
    def __init__(self, context: Context) -> None:
        self._context = context
        self.fighter: RosterFighter | None = None
        self.game = Dropdown("Game to print", game_titles())
        self.kind = Toggles("Print", KINDS)
        self.kind.set_text("Character sheet")
        super().__init__(self.game, self.kind)

    def parts(self) -> list[Printable]:
        game, self.title = game_named(self.game.text()), self.kind.text()
        if self.title != "Character sheet":
            return [(blank_sheet if self.title == "Blank sheet" else rules_card)(game)]
        if not self.fighter:
            raise RingsideError("Make or choose a fighter to print their sheet.")
        record = Career(fresh_ledger(self._context), self.fighter).record_in(game.info.key)
        return [sheet_of(self.fighter, self._context.store.portraits.get(self.fighter.portrait), game, record)]
