"""A session's tournaments as they stand, one at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from ringside.games import KEYS
from ringside.reports.terms import tournament_terms
from ringside.storage.records.tournament import Tournament
from ringside.storage.results.billing import bout_booking
from ringside.storage.results.bouts import Bout
from ringside.storage.results.bracket import Bracket, Placing
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.pages.records.booking import take_up
from ringside.ui.pages.records.bout_menu import BoutMenu
from ringside.ui.pages.records.bracket_view import BracketView
from ringside.ui.stage.bracket_art import paint_team
from ringside.ui.widgets.basics import Button, Elided, MenuButton, add_action, label, submenu
from ringside.ui.widgets.fields.editors import Dropdown
from ringside.ui.widgets.layouts import STRETCH, column, empty, frame, row, scrolled, stretching
from ringside.ui.widgets.table_parts import Column
from ringside.ui.widgets.table_view import Table

MOST_BOUTS_AT_ONCE = 45  # beyond that, a round robin shows a round at a time
_ROW = 34


class TournamentPanel(QWidget):
    changed = Signal()
    edit_wanted = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._session_id = context, ""
        self._brackets: dict[str, Bracket] = {}
        self.which, self.round = Dropdown("Tournament shown", {}), Dropdown("Round shown", {})
        self.headline, self.terms = Elided(size=16, bold=True), label(size=12, kind="muted", wrap=True)
        self.next = Button("Next bout", self._play_next, "primary")
        self._body = column(gap=theme.GAP)
        top = row(self.headline, self.which, self.round, self.next, MenuButton("Tournament", self._list_actions))
        self._area = scrolled(frame(column(self._body, STRETCH)))
        self.setLayout(stretching(column(stretching(top, 0), self.terms, self._area, gap=4), 2))
        self._view: BracketView | None = None
        self._area.installEventFilter(self)
        self.which.edited.connect(self._choose)
        self.round.edited.connect(self._draw)

    @property
    def drawn(self) -> Bracket:
        return self._brackets[self.which.text()]

    def show_brackets(self, session_id: str, brackets: list[Bracket], wanted: str = "") -> None:
        was = self.which.text() if session_id == self._session_id else ""
        self._session_id, self._brackets = session_id, {each.tournament.id: each for each in brackets}
        self.which.offer((key, each.tournament.name) for key, each in self._brackets.items())
        unfinished = next((key for key, each in self._brackets.items() if not each.finished), "")
        self.which.set_text(wanted or was or unfinished)
        self.which.setVisible(len(brackets) > 1)
        if not brackets:
            empty(self._body)
            self._view = None
        elif self.which.text() == was:
            self._draw()
        else:
            self._choose()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self._view:
            self._view.fit(self._room())
        return False

    def _room(self) -> QSize:
        return self._area.size() - QSize(self._area.verticalScrollBar().sizeHint().width() + 2, 0)

    def _choose(self) -> None:
        rounds = self.drawn.rounds
        self.round.offer((title, title) for title in rounds)
        self.round.set_text(next((title for title in rounds if any(bout.playable for bout in rounds[title])), ""))
        self._draw()

    def _draw(self) -> None:
        drawn, rounds = self.drawn, self.drawn.rounds
        self.headline.setText(drawn.outcome or drawn.tournament.name)
        self.terms.setText(" · ".join(filter(None, (tournament_terms(drawn.tournament), drawn.tie_break))))
        self.next.setVisible(self._next_bout() is not None)
        by_round = bool(drawn.table) and len(drawn.bouts) > MOST_BOUTS_AT_ONCE
        self.round.setVisible(by_round)
        if by_round:
            rounds = {self.round.text(): rounds[self.round.text()]}
        empty(self._body)
        self._view = view = BracketView(drawn, rounds, self._context.portrait, self._menus().fill)
        view.setEnabled(drawn.tournament.game in KEYS)
        view.fit(self._room())
        self._body.addWidget(view)
        if drawn.table:
            self._body.insertWidget(0 if drawn.finished else 1, self._placings(drawn.table))

    def _placings(self, placings: list[Placing]) -> QWidget:
        def paint(painter: QPainter, box: QRectF, each: Placing) -> None:
            ink = theme.MUTED if each.side.withdrawn else theme.TEXT
            paint_team(painter, box, each.side.faces, self._context.portrait, 26, ink)

        columns: list[Column[Placing]] = [
            Column("Place", lambda each: str(each.place), 62, key=lambda each: each.place),
            Column("Entrant", lambda each: each.side.name, 140, 1, paint=paint),
            Column("Status", _status, 84, muted=True, optional=True),
            Column("Won", lambda each: str(each.won), 60, key=lambda each: each.won, figures=True),
            Column("Lost", lambda each: str(each.lost), 60, key=lambda each: each.lost, figures=True),
            Column("Drawn", lambda each: str(each.drawn), 70, key=lambda each: each.drawn, figures=True),
            Column("Points", lambda each: f"{each.points:g}", 70, key=lambda each: each.points, figures=True),
        ]
        table = Table("Tournament table", columns, lambda each: each.side.seed, row_height=_ROW)
        table.show_rows(placings, or_first=False)
        table.setFixedHeight(30 + _ROW * len(placings))
        table.setMaximumWidth(900)
        return table

    def _menus(self) -> BoutMenu:
        return BoutMenu(self._context, self.drawn, self._session_id, self.changed.emit)

    def _next_bout(self) -> Bout | None:
        return next((bout for bout in self.drawn.bouts if bout.playable and self.drawn.tournament.game in KEYS), None)

    def _play_next(self) -> None:
        if bout := self._next_bout():
            take_up(self._context, bout_booking(self.drawn, bout, self._session_id))

    def _list_actions(self, menu: QMenu) -> None:
        cup = self.drawn.tournament
        add_action(menu, "Change the name or terms…", partial(self.edit_wanted.emit, cup), cup.game in KEYS)
        entrants = submenu(menu, "Entrants")
        for side in self.drawn.sides:
            self._menus().offer_withdrawal(side, entrants)
        entrants.setEnabled(not entrants.isEmpty())
        add_action(menu, "Remove the tournament", partial(self._remove, cup))

    def _remove(self, cup: Tournament) -> None:
        sessions = self._context.store.sessions
        if host := sessions.host_of(cup):
            sessions.remove_tournament(cup)
            self.changed.emit()
            undo: dict[str, Callable[[], object]] = {"Undo": partial(self._bring_back, cup, host.id)}
            self._context.navigator.tell(f"{cup.name} is removed. Its matches stay on their cards.", undo)

    def _bring_back(self, cup: Tournament, session_id: str) -> None:
        self._context.store.sessions.put_tournament(cup, session_id)
        self.changed.emit()


def _status(placing: Placing) -> str:
    return "Withdrew" if placing.side.withdrawn else ""
