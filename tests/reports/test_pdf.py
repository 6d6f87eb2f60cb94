from io import BytesIO

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QPageSize

from ringside.engine.log import whole_log
from ringside.reports.pdf import Booklet
from ringside.reports.summary import summarise
from ringside.reports.summary_blocks import printable
from tests.support import HEADSCISSOR, RASSLE, SCRIPTS, play

pytestmark = pytest.mark.usefixtures("qapp")


def squashed(text):
    return "".join(text.split()).replace("ﬁ", "fi").replace("ﬂ", "fl").replace("ﬀ", "ff")


def pages(match, **choices):
    pdf = Booklet("Summary", [printable(summarise(match, **choices))], QPageSize(QPageSize.PageSizeId.A4)).pdf()
    return [squashed(page.extract_text()) for page in PdfReader(BytesIO(pdf)).pages]


@pytest.mark.parametrize("name", ["rassle-4", "bondage-7", "headscissor-1"])
def test_every_line_of_the_log_is_printed_whole_on_one_page(name):
    match = play((SCRIPTS / "matches" / f"{name}.txt").read_text())
    printed = pages(match)
    assert f"Page1of{len(printed)}" in printed[0] and len(printed) > 1
    assert all(part in printed[0] for part in ("Fighters", "Terms", "Statistics", squashed(match.game.credit)))
    for entry in whole_log(match):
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
    assert "private" not in "".join(pages(match)) and "Abreakinplay." in pages(match)[0]
    assert "".join(pages(match, notes=True)).count("private") == 1200


def test_an_unrevealed_pick_is_not_printed():
    printed = "".join(pages(play(HEADSCISSOR.format("") + "Ana: !groin card=QD")))
    assert "Groin" not in printed and "♦" not in printed
