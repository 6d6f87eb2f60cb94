"""What odds and forecasts ask of Headscissor."""

from collections.abc import Sequence

from ringside.engine.game.analysis import Analysis, Told
from ringside.engine.model.command import Command
from ringside.engine.model.odds import Odds
from ringside.games.headscissor.analysis import tactics
from ringside.games.headscissor.rules.sheet import Sheet
from ringside.games.headscissor.rules.state import Grappler, Mat


class HeadscissorAnalysis(Analysis[Mat, Grappler]):
    tactics = staticmethod(tactics.tactics)

    def odds(self, mat: Mat, command: Command, on_offer: Sequence[Command], /) -> Odds | None:
        from ringside.games.headscissor.analysis.odds import odds

        return odds(self, mat, command, on_offer)

    def landed(self, told: Told, /) -> bool:
        facts = told[0][2]
        return bool(facts.get("kept", True)) and facts.get("outcome") != "free"

    def ladders(self, sheet: Sheet, /) -> list[list[dict[str, str]]]:
        return [[{key: str(value)} for value in range(1, 31)] for key in ("sta", "spd")]
