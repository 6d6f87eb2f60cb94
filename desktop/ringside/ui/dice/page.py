"""The Dice page: rolling or fairness, and the speed of the dice."""

from PySide6.QtWidgets import QStackedLayout, QWidget

from ringside.library.dice_box import FILE, DiceBox
from ringside.ui.desk import Desk
from ringside.ui.dice.fairness import FairnessView
from ringside.ui.dice.rolling import RollingView
from ringside.ui.tray.tray import SPEEDS
from ringside.ui.widgets.basics import heading
from ringside.ui.widgets.editors import Toggles
from ringside.ui.widgets.layouts import STRETCH, column, row


class DicePage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        box = desk.store.read_one(FILE, DiceBox)
        self.rolling, self.fairness = RollingView(desk, box), FairnessView(desk, box)
        self.view = Toggles("View", {"rolling": "Free rolls", "fairness": "Fairness"})
        self.view.set_text("rolling")
        self.speed = Toggles("Dice motion", {str(speed): title for title, speed in SPEEDS.items()})
        self._stack = QStackedLayout()
        self.setLayout(column(row(self.view, STRETCH, heading("Motion"), self.speed), self._stack))
        for view in (self.rolling, self.fairness):  # only now: a stack with no parent would open one as a window
            self._stack.addWidget(view)
        self.view.edited.connect(self._switch)
        self.speed.edited.connect(self._set_speed)

    def refresh(self) -> None:
        self.speed.set_text(str(float(self._desk.store.settings.dice_speed)))
        view = self.rolling if self.view.text() == "rolling" else self.fairness
        self._stack.setCurrentWidget(view)
        self.setFocusProxy(view)
        view.refresh()

    def _switch(self) -> None:
        self.refresh()
        self.setFocus()

    def _set_speed(self) -> None:
        self._desk.choose("dice_speed", float(self.speed.text()))
