"""One game's standings, with the chosen fighter beside them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from ringside.engine.model.text import fold
from ringside.games import KEYS, game_named
from ringside.reports.records.league import league_report
from ringside.reports.typeset import Printable
from ringside.storage.results.career import rivals_of
from ringside.storage.results.league import standings
from ringside.storage.results.league_rows import LeagueRow, league_rows
from ringside.storage.results.ledger import ledger_of
from ringside.storage.results.ratings import Division, division_of
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.pages.careers.awards import AwardsForm
from ringside.ui.pages.careers.career_tables import rivals_table
from ringside.ui.pages.records.days import Days
from ringside.ui.stage.bracket_art import paint_team
from ringside.ui.widgets.basics import Button, Elided, heading, label
from ringside.ui.widgets.fields.editors import Dropdown, Toggles
from ringside.ui.widgets.layouts import STRETCH, column, pane, row, stretching
from ringside.ui.widgets.paint import CENTRE, rounded, width_of, write
from ringside.ui.widgets.table_view import Column, Table

SIDE, ROOM_FOR_SIDE = 330, 1080
_EMPTY = "No results here yet. Finish a match, and its fighters appear.\nExhibitions and stopped matches do not count."


class StandingsView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._game = context, KEYS[0]
        self.wanted = ""  # a fighter to choose at the next showing
        self.division = Toggles("Division", {each.name: each.value for each in Division})
        self.session, self.days = Dropdown("Session", {}), Days()
        self.problem = label(size=12, kind="problem", wrap=True)
        self._ranks: Column[LeagueRow] = Column(
            "Rank", lambda each: each.ranks_text, 62, key=lambda each: each.ranks or 0, figures=True
        )
        self.table = Table("Standings", self._columns(), lambda each: each.face.key, _EMPTY, 44)
        self.name, self.record = Elided(size=16, bold=True), label(size=12, kind="muted", wrap=True)
        self.career = Button("Career", self._open_career)
        self.rivals, self.awards = rivals_table(context), AwardsForm(context)
        who = column(stretching(row(self.name, self.career), 0), self.record, heading("Head to head"), self.rivals)
        self._detail = column(stretching(who, 3), self.awards, margin=theme.PAD)
        self._side = pane(stretching(self._detail, 0))
        filters = row(self.division, STRETCH, self.session, self.days)
        self._both = row(pane(column(filters, self.problem, self.table, gap=4, margin=10)), self._side, gap=theme.GAP)
        self.setLayout(self._both)
        for editor in (self.division, self.session, self.days):
            editor.edited.connect(self._rank)
        self.table.picked.connect(self._describe)
        self.table.opened.connect(self._open_career)
        self.awards.changed.connect(self._rank)

    def show_game(self, key: str) -> None:
        ledger = ledger_of(self._context.store)
        if key != self._game or not self.table.rows or self.wanted:
            latest = (
                [each for each in ledger.results.of_fighter(self.wanted) if each.game == key] if self.wanted else []
            )
            busiest = max(Division, key=lambda each: len(ledger.results.counted(key, each)))
            self.division.set_text((division_of(latest[-1]) if latest else busiest).name)
        self._game, chosen = key, self.session.text()
        sessions = ((each.id, f"{each.day} {each.name}") for each in reversed(ledger.sessions))
        self.session.offer([("", "Every session"), *sessions])
        self.session.set_text(chosen)
        self.division.setVisible(game_named(key).info.most_fighters > 2)
        self.table.leave_out(*([] if game_named(key).info.rank_key else [self._ranks]))
        self._rank()

    def print_table(self) -> None:
        session = self._context.store.sessions.by_id.get(self.session.text())
        period = f"{session.name}, {session.day}" if session else self.days.title
        parts = partial(
            _parts, self._context, self._game, Division[self.division.text()], period, list(self.table.rows)
        )
        self._context.navigator.go(Page.REPORT, "League table", parts)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow, tall window the fighter goes under the table."""
        under = self.width() < ROOM_FOR_SIDE and self.height() > 700
        direction = self._both.Direction
        self._both.setDirection(direction.TopToBottom if under else direction.LeftToRight)
        self._detail.setDirection(direction.LeftToRight if under else direction.TopToBottom)
        self._side.setMaximumSize(*((self.width(), 280) if under else (max(SIDE, self.width() // 5), self.height())))
        self._both.setStretch(0, 2)
        self._both.setStretch(1, 1)

    def _columns(self) -> list[Column[LeagueRow]]:
        def count(title: str, place: int, width: int) -> Column[LeagueRow]:
            return _figure(title, width, lambda each: each.standing.tally[place], optional=place == 2)

        return [
            Column("Place", lambda each: str(each.standing.place), 62, key=lambda each: each.standing.place),
            Column(
                "Fighter", lambda each: each.spoken_name, 150, 3, lambda each: fold(each.face.name), paint=self._face
            ),
            Column("Rating", lambda each: each.rating_text, 72, key=lambda each: each.rating, figures=True),
            self._ranks,
            count("Won", 0, 58),
            count("Lost", 1, 58),
            count("Drawn", 2, 70),
            _figure("Share", 68, lambda each: each.standing.share, "{:.0%}", optional=True),
            Column("Streak", lambda each: each.standing.streak, 76, 0, lambda each: each.form, True, optional=True),
            _figure("Best run", 82, lambda each: each.standing.best_run, optional=True),
            Column("Wins by", lambda each: each.ways_text, 150, 3, muted=True, optional=True),
        ]

    def _face(self, painter: QPainter, box: QRectF, each: LeagueRow) -> None:
        badge = width_of("Champion", 11, True) + 16
        room = box.width() - badge - 6 if each.titles else box.width()
        if room < 130:
            room = box.width()
        elif each.titles:
            left = box.left() + min(room, 40 + width_of(each.face.name, 13, True)) + 6
            rounded(painter, pill := QRectF(left, box.center().y() - 10, badge, 20), 10, theme.GOLD)
            write(painter, pill, "Champion", 11, theme.SOOT, True, CENTRE)
        paint_team(
            painter, box.adjusted(0, 0, room - box.width(), 0), [each.face], self._context.portrait, 32, theme.TEXT
        )

    def _rank(self) -> None:
        ledger, division, session = ledger_of(self._context.store), Division[self.division.text()], self.session.text()
        played = all_time = ledger.results.counted(self._game, division)
        if session:
            played = [each for each in played if each.billing.session == session]
        played = self.days.within(ledger.results, played)
        lines = ledger.results.standings(self._game, division) if played is all_time else standings(played)
        self.table.show_rows(league_rows(ledger, self._game, division, lines), self.wanted or None)
        self.wanted = ""
        self.problem.setText(self.days.problem)
        self.problem.setVisible(bool(self.days.problem))
        self._describe()

    def _describe(self) -> None:
        each = self.table.current
        self._side.setVisible(each is not None)
        if each:
            self.name.setText(each.face.name)
            ways = f"Wins by {each.ways_text}" if each.ways_text else ""
            self.record.setText(" · ".join(filter(None, (*each.titles, each.standing.record, ways))))
            self.career.setVisible(each.fighter is not None)
            self.rivals.show_rows(rivals_of(ledger_of(self._context.store), each.standing), or_first=False)
            self.awards.show_fighter(game_named(self._game), each.face.key)

    def _open_career(self) -> None:
        if (each := self.table.current) and each.fighter:
            self._context.navigator.go(Page.FIGHTERS, each.fighter)


def _figure(
    title: str, width: int, value: Callable[[LeagueRow], float], form: str = "{}", optional: bool = False
) -> Column[LeagueRow]:
    return Column(title, lambda each: form.format(value(each)), width, key=value, figures=True, optional=optional)


def _parts(context: Context, game: str, division: Division, period: str, rows: list[LeagueRow]) -> list[Printable]:
    return [league_report(ledger_of(context.store), game, division, period, rows, context.store.portraits.get)]
