"""What a view leaves out, apart from cards and picks."""

import pytest

from ringside.control.view import exported, view_for
from ringside.control.viewers import GM, GM_AT_SHARED_SCREEN, ROOM, STORY, seat_viewer
from ringside.engine.model.events import Narration
from ringside.games import discreetly
from ringside.storage.matches.match_file import encoded
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, play

WORDED = {
    "restraint": BONDAGE.format("") + "!set @Cy hp 5\n!restraint @Cy piece velvet sash",
    "improvised move": RASSLE.format("") + '!improvise "velvet slap" damage=4',
    "signature name": RASSLE.format("").replace("Ana ", "Ana kickname=velvet ") + "!kick chance=1 damage=4",
    "narration": RASSLE.format("") + "!kick chance=1 damage=4",
}


@pytest.mark.parametrize("kind", WORDED)
def test_a_discreet_export_has_none_of_the_words_that_users_wrote(kind):
    match = play(WORDED[kind])
    if kind == "narration":
        match.history.annotate(-1, narration=Narration("A velvet touch.", printed=True))
    plain = exported(match)
    with discreetly(True):
        discreet = exported(match)
    assert b"velvet" in encoded(plain) and b"velvet" not in encoded(discreet)
    assert discreet.history.cursor == plain.history.cursor


@pytest.mark.parametrize("viewer", [ROOM, STORY, seat_viewer(0)])
def test_only_the_gm_reads_the_limits_and_everyone_is_held_to_them(viewer):
    match = play(RASSLE.format("") + "!limit kicking")
    view = view_for(match, viewer)
    assert view_for(match, GM).limits and not view.limits
    assert "kick" not in {move.verb for move in view.limit_filter.moves(0)}


@pytest.mark.parametrize("viewer", [ROOM, GM_AT_SHARED_SCREEN, seat_viewer(1)])
def test_a_pick_that_waits_for_its_card_gives_away_neither_itself_nor_the_other_card(viewer):
    start = HEADSCISSOR.format("") + "!tabledice on\n"
    one = play(start + "Bo: !draw card=KS\nAna: !groin", "by fighter")
    other = play(start + "Bo: !draw card=2H\nAna: !strike 1", "by fighter")
    assert one.wait and view_for(one, viewer).wait == view_for(other, viewer).wait
