"""Standings for each game, and the combat ranks that the GM awards."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ringside.engine.game.game import methods_of
from ringside.games import KEYS, game_named, game_titles
from ringside.reports.records import LEAGUE_HEAD, league_row, league_table
from ringside.storage.records.league import Standing, record, standings
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.pages.records.awards import AwardsForm
from ringside.ui.pages.records.days import Days
from ringside.ui.widgets.base_page import BasePage, Control
from ringside.ui.widgets.basics import Button, Elided, heading, label
from ringside.ui.widgets.fields.editors import Dropdown, Toggles
from ringside.ui.widgets.layouts import STRETCH, column, empty, pane, row, scrolling_pane, stretching
from ringside.ui.widgets.paint import write
from ringside.ui.widgets.picker import Picker

SHARES = (30, 7, 7, 8, 8, 11, 10, 24)
MOST_LISTED = 12


def _cells(painter: QPainter, box: QRectF, cells: Sequence[str], head: bool = False) -> None:
    x = box.left()
    for place, (cell, share) in enumerate(zip(cells, SHARES, strict=True)):
        width = box.width() * share / sum(SHARES)
        write(
            painter,
            QRectF(x, box.top(), width - 6, box.height()),
            cell,
            12 if head else 13,
            theme.MUTED if head else theme.TEXT,
            not place,
        )
        x += width


class _Head(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            _cells(painter, QRectF(self.rect()).adjusted(10, 0, -10, 0), LEAGUE_HEAD, head=True)


class _Table(Picker[tuple[Standing, tuple[str, ...]]]):
    ROW_HEIGHT = 36

    def identity(self, row: tuple[Standing, tuple[str, ...]]) -> str:
        return row[0].seat.key

    def spoken(self, row: tuple[Standing, tuple[str, ...]]) -> str:
        return f"{row[1][0]}: {row[0].record}"

    def paint_inside(self, painter: QPainter, box: QRectF, row: tuple[Standing, tuple[str, ...]]) -> None:
        _cells(painter, box, row[1])


class LeaguePage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.games = Toggles("Game", game_titles())
        self.games.set_text(context.controller.match.game.info.key if context.controller.is_open else KEYS[0])
        self.session, self.days = Dropdown("Session", {}), Days()
        self.table = _Table(
            "Standings",
            "No results here yet. Finish a match, and its fighters appear.\nExhibitions and matches with no "
            "result do not count.",
        )
        self.summary = Button("Print…", self._print)
        self.problem = label(size=12, kind="problem", wrap=True)
        self._detail, self.awards = column(gap=4), AwardsForm(context)
        head = _Head()
        head.setFixedHeight(24)
        side = scrolling_pane(column(self._detail, self.awards, STRETCH, margin=theme.PAD), 340)
        tools = pane(row(self.games, STRETCH, self.session, self.days, self.summary, margin=10))
        self.setLayout(
            stretching(
                column(
                    tools,
                    row(pane(column(self.problem, head, self.table, gap=0, margin=10)), side, gap=theme.GAP),
                    gap=10,
                ),
                1,
            )
        )
        for editor in (self.games, self.session, self.days):
            editor.edited.connect(self._rank)
        self.table.picked.connect(self._describe)
        context.catalogue.changed.connect(self._rank)

    def controls(self) -> dict[Control, QWidget]:
        return {Control.SUMMARY: self.summary}

    def game_shown(self) -> str:
        return self.games.text()

    def refresh(self) -> None:
        chosen, sessions = self.session.text(), self._context.store.sessions.latest_first()
        self.session.offer([("", "Every session"), *((each.id, f"{each.day} {each.name}") for each in sessions)])
        self.session.set_text(chosen)
        self._context.catalogue.refresh()
        self._rank()

    def _rank(self) -> None:
        game, session = game_named(self.games.text()), self.session.text()
        played = [
            each
            for each in self._context.catalogue.headers
            if each.game == game.info.key and session in ("", each.billing.session)
        ]
        lines = standings(self.days.within(played))
        self.table.show_rows([(each, league_row(game, place, each)) for place, each in enumerate(lines, 1)])
        self.problem.setText(self.days.problem)
        self.problem.setVisible(bool(self.days.problem))
        self.summary.setEnabled(bool(lines))
        self._describe()

    def _describe(self) -> None:
        empty(self._detail)
        game, standing = game_named(self.games.text()), self.table.current and self.table.current[0]
        self.awards.show_fighter(game, standing.seat.id if standing else "")
        if not standing:
            self._detail.addWidget(label("Choose a fighter to see them head to head.", kind="muted", wrap=True))
            return
        names = {each.seat.key: each.seat.name for each, _ in self.table.rows}
        rivals = sorted(standing.against.items(), key=lambda pair: -len(pair[1]))[:MOST_LISTED]
        self._detail.addLayout(
            column(Elided(standing.seat.name, 16, True), label(standing.record, kind="muted"), gap=0)
        )
        for title, lines in (
            ("Head to head", [(names[key], record(outcomes)) for key, outcomes in rivals]),
            (
                "Ways of winning",
                [(methods_of(game).get(way, way), str(times)) for way, times in standing.ways.most_common()],
            ),
        ):
            if lines:
                self._detail.addLayout(column(8, heading(title)))
            for name, figures in lines:
                self._detail.addLayout(stretching(row(Elided(name), label(figures, kind="muted")), 0))

    def _print(self) -> None:
        session = self._context.store.sessions.by_id.get(self.session.text())
        period = f"{session.name}, {session.day}" if session else self.days.title
        lines = [standing for standing, _ in self.table.rows]
        self._context.navigator.go(
            Page.REPORT, "League table", [league_table(game_named(self.games.text()), period, lines)]
        )
