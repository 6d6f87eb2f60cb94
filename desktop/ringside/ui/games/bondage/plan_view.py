"""A plan laid open: each fighter's choice of target, arrows between them, and the modifiers that result."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from ringside.engine.text import percent, shortened, signed
from ringside.games.bondage.results import Plan, modifiers
from ringside.games.bondage.state import Duel, Duellist
from ringside.games.bondage.tactics import Prospect
from ringside.games.bondage.wording import modifier_parts
from ringside.ui import theme
from ringside.ui.widgets.basics import Button, Elided, label, tip
from ringside.ui.widgets.layouts import STRETCH, column, empty, row


class _Seat(QFrame):
    def __init__(self, fighter: Duellist, buttons: list[Button]) -> None:
        super().__init__()
        self.setProperty("kind", "inset")
        self.colour = fighter.colour
        name = Elided(fighter.name, 14, True, colour=theme.legible(fighter.colour))
        self.total, self.working = label(size=18, bold=True), Elided(size=12, kind="muted")
        self.odds = Elided(size=11, colour=theme.FOCUS)
        self.setLayout(
            column(
                row(name, STRETCH, self.total), self.working, self.odds, row(*buttons, STRETCH, gap=6), gap=2, margin=8
            )
        )


class PlanView(QWidget):
    picked = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self.seats: dict[int, _Seat] = {}
        self.buttons: dict[tuple[int, int], Button] = {}
        self.keys: dict[str, tuple[int, int]] = {}
        self._plan: Plan = {}
        self._lineup: object = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(10)
        for place, stretch in enumerate((4, 2, 4)):
            self._grid.setColumnStretch(place, stretch)

    def show_plan(self, duel: Duel, plan: Plan) -> None:
        lineup = [(each.seat, each.name, each.colour, each.side) for each in duel.standing]
        if lineup != self._lineup:
            self._lineup = lineup
            self._build(duel)
        if plan != self._plan:
            self._plan = plan
            self.update()
        whole = len(plan) == len(self.seats)
        for (seat, target), button in self.buttons.items():
            button.setChecked(plan.get(seat) == target)
        for seat, shown in self.seats.items():
            parts = modifiers(plan, duel.fighters[seat])
            shown.total.setText(f"d10 {signed(sum(parts))}" if whole else "d10")
            shown.working.setText(", ".join(modifier_parts(*parts)) if whole else "Attacks:")

    def show_prospects(self, prospects: dict[int, Prospect] | None) -> None:
        for seat, shown in self.seats.items():
            words = whole = ""
            if each := (prospects or {}).get(seat):
                words = f"Hits {percent(each.hits)} · loses {each.loses:.1f} HP · out {percent(each.captured)}"
                whole = f"{words}\nA new restraint: {percent(each.restrained)}. These odds are exact."
            shown.odds.setText(words)
            tip(shown.odds, whole)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for seat, target in self._plan.items():
                origin, goal = self.seats[seat].geometry().toRectF(), self.seats[target].geometry().toRectF()
                rightward = origin.left() < goal.left()
                # Each direction has its own lane, and two arrows at one target stay apart.
                lane, spread = -14 if rightward else 14, (origin.center().y() - goal.center().y()) * 0.12
                start = QPointF(origin.right() + 6 if rightward else origin.left() - 6, origin.center().y() + lane)
                end = QPointF(goal.left() - 8 if rightward else goal.right() + 8, goal.center().y() + lane + spread)
                painter.setPen(QPen(QColor(theme.legible(self.seats[seat].colour)), 3, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(start, end)
                for turn in (-28, 28):
                    painter.drawLine(QLineF.fromPolar(13, QLineF(end, start).angle() + turn).translated(end))

    def _build(self, duel: Duel) -> None:
        empty(self._grid)
        self.seats, self.buttons, self.keys = {}, {}, {}
        self.update()
        for side, team in enumerate(duel.standing_teams()):
            for line, fighter in enumerate(team):
                buttons = [self._button(fighter, target) for target in duel.opponents(fighter)]
                self.seats[fighter.seat] = _Seat(fighter, buttons)
                self._grid.addWidget(
                    self.seats[fighter.seat], line, side * 2, 2 // len(team), 1, Qt.AlignmentFlag.AlignVCenter
                )
                self.seats[fighter.seat].show()  # now, or Qt would paint the gap first

    def _button(self, fighter: Duellist, target: Duellist) -> Button:
        key, pair = str(len(self.keys) + 1), (fighter.seat, target.seat)
        button = Button(
            f"{key}  {shortened(target.name, 11)}",
            partial(self.picked.emit, *pair),
            help=f"Attack {target.name}. Key: {key}",
        )
        button.setCheckable(True)
        button.setAccessibleName(f"{fighter.name} attacks {target.name}")
        self.keys[key], self.buttons[pair] = pair, button
        return button
