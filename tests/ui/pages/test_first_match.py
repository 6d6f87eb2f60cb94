"""Your first match, followed word for word with the guide open beside the page."""

import re
from random import Random

from pypdf import PdfReader
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog, QScrollArea, QTextEdit

from ringside.ui.context.navigator import Page
from ringside.ui.pages.first_match import GUIDE, TITLE
from tests.ui.gm import settle


class Reader:
    """Does only what the guide says next: its buttons are in bold, and its keys and typing are in code."""

    def __init__(self, gm):
        self.gm = gm
        text = " ".join(GUIDE.read_text(encoding="utf-8").split())
        self.unread = [bold or code for bold, code in re.findall(r"\*\*(.+?)\*\*|`(.+?)`", text)]

    def read(self, *words):
        assert self.unread[: len(words)] == list(words)
        del self.unread[: len(words)]

    def click(self, *names):
        for name in names:
            self.read(name)
            self.gm.click(name)

    def press(self, *keys):
        for key in keys:
            self.read(key)
            self.gm.press(key.replace("Enter", "Return"))

    def type(self, text):
        self.read(text)
        self.gm.type(text)

    def choose_from_menu_bar(self, title, item):
        self.read(title, item)
        choose_from_menu_bar(self.gm, title, item)


def choose_from_menu_bar(gm, title, item):
    menu = next(each for each in gm.window.menu_bar.actions() if each.text() == f"&{title}").menu()
    next(each for each in menu.findChildren(QAction) if each.text() == item).trigger()
    settle()


def set_up(reader, gm):
    reader.click("New", "Rassle N Roll")
    reader.type("Ana")
    gm.window.pages[Page.NEW].entrants[1].setFocus()
    reader.type("Bo")
    reader.click("Wrestling only", "Exhibition")
    reader.click("Agree terms first")
    assert "Is everyone happy with these terms?" in gm.reads() and gm.find("New limit")
    gm.match.source = Random(1)
    reader.click("Roll initiative")
    assert gm.match.state.running and gm.match.billing.exhibition and not gm.match.state.options.pleasure


def play(reader, gm):
    first = gm.match.state.turn
    reader.click("Punch")
    assert "needing 60 or under" in gm.log()
    reader.press("K", "Enter")
    assert gm.match.state.turn != first
    reader.press("Ctrl+Z")
    assert gm.match.state.turn == first
    reader.press("Ctrl+Shift+Z")
    before = gm.match.state.fighters[first].hp
    reader.click("Table dice")
    reader.press("P")
    reader.type("34 5 6")
    reader.press("Enter")
    assert gm.match.state.fighters[first].hp == before - 11
    reader.click("App dice")
    assert [each.dice for each in gm.match.state.fighters] == ["app", "app"]


def look_after_the_table(reader, gm):
    reader.press("X")
    assert "Play is paused" in gm.reads()
    reader.click("Resume")
    reader.press("Ctrl+Shift+P")
    assert gm.window.players.isVisible()
    gm.press("Ctrl+Shift+P")
    assert not gm.window.players.isVisible()


def finish(reader, gm, pdf):
    reader.read("GM", "Finish the match", "For Ana")
    gm.menu("GM", "Finish the match", "For Ana")
    reader.click("Summary", "Save PDF…")
    assert "Ana wins" in " ".join(PdfReader(pdf).pages[0].extract_text().split())


def test_every_step_does_what_the_guide_says(gm, tmp_path, monkeypatch):
    pdf = tmp_path / "first.pdf"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(pdf), ""))
    gm.click(TITLE)
    reader = Reader(gm)
    set_up(reader, gm)
    play(reader, gm)
    areas = [each for each in gm.window.findChildren(QScrollArea) if each.isVisible()]
    assert not any(each.horizontalScrollBar().maximum() for each in areas)
    look_after_the_table(reader, gm)
    finish(reader, gm, pdf)
    reader.click("Fighters")
    reader.choose_from_menu_bar("Players", "Invite phones")
    reader.choose_from_menu_bar("Help", "Rules")
    reader.choose_from_menu_bar("Help", "Keys")
    assert reader.unread == [] and gm.find(TITLE, QTextEdit)


def test_help_opens_the_guide_and_a_button_closes_it(gm):
    assert not gm.all(TITLE, QTextEdit)
    choose_from_menu_bar(gm, "Help", TITLE)
    assert "Set it up" in gm.find(TITLE, QTextEdit).toPlainText()
    gm.click("Close the guide")
    assert not gm.all(TITLE, QTextEdit)
