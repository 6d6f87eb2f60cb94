"""Drawing up a tournament, or changing its name and terms."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ringside.dice.pool import random_source
from ringside.engine.match.match import new_id
from ringside.engine.model.fields import fields_of, updated, written
from ringside.engine.model.text import MAX_NAME, shortened
from ringside.errors import Illegal, RingsideError
from ringside.games import game_named, game_titles
from ringside.storage.records.tournament import KINDS, MOST_ENTRANTS, Entrant, Tournament
from ringside.storage.results.faces import entrant_of
from ringside.storage.roster.fighter import RosterFighter
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.widgets.basics import Button, announce, heading, label
from ringside.ui.widgets.fields.editors import Dropdown, Editor, Entry, Toggles
from ringside.ui.widgets.fields.forms import OptionsForm
from ringside.ui.widgets.fields.match_types import MatchTypes, keys_of_match_types
from ringside.ui.widgets.fields.presets import PresetPicker
from ringside.ui.widgets.flow import Flow
from ringside.ui.widgets.layouts import STRETCH, column, empty, frame, row, scrolled, stretching

TERMS_WIDTH = 330


class Draft(NamedTuple):
    """What is entered in the form, and saved nowhere."""

    old: Tournament | None
    choices: list[str]
    terms: dict[str, str]
    fighters: list[str]  # ids, in seeding order


class TournamentForm(QWidget):
    finished = Signal(object)  # the tournament, or nothing

    def __init__(self, context: Context, old: Tournament | None = None, begun: bool = False) -> None:
        """Once an old one has begun, the length of its bouts is fixed."""
        super().__init__()
        self._old = old
        self.name = Entry("Tournament's name", placeholder="Its name, such as Winter Cup")
        self.name.box.setMaxLength(MAX_NAME)
        self.game = Dropdown("Tournament's game", game_titles())
        self.kind = Toggles("Kind", {str(key): title for key, title in KINDS.items()})
        self.size_of_teams = Toggles("Teams", {"1": "Singles", "2": "Pairs"})
        self.best_of = Toggles("Each bout", {"1": "One match", "3": "Best of three"})
        self.presets, self.types, self._options = PresetPicker(context.store), MatchTypes(), column()
        self.order, self.problem = label(kind="muted", wrap=True), label(kind="problem", wrap=True)
        self._chosen: list[RosterFighter] = []
        self._fighters = [] if old else context.store.roster.active()
        self.kind.set_text(old.kind if old else "knockout")
        self.size_of_teams.set_text(str(len(old.entrants[0].fighters)) if old else "1")
        self.best_of.set_text(str(old.best_of) if old else "1")
        self.best_of.setEnabled(not begun)
        if old:
            self.name.set_text(old.title)
            self.game.set_text(old.game)
        for fixed in (self.game, self.kind, self.size_of_teams):
            fixed.setEnabled(not old)
        self._lay_out()
        self.setFocusProxy(self.name)
        self.size_of_teams.edited.connect(self._describe)
        self.game.edited.connect(self._choose_game)
        self.presets.edited.connect(self._load_preset)
        self.types.chosen.connect(self._load_terms)
        self._choose_game()
        if old:
            self._load_terms(old.terms)
        self._describe()

    def draft(self) -> Draft:
        choices = [editor.text() for editor in self._choices()]
        return Draft(self._old, choices, self._terms | self.options.pairs(), [each.id for each in self._chosen])

    def take_back(self, draft: Draft) -> None:
        for editor, text in zip(self._choices(), draft.choices, strict=True):
            editor.set_text(text)
        self._choose_game()
        self._load_terms(draft.terms)
        for fighter_id in draft.fighters:
            if chip := self._chips.get(fighter_id):
                chip.click()

    def _choices(self) -> tuple[Editor, ...]:
        return self.name, self.game, self.kind, self.size_of_teams, self.best_of

    def _lay_out(self) -> None:
        chips = [Button(shortened(each.title), partial(self._toggle, each), "tag") for each in self._fighters]
        self._chips = dict(zip((each.id for each in self._fighters), chips, strict=True))
        for chip in chips:
            chip.setCheckable(True)
        shuffle = Button("Shuffle", self._shuffle, "quiet", "Seed them at random.")
        shuffle.setEnabled(not self._old)
        seeds = row(heading("Entrants"), STRETCH, shuffle)
        who = column(self.game, self.kind, self.size_of_teams, self.best_of, seeds, self.order, Flow(chips), STRETCH)
        terms = scrolled(
            frame(column(row(heading("Terms"), STRETCH, self.presets), self.types, self._options, STRETCH))
        )
        terms.setFixedWidth(TERMS_WIDTH)
        finish = Button("Save" if self._old else "Draw it up", self._finish, "primary")
        top = stretching(row(self.name, Button("Cancel", partial(self.finished.emit, None)), finish), 0)
        self.setLayout(stretching(column(top, self.problem, row(scrolled(frame(who)), terms, gap=theme.GAP)), 2))

    def _choose_game(self) -> None:
        game = game_named(self.game.text())
        typed_by_click, fields = keys_of_match_types(game), fields_of(game.info.options_type)
        keys = [key for key, field in fields.items() if field.origin != "house" or key in typed_by_click]
        empty(self._options)
        self.options = OptionsForm(game.info.options_type(), keys)
        self.options.edited.connect(self._mark_type)
        self._options.addWidget(self.options)
        self.presets.list_for(game)
        self.types.list_for(game)
        self._terms: dict[str, str] = {}
        self._load_preset()

    def _load_preset(self) -> None:
        self._load_terms(self.presets.pairs())

    def _load_terms(self, changes: dict[str, str]) -> None:
        self._terms = self._terms | self.options.pairs() | changes
        self.options.load(self._terms)
        self._mark_type()

    def _mark_type(self) -> None:
        self.types.mark(self._terms | self.options.pairs())

    def _entrants(self) -> list[Entrant]:
        if self._old:
            return list(self._old.entrants)
        size = int(self.size_of_teams.text())
        return [entrant_of(self._chosen[first : first + size]) for first in range(0, len(self._chosen), size)]

    def _toggle(self, fighter: RosterFighter) -> None:
        if fighter in self._chosen:
            self._chosen.remove(fighter)
        else:
            self._chosen.append(fighter)
        self._describe()

    def _shuffle(self) -> None:
        """Pairs stay together."""
        size = int(self.size_of_teams.text())
        whole = len(self._chosen) - len(self._chosen) % size
        teams = [self._chosen[first : first + size] for first in range(0, whole, size)]
        random_source().shuffle(teams)
        self._chosen[:whole] = [fighter for team in teams for fighter in team]
        self._describe()

    def _describe(self) -> None:
        if entrants := self._entrants():
            self.order.setText("   ".join(f"{n}. {shortened(each.name, 40)}" for n, each in enumerate(entrants, 1)))
        elif self._fighters:
            self.order.setText("Click the fighters in order, top seed first.")
        else:
            self.order.setText("Build some fighters under Fighters first.")
        self.problem.hide()

    def _finish(self) -> None:
        try:
            cup = self._tournament()
        except RingsideError as error:
            self.problem.setText(str(error))
            self.problem.show()
            announce(self, str(error))
        else:
            self.finished.emit(cup)

    def _tournament(self) -> Tournament:
        game = game_named(self.game.text())
        options = updated(game.info.options_type(), (self._terms | self.options.pairs()).items(), "option")
        terms, best_of = written(options, game.info.options_type()), int(self.best_of.text())
        return replace(self._old or self._drawn_up(), title=self.name.text(), terms=terms, best_of=best_of)

    def _drawn_up(self) -> Tournament:
        entrants, game, size = self._entrants(), game_named(self.game.text()), int(self.size_of_teams.text())
        if 2 * size > game.info.most_fighters:
            raise Illegal(f"{game.info.title} is for singles.")
        if len(self._chosen) % size:
            raise Illegal("One fighter has no partner.")
        if not 2 <= len(entrants) <= MOST_ENTRANTS:
            raise Illegal(f"A tournament takes 2 to {MOST_ENTRANTS} entrants.")
        kind = next(key for key in KINDS if key == self.kind.text())
        return Tournament(new_id(), kind, game.info.key, tuple(entrants))
