from random import Random

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from ringside.engine.match.script import report
from ringside.storage.roster.fighter import RosterFighter
from ringside.ui.context.navigator import Page
from ringside.ui.context.preferences import Setting
from tests.chat.following import BOUT, moves, prose
from tests.chat.logs import messages_of, set_up
from tests.support import SCRIPTS, expect, play
from tests.ui.chat.pasting import copied, go_to, paste, rows
from tests.ui.gm import settle


def test_a_paste_is_previewed_and_played_once(gm):
    gm.sit_down(BOUT)
    chat = "[21:04] Ana: *She grins* widely. !kick @Bo\r\n[21:04] Ana rolls 1d100: 5\r\n[21:05] Ana rolls 2d6: 5"
    paste(gm, chat)
    assert rows(gm)[1:3] == [
        ["Ana", "!kick @Bo", "", "Ana lands a kick."],
        ["Ana", "Ana rolls 1d100: 5", "5", "The roll for chance."],
    ]
    expect(gm.match, "Bo.hp=100")
    gm.press("Return")
    expect(gm.match, "Bo.hp=95")
    assert gm.log().index("She grins widely.") < gm.log().index("100 → 95")
    gm.restart()
    paste(gm, chat)
    assert "nothing new" in gm.reads() and "3 lines had been read" in gm.reads()
    gm.press("Escape")
    assert gm.window.page_name is Page.TABLE


def test_the_speaker_the_command_and_the_roll_are_mended_in_place(gm):
    gm.sit_down(BOUT)
    paste(gm, "!punch chance=99\nAna: !kik\nMy kick missed")
    assert "who said this" in rows(gm)[0][3] and "Did you mean “!kick”?" in rows(gm)[1][3]
    go_to(gm, 0, 1)
    gm.press("F2", "Return")
    for row, column, text in ((1, 2, "!kick"), (2, 3, "3,4")):
        settle()
        go_to(gm, row, column)
        gm.press("F2", "Ctrl+A")
        gm.type(text)
        gm.press("Return")
    assert gm.window.page_name is Page.CHAT
    gm.press("Return")
    assert moves(gm.match) == ["Ana: !punch @Bo chance=99", "Ana: !kick @Bo chance=hit damage=3,4"]


def test_a_foul_has_a_line_for_the_room_and_can_be_allowed_but_a_limit_cannot(gm):
    gm.sit_down(BOUT + "!limit sexual")
    paste(gm, "Bo: !kick chance=1 damage=9\nBo: !caress chance=1 damage=9")
    gm.click("Copy the call")
    assert copied() == "Referee to Bo · It is Ana's turn, not Bo's. That does not count."
    gm.click("Allow")
    assert rows(gm)[0][3].startswith("Allowed.")
    gm.press("Down", "Space")
    assert "ruled out" in rows(gm)[1][3] and not gm.all("Allow")
    gm.press("Return", "Ctrl+L")
    expect(gm.match, "Ana.hp=91 Ana.pleasure=0")
    assert "Bo lands a kick" in copied() and "ruled out at this table" in copied()


def test_a_stranger_is_asked_about_once_and_remembered_in_the_next_match(gm):
    gm.store.roster.put("Add", RosterFighter(id="ana", name="Ana"))
    script = BOUT.replace("!fighter Ana", "!fighter Ana id=ana")
    chat = "rosie: !punch\nDicey: My punch missed\nZed: his own words\nYan: hers"
    gm.sit_down(script)
    paste(gm, chat)
    gm.press("Return")
    assert "Who is “rosie”?" in gm.reads() and not moves(gm.match)
    for answer in ("Ana", "The bot", "All 2 strangers are spectators"):
        gm.click(answer)
    gm.press("Return")
    gm.restart()
    gm.sit_down(script)
    paste(gm, chat)
    gm.press("Return")
    assert moves(gm.match) == ["Ana: !punch @Bo chance=miss"] and gm.store.roster.by_id("ana").handles == ("rosie",)
    gm.store.saver.flush()
    saved = b"".join(path.read_bytes() for path in gm.folder.rglob("*") if path.is_file())
    assert b"own words" not in saved and b"Zed" not in saved


@pytest.mark.parametrize("mode", ["", "!tabledice on"])
def test_the_queue_goes_on_after_each_roll_that_is_typed(gm, mode):
    gm.sit_down(BOUT + mode)
    paste(gm, "Ana: !punch\nAna: !kick\nBo: !recover heal=4")
    gm.press("Return")
    for roll in ("10", "7", "99"):
        gm.type(roll)
        gm.press("Return")
        settle()
    expect(gm.match, "Bo.hp=97 turn=Bo Bo.actions=1")
    assert gm.match.thrown == 0


def test_the_next_paste_answers_a_command_that_waits(gm):
    gm.sit_down(BOUT)
    for text in (
        "[20:15] Ana: !punch",
        "[20:15] Ana rolls 1d100: 4",
        "[20:15] Ana rolls 1d100: 4\n[20:16] Ana rolls 2d6: 9",
    ):
        paste(gm, text)
        gm.press("Return")
    assert moves(gm.match) == ["Ana: !punch @Bo chance=4 damage=9"]


def test_ringside_rolls_when_it_is_told_to(gm):
    gm.sit_down(BOUT)
    paste(gm, "Ana: !punch\nAna: !kick")
    gm.click("Roll what is missing")
    gm.press("Return")
    expect(gm.match, "Ana.actions=0")


def test_an_x_card_pauses_at_once_though_a_stranger_is_not_yet_known_and_the_rest_waits(gm):
    gm.sit_down(BOUT)
    paste(gm, "Ana: !grab chance=1 damage=2\nZed: hm\nBo: !xcard\nAna: !kick chance=1 damage=5")
    assert rows(gm)[2][:2] == ["", "A safety card"]
    gm.press("Return")
    assert "Play is paused" in gm.reads()
    gm.click("Resume")
    settle()
    expect(gm.match, "Bo.hp=98 Bo.held_by=-")
    gm.click("Review")
    gm.press("Return")
    expect(gm.match, "Bo.hp=93")


def test_a_log_begins_a_match_with_the_rosters_fighters_and_their_limits(gm):
    gm.store.roster.put("Add", RosterFighter(id="rose", name="Iron Rose", handles=("rosie",)), ["kick"])
    QGuiApplication.clipboard().setText(
        "rosie: !set @rosie HP 110/110\nBo: !set @Bo HP 100/100\nrosie rolls 2d6: 3\nBo rolls 2d6: 9\n"
        "Bo: !kick chance=1 damage=5\nBo: !punch chance=1 damage=6"
    )
    gm.window.top.paste_new_match()
    gm.press("Return")
    expect(gm.match, "'Iron Rose.hp=104' turn=Bo Bo.actions=1")


def test_a_pasted_script_is_a_new_match(gm):
    gm.sit_down(BOUT)
    first = gm.match.id
    paste(gm, "# a script\n" + BOUT.replace("Bo", "Cy") + "!kick chance=1 damage=5\n!recover")
    gm.press("Return")
    expect(gm.match, "Cy.hp=95 Ana.actions=0")
    assert gm.match.id != first


def test_a_discreet_screen_shows_no_prose_unless_asked(gm):
    gm.sit_down(BOUT)
    gm.window.context.preferences.choose(Setting.DISCREET, True)
    paste(gm, "Ana: Velvet words here. !punch chance=99")
    assert "Velvet" not in repr(rows(gm))
    gm.press("Return")
    assert "Velvet" not in gm.log() and prose(gm.match) == [(0, "Velvet words here.")]
    gm.menu("Chat", "Read the story")
    reader = gm.window.pages[Page.STORY].reader
    assert "Velvet" not in reader.toPlainText()
    gm.click("Show the story")
    assert "Velvet" in reader.toPlainText()


@pytest.mark.parametrize(
    ("name", "client"), [("rassle-9", "chatfighters"), ("bondage-6", "club"), ("headscissor-8", "fchat")]
)
def test_a_whole_match_pasted_in_pieces_ends_as_its_script_and_reads_as_a_story(
    gm, name, client, tmp_path, monkeypatch
):
    script = (SCRIPTS / "matches" / f"{name}.txt").read_text()
    wanted, source, end = play(script), Random(name), 0
    messages = messages_of(wanted, client, seed=3)
    gm.sit_down(set_up(script))
    while end < len(messages):
        start, end = max(0, end - 6), end + source.randint(15, 40)
        paste(gm, "\n".join(messages[start:end]))
        if gm.all("A spectator"):
            gm.click("A spectator")
        gm.press("Return")
    assert report(gm.match) == report(wanted) and gm.match.thrown == 0
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "story.pdf"), ""))
    gm.press("Ctrl+Shift+T")
    gm.click("Save PDF…")
    text = "".join("".join(page.extract_text().split()) for page in PdfReader(tmp_path / "story.pdf").pages)
    assert prose(gm.match) and all("".join(words.split()[:4]) in text for _, words in prose(gm.match))


def test_bare_commands_are_the_gms_once_the_gm_says_so(gm):
    gm.sit_down(BOUT + "!tabledice on")
    paste(gm, "!punch\n!end\n!kick chance=1 damage=5")
    gm.click("The GM")
    gm.press("Return")
    gm.type("99")
    gm.press("Return")
    settle()
    assert moves(gm.match)[1:] == ["Ana: !punch @Bo chance=99", "Ana: !end", "Bo: !kick @Ana chance=1 damage=5"]


def test_the_rooms_own_safeword_is_typed_in_the_chat_menu(gm):
    gm.sit_down(BOUT)
    menu = gm.window.top.chat.menu()
    menu.aboutToShow.emit()
    QTest.keyClicks(menu.actions()[-1].entry.box, "mango, kiwi")
    paste(gm, "Ana: Ready.\nBo: Kiwi!")
    gm.press("Return")
    assert gm.match.state.paused
