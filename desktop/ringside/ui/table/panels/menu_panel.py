"""The action panel: whose move it is, and everything that they can do."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ringside.control.viewers import GM
from ringside.engine.model.command import Command
from ringside.engine.model.display import Menu, Offer, Phrase
from ringside.engine.presentation.log import spans_of
from ringside.ui.context.context import Context
from ringside.ui.table.panels.panel import Panel
from ringside.ui.table.panels.tiles import TileBoard
from ringside.ui.widgets.basics import Button, Sentence, tip
from ringside.ui.widgets.layouts import STRETCH, column, row
from ringside.ui.widgets.prompt import Prompt

CHOICE_KEYS = "1234567890"


if TYPE_CHECKING:
    from ringside.engine.model.odds import Odds


class MenuPanel(Panel):
    def __init__(self, context: Context, most_across: int = 6) -> None:
        super().__init__(context)
        self.prompt = Prompt()
        self.detail = Sentence(14)
        self.board = TileBoard(most_across)
        self.board.wants_odds = context.store.settings.odds
        self.board.chosen.connect(self.choose)
        self._buttons: dict[str, Button] = {}
        self._closing = row()
        self._menu = Menu(Phrase(""))
        self.top = row(self.prompt, self._closing)
        self.top.setStretch(0, 1)
        self.middle = row(column(self.board, STRETCH), gap=16)
        body = column(self.top, self.detail, self.middle, gap=8)
        body.setStretch(2, 1)
        self.setLayout(body)

    def refresh(self) -> None:
        match = self.context.controller.view
        self.board.masked = bool(match.game.info.reveals) and match.viewer is not GM
        self.show_menu(match.limit_filter.menu(match.game.rules.to_act(match.state)[0]))

    def show_menu(self, menu: Menu) -> None:
        self._menu = menu
        self.prompt.say(spans_of(menu.prompt, self.context.controller.view.state))
        self.detail.say(spans_of(menu.detail, self.context.controller.view.state) if menu.detail else [])
        self.detail.setVisible(menu.detail is not None)
        self.board.show_offers(menu.groups)
        closing = {offer.title: offer for offer in menu.closing}
        for title in self._buttons.keys() - closing.keys():
            self._buttons[title].hide()
        for title, offer in closing.items():
            button = self._buttons.get(title) or self._add_button(offer)
            button.setEnabled(not offer.reason)
            button.show()
            tip(button, offer.reason or f"{offer.help or offer.hint}\nKey: {offer.key}")

    def show_odds(self, odds: "dict[Command, Odds]") -> None:
        self.board.show_odds(odds)

    def press(self, key: str) -> bool:
        offer = next((each for each in self._menu.offers if each.key == key), None)
        if offer:
            self.choose(offer)
        return offer is not None

    def choose(self, offer: Offer) -> None:
        if offer.reason:
            self.context.signals.refused.emit(f"{offer.title}: {offer.reason}")
        elif not offer.choices:
            self.refresh()
        elif len(offer.choices) == 1:
            self.do(*offer.choices.values())
        else:
            self._ask_which(offer)

    def do(self, command: Command) -> None:
        self.context.controller.command(command)

    def _ask_which(self, offer: Offer) -> None:
        choices = [
            replace(offer, title=title, key=key, choices={title: command})
            for key, (title, command) in zip(CHOICE_KEYS, offer.choices.items(), strict=False)
        ]
        back = Offer("Back", "Choose another move.", "Escape", {})
        self.show_menu(Menu(Phrase("{move}: which?", {"move": offer.title}), {"": choices}, [back]))

    def _add_button(self, offer: Offer) -> Button:
        main = offer.key == "Return"
        button = Button(offer.title + " ⏎" * main, partial(self.press, offer.key), "primary" if main else "")
        self._closing.insertWidget(-1 if main else 0, button)
        self._buttons[offer.title] = button
        return button
