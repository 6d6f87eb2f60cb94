"""What odds and forecasts ask of Bondage Battles."""

from collections.abc import Hashable

from ringside.engine.game.analysis import Analysis
from ringside.games.bondage.analysis import tactics
from ringside.games.bondage.rules.state import TRAITS, USUAL_HP, Duel, Duellist, Sheet

MOST_SOLVED = 400  # the product of two fighters' HP


class BondageAnalysis(Analysis[Duel, Duellist]):
    tactics = staticmethod(tactics.tactics)

    def state_key(self, duel: Duel, /) -> Hashable | None:
        standing = duel.standing
        if len(standing) != 2 or standing[0].max_hp * standing[1].max_hp > MOST_SOLVED:
            return None
        timed = any(trait in ("regen", "drain") for each in standing for trait in each.sheet.traits)
        return *((each.hp, each.restraints, each.max_hp, each.seat) for each in standing), timed and duel.round % 2

    def ladders(self, sheet: Sheet, /) -> list[list[dict[str, str]]]:
        hp = [{"hp": str(hp)} for hp in range(1, min(2 * max(sheet.hp, USUAL_HP), 99) + 1)]
        return [hp, *([{"traits": ",".join({*sheet.traits} ^ {trait}) or "none"}] for trait in TRAITS)]
