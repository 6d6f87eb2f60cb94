"""A plan laid open: each fighter's choice of target, arrows between them, and the modifiers that result."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from ringside.engine.model.discretion import ours
from ringside.engine.model.state import Fighter
from ringside.engine.model.text import percent, signed
from ringside.games.bondage.analysis.prospects import Prospect
from ringside.games.bondage.presentation.wording import modifier_parts
from ringside.games.bondage.rules.results import Plan, modifiers
from ringside.games.bondage.rules.state import Duel
from ringside.ui import theme
from ringside.ui.panels.zoom import zoom_text
from ringside.ui.widgets.basics import Button, Elided, label, tip
from ringside.ui.widgets.flow import Flow
from ringside.ui.widgets.layouts import column, discard, row, stretching

BUTTON_PADDING = 30


class _Seat(QFrame):
    def __init__(self, fighter: Fighter, buttons: list[Button]) -> None:
        super().__init__()
        self.setProperty("kind", "inset")
        self.colour = fighter.colour
        name = Elided(fighter.name, 14, True, colour=fighter.colour)
        self.total = label(size=18, bold=True)
        self.working = label(size=12, kind="muted", wrap=True)
        self.odds = Elided(size=11, colour=theme.FOCUS)
        self.targets = Flow(buttons)
        top = stretching(row(name, self.total), 0)
        self._titles = {button: button.text() for button in buttons}
        self.setLayout(column(top, self.working, self.odds, 2, self.targets, gap=2, margin=8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.targets.width() - BUTTON_PADDING
        for button, title in self._titles.items():
            button.setText(button.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, room))


class PlanView(QWidget):
    picked = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self.seats: dict[int, _Seat] = {}
        self.buttons: dict[tuple[int, int], Button] = {}
        self.keys: dict[str, tuple[int, int]] = {}
        self.zoom = 1.0
        self._plan: Plan = {}
        self._everyone: dict[int, _Seat] = {}
        self._lineup: object = None
        self._standing: object = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(10)
        for place, stretch in enumerate((5, 1, 5)):
            self._grid.setColumnStretch(place, stretch)

    def seat(self, duel: Duel) -> None:
        """Everyone's part is made at once, so that a capture or a reveal only has to arrange them."""
        if (lineup := [(each.seat, each.name, each.colour, each.side) for each in duel.present]) != self._lineup:
            self._lineup, self._standing = lineup, None
            self._build(duel)

    def show_plan(self, duel: Duel, plan: Plan) -> None:
        if (standing := [each.seat for each in duel.standing]) != self._standing:
            self._standing = standing
            self._arrange(duel)
        if plan != self._plan:
            self._plan = plan
            self.update()
        whole = len(plan) == len(self.seats)
        for (seat, target), button in self.buttons.items():
            button.setChecked(plan.get(seat) == target)
        for seat, shown in self.seats.items():
            parts = modifiers(plan, duel.fighters[seat])
            shown.total.setText(f"d10 {signed(sum(parts))}" if whole else "d10")
            shown.working.setText(
                ", ".join(modifier_parts(parts.position, parts.restraints, duel.fighters[seat].sheet.traits))
                if whole
                else "Attacks:"
            )

    def show_prospects(self, prospects: dict[int, Prospect] | None) -> None:
        for seat, shown in self.seats.items():
            words = whole = ""
            if each := (prospects or {}).get(seat):
                words = f"Hits {percent(each.hits)} · loses {each.loses:.1f} HP · out {percent(each.captured)}"
                whole = ours(f"{words}\nA new restraint: {percent(each.restrained)}. These odds are exact.")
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
        for shown in self._everyone.values():
            discard(shown)
        pairs = [
            (each, other) for team in duel.teams() for each in team for other in duel.present if each.side != other.side
        ]
        self.buttons = {
            (each.seat, other.seat): self._button(each, other, str(key)) for key, (each, other) in enumerate(pairs, 1)
        }
        self.seats, self._everyone, self._plan = {}, {}, {}
        for fighter in duel.present:
            own = [button for (seat, _), button in self.buttons.items() if seat == fighter.seat]
            self._everyone[fighter.seat] = shown = _Seat(fighter, own)
            shown.setParent(self)
            shown.ensurePolished()
        zoom_text(self, self.zoom)

    def _arrange(self, duel: Duel) -> None:
        self.seats, self.keys = {}, {}
        for side, team in enumerate(duel.standing_teams()):
            for line, fighter in enumerate(team):
                self.seats[fighter.seat] = shown = self._everyone[fighter.seat]
                self._grid.addWidget(shown, line, side * 2, 2 // len(team), 1, Qt.AlignmentFlag.AlignVCenter)
                for target in duel.opponents(fighter):
                    self.keys[self._key_of(fighter.seat, target.seat)] = fighter.seat, target.seat
        for pair, button in self.buttons.items():
            button.setVisible(pair in self.keys.values())
        for seat, shown in self._everyone.items():
            shown.setVisible(seat in self.seats)
        self.update()

    def _key_of(self, seat: int, target: int) -> str:
        """It stays the same after a capture."""
        return str(list(self.buttons).index((seat, target)) + 1)

    def _button(self, fighter: Fighter, target: Fighter, key: str) -> Button:
        pick = partial(self.picked.emit, fighter.seat, target.seat)
        button = Button(f"{key}  {target.name}", pick, help=f"Attack {target.name}. Key: {key}")
        button.setCheckable(True)
        button.setAccessibleName(f"{fighter.name} attacks {target.name}")
        return button
