"""The row of tracker cards, around the tray where there is room for it."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGridLayout, QWidget

from ringside.engine.match import Match
from ringside.engine.state import Fighter, State
from ringside.engine.view import Chip
from ringside.ui import theme
from ringside.ui.table.card import Face, FighterCard
from ringside.ui.widgets.basics import discard

MOST_BESIDE_TRAY = 4


class Tracker(QWidget):
    chosen = Signal(int)

    def __init__(self, portrait: Callable[[str], QImage | None]) -> None:
        super().__init__()
        self._portrait = portrait
        self.cards: dict[int, FighterCard] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(theme.GAP)
        self._grid.setVerticalSpacing(8)
        for place in range(3):
            self._grid.setColumnStretch(place, 1)
        self._places: dict[int, tuple[int, int, int]] = {}

    def refresh(self, match: Match, secrets: bool) -> None:
        state = match.state
        places = _places(state)
        before = _before_last_change(match)
        for seat in self.cards.keys() - places.keys():
            self._grid.removeWidget(self.cards[seat])
            discard(self.cards.pop(seat))
        for seat in places:
            face = _face(match, state.fighters[seat], before, secrets, self._portrait(state.fighters[seat].portrait))
            if seat in self.cards:
                self.cards[seat].show_face(face)
            else:
                self.cards[seat] = FighterCard(face)
                self.cards[seat].clicked.connect(self._clicked)
                self._places = {}
        if places != self._places:
            self._places = places
            for seat, (line, side, span) in places.items():
                self._grid.removeWidget(self.cards[seat])
                self._grid.addWidget(self.cards[seat], line, side, span, 1)

    def hold_tray(self, tray: QWidget) -> None:
        self._grid.addWidget(tray, 0, 1, 2, 1)

    def _clicked(self) -> None:
        self.chosen.emit(next(seat for seat, card in self.cards.items() if card is self.sender()))


def _places(state: State) -> dict[int, tuple[int, int, int]]:
    """Each card's row, column and row span, with teammates together."""
    teams = state.teams()
    seats = [fighter.seat for team in teams for fighter in team]
    if len(seats) > MOST_BESIDE_TRAY:
        return {seat: (place // 3, place % 3, 1) for place, seat in enumerate(seats)}
    split = len(teams[0]) if len(seats) == 3 and len(teams[0]) < 3 else (len(seats) + 1) // 2
    sides = ((0, seats[:split]), (2, seats[split:]))
    return {seat: (line, side, 2 // len(own)) for side, own in sides for line, seat in enumerate(own)}


def _before_last_change(match: Match) -> State:
    """The state before the latest undo step that was more than an aside or the passing of a turn."""
    history = match.history
    for index in reversed(range(max(0, history.cursor - 6), history.cursor)):
        step = history.steps[index]
        if step.rolls or step.verb in ("set", "reset"):
            return history.states[history.group_start(index)]
    return match.state


def _face(match: Match, fighter: Fighter, before: State, secrets: bool, portrait: QImage | None) -> Face:
    game, state = match.game, match.state
    card = game.card(state, fighter)
    chips = [chip for chip in card.chips if secrets or not chip.secret]
    if any(each.seat == fighter.seat for each in state.given):
        chips.append(Chip("Rolls given"))  # which ones could give a pick away
    changes = {}
    if before.round and fighter.seat < len(before.fighters):
        old = before.fighters[fighter.seat]
        changes = {key: getattr(fighter, gauge.value) - getattr(old, gauge.value) for key, gauge in game.gauges.items()}
    active = fighter.seat in (state.winners if state.over else game.to_act(state))
    caption = (
        "Winner" if fighter.seat in state.winners else "To act" * active,
        fighter.team and f"Team {fighter.team}",
        "Table dice" * (fighter.dice == "table"),
        card.subtitle,
    )
    compact = _places(state)[fighter.seat][2] == 1
    return Face(
        fighter.name,
        fighter.colour,
        " · ".join(filter(None, caption)),
        replace(card, chips=chips),
        changes,
        active,
        not fighter.standing,
        compact,
        portrait,
    )
