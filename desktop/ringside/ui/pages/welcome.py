"""The first thing that a GM sees, and the table when no match is open."""

from functools import partial

from ringside.engine.commands.common_verbs.lineup import entry_command
from ringside.engine.match.match import Billing
from ringside.engine.match.script import new_match
from ringside.engine.model.command import Command
from ringside.engine.model.state import COLOURS
from ringside.engine.model.syntax import parse
from ringside.games import game_named
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.tray.throw import Group, Throw
from ringside.ui.tray.tray import Tray
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.basics import Button, label
from ringside.ui.widgets.layouts import STRETCH, column, frame, pane, row
lazy from ringside.ui.pages.fighters.importing import SAMPLES, sample_fighter

ADULTS = (
    "These games are for consenting adults, and every fighter is an adult. "
    "Anyone can stop play at any moment with the X-card, at no cost."
)


class WelcomePage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        dice = Tray()
        dice.setFixedSize(300, 290)
        dice.show_at_rest(Throw((Group("", COLOURS[0], 6, (6, 5)), Group("", COLOURS[1], 20, (20,)))))
        words = column(
            STRETCH,
            label("Welcome to Ringside", 26, bold=True),
            label(
                "Track the match, roll the dice and print the story. All that you type stays on this computer.",
                14,
                kind="muted",
                wrap=True,
            ),
            gap=10,
        )
        settings = context.store.settings
        if not settings.adults_told:
            words.addWidget(frame(column(label(ADULTS, wrap=True), margin=12), "inset"))
            settings.adults_told = True
            context.store.save_settings()
        words.addSpacing(6)
        words.addLayout(
            row(
                Button("Try a sample match", self._sample, "primary"),
                Button("New match", partial(context.navigator.go, Page.NEW)),
                Button("Your first match", self._guide, help="A five-minute guide, to follow step by step."),
                STRETCH,
            )
        )
        words.addStretch(1)
        card = pane(row(dice, words, gap=28, margin=24))
        card.setFixedWidth(840)
        self.setLayout(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH, 40))

    def _guide(self) -> None:
        self._context.navigator.guide_wanted.emit()

    def _sample(self) -> None:
        match = new_match(game_named, parse("!match rassle pin=3"))
        for fighter in (sample_fighter(self._context.store, name) for name in SAMPLES[:2]):
            pairs = {"colour": fighter.colour, "portrait": fighter.portrait} | fighter.sheets[match.game.info.key]
            match.enter(entry_command("fighter", fighter.name, pairs))
        match.billing = Billing(exhibition=True)
        self._context.controller.begin(match)
        self._context.controller.command(Command("start"))
