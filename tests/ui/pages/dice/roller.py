"""Working the Dice page."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from ringside.ui.context.navigator import Page
from tests.ui.gm import settle

PATIENCE = 30_000  # ms for another process to answer


class Roller:
    def __init__(self, gm):
        self.gm = gm

    def open(self, script=""):
        if script:
            self.gm.sit_down(script)
        self.gm.click("Dice")

    @property
    def page(self):
        return self.gm.window.pages[Page.DICE]

    @property
    def tray(self):
        return self.page.rolling.tray

    @property
    def notation(self):
        return self.gm.find("Dice notation").text()

    def roll(self, notation):
        self.gm.fill("Dice notation", notation)
        self.gm.press("Return")

    def slow_down(self):
        """So slow that only a key or a click lands the dice."""
        self.gm.store.settings.dice_speed = 1e-4

    def total(self):
        return int(self.tray.accessibleDescription().splitlines()[0].split()[-1].replace("−", "-"))

    def rows(self, name):
        return [row.splitlines()[0] for row in self.spoken_rows(name)]

    def spoken_rows(self, name):
        return self.gm.find(name).model().stringList()

    def click_row(self, name, place, from_right=100):
        rows = self.gm.find(name)
        box = rows.visualRect(rows.model().index(place, 0))
        at = QPoint(box.right() - from_right, box.center().y())
        QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=at)
        settle()

    def wait_for(self, words):
        self.gm.qtbot.waitUntil(lambda: words in self.gm.reads(), timeout=PATIENCE)

    def chart(self):
        return self.gm.find("Chances").accessibleDescription()
