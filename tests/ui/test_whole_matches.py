"""A match of each game, by clicks from the set-up page to its result."""

from random import Random

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QFileDialog

from ringside.ui.context.navigator import Page
from tests.support import AWKWARD, BONDAGE

NAMES = (AWKWARD, "Viper", "Cy", "Di")


def set_up(gm, title, dice, monkeypatch):
    monkeypatch.setattr("ringside.engine.match.match.random_source", lambda: Random(5))
    gm.click("New match")
    gm.click(title)
    for entrant, name in zip(gm.window.pages[Page.NEW].entrants, NAMES, strict=False):
        gm.fill("Name", name, entrant)
        gm.click(dice, entrant)


def open_tiles(gm):
    return [tile for tile in gm.table.game_panel.board.tiles.values() if not tile.offer.reason]


def rassle_move(gm):
    tiles = {tile.offer.title: tile for tile in open_tiles(gm)}
    gm.click(next((tiles[title] for title in ("Damage", "Grab", "Kick") if title in tiles), "End turn"))


def headscissor_move(gm):
    tiles = {tile.offer.title: tile for tile in open_tiles(gm)}
    wanted = ("Sexual special", "Keep", "Sexual move 1")
    gm.click(next((tiles[title] for title in wanted if title in tiles), "Draw cards"))


def bondage_move(gm):
    panel = gm.table.game_panel
    gm.click(panel.go_on if panel.go_on.isEnabled() else next(iter(panel.cover.tiles.values())))


def play_out(gm, move):
    table_dice = Random(9)
    for _ in range(2000):
        if gm.match.state.over:
            return
        if not gm.match.wait:
            move(gm)
            continue
        gm.type(" ".join(request.throw(table_dice) for request in gm.match.wait.due))
        gm.press("Return")
    raise AssertionError("the match never ended")


@pytest.mark.parametrize("dice", ["App dice", "Table dice"])
@pytest.mark.parametrize(
    ("title", "move"),
    [("Rassle N Roll", rassle_move), ("Headscissor", headscissor_move), ("Bondage Battles", bondage_move)],
)
def test_a_match_is_played_from_new_fighters_to_its_pdf(gm, title, move, dice, monkeypatch, tmp_path):
    set_up(gm, title, dice, monkeypatch)
    gm.click(gm.window.pages[Page.NEW].start)
    play_out(gm, move)
    assert gm.match.state.method in gm.match.game.info.methods
    thrown = [roll for step in gm.match.history.steps for roll in step.rolls if roll.kind != "card"]
    assert {roll.source for roll in thrown} == {dice.split()[0].lower()}
    result = gm.table.panels.result.headline.accessibleName()
    assert result in gm.log()

    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out.pdf"), ""))
    gm.click("Summary", gm.table)
    gm.click("Save PDF…")
    text = "".join("".join(page.extract_text().split()) for page in PdfReader(tmp_path / "out.pdf").pages)
    assert "".join(result.split()).split("桜")[-1] in text
    assert (
        "<b>A&B</b>" in text
        and "Statistics" in text
        and f"{gm.match.game.info.round_name}{gm.match.state.round}" in text
    )


def test_headlock_at_the_table_takes_one_more_key_a_turn(gm, monkeypatch):
    set_up(gm, "Headscissor", "App dice", monkeypatch)
    gm.click("Base game: Table")
    gm.click("Start the match")
    gm.press("Return", "4", "1")
    assert "Whose move lands?" in gm.reads()
    gm.press("Return")
    assert gm.match.state.round == 2 and "The GM rules" in gm.log()
    gm.press("Return", "4", "1")
    gm.fill("HP lost", "33")
    before = gm.match.state.fighters[0].hp
    gm.click("Viper", gm.table.panels.ruling_form)
    assert gm.match.state.fighters[0].hp == before - 33


@pytest.mark.parametrize(
    ("picks", "keys"),
    [("Secret picks", ("1", "4", "Return", "Return")), ("Open picks", ("1", "3", "6", "8", "Return"))],
)
def test_a_bondage_round_takes_at_most_five_keys(gm, picks, keys):
    gm.sit_down(BONDAGE.format(""))
    gm.click(picks)
    gm.press(*keys)
    assert gm.match.state.round == 2
    assert "Ana → Cy; Bo → Cy; Cy → Bo; Di → Bo." in gm.log()
    gm.press("Ctrl+Z")
    assert gm.match.state.round == 1 and not any(each.pick for each in gm.match.state.fighters)
