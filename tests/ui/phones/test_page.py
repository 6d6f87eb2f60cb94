"""Inviting phones from the window."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import segno
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from ringside.phones import passes
from ringside.phones.addresses import Network
from ringside.ui.context.navigator import Page
from ringside.ui.phones import page as phones_page
from tests.phones.client import Client, tap_for
from tests.support import HEADSCISSOR, RASSLE
from tests.ui.gm import settle

LAUNCH = """
import sys
from pathlib import Path
sys.addaudithook(lambda event, arguments: event == "socket.__new__" and print(event))
from tests.benchmarks.bench import window_on
with window_on(Path(sys.argv[1])) as window:
    window.context.controller.store.saver.flush()
print([name for name in sys.modules if "phones" in name or name.startswith(("aiohttp", "segno", "ifaddr"))])
"""


def invite(gm):
    menu = next(QMenu.menuInAction(each) for each in gm.window.menu_bar.actions() if each.text() == "&Players")
    next(each for each in menu.actions() if each.text() == "Invite phones").trigger()
    settle()
    return gm.window.pages[Page.PHONES]


@pytest.fixture
def meanwhile(qtbot):
    """Do something that waits for the window, while the window runs."""

    def run(action, *arguments, **named):
        pool = ThreadPoolExecutor(1)
        doing = pool.submit(action, *arguments, **named)
        pool.shutdown(wait=False)  # if it never ends, the test must still fail
        qtbot.waitUntil(doing.done, timeout=20_000)
        settle()
        return doing.result()

    return run


@pytest.fixture
def scan(meanwhile):
    """Join by the code that is on view."""
    clients = []

    def join(page):
        clients.append(client := Client(page.link.server.authority))
        assert page.code.isVisible() and meanwhile(client.join, page.code.link).status == 204
        client.listen()
        client.screen = meanwhile(client.next_event)
        return client

    yield join
    for client in clients:
        client.close()


def cells(page):
    model = page.guests.model()
    return [[model.index(row, column).data() for column in range(3)] for row in range(model.rowCount())]


def serving():
    return any(thread.name == "phones" for thread in threading.enumerate())


def test_until_phones_are_invited_no_socket_is_made_and_none_of_their_code_is_loaded(tmp_path):
    ran = subprocess.run([sys.executable, "-c", LAUNCH, str(tmp_path)], capture_output=True, text=True, check=True)
    assert ran.stdout == "[]\n"


def test_players_scan_in_turn_and_play_and_the_gm_can_still_act(gm, scan, meanwhile):
    gm.sit_down(RASSLE.format(""))
    page = invite(gm)
    assert "For Ana" in gm.reads()
    ana = scan(page)
    assert "For Bo" in gm.reads() and cells(page) == [["Ana", "Ana", "Connected"], ["Bo", "Bo", "Not joined"]]
    gm.click("Back to the table")
    assert meanwhile(ana.tap, **tap_for(ana.screen, "Grab")) == "done"
    assert "grab" in gm.log() and meanwhile(ana.next_event)["scenes"][0]["news"]
    gm.command("!end")
    assert not meanwhile(ana.next_event)["scenes"][0]["hand"].get("groups")
    assert meanwhile(ana.tap, kind="card", card="xcard") == "done"
    assert gm.window.pause.isVisible() and "pause" in meanwhile(ana.next_event)


def test_the_picture_is_the_qr_code_of_the_link(gm):
    gm.sit_down(RASSLE.format(""))
    code = invite(gm).code
    modules = [[bool(dark) for dark in row] for row in segno.make_qr(code.link, error="m").matrix_iter(border=4)]
    image, size = code.grab().toImage(), min(code.width(), code.height()) // len(modules)
    left, top = ((side - size * len(modules) + size) // 2 for side in (code.width(), code.height()))
    places = range(0, size * len(modules), size)
    assert [[image.pixelColor(left + x, top + y).black() > 128 for x in places] for y in places] == modules
    gm.click("Copy the link")
    assert QGuiApplication.clipboard().text() == code.link


def test_a_phone_is_revoked_and_a_code_replaced(gm, scan, meanwhile):
    gm.sit_down(RASSLE.format(""))
    page = invite(gm)
    ana, seen_by_all = scan(page), page.code.link
    gm.click("New code")
    assert page.code.link != seen_by_all
    page.guests.setFocus()
    gm.press("Up")
    gm.click("Revoke this phone")
    assert meanwhile(ana.next_event) == "revoked" and cells(page)[0][2] == "Not joined"
    assert scan(page).screen["scenes"][0]["name"] == "Ana"


def test_a_phone_that_falls_silent_is_shown_so(gm, scan, monkeypatch):
    gm.sit_down(RASSLE.format(""))
    page = invite(gm)
    scan(page)
    monkeypatch.setattr(passes, "AWAY_AFTER", 0)
    page.refresh()
    assert cells(page)[0][2] == "Asleep or out of reach"


def test_turning_off_ends_every_token_and_full_wording(gm, scan, meanwhile):
    gm.sit_down(RASSLE.format(""))
    page = invite(gm)
    ana = scan(page)
    assert "Pleasure" not in str(ana.screen) and gm.all("Phones")
    gm.click("Full wording")
    assert "Pleasure" in str(meanwhile(ana.next_event))
    gm.click("Turn phones off")
    assert ana.next_event() == "revoked" and not serving() and not gm.all("Phones")
    gm.press("Ctrl+Shift+D", "Ctrl+Shift+D")
    assert "Phones are off" in gm.reads() and not serving()
    gm.click("Turn phones on")
    again = scan(page := gm.window.pages[Page.PHONES])
    assert "Pleasure" not in str(again.screen)
    again.cookie = ana.cookie
    assert again.tap(kind="card", card="xcard") == 401


def test_quitting_stops_the_server_and_nothing_saved_holds_a_token(gm, scan, meanwhile):
    gm.sit_down(RASSLE.format(""))
    page = invite(gm)
    code = page.code.link.partition("#")[2]
    ana = scan(page)
    meanwhile(ana.tap, **tap_for(ana.screen))
    gm.restart()
    assert not serving() and not gm.all("Phones")
    saved = b"".join(path.read_bytes() for path in gm.folder.rglob("*.json") if path.is_file())
    assert b"Ana" in saved and code.encode() not in saved and ana.cookie.partition("=")[2].encode() not in saved


def test_the_top_bar_counts_who_has_agreed(gm, scan, meanwhile):
    gm.sit_down("!match rassle\n!fighter Ana\n!fighter Bo")
    page = invite(gm)
    ana, _ = scan(page), scan(page)
    meanwhile(ana.tap, kind="agree", seat=0, ticket=ana.screen["scenes"][0]["hand"]["ticket"])
    assert gm.all("Phones: 1 of 2 agreed") and cells(page)[0][2] == "Connected, and agrees"


def test_a_phone_learns_a_result_only_once_the_dice_have_landed(gm, scan, meanwhile):
    gm.sit_down(RASSLE.format(""))
    ana = scan(invite(gm))
    gm.click("Back to the table")
    gm.store.settings.dice_speed = 0.01
    gm.command("!punch")
    assert meanwhile(ana.tap, **tap_for(ana.screen)) == "stale"
    meanwhile(ana.tap, kind="card", card="xcard")
    assert "pause" in meanwhile(ana.next_event)  # and no screen came before it


def test_moves_get_their_odds(gm, scan, meanwhile):
    gm.sit_down(HEADSCISSOR.format(""))
    page = invite(gm)
    gm.store.settings.odds = True
    ana = scan(page)
    hand = meanwhile(ana.next_event)["scenes"][0]["hand"]
    assert "%" in hand["groups"][0]["tiles"][0]["choices"][0]["odds"]
    assert hand["ticket"] == ana.screen["scenes"][0]["hand"]["ticket"]


@pytest.mark.parametrize("networks", [[], [Network("127.0.0.1", "docker0", 0)]])
def test_with_no_real_network_nothing_listens_and_the_page_says_what_to_try(gm, monkeypatch, networks):
    monkeypatch.setattr(phones_page, "local_networks", lambda: networks)
    invite(gm)
    assert "hotspot" in gm.window.pages[Page.PHONES].problem.text() and not serving()
    assert bool(gm.all("Network")) == bool(networks)


def test_the_page_says_when_nobody_gets_through_or_the_network_is_gone(gm, monkeypatch):
    page = invite(gm)
    assert "Nobody to invite yet" in gm.reads() and not page.problem.isVisible()
    monkeypatch.setattr(phones_page, "PATIENCE", 0)
    page.refresh()
    assert "No phone has got through" in gm.reads()
    monkeypatch.setattr(phones_page, "local_networks", list)
    page.refresh()
    assert "has left that network" in gm.reads()
