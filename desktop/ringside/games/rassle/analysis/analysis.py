"""What odds and forecasts ask of Rassle N Roll."""

from collections.abc import Sequence

from ringside.engine.game.analysis import Analysis, Player, RuledOut, Told
from ringside.engine.model.command import Command
from ringside.engine.model.state import seated
from ringside.games.rassle.rules.events import RingEvent
from ringside.games.rassle.rules.moves import ATTACKS, COMBINATIONS, HEALS
from ringside.games.rassle.rules.sheet import LEAST_RANKS, MOST_RANKS, Sheet
from ringside.games.rassle.rules.state import Ring, Wrestler
lazy from ringside.analysis.actions import odds_of
lazy from ringside.engine.model.odds import Odds
lazy from ringside.games.rassle.analysis.player import RasslePlayer


class RassleAnalysis(Analysis[Ring, Wrestler]):
    assumed_play = (
        "It assumes strong play by everyone: fighting for a secured hold, reversing more than escaping, "
        "overexerting for extra actions, and healing in time. Nobody submits."
    )
    assumed_in_short = "strong play"

    def player(self, start: Ring, ruled_out: RuledOut, /) -> Player[Ring]:
        return RasslePlayer(self.rules, start, ruled_out)

    def odds(self, ring: Ring, command: Command, on_offer: Sequence[Command], /) -> Odds | None:
        if command.verb == "hpreverse":
            return odds_of(self, ring, command, ring.fighters[seated(command.actor)].held_by)
        if command.verb in (*ATTACKS, *COMBINATIONS, *HEALS):
            return odds_of(self, ring, command, command.target)
        return None

    def landed(self, told: Told, /) -> bool:
        kind, _, facts = told[0]
        return kind is not RingEvent.MISS and bool(facts.get("landed", True))

    def doomed(self, fighter: Wrestler, /) -> bool:
        return not fighter.standing or fighter.climaxes + fighter.climax_due >= fighter.max_climaxes

    def ladders(self, sheet: Sheet, /) -> list[list[dict[str, str]]]:
        ranks = [str(rank) for rank in range(LEAST_RANKS, min(3 * -LEAST_RANKS + max(0, sheet.ranks), MOST_RANKS))]
        return [
            [dict.fromkeys(keys, rank) for rank in ranks]
            for keys in (["hpranks"], ["pleasureranks"], ["hpranks", "pleasureranks"])
        ]
