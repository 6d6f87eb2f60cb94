"""What the records add to the player screen."""

import pytest
from msgspec.structs import replace

from ringside.engine.match.match import Billing
from ringside.storage.records.titles import Title, Titles
from ringside.storage.records.tournament import Entrant, Tournament
from ringside.storage.roster.fighter import RosterFighter
from ringside.ui.context.navigator import Page
from tests.support import play
from tests.ui.gm import settle
from tests.ui.stage.reading import faults

NAMES = ("Ana", "Bo", "Cy", "Di")


@pytest.fixture
def players(gm):
    for name in NAMES:
        gm.store.roster.put("New fighter", RosterFighter(id=name.lower(), name=name))
    gm.window.show_player_screen()
    return gm.window.players


def bout(one, other, then="", **billing):
    match = play(
        f"!match rassle\n!fighter {one} id={one.lower()}\n!fighter {other} id={other.lower()}\n{then}", "by fighter"
    )
    match.billing = Billing(**billing)
    return match


def said(players):
    settle()
    assert faults(players.scene.parts, players) == []
    return players.accessibleDescription()


def test_a_title_match_is_billed_with_the_fighters_records_and_its_result_says_what_it_settled(gm, players):
    controller = gm.window.context.controller
    gm.store.keep_titles(Titles((Title("belt", "Gold Belt", "rassle"),)))
    controller.book(bout("Ana", "Bo", "!start\n!forfeit @Bo"))
    controller.begin(bout("Ana", "Bo", title="belt"))
    assert all(words in said(players) for words in ("Title match: Gold Belt", "Record: 1–0 and 0–1", "Ana leads 1–0"))
    controller.send("!start")
    controller.send("!forfeit @Bo")
    assert "Gold Belt goes to Ana" in said(players)


def test_between_matches_the_room_sees_the_card_and_none_of_the_gms_notes(gm, players):
    controller = gm.window.context.controller
    gm.store.sessions.put(replace(gm.store.sessions.tonight(), notes="hush"))
    controller.book(bout("Cy", "Di"))
    controller.begin(bout("Ana", "Bo", "!start\n!forfeit @Bo"))
    assert "Next: Cy vs Di" in said(players)
    gm.window.go(Page.SESSIONS)
    assert {"Ana vs Bo: Ana wins by forfeit", "Cy vs Di: Next"} <= set(said(players).splitlines())
    assert "hush" not in said(players)
    gm.window.go(Page.TABLE)
    assert "Ana wins by forfeit in round 1" in said(players)
    controller.close(gm.match.id)
    assert "Tonight's card" in said(players)


def test_in_a_tournament_the_room_sees_the_bracket(gm, players):
    cup = Tournament("t", "knockout", "rassle", tuple(Entrant(name, (name.lower(),)) for name in NAMES), "Frost Trophy")
    gm.store.sessions.put(replace(gm.store.sessions.tonight(), tournaments=(cup,)))
    gm.window.context.controller.begin(bout("Ana", "Di", "!start\n!forfeit @Di", bout="t-1-1"))
    gm.window.go(Page.SESSIONS)
    assert all(words in said(players) for words in ("Frost Trophy", "Next: Bo vs Cy"))


def test_the_room_keeps_its_match_while_the_gm_looks_at_another_page(gm, players):
    gm.window.context.controller.begin(bout("Ana", "Bo", "!start"))
    playing = said(players)
    gm.window.go(Page.SESSIONS)
    assert said(players) == playing
