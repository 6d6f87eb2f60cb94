import io

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QPageSize

from ringside.engine.model.fields import Name, fields_of
from ringside.engine.model.move_words import Names
from ringside.games import KEYS, game_named
from ringside.reports.pdf import Booklet
from ringside.reports.printing import sheet_of
from ringside.reports.sheets import blank_sheet, rules_card
from ringside.storage.roster.fighter import RosterFighter
from tests.support import LONG


@pytest.mark.parametrize("paper", [QPageSize.PageSizeId.A4, QPageSize.PageSizeId.Letter])
@pytest.mark.parametrize("key", KEYS)
def test_the_fullest_sheet_a_blank_one_and_the_rules_card_are_one_page_each(qapp, key, paper):
    game = game_named(key)
    names = {key: LONG for key, field in fields_of(game.info.sheet_type).items() if type(field) in (Name, Names)}
    fighter = RosterFighter(id="a", name=LONG, player=LONG, style="word " * 900, notes="private", sheets={key: names})
    booklet = Booklet("", [sheet_of(fighter, b"", game), blank_sheet(game), rules_card(game)], QPageSize(paper))
    sheet, blank, card = (" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(booklet.pdf())).pages)
    assert sheet.count("Maximiliana") == 2 + len(names) and "private" not in sheet
    assert "Pronouns" in blank and "Rules card" in card and game.info.credit in card
