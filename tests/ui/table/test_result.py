"""The table's heading and its result screen."""

from ringside.engine.match.match import Billing
from ringside.storage.records.titles import Title, Titles
from ringside.storage.roster.fighter import RosterFighter
from tests.support import RASSLE, play

ANA, BO = "a" * 16, "b" * 16
KNOWN = RASSLE.format("pin=3").replace("Ana", f"Ana id={ANA}").replace("Bo", f"Bo id={BO}")


def test_the_heading_gives_the_game_the_round_and_any_unusual_term(gm):
    gm.sit_down(KNOWN)
    assert gm.window.top.subtitle.text() == "Rassle N Roll · Round 1 · 3-count pins"


def test_next_bout_opens_the_next_match_on_the_card(gm):
    gm.window.context.controller.book(play("!match bondage\n!fighter Cy\n!fighter Di"))
    gm.sit_down(KNOWN + "!finish @Bo")
    gm.qtbot.waitUntil(lambda: "Next: Cy vs Di" in gm.reads())
    gm.click("Next bout")
    assert gm.window.top.title.text() == "Cy vs Di"
    gm.command("!start")
    gm.command("!finish")
    assert not gm.all("Next bout") and not gm.all("Award rank")


def test_the_winner_is_awarded_a_rank_from_the_result(gm):
    for key, name in ((ANA, "Ana"), (BO, "Bo")):
        gm.store.roster.put("New", RosterFighter(id=key, name=name))
    gm.sit_down(KNOWN + "!finish @Bo")
    gm.click("Award rank")
    gm.press("Return")
    assert [(award.ranks, award.reason) for award in gm.store.roster.fighters[BO].awards] == [(1, "Beat Ana")]
    assert not gm.store.roster.fighters[ANA].awards


def test_a_title_match_is_named_in_the_heading_and_its_result_says_what_it_settled(gm):
    gm.store.keep_titles(Titles((Title("c" * 16, "Gold Belt", "rassle"),)))
    match = play(KNOWN)
    match.billing = Billing(title="c" * 16)
    gm.window.context.controller.begin(match)
    gm.qtbot.waitUntil(lambda: gm.window.top.subtitle.text().startswith("Title match: Gold Belt · Rassle N Roll"))
    gm.command("!finish @Bo")
    gm.qtbot.waitUntil(lambda: "Bo" in gm.table.panels.result.honours.text())
