"""The manual's pictures, from the real app: `python3 packaging/run.py screenshots`. It needs Chromium."""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTransform

import tests.conftest  # noqa: F401 - draws offscreen, and keeps the phones' server on loopback
from ringside.engine.commands.common_verbs.lineup import entry_line
from ringside.storage.store import Store
from ringside.ui import theme
from ringside.ui.context.navigator import Page
from ringside.ui.pages.fighters.importing import SAMPLES, sample_fighter
from ringside.ui.shell.application import Application
from ringside.ui.shell.window import Window
from tests.browser.room import room_of, until
from tests.support import enter, play, tactics_for

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
TERMS = "!match rassle pin=3 pleasure=off"  # wrestling only, so that any reader can be shown it
OPENING = """!kick chance=22 damage=5,4
!punch chance=71
!quick chance=40 damage=3,2
!knee chance=12 damage=6,4
!throw chance=55 damage=5,6
!punch chance=9 damage=2,4
!grab chance=31 damage=4,4
!punch chance=47 damage=6,3
!hpreverse chance=18 damage=5,3
!kick chance=83
!hpescape chance=26
!quick chance=64 damage=3,3
!knee chance=77
!attack chance=38 damage=3,4
!throw chance=50 damage=6,5
!quick chance=90
!kick chance=34 damage=5,6"""
SEED = 5
OVERVIEW_HEIGHT, GAP = 700, 20


class Sitting:
    """A window on a data folder that holds the sample fighters."""

    def __init__(self, folder):
        self.store = Store(folder)
        self.store.settings.dice_speed, self.store.settings.odds_for_players = 0, True
        self.fighters = [sample_fighter(self.store, name) for name in SAMPLES]
        for fighter in self.fighters:
            self.store.roster.put("Sample", fighter)
        self.window = Window(self.store)
        self.window.showNormal()
        self.window.resize(1366, 790)
        self.controller = self.window.context.controller

    def new_match(self, pair, seed):
        entries = [
            entry_line(
                "fighter",
                each.name,
                {"id": each.id, "colour": each.colour, "portrait": each.portrait} | each.sheets["rassle"],
            )
            for each in pair
        ]
        match = play(
            "\n".join((TERMS, f"{entries[0]} initiative=9", f"{entries[1]} initiative=6", "!start")), "by fighter"
        )
        match.source = Random(seed)
        return match


def play_to_the_end(match):
    choose = tactics_for(match.game, match.state, match.limits, match.source)
    while not match.state.over:
        enter(match, choose(match.state, match.state.turn).spelled(match.state))


def play_the_opening(match):
    for line in OPENING.splitlines():
        if not match.state.fighters[match.state.turn].actions:
            enter(match, "!end")
        enter(match, line)


async def picture_of(widget):
    await asyncio.sleep(1)
    return widget.grab().toImage()


async def mid_match(sitting, match):
    window = sitting.window
    sitting.controller.begin(match)
    window.show_player_screen()
    await until(lambda: all(step.chances for step in match.history.steps[-3:]))
    await asyncio.sleep(5)  # for each tile's odds
    pictures = {"table": await picture_of(window), "player-screen": await picture_of(window.players)}
    window.players.close()
    return pictures


async def phone_to_act(room, match):
    [phone] = await room.invite(match.state.fighters[match.state.turn].name)
    await phone.page.locator(".tiles button").first.wait_for()
    await asyncio.sleep(3)
    return QImage.fromData(await phone.page.screenshot())


async def first_page(window):
    window.go(Page.SUMMARY)
    page = window.pages[Page.SUMMARY]
    while "Finding" in page.status.text():
        await asyncio.sleep(0.1)
    size = page.booklet.size.toSize()
    image = QImage(size.scaled(900, 1400, Qt.AspectRatioMode.KeepAspectRatio), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        page.booklet.paint(painter, 0, QRectF(image.rect()))
    return image


async def take_pictures(sitting):
    rose, *others = sitting.fighters
    for seed, opponent in enumerate(others):  # so that she has a career
        earlier = sitting.new_match((rose, opponent), seed)
        play_to_the_end(earlier)
        sitting.controller.book(earlier)
    match = sitting.new_match((rose, others[0]), SEED)
    play_the_opening(match)
    async with room_of(sitting) as room:
        pictures = await mid_match(sitting, match)
        pictures["phone"] = await phone_to_act(room, match)
        play_to_the_end(match)
        sitting.controller.begin(match)
        pictures["summary"] = await first_page(sitting.window)
        sitting.window.go(Page.FIGHTERS, rose)
        pictures["fighters"] = await picture_of(sitting.window)
    return pictures


def overview(pictures):
    """The table, and beside it the player screen over a phone and a printed page."""
    smooth = Qt.TransformationMode.SmoothTransformation
    table = pictures["table"].scaledToHeight(OVERVIEW_HEIGHT, smooth)
    phone, page = (pictures[name].scaledToHeight(398, smooth) for name in ("phone", "summary"))
    screen = pictures["player-screen"].scaledToHeight(OVERVIEW_HEIGHT - GAP - phone.height(), smooth)
    left, lower = table.width() + 2 * GAP, screen.height() + 2 * GAP
    placed = [
        (table, GAP, GAP),
        (screen, left, GAP),
        (phone, left, lower),
        (page, left + phone.width() + GAP, lower),
    ]
    width = max(x + image.width() for image, x, _ in placed) + GAP
    whole = QImage(width, OVERVIEW_HEIGHT + 2 * GAP, QImage.Format.Format_RGB32)
    whole.fill(QColor("#39405a"))
    with QPainter(whole) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(Qt.PenStyle.NoPen))
        for image, x, y in placed:
            brush = QBrush(image)
            brush.setTransform(QTransform.fromTranslate(x, y))
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(x, y, image.width(), image.height()), 10, 10)
    return whole


def main(folder):
    theme.apply(Application())
    sitting = Sitting(folder)
    pictures = asyncio.run(take_pictures(sitting))
    for name, image in pictures.items():
        image.convertToFormat(QImage.Format.Format_RGB888).save(str(PICTURES / f"{name}.png"), quality=0)
    overview(pictures).save(str(PICTURES / "overview.jpg"), quality=91)
    sitting.window.close()
    sitting.store.saver.close()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
