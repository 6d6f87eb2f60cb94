"""The row of tracker cards, around the tray where there is room for it."""

from collections.abc import Callable
from itertools import islice

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGridLayout, QWidget

from ringside.control.view import View
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.secrecy import is_unseen
from ringside.engine.model.command import VerbKind
from ringside.engine.model.display import Chip
from ringside.engine.model.state import Fighter, State
from ringside.ui import theme
from ringside.ui.stage.card import FighterCard
from ringside.ui.stage.card_art import Face
from ringside.ui.widgets.layouts import discard

MOST_BESIDE_TRAY = 4


class Tracker(QWidget):
    chosen = Signal(int)

    def __init__(self, portrait: Callable[[str], QImage | None], around_tray: bool = True) -> None:
        super().__init__()
        self._portrait, self._around_tray = portrait, around_tray
        self.compact = False
        self.cards: dict[int, FighterCard] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(theme.GAP)
        self._grid.setVerticalSpacing(8)
        for place in range(3):
            self._grid.setColumnStretch(place, 1)
        self._places: dict[int, tuple[int, int, int]] = {}

    def refresh(self, match: View) -> None:
        state = match.state
        places = _places(state)
        shown = faces(match, self._portrait)
        for seat in self.cards.keys() - places.keys():
            self._grid.removeWidget(self.cards[seat])
            discard(self.cards.pop(seat))
        for seat in places:
            face = shown[seat]._replace(compact=True) if self.compact else shown[seat]
            if seat in self.cards:
                self.cards[seat].show_face(face)
            else:
                self.cards[seat] = FighterCard(face)
                self.cards[seat].clicked.connect(self._clicked)
                self._places = {}
        if places != self._places:
            self._places = places
            self._grid.setColumnStretch(1, self._around_tray or len(places) > MOST_BESIDE_TRAY)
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


def faces(match: View, portrait: Callable[[str], QImage | None]) -> dict[int, Face]:
    before, fighters = _before_last_change(match), match.state.fighters
    return {
        seat: _face(match, fighters[seat], before, portrait(fighters[seat].portrait), compact=span == 1)
        for seat, (_, _, span) in _places(match.state).items()
    }


def _before_last_change(match: View) -> State:
    """The state before the latest undo step that was more than an aside or the passing of a turn."""
    history = match.history
    steps = ((index, history.steps[index]) for index in range(history.cursor - 1, -1, -1))
    for index, step in islice((each for each in steps if not is_unseen(match.game, each[1])), 6):
        if step.rolls or verbs_of(match.game)[step.verb].kind is VerbKind.CORRECTION:
            return history.states[history.group_start(index)]
    return match.state


def _face(match: View, fighter: Fighter, before: State, portrait: QImage | None, compact: bool) -> Face:
    game, state = match.game, match.state
    card = game.presentation.card(state, fighter)
    chips = list(card.chips)
    if match.viewer.is_gm and any(each.seat == fighter.seat for each in state.given):
        chips.append(Chip("Rolls given"))
    changes = {}
    if before.round and fighter.seat < len(before.fighters):
        old = before.fighters[fighter.seat]
        changes = {key: gauge.value(fighter) - gauge.value(old) for key, gauge in game.info.gauges.items()}
    active = fighter.seat in (state.winners if state.over else game.rules.to_act(state))
    caption = (
        "Winner" if fighter.seat in state.winners else "To act" * active,
        fighter.team and f"Team {fighter.team}",
        "Table dice" * (fighter.dice == "table"),
        "Sparring" * fighter.sparring,
        card.subtitle,
    )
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
