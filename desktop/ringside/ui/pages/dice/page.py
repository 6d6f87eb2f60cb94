"""The Dice page: rolling or fairness, and the speed of the dice."""

from PySide6.QtWidgets import QStackedLayout

from ringside.storage.dice_box import FILE, DiceBox
from ringside.ui.context.context import Context
from ringside.ui.context.preferences import Setting
from ringside.ui.pages.dice.fairness import FairnessView
from ringside.ui.pages.dice.rolling import RollingView
from ringside.ui.tray.tray import SPEEDS
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.basics import heading
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.fields.retyping import Typed, retype_in, typing_in
from ringside.ui.widgets.layouts import STRETCH, column, row


class DicePage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        box = context.store.read_one(FILE, DiceBox)
        self.rolling, self.fairness = RollingView(context, box), FairnessView(context, box)
        self.view = Toggles("View", {"rolling": "Free rolls", "fairness": "Fairness"})
        self.view.set_text("rolling")
        self.speed = Toggles("Dice motion", {str(speed): title for title, speed in SPEEDS.items()})
        self._stack = QStackedLayout()
        self.setLayout(column(row(self.view, STRETCH, heading("Motion"), self.speed), self._stack))
        for view in (self.rolling, self.fairness):  # only now: a stack with no parent would open one as a window
            self._stack.addWidget(view)
        self.view.edited.connect(self._switch)
        self.speed.edited.connect(self._set_speed)

    def typed(self) -> Typed:
        return typing_in(self)

    def retype(self, typed: Typed) -> None:
        retype_in(self, typed)

    def refresh(self) -> None:
        self.speed.set_text(str(float(self._context.store.settings.dice_speed)))
        view = self.rolling if self.view.text() == "rolling" else self.fairness
        self._stack.setCurrentWidget(view)
        self.setFocusProxy(view)
        view.refresh()

    def _switch(self) -> None:
        self.refresh()
        self.setFocus()

    def _set_speed(self) -> None:
        self._context.preferences.choose(Setting.DICE_SPEED, float(self.speed.text()))
