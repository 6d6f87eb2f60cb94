"""Drawing up a tournament."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ringside.dice.pool import random_source
from ringside.engine.match.match import new_id
from ringside.engine.model.text import MAX_NAME, shortened
from ringside.games import game_named, game_titles
from ringside.storage.records.tournament import KINDS, MOST_ENTRANTS, Entrant, Tournament
from ringside.storage.roster.fighter import RosterFighter
from ringside.ui.context.context import Context
from ringside.ui.widgets.basics import Button, label
from ringside.ui.widgets.fields.editors import Dropdown, Toggles
from ringside.ui.widgets.flow import Flow
from ringside.ui.widgets.layouts import STRETCH, column, row


class TournamentForm(QWidget):
    finished = Signal(object)  # the tournament, or nothing

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._roster = context.store.roster
        self.kind, self.game = (
            Toggles("Kind", KINDS),
            Dropdown("Tournament's game", game_titles()),
        )
        self.size_of_teams = Toggles("Teams", {"1": "Singles", "2": "Pairs"})
        self.kind.set_text("knockout")
        self.size_of_teams.set_text("1")
        self._chosen: list[RosterFighter] = []
        self._chips = {
            each.id: Button(shortened(each.title), partial(self._toggle, each), "tag") for each in self._roster.active()
        }
        for chip in self._chips.values():
            chip.setCheckable(True)
        self.order, self.problem = label(kind="muted", wrap=True), label(kind="problem", wrap=True)
        buttons = (
            Button("Shuffle", self._shuffle),
            Button("Cancel", partial(self.finished.emit, None)),
            Button("Draw it up", self._finish, "primary"),
        )
        self.setLayout(
            column(
                row(self.kind, self.size_of_teams, self.game, STRETCH, *buttons),
                self.order,
                self.problem,
                Flow(self._chips.values()),
                STRETCH,
            )
        )
        self.size_of_teams.edited.connect(self._describe)
        self._describe()

    def _entrants(self) -> list[Entrant]:
        size = int(self.size_of_teams.text())
        teams = (self._chosen[first : first + size] for first in range(0, len(self._chosen), size))
        return [
            Entrant(" & ".join(shortened(each.title, MAX_NAME) for each in team), tuple(each.id for each in team))
            for team in teams
        ]

    def _toggle(self, fighter: RosterFighter) -> None:
        self._chosen.remove(fighter) if fighter in self._chosen else self._chosen.append(fighter)
        self._describe()

    def _shuffle(self) -> None:
        random_source().shuffle(self._chosen)
        self._describe()

    def _describe(self) -> None:
        advice = (
            "Click the fighters in order, top seed first."
            if self._chips
            else "Build some fighters under Fighters first."
        )
        self.order.setText(
            "   ".join(f"{seed}. {shortened(each.name, 40)}" for seed, each in enumerate(self._entrants(), 1)) or advice
        )
        self.problem.hide()

    def _finish(self) -> None:
        entrants, game, size = self._entrants(), game_named(self.game.text()), int(self.size_of_teams.text())
        if not 2 <= len(entrants) <= MOST_ENTRANTS:
            self.problem.setText(f"A tournament takes 2 to {MOST_ENTRANTS} entrants.")
        elif 2 * size > game.info.most_fighters or len(self._chosen) % size:
            self.problem.setText(
                "One fighter has no partner."
                if 2 * size <= game.info.most_fighters
                else f"{game.info.title} is for singles."
            )
        else:
            self.finished.emit(
                Tournament(
                    new_id()[:6],
                    "knockout" if self.kind.text() == "knockout" else "roundrobin",
                    game.info.key,
                    tuple(entrants),
                )
            )
        self.problem.show()
