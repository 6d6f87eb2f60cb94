"""What odds and forecasts ask of Rassle N Roll."""

from collections.abc import Sequence

from ringside.engine.game.analysis import Analysis, Told
from ringside.engine.model.command import Command
from ringside.engine.model.odds import Odds
from ringside.games.rassle.analysis import tactics
from ringside.games.rassle.rules.moves import ATTACKS, COMBINATIONS, HEALS
from ringside.games.rassle.rules.sheet import LEAST_RANKS, MOST_RANKS, Sheet
from ringside.games.rassle.rules.state import Ring, Wrestler


class RassleAnalysis(Analysis[Ring, Wrestler]):
    tactics = staticmethod(tactics.tactics)

    def odds(self, ring: Ring, command: Command, on_offer: Sequence[Command], /) -> Odds | None:
        from ringside.analysis.actions import odds_of

        if command.verb not in (*ATTACKS, *COMBINATIONS, *HEALS, "hpreverse"):
            return None
        holder = ring.fighters[command.actor or 0].held_by
        return odds_of(self, ring, command, holder if command.verb == "hpreverse" else command.target)

    def landed(self, told: Told, /) -> bool:
        kind, _, facts = told[0]
        return kind != "miss" and bool(facts.get("landed", True))

    def doomed(self, fighter: Wrestler, /) -> bool:
        return not fighter.standing or fighter.climaxes + fighter.climax_due >= fighter.max_climaxes

    def ladders(self, sheet: Sheet, /) -> list[list[dict[str, str]]]:
        ranks = [str(rank) for rank in range(LEAST_RANKS, min(3 * -LEAST_RANKS + max(0, sheet.ranks), MOST_RANKS))]
        return [
            [dict.fromkeys(keys, rank) for rank in ranks]
            for keys in (["hpranks"], ["pleasureranks"], ["hpranks", "pleasureranks"])
        ]
