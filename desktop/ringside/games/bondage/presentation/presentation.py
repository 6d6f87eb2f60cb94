"""What screens and pages ask of Bondage Battles."""

from ringside.engine.game.presentation import Presentation
from ringside.games.bondage.presentation import highlights, printed, table, wording
from ringside.games.bondage.rules.state import Duel, Duellist


class BondagePresentation(Presentation[Duel, Duellist]):
    phrase = staticmethod(wording.phrase)
    consequences = staticmethod(wording.consequences)
    highlight = staticmethod(highlights.highlight)
    card = staticmethod(table.card)
    card_at = staticmethod(table.card_at)
    correction = staticmethod(wording.correction)
    round_of = staticmethod(wording.round_of)
    roll_target = staticmethod(table.roll_target)
    menu = staticmethod(table.menu)
    terms = staticmethod(table.terms)
    statistics = staticmethod(table.statistics)
    printed_sheet = staticmethod(printed.sheet)
    rules_card = staticmethod(printed.rules_card)

    def report(self, duel: Duel, fighter: Duellist, /) -> dict[str, object]:
        return {"hp": fighter.hp, "restraints": fighter.restraints}
