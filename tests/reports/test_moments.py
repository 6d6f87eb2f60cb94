import pytest

from ringside.engine.presentation.log import plain
from ringside.reports.summary import summarise
from tests.support import SCRIPTS, play

MATCHES = [f"{game}-{number}" for game in ("rassle", "headscissor", "bondage") for number in (2, 3, 5, 6)]


@pytest.mark.parametrize("name", MATCHES)
def test_a_key_moment_names_who_acted_in_a_whole_sentence(name):
    summary = summarise(play((SCRIPTS / "matches" / f"{name}.txt").read_text()))
    assert summary.moments and summary.chances
    for moment in summary.moments:
        said = plain(moment.spans)
        assert any(span.colour for span in moment.spans) and said.endswith(".") and not said.startswith("It "), said


def moments(script, *chances):
    match = play(script)
    for index, each in enumerate(chances, -len(chances)):
        match.history.annotate(index, chances=each)
    return [(plain(each.spans), each.aside) for each in summarise(match).moments]


@pytest.mark.parametrize(
    ("after", "told"),
    [
        ((0.8, 0.2), ("Ana throws 8, and takes 2 HP from Bo.", "Ana: 50% → 80% to win")),
        ((0.2, 0.8), ("Bo throws 5, and takes 1 HP from Ana.", "Bo: 50% → 80% to win")),
    ],
)
def test_of_throws_that_apply_together_the_one_told_is_that_of_whoever_gained(after, told):
    script = "!match bondage\n!fighter Ana\n!fighter Bo\n!start\nAna: !attack @Bo attack=8\nBo: !attack @Ana attack=5"
    assert moments(script, (0.5, 0.5), after) == [told]


def test_a_swing_is_not_put_beside_an_action_that_pushed_the_other_way():
    script = "!match rassle\n!fighter Ana initiative=9\n!fighter Bo initiative=4\n!start\n!kick chance=1 damage=9"
    assert moments(script, (0.6, 0.4), (0.3, 0.7)) == [("Ana lands a kick.", "Bo 100 → 91 HP")]


def test_with_odds_off_no_chance_is_printed():
    summary = summarise(play((SCRIPTS / "matches" / "rassle-3.txt").read_text()), odds=False)
    assert summary.chances is None and not any("%" in each.aside for each in summary.moments)
