import pytest

from ringside.ui.context.navigator import Page
from tests.chat.following import BOUT, prose
from tests.support import expect
from tests.ui.chat.pasting import copied, paste


@pytest.fixture(autouse=True)
def _match(gm):
    gm.sit_down(BOUT)


def write(gm, text):
    gm.press("Ctrl+T")
    gm.type(text)


def test_one_key_writes_a_passage_and_no_letter_of_it_is_a_move(gm):
    write(gm, "Six quick steps, then a pause.")
    gm.press("Return")
    write(gm, "The crowd waits.")
    gm.choose("Written as", "Narrator")
    gm.restart()
    assert prose(gm.match) == [(0, "Six quick steps, then a pause."), (None, "The crowd waits.")]
    expect(gm.match, "Ana.actions=2")
    assert "Six quick steps" in gm.log() and not gm.match.state.paused


def test_one_key_copies_what_is_new_without_the_prose(gm):
    paste(gm, "Ana: Her own words. !kick chance=1 damage=5\nAna: !knee chance=99")
    gm.press("Return")
    assert "3 steps not yet posted" in gm.reads()
    gm.press("Ctrl+L")
    assert "lands a kick" in copied() and "own words" not in copied() and "not yet posted" not in gm.reads()
    gm.command("Bo: !punch chance=1 damage=3")
    gm.click("Copy for chat")
    assert "kick" not in copied() and "Ana · HP 97/100" in copied()


def test_the_set_lines_are_handed_out_one_to_a_message(gm):
    gm.menu("Chat", "Copy the !set lines")
    assert copied() == "!set @Ana HP 100/100"
    gm.click("Copy the next")
    assert copied() == "!set @Ana pleasure 0/50"


def test_passages_are_edited_titled_left_out_and_added(gm):
    paste(gm, "Ana: First words.\nAna: !kick chance=1 damage=5\nBo: Second words.\nAna: Third words.")
    gm.press("Return", "Ctrl+Shift+T", "Down")
    gm.fill("Title", "A Long Night")
    gm.fill("Heading", "Opening")
    gm.fill("Passage", "Better words.")
    gm.click("Later")
    gm.click("Left out")
    gm.click("Later")
    gm.click("Delete")
    gm.click("Put it back")
    gm.click("Add a passage")
    gm.type("The end.")
    shown = gm.window.pages[Page.STORY].reader.toPlainText()
    gm.restart()
    gm.press("Ctrl+Shift+T")
    assert gm.window.pages[Page.STORY].reader.toPlainText() == shown
    gm.click("Prose alone")
    gm.menu("Copy as", "Markdown")
    paragraphs = copied().split("\n\n")
    assert paragraphs[0] == "# A Long Night"
    assert paragraphs[2:-1] == ["## Opening", "**Ana**", "Better words.", "Third words.", "The end."]


def test_a_passage_whose_step_is_undone_and_played_over_returns_to_the_box(gm):
    gm.command("!kick chance=99")
    write(gm, "Worth keeping.")
    gm.press("Return", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Z")
    assert gm.table.log_pane.box.toPlainText() == ""
    gm.command("!punch chance=99")
    assert gm.table.log_pane.box.toPlainText() == "Worth keeping." and prose(gm.match) == []
