"""A player's limits: what they do not consent to."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ringside.engine.consent.topics import SUGGESTED
from ringside.engine.model.text import listed, shortened
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.roster import Roster
from ringside.ui.widgets.basics import Button, heading, label, literal
from ringside.ui.widgets.fields.limits import LimitEntry
from ringside.ui.widgets.flow import Flow
from ringside.ui.widgets.layouts import STRETCH, column

ADVICE = (
    "A move or restraint with one of these in its name or its tags is never offered at this player's table. Set-up "
    "shows the table's limits together, without saying whose they are. They are never printed."
)
MOST_NAMED = 6


class LimitsForm(QWidget):
    edited = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._limits: tuple[str, ...] = ()
        self.title, self.whose = label(size=16, bold=True, wrap=True), label(kind="muted", wrap=True)
        self.suggested = {tag: self._chip(tag) for tags in SUGGESTED.values() for tag in tags}
        body = column(self.title, self.whose, label(ADVICE, kind="muted", wrap=True), gap=6)
        for group, tags in SUGGESTED.items():
            body.addLayout(column(10, heading(group), Flow(self.suggested[tag] for tag in tags), gap=6))
        self.own, self.entry = Flow(), LimitEntry(suggest=False)
        self.entry.setMaximumWidth(420)
        self.entry.added.connect(self._add)
        body.addLayout(column(10, heading("In their own words"), self.entry, self.own, STRETCH, gap=6))
        self.setLayout(body)

    def load(self, roster: Roster, fighter: RosterFighter) -> None:
        self._limits = roster.limits_of(fighter)
        self.title.setText(f"What {fighter.player.strip() or 'the player of ' + fighter.title} does not consent to")
        names = [shortened(each.title) for each in roster.fighters.values() if each.owner == fighter.owner]
        names[MOST_NAMED:] = [f"{len(names) - MOST_NAMED} more"] * (len(names) > MOST_NAMED)
        self.whose.setText(
            f"These apply to all their fighters: {listed(names)}."
            if fighter.player.strip()
            else "Name the player under Identity, and these apply to all their fighters."
        )
        for tag, chip in self.suggested.items():
            _mark(chip, tag, tag in self._limits)
        self.own.hold(_mark(self._chip(tag), tag, True) for tag in self._limits if tag not in self.suggested)

    def _chip(self, tag: str) -> Button:
        chip = Button("", partial(self._toggle, tag), "limit")
        chip.setCheckable(True)
        chip.setAccessibleName(f"Limit: {tag}")
        return _mark(chip, tag, False)

    def _toggle(self, tag: str) -> None:
        self.edited.emit(set(self._limits) ^ {tag})

    def _add(self, limits: tuple[str, ...]) -> None:
        self.edited.emit({*self._limits, *limits})


def _mark(chip: Button, tag: str, ruled_out: bool) -> Button:
    chip.setText(literal(f"{'✕' if ruled_out else '+'} {shortened(tag, 40)}"))
    chip.setChecked(ruled_out)
    return chip
