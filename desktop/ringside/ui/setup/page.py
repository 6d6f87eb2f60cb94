"""A new match: the game, its fighters and the terms."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from ringside.engine.fields import fields_of, updated
from ringside.engine.match import Match
from ringside.engine.shared.lineup import entry_line
from ringside.engine.state import free_colour
from ringside.errors import Illegal, RingsideError
from ringside.games import KEYS, game_named
from ringside.ui import theme
from ringside.ui.desk import Desk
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
        self._grid, self._terms, self._primer = QGridLayout(), column(), row(gap=24)
        self._grid.setSpacing(theme.GAP)
        for place in range(2):
            self._grid.setColumnStretch(place, 1)

        game = row(self.games, self.pitch, gap=theme.PAD, margin=10)
        game.setStretch(1, 1)
        fighters = column(
            row(heading("Fighters"), STRETCH, self.add), self._grid, STRETCH, 6, self._primer, margin=theme.PAD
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
            if known := self._desk.store.fighter_named(name):
                entrant.pick(known)
        empty(self._terms)
        keys = [key for key, field in fields_of(game.options_type).items() if field.origin != "house"]
        self.options = OptionsForm(game.options_type(), keys)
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
        self.setFocusProxy(self.entrants[0])

    def _load_preset(self) -> None:
        self.options.load(self.presets.pairs())

    def _add(self) -> Entrant:
        colour = free_colour({entrant.colour.text() for entrant in self.entrants})
        entrant = Entrant(self._desk.store, self.game, colour, [], removable=True)
        entrant.removed.connect(self._remove)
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
        self.add.setVisible(len(self.entrants) < self.game.most_fighters)

    def _start(self) -> None:
        try:
            match = self._match()
        except RingsideError as error:
            self.problem.setText(str(error))
            return
        self.problem.clear()
        for entrant in self.entrants:
            entrant.remember()
            entrant.roster.setEnabled(True)
        self._desk.begin(match)
        self._desk.send("!start")

    def _match(self) -> Match:
        match = Match(
            self.game,
            updated(self.game.options_type(), (self.presets.pairs() | self.options.pairs()).items(), "option"),
        )
        for entrant in self.entrants:
            try:
                match.enter(entry_line("fighter", entrant.fighter_name(), entrant.pairs()))
            except RingsideError:
                entrant.setFocus()
                raise
        if len(match.state.teams()) < 2:
            raise Illegal("Put the fighters on at least two teams.")
        return match
