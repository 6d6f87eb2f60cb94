"""The player screen, from before the bell to the result."""

import pytest
from PySide6.QtCore import QAbstractAnimation, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from ringside.ui.stage.drawing.figures import AreaChart, Arrow
from ringside.ui.stage.drawing.parts import Track
from tests.every_game import with_standoff  # noqa: F401 - a fixture
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, SECURED, TRIO
from tests.ui.gm import settle
from tests.ui.stage.matches import LINEUPS, play_on
from tests.ui.stage.reading import faults, texts

DUEL = RASSLE.format("pin=10")
PLAN = "Ana: !plan @Cy\nBo: !plan @Cy\nCy: !plan @Ana\nDi: !plan @Bo\n"


@pytest.fixture
def players(gm):
    gm.window.show_player_screen()
    return gm.window.players


def send(gm, script):
    for line in script.strip().splitlines():
        assert gm.window.context.controller.send(line), line
        settle()


def of_kind(kind, parts):
    return [part for part in parts if isinstance(part, kind)]


def is_still(players):
    animations = [each for each in players.findChildren(QAbstractAnimation) if each.state() is each.State.Running]
    return not animations and not any(timer.isActive() for timer in players.findChildren(QTimer))


@pytest.mark.parametrize("size", [(880, 495), (1024, 768), (1920, 1080)], ids=str)
@pytest.mark.parametrize("name", LINEUPS)
def test_no_scene_cuts_or_overprints_its_words(gm, players, name, size):
    players.resize(*size)
    gm.sit_down(LINEUPS[name])
    assert faults(players.scene.parts, players) == []
    send(gm, "!start")
    for _ in play_on(gm.window.context.controller, 14):
        assert faults(players.scene.parts, players) + faults(players.overlay.parts, players) == []
    if not gm.match.state.over:
        send(gm, "!finish")
    assert faults(players.scene.parts, players) == []


@pytest.mark.parametrize("name", ["rassle", "headscissor", "bondage"])
def test_repainting_only_what_changed_leaves_nothing_stale(gm, players, name):
    def on_screen():
        settle()
        return players.screen().grabWindow(players.winId()).toImage().convertToFormat(QImage.Format.Format_RGB32)

    gm.sit_down(LINEUPS[name] + "!start")
    for _ in play_on(gm.window.context.controller, 20):
        shown = on_screen()
        players.update()
        assert on_screen() == shown


def test_before_the_bell_the_fighters_are_compared_and_the_terms_given(gm, players):
    gm.sit_down("!match rassle pin=3\n!fighter Ana\n!fighter Bo")
    said = players.accessibleDescription()
    assert all(words in said for words in ("Ana versus Bo", "HP: 100 and 100", "3-count pins", "Anyone can stop play"))
    assert players.tray.isHidden()


def test_the_room_is_told_whose_choice_it_is_and_their_keys_less_what_limits_rule_out(gm, players):
    gm.sit_down(DUEL)
    assert "Ana has 2 actions left" in texts(players.scene.parts) and "K: Kick" in players.accessibleDescription()
    send(gm, "!limit kicks")
    assert "Kick" not in texts(players.scene.parts)
    send(gm, "!tabledice on\n!punch")
    assert "Waiting for Ana" in texts(players.scene.parts)


@pytest.mark.parametrize(
    ("script", "ribbon"),
    [
        (DUEL + "!kick chance=hit damage=6,6", "Ana: Critical"),
        (DUEL + "!set @Bo pleasure 49\n!caress chance=hit damage=1,1\n!end", "Bo: Climax 1 of 3"),
        (TRIO.format("") + "!set @Cy hp 2\n!kick @Cy chance=hit damage=1,1", "Cy: Disabled"),
        (DUEL + SECURED + "!pin\n!end\n!end", "Bo is pinned: 3 of 10"),
    ],
)
def test_a_moment_and_the_count_get_a_ribbon(gm, players, script, ribbon):
    gm.sit_down(script)
    assert texts(players.overlay.parts) == [ribbon]


def test_a_bondage_plan_has_arrows_once_it_is_revealed_and_none_of_the_round_before(gm, players):
    gm.sit_down(BONDAGE.format("") + PLAN + "Ana: !dice attack=3\nBo: !dice attack=2\n!resolve")
    assert len(of_kind(Arrow, players.scene.parts)) == 4 and players.tray.isVisible()
    send(gm, PLAN)
    assert not of_kind(Arrow, players.scene.parts) and players.tray.isHidden()
    send(gm, "!reveal")
    arrows, said = of_kind(Arrow, players.scene.parts), texts(players.scene.parts)
    assert [arrow.end.real > arrow.start.real for arrow in arrows] == [True, True, False, False]
    assert {"Round 2: the plan", "Double-teamed: −2", "Ana and Bo go for Cy. Roll your d10s."} <= set(said)


def test_headscissor_shows_both_picks_and_the_speed_contest_only_once_both_are_in(gm, players):
    gm.sit_down(HEADSCISSOR.format("") + "Ana: !groin card=9S")
    assert "Ready" in texts(players.scene.parts) and "Groin shot" not in texts(players.scene.parts)
    send(gm, "Bo: !strike 7 card=2S")
    said = players.accessibleDescription()
    assert "Ana: Faster, Groin shot, 16, SPD 10 + card 9 − cost 3" in said
    assert "Bo: Slower, Strike 7, 5, SPD 10 + card 2 − cost 7" in said


def test_the_result_gives_the_winner_and_the_course_of_the_match(gm, players):
    kicks = "!kick chance=hit damage=1,1\n!punch chance=hit damage=6,5\n!end\n!kick chance=hit damage=2,2\n!end\n"
    gm.sit_down(DUEL + kicks + "!set @Bo hp 2\n!kick chance=hit damage=1,1")
    said = players.accessibleDescription()
    assert "Ana wins by knockout in round 2" in said and "The turning point, in round 1: Ana lands a punch." in said
    assert of_kind(AreaChart, players.scene.parts)[0].shares[-1] == 1


def test_gauges_wait_for_the_dice_then_glide_and_then_no_timer_runs(gm, players, qtbot):
    def bos_hp():
        return of_kind(Track, players.scene.shown)[2].filled

    gm.sit_down(DUEL)
    gm.store.settings.dice_speed, seen = 2, []
    send(gm, "!kick chance=hit")
    assert players.tray.rolling and bos_hp() == 1
    players.tray.finish()
    qtbot.waitUntil(lambda: seen.append(bos_hp()) or is_still(players))
    assert seen == sorted(seen, reverse=True) and len(set(seen)) > 2
    assert bos_hp() == gm.match.state.fighters[1].hp / 100


def test_with_no_motion_nothing_moves(gm, players):
    gm.sit_down(DUEL)
    send(gm, "!kick chance=hit damage=6,6")
    assert is_still(players) and players.scene.shown == players.scene.parts


def test_the_last_roll_can_be_read_before_the_result(gm, players, qtbot):
    gm.sit_down(DUEL + "!set @Bo hp 2")
    gm.store.settings.dice_speed = 10
    send(gm, "!kick chance=hit")
    players.tray.finish()
    assert players.tray.isVisible() and texts(players.overlay.parts) == ["Bo: Disabled"]
    qtbot.waitUntil(lambda: is_still(players))
    assert players.tray.isHidden() and "Ana wins by knockout in round 1" in players.accessibleDescription()


def test_the_x_card_takes_everything_off_the_screen_even_while_dice_roll(gm, players):
    gm.sit_down(DUEL)
    gm.store.settings.dice_speed = 1
    send(gm, "!kick chance=hit\n!xcard")
    assert players.accessibleDescription() == "Play is paused." and players.tray.isHidden() and is_still(players)


def test_f6_closes_the_player_screen_while_it_has_the_keys(gm, players, qtbot):
    with qtbot.waitActive(players):
        players.activateWindow()
    QTest.keyClick(players, Qt.Key.Key_F6)
    assert players.isHidden()


@pytest.mark.usefixtures("with_standoff")
def test_a_game_with_no_scene_of_its_own_gets_the_plain_one(gm, players):
    gm.sit_down("!match standoff\n!fighter Ana\n!fighter Bo\n!start\nAna: !stance lunge\nBo: !stance feint")
    assert "Ana chose to lunge." in players.accessibleDescription() and "Guard" in texts(players.scene.parts)
    assert faults(players.scene.parts, players) == []


def test_the_course_counts_an_exchange_that_rolls_no_dice(gm, players):
    draws = [f"Ana: !draw card={rank}H\nBo: !draw card={rank}D\n" for rank in "3456"]
    turns = "".join(f"{draw}Ana: !strike 1\nBo: !strike 7\n" for draw in draws)
    gm.sit_down(HEADSCISSOR.format("") + turns + "!forfeit @Bo")
    assert len(of_kind(AreaChart, players.scene.parts)[0].shares) == 4
