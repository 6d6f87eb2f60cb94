"""A game, its fighters and its options, as set-up and the Balance page both ask for them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from ringside.control.referee import Referee
from ringside.engine.commands.common_verbs.lineup import entry_command, told_apart
from ringside.engine.match.match import Match
from ringside.engine.model.discretion import own
from ringside.engine.model.fields import fields_of, updated, written
from ringside.engine.model.state import free_colour
from ringside.engine.model.text import fold, listed, shortened
from ringside.errors import RingsideError
from ringside.games import game_named, game_titles
from ringside.storage.roster.fighter import RosterFighter
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.pages.setup.entrant import TEAMS, Entered, Entrant
from ringside.ui.pages.setup.poster import Billed
from ringside.ui.widgets.basics import Button, heading, label
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.fields.forms import OptionsForm
from ringside.ui.widgets.fields.match_types import MatchTypes, keys_of_match_types
from ringside.ui.widgets.fields.presets import PresetPicker
from ringside.ui.widgets.layouts import STRETCH, column, discard, empty, row


class LinedUp(NamedTuple):
    game: str
    entrants: list[Entered]
    preset: str
    terms: dict[str, str]


class Lineup(QObject):
    """It makes the parts, and its page lays them out."""

    edited = Signal()  # once, after a run of changes
    game_chosen = Signal()

    def __init__(self, context: Context, page: QWidget) -> None:
        super().__init__(page)
        self._context, self._across, self._width = context, 1, 0
        self.games = Toggles("Game", game_titles())
        self.entrants: list[Entrant] = []
        self._loaded: dict[str, str] = {}  # options from a preset or a tournament, with those that have no editor here
        self.add = Button("Add a fighter", self._add_and_focus)
        self.presets = PresetPicker(context.store)
        self.types = MatchTypes()
        self.types.chosen.connect(self._choose_type)
        self._house_rules = label(size=12, kind="house", wrap=True)
        self.grid, self._options = QGridLayout(), column()
        self.grid.setSpacing(theme.GAP)
        self.terms = column(
            row(heading("Terms"), STRETCH, label("House rules", 12, kind="muted"), self.presets),
            self.types,
            self._house_rules,
            self._options,
            gap=theme.GAP,
        )
        self.changing = QTimer(self, singleShot=True, interval=0)
        self.changing.timeout.connect(self.edited)
        self.games.edited.connect(self._choose_game)
        self.presets.edited.connect(self._load_preset)

    def choose_game(self, key: str) -> None:
        if key != self.games.text():
            self.games.set_text(key)
            self._choose_game()

    def fit(self, width: int) -> None:
        """As many abreast as there is room for. Four fighters stand two and two, unless all fit in a row."""
        self._width = width
        narrowest = max((each.minimumSizeHint().width() for each in self.entrants), default=1)
        across = max(1, min(len(self.entrants), (width + theme.GAP) // (narrowest + theme.GAP)))
        rows = -(-len(self.entrants) // across)
        if (across := -(-len(self.entrants) // max(1, rows))) != self._across and across:
            self._across = across
            self._arrange()

    def refresh(self) -> None:
        shown = self.presets.pairs()
        self.presets.list_for(self.game, self.presets.text())
        if self.presets.pairs() != shown:
            self._load_preset()
        for entrant in self.entrants:
            entrant.refresh()
        self.changing.start()

    def seat(self, teams: Sequence[Sequence[RosterFighter]]) -> None:
        self._clear()
        for team, fighters in zip(TEAMS, teams, strict=False):
            for fighter in fighters:
                entrant = self.add_entrant()
                entrant.pick(fighter)
                entrant.team.set_text(team if len(fighters) > 1 else "")

    def billed(self) -> list[list[Billed]]:
        teams: dict[str | int, list[Billed]] = {}
        for seat, entrant in enumerate(self.entrants):
            known = entrant.known
            portrait = self._context.portrait(known.portrait) if known else None
            billed = Billed(entrant.name.text(), entrant.colour.text(), portrait, own(known.style, "") if known else "")
            teams.setdefault(entrant.team.text() or seat, []).append(billed)
        return list(teams.values())

    def term_pairs(self) -> dict[str, str]:
        return self._loaded | self.options.pairs()

    def load_terms(self, pairs: dict[str, str]) -> None:
        """Set every option, the House ones too. Those not given take their defaults."""
        self._loaded = written(self.game.info.options_type()) | pairs
        self.options.load(self._loaded)
        self._changed()

    def typed(self) -> LinedUp:
        return LinedUp(
            self.games.text(), [each.typed() for each in self.entrants], self.presets.text(), self.term_pairs()
        )

    def retype(self, typed: LinedUp) -> None:
        self.choose_game(typed.game)
        self._clear()
        for entered in typed.entrants:
            self.add_entrant().retype(entered)
        self.presets.set_text(typed.preset)
        self.load_terms(typed.terms)

    def match(
        self, agreed: Callable[[int], dict[str, str]] = lambda seat: {}, stand_ins: bool = False, focus: bool = False
    ) -> Match:
        """With `stand_ins`, a fighter needs no name. With `focus`, one who is refused gets the keyboard."""
        match = Match(self.game, updated(self.game.info.options_type(), self.term_pairs().items(), "option"))
        for seat, entrant in enumerate(self.entrants):
            try:
                name = f"Fighter {seat + 1}" if stand_ins and not entrant.name.text() else entrant.fighter_name()
                keys = entrant.pairs()
                match.enter(entry_command("fighter", told_apart(match.state, name, keys["id"]), keys | agreed(seat)))
            except RingsideError as error:
                if focus:
                    entrant.setFocus()
                raise type(error)(f"{shortened(entrant.name.text())}: {error}".removeprefix(": ")) from None
        Referee(match, self._context.controller.limits_of).heed_limits()
        players = (entrant.chosen_player for entrant in self.entrants)
        match.limits = match.limits.with_limits(limit for player in players if player for limit in player.limits)
        return match

    def add_entrant(self) -> Entrant:
        colour = free_colour({entrant.colour.text() for entrant in self.entrants})
        entrant = Entrant(self._context, self.game, colour, [], removable=True)
        entrant.removed.connect(self._remove)
        entrant.edited.connect(self._keep_colours_apart)
        entrant.edited.connect(self.changing.start)
        self.entrants.append(entrant)
        self._arrange()
        self._refit()
        return entrant

    def _choose_game(self) -> None:
        self.game = game = game_named(self.games.text())
        typed = [(entrant.name.text(), entrant.colour.text()) for entrant in self.entrants]
        self._clear()
        for place in range(game.info.usual_fighters):
            entrant = self.add_entrant()
            if game.info.usual_fighters > 2:
                entrant.team.set_text(TEAMS[place * 2 // game.info.usual_fighters])
        for entrant, (name, colour) in zip(self.entrants, typed, strict=False):
            entrant.name.set_text(name)
            entrant.colour.set_text(colour)
            if name and (known := self._context.store.roster.named(name)):
                entrant.pick(known)
            entrant.refresh()
        empty(self._options)
        typed_by_click = keys_of_match_types(game)
        fields = fields_of(game.info.options_type)
        keys = [key for key, field in fields.items() if field.origin != "house" or key in typed_by_click]
        self.options = OptionsForm(game.info.options_type(), keys)
        self.options.edited.connect(self._changed)
        self._options.addWidget(self.options)
        self.presets.list_for(game)
        self.types.list_for(game)
        self.load_terms({})
        self.game_chosen.emit()

    def _keep_colours_apart(self) -> None:
        """The later fighter gives way, for this match alone."""
        taken: set[str] = set()
        for entrant in self.entrants:
            if fold(entrant.colour.text()) in taken:
                entrant.recolour(free_colour({fold(each.colour.text()) for each in self.entrants}))
            taken.add(fold(entrant.colour.text()))

    def _choose_type(self, terms: dict[str, str]) -> None:
        self.load_terms(self.term_pairs() | terms)

    def _changed(self) -> None:
        pairs, fields = self.term_pairs(), fields_of(self.game.info.options_type)
        self.types.mark(pairs)
        usual = written(self.game.info.options_type())
        unseen = [key for key in fields if key not in self.options.editors and pairs[key] != usual[key]]
        self._house_rules.setText(f"Also changed: {listed(f'{fields[key].title} ({pairs[key]})' for key in unseen)}.")
        self._house_rules.setVisible(bool(unseen))
        self.changing.start()

    def _load_preset(self) -> None:
        self.load_terms(self.presets.pairs())

    def _add_and_focus(self) -> None:
        self.add_entrant().setFocus()

    def _clear(self) -> None:
        while self.entrants:
            self._remove(self.entrants[-1])

    def _remove(self, entrant: Entrant) -> None:
        self.entrants.remove(entrant)
        self.grid.removeWidget(entrant)
        discard(entrant)
        self._arrange()
        self._refit()

    def _refit(self) -> None:
        if self._width:
            self.fit(self._width)

    def _arrange(self) -> None:
        for place, entrant in enumerate(self.entrants):
            self.grid.addWidget(entrant, *divmod(place, self._across))
            entrant.remove.setVisible(len(self.entrants) > 2)
        for place in range(self.grid.columnCount()):
            self.grid.setColumnStretch(place, 1 if place < self._across else 0)
        self.changing.start()
        self.add.setVisible(len(self.entrants) < self.game.info.most_fighters)
