from io import BytesIO

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QPageSize

from ringside.engine.model.events import Narration
from ringside.engine.model.text import figure
from ringside.engine.presentation.log import whole_log
from ringside.reports.pages import paginate
from ringside.reports.pdf import Booklet
from ringside.reports.summary import summarise
from ringside.reports.summary_blocks import printables
from ringside.reports.typeset import Words
from tests.support import HEADSCISSOR, RASSLE, SCRIPTS, play

pytestmark = pytest.mark.usefixtures("qapp")


def squashed(text):
    return "".join(text.split()).replace("ﬁ", "fi").replace("ﬂ", "fl").replace("ﬀ", "ff")


def pages(match, **choices):
    pdf = Booklet("Summary", printables(summarise(match, **choices)), QPageSize(QPageSize.PageSizeId.A4)).pdf()
    return [squashed(page.extract_text()) for page in PdfReader(BytesIO(pdf)).pages]


@pytest.mark.parametrize("name", ["rassle-4", "bondage-7", "headscissor-1"])
def test_every_line_of_the_log_is_printed_whole_on_one_page(name):
    match = play((SCRIPTS / "matches" / f"{name}.txt").read_text())
    printed = pages(match)
    assert f"Page1of{len(printed)}" in printed[0] and len(printed) > 1
    assert all(
        part in printed[0]
        for part in ("Keymoments", "Luck", "HP,by", "Terms", "Statistics", squashed(match.game.info.credit))
    )
    for entry in (each for each in whole_log(match) if each.public):
        assert any(squashed(entry.text + entry.working) in page for page in printed), entry.text


def test_statistics_count_what_happened():
    script = "!kick chance=1 damage=12\n!trap chance=1 damage=5\n!end\n!hpescape chance=99\n!end\n!quick chance=99"
    ana, bo = (fighter.statistics for fighter in summarise(play(RASSLE.format("") + script)).fighters)
    assert [
        ana[key] for key in ("Attacks landed", "HP damage rolled", "Pleasure rolled", "Criticals", "Holds taken")
    ] == ["2 of 3 (67%)", "12", "5", "1", "1"]
    assert bo["Escapes and reversals"] == "0 of 1 (0%)"


def test_markup_in_a_name_is_printed_as_text():
    match = play(RASSLE.format("").replace("Ana", '"<b>A&B</b>"'))
    assert "<b>A&B</b>vsBo" in pages(match)[0]


def test_notes_stay_out_unless_asked_for_and_a_long_one_runs_on():
    match = play(RASSLE.format("") + "!note " + "private " * 1200 + "\n!xcard")
    assert "private" not in "".join(pages(match)) and "Abreakinplay." in pages(match)[1]
    assert "".join(pages(match, notes=True)).count("private") == 1200


def test_an_unrevealed_pick_is_not_printed():
    printed = "".join(pages(play(HEADSCISSOR.format("") + "Ana: !groin card=QD")))
    assert "Groin" not in printed and "♦" not in printed


@pytest.mark.parametrize("name", ["rassle-2", "rassle-4", "bondage-3", "bondage-7", "headscissor-1", "headscissor-5"])
def test_the_pages_agree_with_the_tracker_after_every_round(name):
    match = play((SCRIPTS / "matches" / f"{name}.txt").read_text())
    game, history = match.game, match.history
    ends = {before.round: after for index in range(history.cursor) for _, before, after in history.moments(index)}
    log = "".join(pages(match)[1:])
    for number in {entry.round for entry in whole_log(match)} - {0}:
        text = log.split(f"{game.info.round_name}{number}", 1)[1].split(f"{game.info.round_name}{number + 1}", 1)[0]
        for fighter in ends[number].present:
            bars = game.presentation.card(ends[number], fighter).bars
            assert fighter.name + ",".join(f"{bar.title}{figure(bar.value)}/{bar.maximum}" for bar in bars) in text


def test_only_narration_marked_for_print_is_printed_and_limits_never_are():
    match = play(RASSLE.format("") + "!kick chance=1 damage=5\n!kick chance=99\n!limit tickling\n!slow")
    match.history.annotate(-3, narration=Narration("The crowd roars.", printed=True))
    match.history.annotate(-2, narration=Narration("Fudged it."))
    printed = "".join(pages(match, notes=True))
    assert "Thecrowdroars." in printed and not any(word in printed for word in ("Fudged", "tickling", "slow"))


def test_luck_is_what_fell_against_what_was_due():
    script = "!kick chance=1 damage=12\n!quick chance=99\n!damage @Ana damage=3"
    ana = summarise(play(RASSLE.format("") + script)).fighters[0].statistics
    assert (ana["Luck: chances met"], ana["Luck: pips in their favour"]) == ("1, 1.4 expected", "+11")


def test_a_known_swing_is_a_key_moment():
    match = play(RASSLE.format("") + "!kick chance=99\n!kick chance=99")
    for index, chances in ((-2, (0.6, 0.4)), (-1, (0.3, 0.7))):
        match.history.annotate(index, chances=chances)
    assert [each.aside for each in summarise(match).moments] == ["Bo: 40% → 70% to win"]


def test_a_rounds_gauges_never_start_a_page():
    summary = summarise(play(RASSLE.format("") + "!punch chance=99\n!punch chance=99\n!end\n" * 12))
    log = printables(summary)[-1]
    for height in range(200, 290, 6):
        for page in paginate(log.blocks(500), height):
            words = [mark.text for mark in page[0][1].marks if isinstance(mark, Words)]
            assert "HP 100/100" not in "".join(words)
