"""A GM's window and real browser pages at phone size, on one thread."""

import asyncio
import json
import os
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright
from PySide6.QtWidgets import QApplication

from ringside.ui.context.navigator import Page
from tests.browser.relay import Relay

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE = 20  # seconds


def chromium():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome", "chrome"))), None)
    assert found, "These tests need Chromium on the PATH. On Debian: sudo apt install chromium"
    return found


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.005)


class BrowserPhone:
    def __init__(self, page, relay):
        self.page, self.relay = page, relay
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(str(error)))

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    async def tap(self, name):
        await self.button(name).first.tap()

    async def sees(self, text):
        await self.page.locator("main, footer").get_by_text(text).first.wait_for()

    async def picture(self, name):
        """Kept only where RINGSIDE_PICTURES names a folder."""
        if folder := os.environ.get("RINGSIDE_PICTURES"):
            for scheme in ("light", "dark"):
                await self.page.emulate_media(color_scheme=scheme)
                await self.page.screenshot(path=Path(folder, f"{name}-{scheme}.png"))

    @property
    def traffic(self):
        return self.relay.received.decode(errors="replace")

    @property
    def updates(self):
        return [json.loads(found) for found in re.findall(r"^data: (\{.*\})$", self.traffic, re.MULTILINE)]


class Room:
    def __init__(self, gm, browser):
        self.gm, self.browser, self.phones = gm, browser, []
        self.controller = gm.window.context.controller

    def link_for(self, name):
        """As the GM shows it."""
        self.gm.window.go(Page.PHONES, True)
        page = self.gm.window.pages[Page.PHONES]
        page.guests.selectRow([row.guest.name for row in page.guests.rows].index(name))
        return page.code.link

    async def open(self, link, height=740):
        relay = Relay(link.split("/")[2])
        context = await self.browser.new_context(
            viewport={"width": 360, "height": height},
            is_mobile=True,
            has_touch=True,
            color_scheme="dark",
            proxy={"server": await relay.start(), "bypass": "<-loopback>"},
        )
        context.set_default_timeout(PATIENCE * 1000)
        self.phones.append(phone := BrowserPhone(await context.new_page(), relay))
        await phone.page.goto(link)
        return phone

    async def invite(self, *names):
        phones = []
        for name in names:
            phones.append(await self.open(self.link_for(name)))
            await phones[-1].page.locator(".fighters").wait_for()
        self.gm.window.go(Page.TABLE)
        return phones


async def _turn_the_window():
    while True:
        QApplication.processEvents()
        await asyncio.sleep(0.002)


@asynccontextmanager
async def room_of(gm):
    turning = asyncio.create_task(_turn_the_window())
    async with async_playwright() as playwright:
        room = Room(gm, await playwright.chromium.launch(executable_path=chromium(), args=FLAGS))
        try:
            yield room
        except Exception:
            for phone in room.phones:
                print(await phone.page.locator("body").aria_snapshot())
            raise
        finally:
            await room.browser.close()
            for phone in room.phones:
                phone.relay.stop()
            turning.cancel()
    assert not [fault for phone in room.phones for fault in phone.faults]


def in_a_room(test):
    """Run a coroutine that takes a room as a test that takes the GM."""

    async def run(gm):
        async with room_of(gm) as room:
            await test(room)

    def as_test(gm):
        asyncio.run(run(gm))

    as_test.__name__ = test.__name__
    return as_test
