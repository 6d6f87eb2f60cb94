"""What odds and forecasts ask of Bondage Battles."""

from collections.abc import Sequence

from ringside.engine.game.analysis import Analysis, Player, RuledOut
from ringside.engine.model.command import Command
from ringside.engine.model.odds import Odds
from ringside.games.bondage.rules.state import TRAITS, USUAL_HP, Duel, Duellist, Sheet
lazy from ringside.games.bondage.analysis.odds import odds
lazy from ringside.games.bondage.analysis.player import BondagePlayer


class BondageAnalysis(Analysis[Duel, Duellist]):
    assumed_play = "It assumes strong play: each team plans together, and mixes its plans so that they cannot be read."
    assumed_in_short = "strong play"

    def player(self, start: Duel, ruled_out: RuledOut, /) -> Player[Duel]:
        return BondagePlayer(self.rules, start, ruled_out)

    def odds(self, duel: Duel, command: Command, on_offer: Sequence[Command], /) -> Odds:
        return odds(duel, command)

    def ladders(self, sheet: Sheet, /) -> list[list[dict[str, str]]]:
        hp = [{"hp": str(hp)} for hp in range(1, min(2 * max(sheet.hp, USUAL_HP), 99) + 1)]
        return [hp, *([{"traits": ",".join(sorted({*sheet.traits} ^ {trait})) or "none"}] for trait in TRAITS)]
