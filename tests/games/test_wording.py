"""The games in the words that a player would use."""

import re
from random import Random

import pytest

from ringside.control.view import view_for
from ringside.control.viewers import GM
from ringside.engine.presentation.log import as_text, entries_at, plain, spans_of, whole_log
from ringside.games import KEYS, discreetly
from tests.random_play import any_match, random_steps
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, enter, log_text, play

JARGON = re.compile(r"\b(ticks?|linger|own|parity|passive|[12]W)\b|\d against \d| to (on|off) for ", re.IGNORECASE)
ROUND = "Ana: !attack @Cy attack={}\nBo: !attack @Di attack=2\nCy: !attack @Ana attack={}\nDi: !attack @Bo attack=2\n"
DUEL = "!match bondage\n!fighter Ana {}\n!fighter Cy\n!start\nAna: !attack attack={}\nCy: !attack attack=3"


def chips(match, seat):
    return [chip.text for chip in match.game.presentation.card_at(match.history, match.state.fighters[seat]).chips]


@pytest.mark.parametrize("key", KEYS)
def test_no_log_card_or_menu_has_the_programs_own_terms(key):
    for seed in range(8):
        rng = Random(seed)
        match = any_match(key, rng)
        for _ in random_steps(match, rng, 40):
            said = [text for each in match.state.present for text in chips(match, each.seat)]
            for seat in match.game.rules.to_act(match.state):
                menu = view_for(match, GM).limit_filter.menu(seat)
                said += [offer.hint for offer in menu.offers]
                said += [plain(spans_of(each, match.state)) for each in (menu.prompt, menu.detail) if each]
            assert not JARGON.search("\n".join(said)), said
        assert not (found := JARGON.search(as_text(match))), found


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("!set @Bo turn on", "A correction: the turn goes to Bo."),
        ("!set @Bo exposed", "A correction: Bo is exposed."),
        ("!set @Bo holder Ana", "A correction: Ana holds Bo."),
        ("!set @Ana actions 1", "A correction: Ana has 1 action left."),
        ("!set @Bo name Cy", "A correction: Bo is now called Cy."),
    ],
)
def test_a_correction_says_what_is_now_so(line, sentence):
    assert whole_log(play(RASSLE.format("") + line))[-1].text == sentence


def test_the_groin_shot_shows_its_arithmetic():
    script = "!set @Bo tol 70\nAna: !groin card=KS\nBo: !strike 7 card=2H regain=1"
    working = "50 of 120 TOL lost is 3 full eighths · 3 + 2 × 3 = 9 HP · up to 120 ÷ 2 = 60 TOL comes back"
    assert f"{working} · Bo 80 → 71 HP · Bo 70 → 120 TOL" in log_text(play(HEADSCISSOR.format("") + script))


@pytest.mark.parametrize(
    ("sheet", "die", "working"),
    [
        ("traits=plus1,minus1", 5, "die 5 +0 one attacker +1 handicap −1 handicap = 5"),
        ("traits=nocrit", 10, "= 10 · No criticals: 10 counts as 9"),
        ("traits=clumsy", 2, "= 2 · Clumsy: 2 counts as 1"),
        ("traits=clumsy,nofumble", 2, "Clumsy: 2 counts as 1 · No fumbles: 1 counts as 2"),
        ("traits=minimum", 3, "= 3 · Always hurts: 0 HP counts as 1"),
        ("hp=5", 10, "= 10 · restraints cap 3 HP at 2 HP"),
    ],
)
def test_each_handicap_shows_its_arithmetic(sheet, die, working):
    assert working in log_text(play(DUEL.format(sheet, die)))


@pytest.mark.parametrize(("before", "headline"), [("", "Round 1"), ("!set @Cy hp 2\n", "Cy is captured")])
def test_a_rounds_headline_names_the_captured_and_adds_no_losses_together(before, headline):
    entries = whole_log(play(BONDAGE.format("") + before + ROUND.format(9, 9)))
    assert [entry.phrase.headline for entry in entries if entry.phrase.headline] == [headline]


def test_a_restraint_is_counted_while_owed_and_then_logged_in_its_own_round_and_shown_as_described():
    match = play(BONDAGE.format("") + ROUND.format(10, 2) + ROUND.format(2, 2) + ROUND.format(8, 2))
    assert "2 restraints owed" in chips(match, 2)
    enter(match, "!restraint @Cy piece red rope")
    assert entries_at(match, match.history.cursor - 1)[0].round == 1
    assert {"red rope", "1 restraint owed"} <= set(chips(match, 2))
    enter(match, "!restraint @Cy kneeling")
    assert [entry.round for entry in whole_log(match) if entry.event.kind == "restraint"] == [1, 3]
    assert as_text(match).index("red rope") < as_text(match).index("Round 2")
    with discreetly(True):
        assert "red rope" not in chips(match, 2)
    enter(match, "!set @Cy hp 8", "!set @Cy hp 5", "!restraint @Cy piece cuffs")
    assert "cuffs" in chips(match, 2) and "red rope" not in chips(match, 2)


def test_the_tol_bar_marks_its_third():
    match = play(HEADSCISSOR.format(""))
    assert match.game.presentation.card(match.state, match.state.fighters[1]).bars[1].marks == (40,)
