"""A new match: the game, its fighters and the terms."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QWidget

from ringside.engine.fields import fields_of, updated
from ringside.engine.match import Match
from ringside.engine.shared.lineup import entry_line
from ringside.engine.state import free_colour
from ringside.engine.text import shortened
from ringside.errors import Illegal, RingsideError
from ringside.games import KEYS, game_named
from ringside.ui import theme
from ringside.ui.desk import Desk
from ringside.ui.setup.consent import ConsentPanel
from ringside.ui.setup.entrant import TEAMS, Entrant
from ringside.ui.widgets.basics import STRETCH, Button, column, discard, empty, frame, heading, label, row, scrolled
from ringside.ui.widgets.editors import Toggles
from ringside.ui.widgets.forms import OptionsForm
from ringside.ui.widgets.presets import PresetPicker


class SetupPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.games = Toggles("Game", {key: game_named(key).title for key in KEYS})
        self.games.edited.connect(self._choose_game)
        self.pitch = label(kind="muted", wrap=True)
        self.entrants: list[Entrant] = []
        self.add = Button("Add a fighter", self._add_and_focus)
        self.problem = label(kind="problem", wrap=True)
        self.start = Button("", self._start, "primary")
        self.presets = PresetPicker(desk.store)
        self.presets.edited.connect(self._load_preset)
        self.consent = ConsentPanel()
        self._reviewing = QTimer(self, singleShot=True, interval=0)  # once, after a run of changes
        self._reviewing.timeout.connect(self._review)
        self.consent.edited.connect(self._reviewing.start)
        self._grid, self._terms, self._primer = QGridLayout(), column(), row(gap=24)
        self._grid.setSpacing(theme.GAP)
        for place in range(2):
            self._grid.setColumnStretch(place, 1)

        game = row(self.games, self.pitch, gap=theme.PAD, margin=10)
        game.setStretch(1, 1)
        fighters = column(
            row(heading("Fighters"), STRETCH, self.add),
            self._grid,
            6,
            self.consent,
            STRETCH,
            6,
            self._primer,
            margin=theme.PAD,
        )
        terms = column(
            row(heading("Terms"), STRETCH, label("House rules", 12, kind="muted"), self.presets),
            self._terms,
            STRETCH,
            gap=theme.GAP,
            margin=theme.PAD,
        )
        side = frame(column(scrolled(frame(terms)), gap=0), "panel")
        side.setFixedWidth(370)
        foot = row(self.problem, self.start)
        foot.setStretch(0, 1)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        body = row(frame(column(scrolled(frame(fighters))), "panel"), side, gap=theme.GAP)
        page = column(frame(game, "panel"), body, foot, gap=10)
        page.setStretch(1, 1)
        self.setLayout(page)
        self.games.set_text(desk.match.game.key if desk.is_open else KEYS[0])
        self._choose_game()

    def _choose_game(self) -> None:
        self.game = game = game_named(self.games.text())
        self.pitch.setText(f"{game.pitch} {game.credit}.")
        self.start.setText(game.start_label)
        self.problem.clear()
        typed = [(entrant.name.text(), entrant.colour.text()) for entrant in self.entrants]
        while self.entrants:
            self._remove(self.entrants[-1])
        for place in range(game.usual_fighters):
            entrant = self._add()
            if game.usual_fighters > 2:
                entrant.team.set_text(TEAMS[place * 2 // game.usual_fighters])
        for entrant, (name, colour) in zip(self.entrants, typed, strict=False):
            entrant.name.set_text(name)
            entrant.colour.set_text(colour)
            if known := self._desk.store.roster.named(name):
                entrant.pick(known)
        empty(self._terms)
        keys = [key for key, field in fields_of(game.options_type).items() if field.origin != "house"]
        self.options = OptionsForm(game.options_type(), keys)
        self.options.edited.connect(self.consent.edited)
        self._terms.addWidget(self.options)
        self.presets.list_for(game)
        self.refresh()
        self.setFocus()
        empty(self._primer)
        for title, text in game.primer.items():
            self._primer.addLayout(column(heading(title), label(text, 12, kind="muted", wrap=True), STRETCH, gap=3), 1)

    def refresh(self) -> None:
        shown = self.presets.pairs()
        self.presets.list_for(self.game, self.presets.text())
        if self.presets.pairs() != shown:
            self._load_preset()
        for entrant in self.entrants:
            entrant.refresh()
        self.setFocusProxy(self.entrants[0])
        self._reviewing.start()

    def _load_preset(self) -> None:
        self.options.load(self.presets.pairs())
        self._reviewing.start()

    def _add(self) -> Entrant:
        colour = free_colour({entrant.colour.text() for entrant in self.entrants})
        entrant = Entrant(self._desk, self.game, colour, [], removable=True)
        entrant.removed.connect(self._remove)
        entrant.edited.connect(self._reviewing.start)
        self.entrants.append(entrant)
        self._arrange()
        return entrant

    def _add_and_focus(self) -> None:
        self._add().setFocus()

    def _remove(self, entrant: Entrant) -> None:
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self.entrants.remove(entrant)
        self._grid.removeWidget(entrant)
        discard(entrant)
        self._arrange()

    def _arrange(self) -> None:
        for place, entrant in enumerate(self.entrants):
            self._grid.addWidget(entrant, place // 2, place % 2)
            entrant.remove.setVisible(len(self.entrants) > 2)
        self._reviewing.start()
        self.add.setVisible(len(self.entrants) < self.game.most_fighters)

    def _review(self) -> None:
        try:
            match: Match | None = self._match()
        except RingsideError:
            match = None
        self.consent.describe(match)

    def _start(self) -> None:
        if not self.consent.entry.add():  # a limit that was typed and not yet added still counts
            return
        try:
            match = self._match(focus_problem=True)
            if len(match.state.teams()) < 2:
                raise Illegal("Put the fighters on at least two teams.")
        except RingsideError as error:
            self.problem.setText(str(error))
            return
        self.problem.clear()
        for entrant in self.entrants:
            entrant.remember()
        self._desk.begin(match)
        self._desk.send("!start")

    def _match(self, focus_problem: bool = False) -> Match:
        """The line-up is entered twice: to learn what must be agreed, and then as agreed."""
        try:
            self.consent.ask(self.game.agreements(self._lineup(lambda seat: {}, focus_problem).state))
        except RingsideError:
            self.consent.ask([])
            raise
        match = self._lineup(self.consent.pairs, focus_problem)
        players = self._desk.store.roster.table_limits(fighter.id for fighter in match.state.fighters)
        match.add_limits((*players, *self.consent.limits))
        return match

    def _lineup(self, agreed: Callable[[int], dict[str, str]], focus_problem: bool) -> Match:
        pairs = self.presets.pairs() | self.options.pairs()
        match = Match(self.game, updated(self.game.options_type(), pairs.items(), "option"))
        for seat, entrant in enumerate(self.entrants):
            try:
                match.enter(entry_line("fighter", entrant.fighter_name(), entrant.pairs() | agreed(seat)))
            except RingsideError as error:
                if focus_problem:
                    entrant.setFocus()
                raise type(error)(f"{shortened(entrant.name.text())}: {error}".removeprefix(": ")) from None
        return match
