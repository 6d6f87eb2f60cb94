"""Whose roll it is, and whether it goes in the open match's log."""

import time

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ringside.dice.notation import Expression, roll
from ringside.dice.pool import random_source
from ringside.engine.model.command import Command
from ringside.engine.model.state import Fighter
from ringside.storage.dice_box import DiceBox, KeptRoll
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.widgets.basics import Elided
from ringside.ui.widgets.fields.editors import Dropdown, Toggles
from ringside.ui.widgets.layouts import row

_GM = "gm"


class Roller(QWidget):
    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.source = random_source()
        self.where = Toggles("Record", {"aside": "Not logged", "log": "In the match log"})
        self.who, self.note = Dropdown("Roll as", {_GM: "as the GM"}), Elided(size=12, kind="muted")
        line = row(self.where, self.who, self.note)
        line.setStretch(2, 1)
        self.setLayout(line)
        self._forget()
        self.where.edited.connect(self.refresh)
        self.who.edited.connect(self.refresh)
        context.signals.opened.connect(self._forget)

    @property
    def logging(self) -> bool:
        return self._context.controller.is_open and self.where.text() == "log"

    @property
    def colour(self) -> str:
        return self._fighter.colour if self._fighter else theme.CHALK

    @property
    def _fighter(self) -> Fighter | None:
        seat = self.who.text()
        return self._context.controller.view.state.fighters[int(seat)] if self.logging and seat != _GM else None

    def refresh(self) -> None:
        self.setVisible(self._context.controller.is_open)
        if self._context.controller.is_open:
            match, chosen = self._context.controller.view, self.who.text()
            self.who.offer([(_GM, "as the GM"), *((str(each.seat), f"as {each.name}") for each in match.state.present)])
            self.who.set_text(chosen)
            self.who.setVisible(self.logging)
            note = ""
            if self.logging and match.wait:
                note = "A roll is still due at the table."
            elif self._fighter and self._fighter.dice == "table":
                note = "On table dice, but the app rolls this one."
            self.note.setText(note)
        self.changed.emit()

    def roll(self, expression: Expression, name: str, box: DiceBox) -> bool:
        """Roll into the match or into the box, and say whether that was done. The context announces a refusal."""
        context = self._context
        if not self.logging:
            steps = context.controller.view.history.cursor if context.controller.is_open else 0
            faces = roll(str(expression), self.source).faces
            box.record(KeptRoll(str(expression), faces, int(time.time()), steps, name))
            return True
        done = context.controller.command(
            Command("roll", self._fighter.seat if self._fighter else None, words=(str(expression),))
        )
        while done and context.controller.view.wait:  # a fighter on table dice
            done = context.controller.answer([(request, None) for request in context.controller.view.wait.due])
        return done

    def _forget(self) -> None:
        self.where.set_text("aside")
        self.who.set_text(_GM)
