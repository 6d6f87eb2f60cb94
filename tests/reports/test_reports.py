"""Session reports of any size, and the tracks on a sheet."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPageSize

from ringside.games import KEYS, game_named
from ringside.reports.pdf import Booklet
from ringside.reports.records.bracket_layout import Measures, knockout_layout
from ringside.reports.records.session import session_report
from ringside.reports.sheets import blank_sheet
from tests.storage.records.season import cup, ledger
from tests.storage.records.test_tournaments import drawn, played_out

pytestmark = pytest.mark.usefixtures("qapp")
A4 = QPageSize(QPageSize.PageSizeId.A4)


@pytest.mark.parametrize(("kind", "size"), [("knockout", 4), ("knockout", 11), ("knockout", 32), ("roundrobin", 6)])
def test_a_report_opens_with_its_champion_and_bracket_and_fills_its_pages(kind, size):
    season = ledger(played_out(tournament := cup(kind, size))[1], tournament)
    booklet = Booklet("", [session_report(season, season.sessions[0], [], lambda digest: b"")], A4)
    assert "F0 wins Cup" in booklet.text(0).splitlines()[2] and f"F{size - 1}" in booklet.text(0)
    for leaf in booklet.pages:
        top, block = leaf.page[-1]
        assert 0.6 * 726 < (top + block.height) * leaf.scale < 727


@pytest.mark.parametrize("size", [2, 3, 5, 6, 9, 13, 17, 32])
def test_a_bracket_has_a_box_for_each_match_and_none_overlap(size):
    layout = knockout_layout(drawn(cup("knockout", size)), 900, Measures(70, 100, 200, 30, 10, 20, 100))
    boxes = [QRectF(*area) for _, area in layout.bouts]
    assert len(boxes) == len(layout.links) == size - 1
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    assert all(QRectF(0, 0, layout.width, layout.height).contains(box) for box in boxes)


@pytest.mark.parametrize("key", KEYS)
def test_a_blank_sheet_has_a_track_and_a_record_on_one_page(key):
    booklet = Booklet("", [blank_sheet(game_named(key))], A4)
    assert len(booklet.pages) == 1 and {"HP", "Date · Against · Result"} <= set(booklet.text(0).splitlines())
