"""What odds and forecasts ask of Headscissor."""

from collections.abc import Sequence

from ringside.engine.game.analysis import Analysis, Player, RuledOut, Told
from ringside.engine.model.command import Command
from ringside.engine.model.odds import Odds
from ringside.games.headscissor.rules.sheet import Sheet
from ringside.games.headscissor.rules.state import Grappler, Mat
lazy from ringside.games.headscissor.analysis.odds import odds
lazy from ringside.games.headscissor.analysis.player import HeadscissorPlayer


class HeadscissorAnalysis(Analysis[Mat, Grappler]):
    assumed_play = (
        "It assumes strong play by both: each picks by their own card, and mixes their picks so that they cannot be "
        "read. Nobody submits by choice, and the House rules settle each exchange."
    )
    assumed_in_short = "strong play"

    def player(self, start: Mat, ruled_out: RuledOut, /) -> Player[Mat]:
        return HeadscissorPlayer(self.rules, start, ruled_out)

    def stands_in(self, mat: Mat, /) -> bool:
        return mat.options.base == "table"

    def odds(self, mat: Mat, command: Command, on_offer: Sequence[Command], /) -> Odds | None:
        return odds(self, mat, command, on_offer)

    def landed(self, told: Told, /) -> bool:
        facts = told[0][2]
        return bool(facts.get("kept", True)) and facts.get("outcome") != "free"

    def ladders(self, sheet: Sheet, /) -> list[list[dict[str, str]]]:
        return [[{key: str(value)} for value in range(1, 31)] for key in ("sta", "spd")]
