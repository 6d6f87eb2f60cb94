"""The fighters' cards, around the tray where there is room for it. They fill whatever room the page gives."""

from math import ceil

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ringside.control.view import View
from ringside.ui import theme
from ringside.ui.stage.card import FighterCard
from ringside.ui.stage.card_art import least_height, plan_for
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.faces import Face, Portraits, faces, sides
from ringside.ui.widgets.layouts import discard

MOST_BESIDE_TRAY = 4
_GAP = 10
_NARROW = 780  # below this width, the tray goes under the cards if there is the height for it
_LEAST_TRAY = 150


class Tracker(QWidget):
    chosen = Signal(int)
    gauge_chosen = Signal(int, str, QRect)  # the seat, the gauge's key, and where it is drawn on the tracker

    def __init__(self, portraits: Portraits) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.cards: dict[int, FighterCard] = {}
        self._portraits = portraits
        self._tray: QWidget | None = None
        self._faces: dict[int, Face] = {}
        self._sides: tuple[list[int], list[int]] = [], []
        self._targets: dict[int, str] = {}
        self._match_id = ""
        self._least_card = 0  # once chips have needed more height it stays, or the table would jump with every hold
        self._least = 0
        self._tray_is_under = False

    def refresh(self, match: View) -> None:
        shown = faces(match, self._portraits)
        if match.id != self._match_id or shown.keys() != self._faces.keys():
            self._match_id, self._least_card = match.id, 0
        self._faces, self._sides = shown, sides(match.state)
        for seat in self.cards.keys() - shown.keys():
            discard(self.cards.pop(seat))
        for seat, face in shown.items():
            if seat not in self.cards:
                self.cards[seat] = FighterCard(face, self)
                self.cards[seat].clicked.connect(self._clicked)
                self.cards[seat].show()
        self._arrange()

    def hold_tray(self, tray: QWidget) -> None:
        """It stays until it is given another parent."""
        self._tray = tray
        tray.setParent(self)
        tray.setMinimumSize(1, 1)
        tray.show()
        self._arrange()

    def mark_targets(self, keys: dict[int, str]) -> None:
        """Ring the cards that can be chosen, each with its key. An empty dict clears them."""
        if keys != self._targets:
            self._targets = keys
            self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._least)

    def sizeHint(self) -> QSize:
        return QSize(900, max(self._least, 236))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._least_card = 0
        self._arrange()

    def _arrange(self) -> None:
        tray = self._tray if self._tray and self._tray.parent() is self else None
        whole = Box(0, 0, self.width(), self.height())
        if len(self._faces) > MOST_BESIDE_TRAY:
            places, tray_place = self._in_grid(whole), None
        else:
            places, tray_place = self._in_sides(whole, with_tray=tray is not None)
        if tray and tray_place:
            tray.setGeometry(tray_place.rect.toRect())
        alike: dict[tuple[int, int], list[int]] = {}
        for seat, place in places.items():
            self.cards[seat].setGeometry(place.rect.toRect())
            alike.setdefault((int(place.width), int(place.height)), []).append(seat)
        for size, seats in alike.items():
            plan = plan_for([self._faces[seat] for seat in seats], *size)
            for seat in seats:
                self.cards[seat].show_face(self._faces[seat], plan, self._targets.get(seat, ""))

    def _in_grid(self, whole: Box) -> dict[int, Box]:
        across = 3 if whole.width >= _NARROW or whole.height < 3 * 130 else 2
        rows = whole.rows(ceil(len(self._faces) / across), _GAP)
        places = [place for row in rows for place in row.columns(across, theme.GAP)]
        self._ask_for(self._height_of(len(rows), places[0].width))
        return dict(zip(self._faces, places, strict=False))

    def _in_sides(self, whole: Box, with_tray: bool) -> tuple[dict[int, Box], Box | None]:
        count = max(map(len, self._sides))
        card_width = (whole.width - 2 * theme.GAP) * (0.3 if whole.width > 1200 else 0.34)
        tray: Box | None = None
        if not with_tray:
            left, right = whole.columns(2, theme.GAP)
            self._ask_for(self._height_of(count, left.width))
        elif whole.width < _NARROW and (cards_height := self._height_over_tray(whole, count)):
            self._ask_for(_LEAST_TRAY)
            top, tray = whole.take_top(cards_height, _GAP)
            left, right = top.columns(2, theme.GAP)
        else:
            left, rest = whole.take_left(round(card_width), theme.GAP)
            right, tray = rest.take_right(round(card_width), theme.GAP)
            self._ask_for(max(_LEAST_TRAY, self._height_of(count, left.width)))
        places: dict[int, Box] = {}
        for seats, side in zip(self._sides, (left, right), strict=True):
            places.update(zip(seats, side.rows(len(seats), _GAP), strict=True))
        return places, tray

    def _height_over_tray(self, whole: Box, rows: int) -> int:
        """The cards' share, or 0 if too little would be left for a tray under them."""
        card = max((least_height(face, (whole.width - theme.GAP) / 2) for face in self._faces.values()), default=0)
        height = round(max(rows * (card + _GAP) - _GAP, 180, whole.height * 0.56))
        # A tray that is under them already may be lower, or it would hop each time that the panel changes.
        least = _LEAST_TRAY * 0.6 if self._tray_is_under else _LEAST_TRAY
        self._tray_is_under = whole.height - height - _GAP >= least
        return height if self._tray_is_under else 0

    def _height_of(self, rows: int, card_width: float) -> int:
        self._least_card = max([self._least_card, *(least_height(face, card_width) for face in self._faces.values())])
        return rows * (self._least_card + _GAP) - _GAP

    def _ask_for(self, least: int) -> None:
        if least != self._least:
            self._least = least
            self.updateGeometry()

    def _clicked(self) -> None:
        seat, card = next((seat, card) for seat, card in self.cards.items() if card is self.sender())
        if card.clicked_gauge and not self._targets:
            self.gauge_chosen.emit(seat, card.clicked_gauge, card.gauge_rect(card.clicked_gauge).translated(card.pos()))
        else:
            self.chosen.emit(seat)
