"""The Balance page: how a line-up would go, and what would even it out."""

from collections import Counter
from functools import partial
from statistics import median_high

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar

from ringside.analysis.balance import Proposal, Search, search, title_of
from ringside.analysis.forecast_wording import accuracy, basis
from ringside.engine.game.game import methods_of
from ringside.engine.match.match import Billing, Match
from ringside.engine.model.state import DRAW
from ringside.engine.model.text import counted, shortened
from ringside.errors import Illegal, RingsideError
from ringside.games import KEYS
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.pages.balance.bars import Histogram, Shares
from ringside.ui.pages.records.results import team_names
from ringside.ui.pages.setup.lineup import LinedUp, Lineup
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.basics import Button, Elided, heading, label
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.layouts import STRETCH, column, empty, frame, pane, row, scrolling_pane, stretching
from ringside.ui.workers.forecast_pool import ForecastPool
from ringside.ui.workers.worker import Worker

PLAYOUTS = 1100  # at most, by when the charts are within the margin
MOST_WAYS = 8
SPLITS = {str(share): f"{share}/{100 - share}" for share in (30, 50, 70)}


class BalancePage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.lineup = lineup = Lineup(context, self)
        self.games = lineup.games
        self._match: Match | None = None
        self._pool, self._searcher = ForecastPool(self), Worker(self)
        self.wins, self.ways, self.lengths = Shares("Win rates"), Shares("Ways of winning"), Histogram("Match length")
        self.status, self.length = label(size=12, kind="muted", wrap=True), heading("Match length")
        self.progress, self.cancel = QProgressBar(textVisible=False), Button("Cancel", self._stop)
        self.progress.setAccessibleName("Progress")
        self.split = Toggles("First team's chance", SPLITS)
        self.split.set_text("50")
        self.seek = Button("Find set-ups", self._search, "primary")
        self._proposals = column(gap=4)
        self._redrawing = QTimer(self, singleShot=True, interval=100)
        self._lay_out()
        lineup.edited.connect(self._run)
        self._pool.refined.connect(self._refined)
        self._pool.finished.connect(self._stop)
        self._redrawing.timeout.connect(self._show)
        self._searcher.progressed.connect(self._searched)
        self._searcher.answered.connect(self._stop)
        lineup.choose_game(context.controller.match.game.info.key if context.controller.is_open else KEYS[0])

    def game_shown(self) -> str:
        return self.games.text()

    def _lay_out(self) -> None:
        lineup = self.lineup
        who = column(
            row(heading("Fighters"), STRETCH, lineup.add), lineup.grid, 6, lineup.terms, STRETCH, margin=theme.PAD
        )
        results = column(
            heading("Win rates"), self.wins, self.status, 6,
            heading("Make it"), row(self.split, STRETCH, self.seek), self._proposals, 6,
            heading("Ways of winning"), self.ways, 6,
            self.length, self.lengths,
            margin=theme.PAD,
        )  # fmt: skip
        results.setStretchFactor(self.lengths, 1)
        tools = pane(stretching(row(self.games, 20, self.progress, self.cancel, margin=10), 2))
        halves = row(scrolling_pane(who, 470), scrolling_pane(results), gap=theme.GAP)
        self.setLayout(stretching(column(tools, halves, gap=10), 1))

    def refresh(self) -> None:
        self.lineup.refresh()

    def typed(self) -> tuple[LinedUp, str]:
        return self.lineup.typed(), self.split.text()

    def retype(self, typed: tuple[LinedUp, str]) -> None:
        lineup, split = typed
        self.lineup.retype(lineup)
        self.split.set_text(split)
        self._run()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()
        self._pool.release()
        self._searcher.release()

    def _run(self) -> None:
        self._stop()
        empty(self._proposals)
        try:
            self._match = match = self.lineup.match(stand_ins=True)
            if len(match.state.teams()) < 2:
                raise Illegal("Put the fighters on at least two teams.")
        except RingsideError as error:
            self._match = None
            self.status.setText(str(error))
        else:
            self.status.setText("Playing it out…")
            self._pool.start(match.game, match.state, match.limits, wants_playouts=True)
            self._advance(0)
        self.seek.setEnabled(self._match is not None)
        for chart in (self.wins, self.ways):
            chart.show_rows([])
        self.lengths.show_counts(Counter())
        self.length.setText("Match length".upper())

    def _stop(self) -> None:
        self._pool.cancel()
        self._searcher.cancel()
        self.progress.reset()
        self.cancel.setEnabled(False)

    def _advance(self, done: float) -> None:
        self.progress.setValue(round(100 * done))
        self.cancel.setEnabled(True)

    def _refined(self) -> None:
        self._advance(min(1, self._pool.tally.matches / PLAYOUTS))
        if not self._redrawing.isActive():
            self._redrawing.start()

    def _show(self) -> None:
        if not self._match or not (found := self._pool.forecast):
            return
        game, tally = self._match.game, self._pool.tally
        teams = list(zip(team_names(self._match), self._match.state.teams(), strict=True))
        rows = [(name, found.chances[team[0].seat], team[0].colour) for name, team in teams]
        others = {"Drawn": tally.ways[None, DRAW], "Stalled": tally.stalled}
        rows += ((title, times / tally.matches, theme.FAINT) for title, times in others.items() if times)
        self.wins.show_rows(rows)
        # Playouts give only how a team's wins divide, so that its ways add up to its rate above.
        ways = [
            (f"{shortened(name, 20)}, by {title}", found.chances[seat] * times / tally.wins[seat], team[0].colour)
            for name, team in teams
            for method, title in methods_of(game).items()
            if (times := tally.ways[seat := team[0].seat, method])
        ]
        self.ways.show_rows(sorted(ways, key=lambda way: -way[1])[:MOST_WAYS])
        self.lengths.show_counts(tally.lengths)
        if tally.lengths:
            middle = counted(median_high(tally.lengths.elements()), game.info.round_name.lower())
            self.length.setText(f"Match length: half end within {middle}".upper())
        self.status.setText(basis(game, found))

    def _search(self) -> None:
        assert self._match
        self._stop()
        empty(self._proposals)
        self._advance(0)
        self._searcher.ask(
            search, self._match.game, self._match.state, self._match.limits, int(self.split.text()) / 100
        )

    def _searched(self, found: Search) -> None:
        self._advance(found.done)
        assert self._match
        for proposal in found.closest:
            title = title_of(self._match.game, self._match.state, proposal)
            figure = f"{proposal.chance:.0%} {'exactly' if proposal.forecast.exact else accuracy(proposal.forecast)}"
            start = Button("Start", partial(self._start, proposal))
            start.setAccessibleName(f"Start with {title}")
            line = row(4, Elided(title), label(figure, bold=True), start, margin=4)
            self._proposals.addWidget(frame(stretching(line, 1), "inset"))

    def _start(self, proposal: Proposal) -> None:
        """Whatever needs the opponent's agreement is left out, as it is at set-up until they give it."""
        assert self._match
        game, state = self._match.game, self._match.state
        match = self.lineup.match(
            lambda seat: game.rules.unagreed(state, seat) | proposal.sheets.get(seat, {}), stand_ins=True
        )
        match.billing = Billing(exhibition=any(each.spars or not each.name.text() for each in self.lineup.entrants))
        for entrant in self.lineup.entrants:
            entrant.remember()
        self._context.controller.begin(match)
