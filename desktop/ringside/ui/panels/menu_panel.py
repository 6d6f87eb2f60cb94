"""The action panel: whose move it is, and everything that they can do."""

from functools import partial

from ringside.control.table.menu import menu_at_table
from ringside.control.viewers import GM
from ringside.engine.model.command import Command
from ringside.engine.model.display import Menu, Offer, Phrase
from ringside.engine.model.state import State
from ringside.engine.presentation.log import spans_of
from ringside.engine.presentation.offers import ENTER, SHIFT_ENTER
from ringside.ui.context.context import Context
from ringside.ui.panels.keys import key_name
from ringside.ui.panels.panel import Panel
from ringside.ui.panels.prompt import Prompt
from ringside.ui.panels.tiles.board import TileBoard
from ringside.ui.panels.turn_order import TurnOrder
from ringside.ui.panels.zoom import zoom_text
from ringside.ui.widgets.basics import Button, tip
from ringside.ui.widgets.layouts import column, row, stretching
lazy from ringside.engine.model.odds import Odds
lazy from ringside.ui.panels import follow_ups
lazy from ringside.ui.panels.secrecy import SecrecySwitch

FEWEST_FOR_TURN_ORDER = 3


class MenuPanel(Panel):
    def __init__(self, context: Context, most_across: int = 6) -> None:
        super().__init__(context)
        self.prompt, self.turn_order, self.board = Prompt(), TurnOrder(), TileBoard(most_across)
        self.board.chosen.connect(self.choose)
        self._menu = Menu(Phrase(""))
        self._asked_in: tuple[str, State] | None = None  # the match and moment of a follow-up that is showing
        self._targets: dict[int, Offer] = {}
        self._buttons: dict[tuple[str, str], Button] = {}
        self._closing = row()
        top = stretching(row(self.prompt, self._closing), 0)
        if context.controller.view.game.info.reveals:
            top.insertWidget(1, SecrecySwitch(context))
        self.middle = stretching(row(self.board, gap=16), 0)
        self.setLayout(stretching(column(self.turn_order, top, self.middle, gap=6), 2))

    def refresh(self) -> None:
        self.show_menu(menu_at_table(self.context.controller.view))

    def set_zoom(self, zoom: float) -> None:
        super().set_zoom(zoom)
        for part in (self.prompt, self.turn_order, self.board):
            part.set_zoom(zoom)
        zoom_text(self, zoom)

    def show_menu(self, menu: Menu) -> None:
        """A follow-up stays through a change that leaves play where it was, such as an O-card from a phone."""
        view = self.context.controller.view
        if self._asked_in == (view.id, view.state):
            return
        self._asked_in = None
        verbs = {command.verb for offer in menu.offers for command in offer.choices.values()}
        self.board.masked = view.viewer is not GM and any(view.game.info.verbs[verb].secret for verb in verbs)
        self.turn_order.show_order([view.state.fighters[seat] for seat in menu.order])
        self.turn_order.setVisible(len(menu.order) >= FEWEST_FOR_TURN_ORDER)
        self._show(menu, {})

    def set_aside(self) -> None:
        self._asked_in = None
        self._offer_targets({})

    def show_odds(self, odds: dict[Command, Odds]) -> None:
        self.board.show_odds(odds)

    def press(self, key: str) -> bool:
        with_key = [offer for offer in self._menu.offers if offer.key == key]
        if with_key:
            self.choose(min(with_key, key=lambda offer: bool(offer.reason)))
            return True
        guarded = next((offer for offer in self._menu.closing if offer.key == SHIFT_ENTER), None)
        if key == ENTER and guarded:
            self.context.signals.refused.emit(
                f"{self.prompt.accessibleName()}. For {guarded.title}, press {key_name(SHIFT_ENTER)}."
            )
            return True
        return False

    def choose_target(self, seat: int) -> bool:
        if not self._targets:
            return False
        if seat in self._targets:
            self.choose(self._targets[seat])
        return True

    def choose(self, offer: Offer) -> None:
        view = self.context.controller.view
        if offer.reason and self._targets:
            self.context.signals.refused.emit(offer.reason)
        elif offer.reason:
            self.context.signals.refused.emit(f"{offer.title}: {offer.reason}")
        elif not offer.choices:
            self._asked_in = None
            self.refresh()
        elif targets := follow_ups.targets_of(offer, view.state):
            self._ask(follow_ups.at_whom(offer, targets), targets)
        elif len(offer.choices) > 1:
            self._ask(follow_ups.which_way(offer), {})
        elif offer.question:
            self._ask(follow_ups.are_you_sure(offer, offer.question), {})
        else:
            self._asked_in = None
            self._offer_targets({})
            if not self.do(*offer.choices.values()):
                self.refresh()

    def do(self, command: Command) -> bool:
        return self.context.controller.command(command)

    def _ask(self, menu: Menu, targets: dict[int, Offer]) -> None:
        view = self.context.controller.view
        self._asked_in = view.id, view.state
        self._show(menu, targets)

    def _show(self, menu: Menu, targets: dict[int, Offer]) -> None:
        state = self.context.controller.view.state
        self._menu = menu
        self.prompt.say(spans_of(menu.prompt, state), spans_of(menu.detail, state) if menu.detail else ())
        self.board.show_offers(menu.groups)
        self._show_closing({(offer.title, offer.key): offer for offer in menu.closing})
        self._offer_targets(targets)

    def _offer_targets(self, targets: dict[int, Offer]) -> None:
        if targets or self._targets:
            self._targets = targets
            self.targets_offered.emit({seat: offer.key for seat, offer in targets.items() if not offer.reason})

    def _show_closing(self, offers: dict[tuple[str, str], Offer]) -> None:
        for name in self._buttons.keys() - offers.keys():
            self._buttons[name].hide()
        for name, offer in offers.items():
            button = self._buttons.get(name) or self._add_button(offer)
            button.setEnabled(not offer.reason)
            button.show()
            tip(button, offer.reason or f"{offer.help or offer.hint}\nKey: {key_name(offer.key)}")

    def _add_button(self, offer: Offer) -> Button:
        action = partial(self._click_closing, offer.title)
        button = Button(f"{offer.title} ⏎", action, "primary") if offer.key == ENTER else Button(offer.title, action)
        self._closing.insertWidget(-1 if offer.key in (ENTER, SHIFT_ENTER) else 0, button)
        self._buttons[offer.title, offer.key] = button
        zoom_text(self, self.zoom)
        return button

    def _click_closing(self, title: str) -> None:
        """By its title, as the click may have landed the dice and changed the menu."""
        for offer in self._menu.closing:
            if offer.title == title:
                self.choose(offer)
                return
