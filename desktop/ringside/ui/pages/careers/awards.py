"""Combat ranks, which the rulebook leaves to a federation to award."""

import time
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ringside.engine.game.game import AnyGame
from ringside.engine.model.fields import Number
from ringside.engine.model.text import signed
from ringside.errors import Malformed, RingsideError
from ringside.storage.matches.match_header import night_of
from ringside.storage.roster.fighter import Award, RosterFighter, awarded
from ringside.ui.context.context import Context
from ringside.ui.widgets.basics import Button, heading, label
from ringside.ui.widgets.fields.editors import DayEntry, Entry, Stepper
from ringside.ui.widgets.layouts import STRETCH, column, empty, row, stretching


class AwardsForm(QWidget):
    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._roster = context.store.roster
        self.ranks, self.reason = (
            Stepper(Number(title="Ranks to award", low=-9, high=9)),
            Entry("Reason", placeholder="Why"),
        )
        self.ranks.set_text("1")
        self.day, self.problem, self._past = DayEntry("Date"), label(size=12, kind="problem", wrap=True), column(gap=2)
        self.title = heading("Combat ranks")
        self.reason.box.returnPressed.connect(self._award)
        self.setLayout(
            column(
                8,
                self.title,
                self._past,
                self.reason,
                row(self.ranks, self.day, Button("Award", self._award), gap=2),
                self.problem,
                STRETCH,
                gap=6,
            )
        )

    def show_fighter(self, game: AnyGame, fighter_id: str) -> None:
        self._game, self._id = game, fighter_id
        fighter = self._roster.fighters.get(fighter_id) if game.info.rank_key else None
        self.setVisible(fighter is not None)
        empty(self._past)
        self.problem.clear()
        self.day.set_text(str(night_of(time.time())))
        if not fighter:
            return
        for award in (each for each in fighter.awards if each.game == game.info.key):
            remove = Button("✕", partial(self._withdraw, award), "quiet", "Take this award back.")
            remove.setAccessibleName(f"Take back the award of {award.day}")
            self._past.addLayout(
                stretching(
                    row(label(f"{signed(award.ranks)} on {award.day}: {award.reason}", 12, wrap=True), remove), 0
                )
            )

    def _award(self) -> None:
        try:
            ranks, day = self.ranks.field.read(self.ranks.text()), self.day.day()
            if not (ranks and day and self.reason.text()):
                raise Malformed(self.day.problem or "An award needs some ranks, a date and a reason.")
            self._put(
                awarded(
                    self._roster.fighters[self._id],
                    self._game,
                    Award(self._game.info.key, day, ranks, self.reason.text()),
                )
            )
        except RingsideError as error:
            self.problem.setText(str(error))
        else:
            self.reason.set_text("")

    def _withdraw(self, award: Award) -> None:
        fighter = self._roster.fighters[self._id]
        awards = list(fighter.awards)
        awards.remove(award)
        self._put(replace(awarded(fighter, self._game, replace(award, ranks=-award.ranks)), awards=tuple(awards)))

    def _put(self, fighter: RosterFighter) -> None:
        self._roster.put("Award", fighter)
        self.show_fighter(self._game, self._id)
        self.changed.emit()
