"""A new match: the game, its fighters and the terms."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QMenu

from ringside.control.questions import Subject
from ringside.engine.match.match import Billing, Match
from ringside.engine.model.command import Command
from ringside.engine.model.state import State
from ringside.errors import Illegal, RingsideError
from ringside.games import KEYS
from ringside.storage.results.billing import Booking
from ringside.storage.roster.limits_file import LimitsUnreadable
from ringside.storage.roster.seating import Namesake
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.pages.records.booking import on_roster
from ringside.ui.pages.records.booking_bar import BookingBar
from ringside.ui.pages.records.results import fill_results, result_command, team_names
from ringside.ui.pages.setup.consent import Consented, ConsentPanel
from ringside.ui.pages.setup.entrant import TEAMS
from ringside.ui.pages.setup.fitted_scroll import FittedScroll
from ringside.ui.pages.setup.lineup import LinedUp, Lineup
from ringside.ui.pages.setup.poster import Poster
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.basics import Button, Elided, MenuButton, announce, heading, label, tip
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.layouts import STRETCH, column, empty, frame, pane, row, scrolling_pane, stretching
lazy from ringside.analysis.forecast_wording import accuracy, basis
lazy from ringside.ui.advice.chance_graph import spoken_chances
lazy from ringside.ui.workers.forecast_pool import ForecastPool

LEAST_SIDE, MOST_SIDE = 316, 560  # the terms, beside the fighters


class SetupPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.lineup = lineup = Lineup(context, self)
        self.games, self.entrants = lineup.games, lineup.entrants
        self.pitch, self.problem, self.forecast = (
            label(kind="muted", wrap=True),
            label(kind="problem", wrap=True),
            Elided(kind="muted"),
        )
        self.consent, self._primer = ConsentPanel(context.store), row(gap=24)
        self.poster = Poster()
        self.exhibition = Toggles("Billing", {"on": "Exhibition"}, several=True)
        tip(self.exhibition, "No record or league table counts an exhibition.")
        self.booking = BookingBar(context)
        self.start = Button("", self._start, "primary")
        self._pool: ForecastPool | None = None
        self._own_terms: dict[str, str] | None = None
        self._foreseen: State | None = None
        self._sparring = self._unanswered = False
        self._lay_out()
        self.booking.unbooked.connect(self.present)
        lineup.game_chosen.connect(self._describe_game)
        lineup.edited.connect(self._review)
        self.consent.edited.connect(self._review)
        self.consent.identified.connect(self._identify)
        lineup.choose_game(context.controller.match.game.info.key if context.controller.is_open else KEYS[0])
        self.present()

    def game_shown(self) -> str:
        return self.games.text()

    def _lay_out(self) -> None:
        lineup = self.lineup
        fighters = column(
            stretching(row(heading("Fighters"), 8, self.forecast, lineup.add), 2),
            lineup.grid,
            self.poster,
            self._primer,
            margin=theme.PAD,
        )
        fighters.setStretchFactor(self.poster, 1)
        self._side = scrolling_pane(column(lineup.terms, STRETCH, margin=theme.PAD))
        body = stretching(row(scrolling_pane(fighters), self._side, gap=theme.GAP), 0)
        self._consent_pane = pane(column(FittedScroll(frame(column(self.consent, margin=theme.PAD)))))
        self.problem.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        foot = row(
            self.exhibition,
            self.problem,
            MenuButton("Played elsewhere", self._list_results),
            Button("Add to the card", self._plan, help="Keep it for later in the session."),
            Button(
                "Agree terms first", self._begin, help="Go through the terms, the limits and the safety cards together."
            ),
            self.start,
        )
        self.setLayout(
            stretching(
                column(
                    pane(stretching(row(self.games, self.pitch, gap=theme.PAD, margin=10), 1)),
                    body,
                    self._consent_pane,
                    self.booking,
                    stretching(foot, 2),
                    gap=10,
                ),
                1,
            )
        )

    def present(self, booking: Booking | None = None) -> None:
        """Set up a match for a certain session, a bout of a tournament or a title."""
        booking = booking or Booking()
        if self._own_terms is not None:  # a tournament's terms are for its bouts alone
            self.lineup.load_terms(self._own_terms)
            self._own_terms = None
        if booking.game:
            self.lineup.choose_game(booking.game)
            self.lineup.seat([on_roster(self._context.store.roster, team) for team in booking.teams])
            self._add_challengers(booking)
            self.exhibition.set_text("")
        if booking.terms is not None:
            self._own_terms = self.lineup.term_pairs()
            self.lineup.load_terms(booking.terms)
        self.booking.show_billing(booking.billing)

    def _add_challengers(self, booking: Booking) -> None:
        size = len(booking.teams[0]) if booking.teams else booking.team_size
        for team in TEAMS[len(booking.teams) : 2]:
            for _ in range(size):
                self.lineup.add_entrant().team.set_text(team if size > 1 else "")

    def refresh(self) -> None:
        self.lineup.refresh()
        self.booking.show_game(self.games.text())

    def typed(self) -> tuple[LinedUp, Consented, Billing, str]:
        return self.lineup.typed(), self.consent.typed(), self.booking.billing, self.exhibition.text()

    def retype(self, typed: tuple[LinedUp, Consented, Billing, str]) -> None:
        lineup, consent, billing, exhibition = typed
        self.lineup.retype(lineup)
        self.booking.show_billing(billing)
        self.consent.retype(consent)
        self._review()
        self.exhibition.set_text(exhibition)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.entrants[0].setFocus()

    def resizeEvent(self, event: QResizeEvent | None = None) -> None:
        if self.parentWidget():  # until then it has no style, and its parts are the wrong size
            needed = self.lineup.terms.minimumSize().width() + 2 * theme.PAD + theme.GAP
            side = max(LEAST_SIDE, needed, min(MOST_SIDE, round(self.width() * 0.28)))
            self._side.setFixedWidth(side)
            self.lineup.fit(self.width() - side - 2 * (theme.GAP + theme.PAD) - 2)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._pool:
            self._pool.release()

    def _describe_game(self) -> None:
        game = self.lineup.game
        self.pitch.setText(f"{game.info.pitch} {game.info.credit}.")
        self.start.setText(game.info.start_label)
        self.booking.show_game(game.info.key)
        self._own_terms = None
        self.problem.clear()
        self.resizeEvent()
        self.entrants[0].setFocus()
        empty(self._primer)
        for title, text in game.info.primer.items():
            self._primer.addLayout(column(heading(title), label(text, 12, kind="muted", wrap=True), STRETCH, gap=3), 1)

    def _review(self) -> None:
        try:
            match: Match | None = self._match()
        except RingsideError:
            match = None
        terms = match.game.presentation.terms(match.state) if match else []
        self.poster.bill(self.lineup.billed(), " · ".join(terms))
        if not self.consent.asked.questions and self._unanswered:
            self._unanswered = False
            self.problem.clear()
        if (sparring := any(entrant.spars for entrant in self.entrants)) != self._sparring:
            self._sparring = sparring
            self.exhibition.set_text("on" if sparring else "")
        self._foresee(match if match and len(match.state.teams()) > 1 and self.isVisible() else None)

    def _foresee(self, match: Match | None) -> None:
        self.forecast.setText("")
        if self._pool:
            self._pool.cancel()
        if match and self._context.store.settings.odds:
            if not self._pool:
                self._pool = ForecastPool(self)
                self._pool.refined.connect(self._show_forecast)
            self._foreseen = match.state
            self._pool.start(match.game, match.state, match.limits)

    def _show_forecast(self) -> None:
        if self._pool and self._foreseen and (found := self._pool.forecast) and found.margin < 0.1:
            self.forecast.setText(f"Forecast: {spoken_chances(self._foreseen, found.chances)} ({accuracy(found)})")
            tip(self.forecast, basis(self.lineup.game, found))

    def _list_results(self, menu: QMenu) -> None:
        if match := self._checked():
            fill_results(
                menu,
                match.game,
                team_names(match),
                lambda team, method: self._plan(result_command(match, team, method)),
            )

    def _plan(self, *commands: Command) -> None:
        if match := self._taken():
            for command in commands:
                match.enter(command)
            self._context.controller.book(match)
            self._context.navigator.go(Page.SESSIONS, match.billing.session)

    def _begin(self) -> None:
        """Whatever is still open is asked at the table, before the bell."""
        if match := self._taken():
            self._context.controller.begin(match)

    def _start(self) -> None:
        if match := self._taken(all_answered=True):
            self._context.controller.begin(match)
            self._context.controller.command(Command("start"))

    def _taken(self, all_answered: bool = False) -> Match | None:
        if match := self._checked(all_answered):
            for entrant in self.entrants:
                entrant.remember(asked=True)
            self.present()
            self.consent.forget_replies()
        return match

    def _checked(self, all_answered: bool = False) -> Match | None:
        """Who is playing must always be known. The other questions can wait for the table."""
        if not self.consent.entry.add():  # a limit that was typed and not yet added still counts
            return None
        try:
            match = self._match(focus=True)
            if len(match.state.teams()) < 2:
                raise Illegal("Put the fighters on at least two teams.")
            match.billing = self.booking.billing_for(match, self.exhibition.text() == "on")
            if any(all_answered or each.subject is Subject.NEAR_MISS for each in self.consent.asked.questions):
                self._unanswered = True
                self.consent.asked.point_out()
                raise Illegal("The table has a question to answer first.")
        except RingsideError as error:
            self.problem.setText(str(error))
            announce(self, str(error))
            return None
        self.problem.clear()
        return match

    def _identify(self, seat: int, namesake: Namesake) -> None:
        self.entrants[seat].become(namesake)

    def _match(self, focus: bool = False) -> Match:
        try:
            return self.consent.agreed(lambda sheets: self.lineup.match(lambda seat: sheets.get(seat, {}), focus=focus))
        except LimitsUnreadable as error:
            self.consent.wait(str(error))
            raise
        except RingsideError:
            self.consent.wait()
            raise
