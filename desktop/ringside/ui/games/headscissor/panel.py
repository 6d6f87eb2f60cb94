"""A Headscissor turn: draw, pick behind the cover, then the offer or the hold."""

from contextlib import nullcontext
from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLineEdit

from ringside.control.view import View
from ringside.control.viewers import GM, seat_viewer
from ringside.engine.model.command import Command
from ringside.engine.model.display import Menu, Offer, Phrase
from ringside.engine.model.rolls import card_name
from ringside.engine.presentation.offers import ENTER
from ringside.games.headscissor.rules.state import FACE_DOWN, Grappler, Mat
from ringside.ui.context.context import Context
from ringside.ui.games.headscissor.hand import Hand, Held
from ringside.ui.panels.menu_panel import MenuPanel
from ringside.ui.panels.roll_box import RollBox
from ringside.ui.widgets.basics import Button, label
from ringside.ui.widgets.layouts import STRETCH, column, frame, offstage, stretching

DRAW = Offer("Draw cards", "Each fighter draws one card.", ENTER, {"": Command("draw")})
NARROW = 780  # a panel with less room than this has the cards above the moves, and not beside them
GAP = 4


class Panel(MenuPanel):
    def __init__(self, context: Context) -> None:
        super().__init__(context, most_across=4)
        self.hands = [Hand(), Hand()]
        self.real_cards = [RollBox(), RollBox()]
        self.copies = [
            Button("Copy card", partial(self._copy, place), "quiet", "To send it to its player privately.")
            for place in (0, 1)
        ]
        self.peek = Button("", self._toggle_peek, help="Key: Space")
        self.note = label(size=12, kind="muted", wrap=True)
        self._picker = 0
        self._peeking = self._followed = False
        grid = QGridLayout()
        grid.setSpacing(GAP)
        for place, (hand, box, copy) in enumerate(zip(self.hands, self.real_cards, self.copies, strict=True)):
            hand.clicked.connect(partial(self._hand_clicked, place))
            box.setPlaceholderText("or a real card")
            box.textEdited.connect(self._keep_typing)
            for line, widget in enumerate((hand, box, copy)):
                grid.addWidget(widget, line, place)
        self._beside_hands = stretching(column(grid, column(self.peek, self.note, STRETCH, gap=GAP), gap=6), 1)
        self.cards = frame(self._beside_hands)
        self.middle.insertWidget(0, self.cards)
        self.setTabOrder(*self.real_cards)

    def refresh(self) -> None:
        self._peeking = False
        self._picker = self.context.controller.view.game.rules.to_act(self._mat)[0]
        for place, box in enumerate(self.real_cards):
            if (typed := self.context.controller.draft.get(f"card {place}", "")) != box.text():
                box.setText(typed)
        with offstage(self) if bool(self._mat.hold) != self.cards.isHidden() else nullcontext():
            self._show_turn()

    def set_zoom(self, zoom: float) -> None:
        super().set_zoom(zoom)
        for hand, box, copy in zip(self.hands, self.real_cards, self.copies, strict=True):
            hand.set_zoom(zoom)
            box.setFixedWidth(hand.width())
            copy.setFixedWidth(hand.width())
        self.peek.setFixedWidth(2 * self.hands[0].width() + GAP)
        self._place_cards()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_cards()

    def press(self, key: str) -> bool:
        if key == " " and self.peek.isVisible():
            self._toggle_peek()
            return True
        return super().press(key)

    def do(self, command: Command) -> bool:
        if command.verb == "draw":
            return self._draw()
        return super().do(command)

    @property
    def _mat(self) -> Mat:
        return _mat_of(self.context.controller.view)

    def _place_cards(self) -> None:
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        narrow = self.width() < NARROW * self.zoom
        self.middle.setDirection(down if narrow else across)
        self._beside_hands.setDirection(across if narrow else down)
        self.cards.setMaximumWidth(self.maximumWidth() if narrow else self.peek.width())

    def _draw(self) -> bool:
        """An empty box is dealt, even to a fighter on table dice."""
        typed = (box.text().strip() for box in self.real_cards)
        drawing = [(each, text) for each, text in zip(self._mat.pair, typed, strict=True) if not each.card]
        draws = (Command("draw", each.seat, pairs=(("card", text),) if text else ()) for each, text in drawing)
        return self.context.controller.command_on_app_dice(*draws)

    def _show_turn(self) -> None:
        controller = self.context.controller
        view = controller.view_for(seat_viewer(self._picker)) if self._peeking else controller.view
        mat, secret = _mat_of(view), view.viewer is not GM
        picker = mat.fighters[self._picker]
        open_turn = not mat.hold and mat.offer is None
        drawing = open_turn and not all(each.card for each in mat.pair)
        picking = open_turn and not drawing
        if self.context.store.settings.odds and (picking or self._followed):
            self._followed = picking and picker.card != FACE_DOWN
            self.context.live_odds.follow_card(picker.seat if self._followed else None)
        self.cards.setVisible(not mat.hold)
        for fighter, hand, box, copy in zip(mat.pair, self.hands, self.real_cards, self.copies, strict=True):
            hand.show_hand(_held_by(fighter, active=picking and fighter is picker))
            box.setVisible(drawing and not fighter.card)
            box.setAccessibleName(f"{fighter.name}'s real card")
            box.setEchoMode(QLineEdit.EchoMode.Password if secret else QLineEdit.EchoMode.Normal)
            copy.setVisible(picking)
        self._offer_keyboard(mat, drawing)
        self.peek.setVisible(picking and secret)
        self.peek.setText("Hide my card" if self._peeking else "Show my card (Space)")
        self.note.setText(_note(view, picker, drawing) if open_turn else "")
        menu = controller.view.limit_filter.menu(self._picker)
        if open_turn and not menu.groups:
            menu = Menu(Phrase(f"The limits leave {{{picker.seat}}} no move. Finish the match from the GM menu."))
        elif drawing:
            waiting = {title: [_before_draw(offer) for offer in offers] for title, offers in menu.groups.items()}
            menu = Menu(Phrase("Both fighters draw"), waiting, [DRAW])
        elif picking and secret:
            menu = Menu(Phrase(f"{{{picker.seat}}} picks in secret"), menu.groups)
        self.show_menu(menu)

    def _offer_keyboard(self, mat: Mat, drawing: bool) -> None:
        """A fighter on table dice is likely to hold a real card, so their box is ready to be typed in."""
        both = zip(mat.pair, self.real_cards, strict=True)
        boxes = [box for fighter, box in both if drawing and fighter.dice == "table" and not fighter.card]
        self.setFocusProxy(boxes[0] if boxes else None)  # type: ignore[arg-type]

    def _toggle_peek(self) -> None:
        self._peeking = not self._peeking
        self._show_turn()

    def _hand_clicked(self, place: int) -> None:
        self._peeking = False
        self._picker = self._mat.pair[place].seat
        self._show_turn()

    def _copy(self, place: int) -> None:
        seat = self._mat.pair[place].seat
        fighter = _mat_of(self.context.controller.view_for(seat_viewer(seat))).fighters[seat]
        if not fighter.card:  # the click landed the dice, and the turn has moved on
            return
        QGuiApplication.clipboard().setText(f"{fighter.name}, your card is {card_name(fighter.card)}")
        self.note.setText(f"{fighter.name}'s card is on the clipboard.")

    def _keep_typing(self) -> None:
        self.context.controller.keep_draft({f"card {place}": box.text() for place, box in enumerate(self.real_cards)})


def _before_draw(offer: Offer) -> Offer:
    return replace(offer, reason="Draw first.")


def _mat_of(view: View) -> Mat:
    assert isinstance(view.state, Mat)
    return view.state


def _held_by(fighter: Grappler, active: bool) -> Held:
    if fighter.pick:
        status = "Picked"
    elif fighter.card:
        status = "To pick"
    else:
        status = "To draw"
    face = "" if fighter.card == FACE_DOWN else fighter.card
    return Held(fighter.name, fighter.colour, status, bool(fighter.card), face, active)


def _note(view: View, picker: Grappler, drawing: bool) -> str:
    mat = _mat_of(view)
    if drawing:
        return "Leave a box empty, and Ringside deals. A real card is typed like 10H or QS."
    if view.seen:
        return "These cards have been seen, so they stay face up. Both picks were taken back."
    if picker.card == FACE_DOWN:
        return "Everyone else looks away. Press one move's key: nothing on the screen will show which."
    if mat.options.base == "table":
        return "Click a card to change whose pick it is."
    speed = picker.sheet.spd + mat.card_value(picker) - picker.slowed
    return f"House: speed is {speed}, less the move's cost. Only the faster move lands."
