import re

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from ringside.chat.writing.story import FORMATS, story_text
from ringside.chat.writing.summary import document
from ringside.cli.main import main
from ringside.control.view import exported, view_for
from ringside.control.viewers import EXPORT, EXPORT_WITH_NOTES, ROOM, seat_viewer
from ringside.engine.match import amending
from ringside.engine.match.anonymising import anonymised
from ringside.engine.model.prose import Passage
from ringside.reports.story.parts import Rolls, story_of
from ringside.reports.summary import summarise
from ringside.storage.matches.match_file import MatchEncoder, open_match
from tests.chat.following import BOUT, followed, prose
from tests.support import HEADSCISSOR, enter

CHAT = """Ana: The bell rings.
Bo: He steps out of his corner.
Ana: She feints and swings. !punch chance=12 damage=5,3 It lands clean.
Zed: a spectator's aside
Bo: ((back in a minute))
Bo: He shakes it off.
Ana: She lifts a knee.
Ana: !knee chance=3 damage=6,6
Bo: That one hurt.
"""


def text_of(match, suffix=".txt", rolls=Rolls.MOVES):
    return story_text(story_of(match, rolls), FORMATS[suffix])


def test_the_story_has_the_prose_in_order_with_the_moves_between(tmp_path):
    (path := tmp_path / "match.json").write_bytes(MatchEncoder(followed(CHAT)[0]).snapshot()())
    wanted = [
        "bell rings",
        "his corner",
        "She feints",
        "Ana lands a punch",
        "lands clean",
        "shakes it",
        "a knee.",
        "hurt",
    ]
    assert re.search(".*".join(wanted), text_of(open_match(path)), re.DOTALL)
    assert not re.search("spectator|Zed|minute", path.read_text("utf-8"))


@pytest.mark.parametrize(
    ("script", "chat"),
    [(BOUT, CHAT), (HEADSCISSOR.format(""), "Ana: The bell rings. !strike 3 card=QS\nBo: He waits.")],
)
def test_prose_is_in_no_other_view_summary_or_export(script, chat):
    match, _ = followed(chat, script)
    views = [view_for(match, viewer) for viewer in (ROOM, seat_viewer(0), EXPORT, EXPORT_WITH_NOTES)]
    shared = MatchEncoder(exported(match)).snapshot()().decode()
    seen = (
        repr([view.history.steps for view in views]) + shared + document(summarise(match, notes=True), ".txt").decode()
    )
    assert "bell rings" not in seen and "bell rings" in text_of(match)
    assert match.chat.read[:6] not in shared


def test_a_take_back_strikes_the_prose_that_led_to_the_move_and_that_followed_it():
    match, _ = followed(CHAT + "Bo: !xcard")
    enter(match, "!takeback")
    assert [text for _, text in prose(match)][-2:] == ["It lands clean.", "He shakes it off."]


def test_an_undo_takes_a_steps_prose_and_a_redo_brings_it_back():
    match, _ = followed(CHAT)
    whole = prose(match)
    enter(match, "!undo")
    assert prose(match) == whole[:-1]
    enter(match, "!redo")
    assert prose(match) == whole


def test_an_amendment_keeps_the_prose_even_of_a_step_that_no_longer_fits():
    match, _ = followed("Ana: !grab chance=1 damage=5\nAna: She lets go. !release\nBo: At last.")
    whole = prose(match)
    amendment = amending.amend(match, {amending.Place(3, 0, "chance", 0): "99"}, 1)
    amendment.apply_to(match)
    assert amendment.misfits and prose(match) == whole


def test_anonymising_takes_a_fighters_own_prose_and_their_name_from_the_rest():
    script = BOUT.replace("!fighter Ana", '!fighter "Iron Rose" id=rose')
    match, _ = followed("iron_rose: My own words.\nBo: Iron Rose waits, iron_rose grins, and Rose rose.", script)
    hidden = anonymised(match, "rose", "new")
    assert prose(hidden) == [(1, "Fighter 1 waits, Fighter 1 grins, and Fighter 1 rose.")] and not hidden.chat.read


@pytest.mark.parametrize("suffix", FORMATS)
def test_titles_and_headings_are_kept_and_what_is_left_out_is_not(suffix):
    match, _ = followed(CHAT)
    first, second = match.history.steps[2].prose
    match.history.annotate(2, prose=(replace(first, heading="Opening"), replace(second, left_out=True)))
    match.history.annotate(0, prose=(Passage("A Long Night", place="title"),))
    text = text_of(match, suffix, Rolls.NONE)
    assert "A Long Night" in text and "Opening" in text and "corner" not in text and "lands a punch" not in text


def test_what_people_wrote_stays_text():
    match, _ = followed(CHAT)
    nasty = "<script>x</script> [url=a]b[/url] ![i](j) {text}"
    match.history.annotate(0, prose=(Passage(nasty, place="title"), Passage(f"10. {nasty}", 0, heading=nasty)))
    assert "<script" not in text_of(match, ".html") and "[url" not in text_of(match, ".bbcode")
    assert not re.search(r"(?<!\\)[<\[]|^10\.", text_of(match, ".md"), re.MULTILINE)


@pytest.mark.parametrize("suffix", [".pdf", *FORMATS])
def test_print_writes_the_story_of_a_script_and_its_chat(suffix, tmp_path, qapp):
    script, chat, out = tmp_path / "script.txt", tmp_path / "chat.log", tmp_path / f"story{suffix}"
    script.write_text(BOUT)
    chat.write_text(CHAT, "utf-8")
    assert main(["print", str(script), "--chat", str(chat), "--story", "-o", str(out)]) == 0
    text = " ".join((PdfReader(out).pages[0].extract_text() if suffix == ".pdf" else out.read_text("utf-8")).split())
    assert "She feints and swings." in text and "5 + 3 = 8" in text and "spectator" not in text


def test_play_reports_each_line_that_it_passes_over_and_takes_the_gms_word_on_speakers(tmp_path, capsys):
    script, chat = tmp_path / "script.txt", tmp_path / "chat.log"
    script.write_text(BOUT)
    chat.write_text("Bo: !kick chance=1 damage=5\n\nrosie: !punch\nrosie: !knee\nDicey: My knee missed\nZed: !end")
    assert main(["play", str(script), "--chat", str(chat), "--speaker", "rosie=ana", "--speaker", "Dicey=bot"]) == 0
    said = capsys.readouterr()
    assert "Ana misses with a knee" in said.out
    assert said.err.splitlines() == [
        "chat line 1: It is Ana's turn, not Bo's.",
        "chat line 3: The chat does not give Ana's chance (1d100).",
        "chat line 6: Nobody has said who Zed is.",
    ]


@pytest.mark.parametrize(
    "line",
    ["(ooc: brb) He waits.", "He waits. [OOC brb]", "He (OOC - brb) waits.", "((brb)) He waits.", "He waits. ((brb))"],
)
def test_an_aside_among_prose_is_left_out_of_it(line):
    story = text_of(followed(f"Bo: {line}\n")[0])
    assert "He waits." in story and "brb" not in story
