"""A move's figure says whether it is a gain or a cost."""

from ringside.analysis.actions import odds_of
from ringside.engine.model.command import Command
from tests.support import RASSLE, play


def test_overexerting_is_a_cost_and_recovering_is_not():
    match = play(RASSLE.format("") + "!set @Ana hp 50")
    overexert, recover = (
        odds_of(match.game.analysis, match.state, Command(verb, 0, 0), 0) for verb in ("damage", "recover")
    )
    assert (overexert.briefest, recover.briefest) == ("costs 7.0", "≈7.0")
    assert (overexert.brief, recover.brief) == ("costs you 7.0 on average", "7.0 on average")
