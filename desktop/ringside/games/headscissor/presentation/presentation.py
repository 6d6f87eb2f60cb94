"""What screens and pages ask of Headscissor."""

from ringside.engine.game.presentation import Presentation
from ringside.engine.model.state import name_at
from ringside.games.headscissor.presentation import highlights, printed, statistics, table, wording
from ringside.games.headscissor.rules.state import Grappler, Mat


class HeadscissorPresentation(Presentation[Mat, Grappler]):
    phrase = staticmethod(wording.phrase)
    consequences = staticmethod(wording.consequences)
    correction = staticmethod(wording.correction)
    roll_title = staticmethod(wording.roll_title)
    roll_target = staticmethod(wording.roll_target)
    highlight = staticmethod(highlights.highlight)
    card = staticmethod(table.card)
    menu = staticmethod(table.menu)
    terms = staticmethod(table.terms)
    statistics = staticmethod(statistics.statistics)
    printed_sheet = staticmethod(printed.sheet)
    rules_card = staticmethod(printed.rules_card)

    def report(self, mat: Mat, fighter: Grappler, /) -> dict[str, object]:
        held_by = mat.hold.holder if mat.hold and mat.hold.holder != fighter.seat else None
        return {
            "hp": fighter.hp,
            "tol": fighter.tol if mat.options.sexual else None,
            "caught": fighter.caught,
            "held_by": name_at(mat, held_by),
        }
