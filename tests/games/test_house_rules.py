"""Every option and House number changes an outcome: one script, played with the default and then changed."""

import pytest

from ringside.analysis.forecast import forecast
from ringside.control.scripts import play_script
from ringside.engine.model.fields import fields_of
from ringside.errors import RingsideError
from ringside.games import KEYS, game_named
from ringside.reports.summary import summarise
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, SECURED, enter, expect, limit_filter_of, log_text, play, refuse

DOWN = "!punch chance=1 damage=10\n!knockdown\n!end\n!end\n"
EXPOSED = SECURED + "!strip\n"
HIT = "Ana: !strike 7 card=KS\nBo: !strike 1 card=2S\n"
HELD = "Ana: !grapple 3 card=KS\nBo: !strike 1 card=2S\n"
ROUND = "Ana: !attack @Cy attack={}\nBo: !attack @Di attack={}\nCy: !attack @Ana attack={}\nDi: !attack @Bo attack={}\n"
REFUSED = None

# The game's set-up, the change, a script, and what holds with the default and with the change.
CASES = [
    (RASSLE, "pin=3", SECURED + "!pin\n!end\n!end", REFUSED, "method=pinfall"),
    (RASSLE, "tko=on", DOWN, REFUSED, "Bo.count=3"),
    (RASSLE.format("tko=on {}"), "referee=off", DOWN + "!quick chance=1 damage=2", "Bo.count=0", "Bo.count=3"),
    (RASSLE, "submission=ends", "!grab chance=1 damage=2\n!end\n!submit", "over=false", "over=true"),
    (RASSLE, "climaxes=1", "!set @Bo pleasure 50\n!end", "over=false", "method=climax"),
    (RASSLE, "roughdamage=3d6", EXPOSED + "!rough damage=18 second=1 own=1", REFUSED, "Bo.hp=80"),
    (RASSLE, "roughsecond=1d8", EXPOSED + "!rough damage=2 second=8 own=1", REFUSED, "Bo.pleasure=8"),
    (RASSLE, "roughown=1d8", EXPOSED + "!rough damage=2 second=1 own=8", REFUSED, "Ana.pleasure=8"),
    (RASSLE, "sexdamage=3d6", EXPOSED + "!sex damage=18 second=1 own=1", REFUSED, "Bo.pleasure=18"),
    (RASSLE, "sexsecond=1d8", EXPOSED + "!sex damage=2 second=8 own=1", REFUSED, "Bo.hp=90"),
    (RASSLE, "sexown=1d8", EXPOSED + "!sex damage=2 second=1 own=8", REFUSED, "Ana.pleasure=8"),
    (RASSLE, "pleasure=off", "!caress chance=1 damage=2", "Bo.pleasure=2", REFUSED),
    (RASSLE, "holdpleasure=off", "!grab chance=1 damage=2\n!tease chance=1 damage=2", "Bo.pleasure=2", REFUSED),
    (RASSLE, "basehp=40", "", "Bo.hp=100", "Bo.hp=40"),
    (RASSLE, "basepleasure=10", "!caress chance=1 damage=11\n!end", "Bo.climaxes=0", "Bo.climaxes=1"),
    (RASSLE, "rounds=1", "!kick chance=1 damage=2\n!end\n!end", "over=false", "winners=Ana method=decision"),
    (BONDAGE, "rounds=1", ROUND.format(5, 2, 2, 2), "over=false", "winners=Ana,Bo method=decision"),
    (
        BONDAGE,
        "tie=modified",
        "!set @Ana hp 1\n!set @Cy hp 1\n!set @Cy restraints 0\n" + ROUND.format(8, 2, 7, 2),
        "Ana.hp=1 Cy.hp=0",
        "Ana.hp=0 Cy.hp=1",
    ),
    (BONDAGE.replace("Ana ", "Ana traits=regen "), "overheal=on", ROUND.format(2, 2, 2, 2) * 2, "Ana.hp=8", "Ana.hp=9"),
    (HEADSCISSOR, "rounds=1", HIT, "over=false", "winners=Ana method=decision"),
    (
        BONDAGE,
        "capcapture=off",
        "!set @Di hp 5\nAna: !attack @Cy attack=2\nBo: !attack @Cy attack=2\n"
        "Cy: !attack @Ana attack=5\nDi: !attack @Bo attack=10",
        "Bo.hp=6",
        "Bo.hp=0",
    ),
    (HEADSCISSOR, "base=table", "!dice lands=Bo harm=5\n" + HIT, "Ana.hp=80", "Ana.hp=75"),
    (
        HEADSCISSOR,
        "sexual=off",
        "Ana: !sexual 1 card=KS damage=5 passive=1\nBo: !strike 1 card=2S",
        "Bo.tol=115",
        REFUSED,
    ),
    (HEADSCISSOR, "referee=on", "Ana: !groin card=KS referee=1\nBo: !strike 1 card=2S", "Ana.caught=0", "Ana.caught=1"),
    (HEADSCISSOR, "parity=coin", "Ana: !gouge card=KS parity=heads\nBo: !strike 1 card=2S", REFUSED, "Bo.hp=77"),
    (
        HEADSCISSOR.format("parity=coin {}"),
        "coin=tails",
        "Ana: !gouge card=KS parity=tails\nBo: !strike 1 card=2S",
        "Bo.hp=80",
        "Bo.hp=77",
    ),
    (HEADSCISSOR, "ace=14", "Ana: !strike 7 card=AS\nBo: !strike 7 card=KS", "Bo.hp=80", "Bo.hp=74"),
    (
        HEADSCISSOR,
        "suits=sdhc",
        "!set @Bo hp 30\nAna: !strike 7 card=KS\nBo: !strike 1 card=2D\nAna: !special",
        REFUSED,
        "Bo.hp=20",
    ),
    (HEADSCISSOR, "powercost=2", HIT, "Bo.hp=73", "Bo.hp=80"),
    (
        HEADSCISSOR,
        "sexualcost=20",
        "Ana: !sexual 1 card=KS damage=5 passive=1\nBo: !strike 1 card=2S",
        "Bo.tol=115",
        "Bo.tol=120",
    ),
    (
        HEADSCISSOR,
        "specialpower=20",
        "!set @Bo hp 30\nAna: !strike 7 card=KS\nBo: !strike 1 card=2H\nAna: !special",
        "Bo.hp=20",
        "Bo.hp=10",
    ),
    (HEADSCISSOR, "atkdivisor=1", HIT, "Bo.hp=73", "Bo.hp=65"),
    (HEADSCISSOR, "defdivisor=2", HIT, "Bo.hp=73", "Bo.hp=77"),
    (HEADSCISSOR, "leastdamage=9", HIT, "Bo.hp=73", "Bo.hp=71"),
    (HEADSCISSOR, "fresh=3/4", HELD + "!set @Bo hp 58\nBo: !dice escape=12\n!keep", REFUSED, "Bo.hp=55"),
    (HEADSCISSOR, "worn=1/2", HELD + "!set @Bo hp 30\nBo: !dice escape=20\n!keep", REFUSED, "Bo.hp=27"),
    (HEADSCISSOR, "failures=1", HELD + "Bo: !dice escape=8\n!keep", "Bo.held_by=Ana", "Bo.held_by=-"),
    (HEADSCISSOR, "knockout=on", "!set @Bo hp 3\n" + HIT, "over=false", "method=knockout"),
]


@pytest.mark.parametrize(("start", "change", "script", "usual", "changed"), CASES, ids=[case[1] for case in CASES])
def test_a_house_rule_changes_an_outcome(start, change, script, usual, changed):
    for options, claims in (("", usual), (change, changed)):
        text = start.format(options) + script
        if claims is REFUSED:
            with pytest.raises(RingsideError):
                list(play_script(game_named, text, policy="never roll"))
        else:
            expect(play(text), claims)


def test_every_house_rule_has_a_case():
    covered = {(start.split()[1], change.split("=")[0]) for start, change, *_ in CASES}
    assert covered == {(key, option) for key in KEYS for option in fields_of(game_named(key).info.options_type)}


def test_the_summary_lists_what_differs_from_the_defaults():
    match = play(HEADSCISSOR.format("referee=on failures=4"))
    assert summarise(match).changed_rules == [
        "Referee: on (default off)",
        "Failed escapes that end a hold: 4 (House default 3)",
    ]


@pytest.mark.parametrize(
    ("script", "claims"),
    [
        ("!end\n!end", "method=draw"),
        ("!kick chance=1 damage=10\n!end\n!caress chance=1 damage=11\n!end", "winners=Ana"),
        ("!kick chance=1 damage=10\n!end\n!set @Ana climax 1\n!end", "winners=Bo"),
    ],
)
def test_at_the_round_limit_the_gauge_nearest_to_defeat_decides(script, claims):
    match = play(RASSLE.format("rounds=1") + script)
    expect(match, f"over=true {claims}")
    assert match.state.round == 1 and "Time is up" in log_text(match)


def test_base_gauges_follow_a_change_in_mid_match_and_never_reach_nothing():
    match = play(RASSLE.format("basehp=20").replace("Bo ", "Bo hpranks=-5 ") + "!set @Ana hp 15")
    expect(match, "Bo.hp=1")
    enter(match, "!option basehp=60")
    expect(match, "Ana.hp=55 Bo.hp=10")


def test_wrestling_only_shows_and_allows_nothing_of_pleasure():
    match = play(RASSLE.format("pleasure=off") + SECURED)
    shown = repr((limit_filter_of(match).menu(0), match.game.presentation.card(match.state, match.state.fighters[0])))
    assert not {"Caress", "Calm", "Strip", "Rough", "Climax", "Take 2d6 Pleasure"} & set(shown.split("'"))
    for line in ("!arouse @Ana", "!strip", "!calm"):
        refuse(match, line, "wrestling only")
    refuse(match, "!improvise Kiss gauge=pleasure")


@pytest.mark.parametrize("key", KEYS)
def test_every_match_type_can_be_played_out_by_ringside(key):
    for kind in game_named(key).rules.match_types:
        options = " ".join(map("=".join, kind.options.items()))
        match = play(
            {"rassle": RASSLE, "headscissor": HEADSCISSOR, "bondage": BONDAGE}[key].format(options), "by fighter"
        )
        assert match.state.options != match.game.info.options_type()
        assert sum(forecast(match.game, match.state, match.limits, 1, 20).chances) > 0.5
