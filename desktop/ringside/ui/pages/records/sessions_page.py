"""Game nights: each with its title, date, notes and card."""

from collections import Counter
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from ringside.control.view import exported
from ringside.engine.match.match import Billing
from ringside.engine.model.discretion import is_discreet
from ringside.engine.model.text import counted
from ringside.reports.records import session_report
from ringside.storage.records.sessions import Session
from ringside.storage.records.tournament import Tournament
from ringside.storage.session_file import export_session
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.pages.records.bracket_view import BracketView
from ringside.ui.pages.records.match_list import MatchList, MatchTools
from ringside.ui.pages.records.tournament_form import TournamentForm
from ringside.ui.widgets.base_page import BasePage, Control
from ringside.ui.widgets.basics import Button, MenuButton, add_action, heading, label
from ringside.ui.widgets.fields.editors import DayEntry, Entry, Prose
from ringside.ui.widgets.file_dialogs import choose_files, save_as
from ringside.ui.widgets.layouts import STRETCH, column, empty, frame, pane, row, scrolled, stretching
from ringside.ui.widgets.picker import Picker, two_lines


class _SessionList(Picker[Session]):
    matches: Counter[str] = Counter()

    def identity(self, row: Session) -> str:
        return row.id

    def spoken(self, row: Session) -> str:
        return f"{row.name}, {row.day}"

    def paint_inside(self, painter: QPainter, box: QRectF, row: Session) -> None:
        two_lines(painter, box, row.name, f"{row.day} · {counted(self.matches[row.id], 'match', 'matches')}")


class SessionsPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._sessions = context, context.store.sessions
        self.list = _SessionList("Sessions")
        self.title, self.day = Entry("Title", placeholder="Game night"), DayEntry("Date")
        self.notes = Prose("Private notes", "Private notes: never printed or exported.")
        self.problem = label(size=12, kind="problem")
        self.card = MatchList("Card", "Nothing is on the card yet. Plan a match, or draw up a tournament.")
        self.tools = MatchTools(context, self.card)
        self.new, self.summary = Button("New session", self._new, "primary"), Button("Report", self._report)
        self.tournament = Button("Tournament…", self._draw_up)
        self._cup = column()
        self._cup_area = scrolled(frame(self._cup))
        self._lay_out()
        self.list.picked.connect(self._load)
        self.tools.changed.connect(self.refresh)
        context.catalogue.changed.connect(self._list)
        for editor in (self.title, self.day, self.notes):
            editor.edited.connect(self._edited)

    def controls(self) -> dict[Control, QWidget]:
        return {Control.NEW: self.new, Control.SUMMARY: self.summary}

    def _lay_out(self) -> None:
        self.notes.setFixedHeight(70)
        side = pane(column(row(self.new, Button("Import…", self._import), STRETCH), self.list, margin=10), 250)
        top = stretching(row(self.title, self.day, self.summary, MenuButton("Session", self._list_actions)), 0)
        plan = Button("Plan a match", self._plan, help="Or enter one that was played elsewhere.")
        main = column(
            top,
            self.problem,
            self.notes,
            self._cup_area,
            row(heading("Card"), 8, plan, self.tournament, STRETCH, self.tools),
            self.card,
            margin=theme.PAD,
        )
        main.setStretch(3, 5)
        main.setStretch(5, 2)
        self.setLayout(row(side, pane(main), gap=theme.GAP))
        self.notes.setHidden(is_discreet())

    @property
    def session(self) -> Session:
        assert self.list.current
        return self._sessions.by_id[self.list.current.id]

    def present(self, session_id: str) -> None:
        self.list.show_rows(self._sessions.latest_first(), session_id)

    def refresh(self) -> None:
        if not self._sessions.by_id:
            self._sessions.tonight()
        self._context.catalogue.refresh()
        self._list()

    def _list(self) -> None:
        self.list.matches = Counter(header.billing.session for header in self._context.catalogue.headers)
        self.list.show_rows(self._sessions.latest_first())
        if self.list.current:
            self._load()

    def _load(self) -> None:
        session = self.session
        card = session.card(self._context.catalogue.headers)
        for editor, text in ((self.title, session.title), (self.day, str(session.day)), (self.notes, session.notes)):
            editor.set_text(text)
        self.problem.hide()
        self.card.show_rows(card)
        self.tools.refresh()
        self.tournament.setVisible(not session.tournament)
        empty(self._cup)
        self._cup_area.setVisible(session.tournament is not None)
        if session.tournament:
            self._cup.addWidget(view := BracketView(self._context, session, card))
            view.changed.connect(self.refresh)

    def _edited(self) -> None:
        session = self.session
        self._sessions.put(
            replace(session, title=self.title.text(), day=self.day.day() or session.day, notes=self.notes.text())
        )
        self.problem.setText(self.day.problem)
        self.problem.setVisible(bool(self.day.problem))
        self.list.show_rows(self._sessions.latest_first())

    def _put(self, session: Session) -> None:
        self.present(self._sessions.put(session).id)
        self.refresh()

    def _new(self) -> None:
        self._put(self._sessions.new())
        self.title.setFocus()

    def _import(self) -> None:
        self._context.navigator.files_given.emit(choose_files(self, "Import a session", "Sessions (*.json)"))

    def _plan(self) -> None:
        self._context.navigator.go(Page.NEW, Billing(self.session.id))

    def _report(self) -> None:
        self._context.navigator.go(
            Page.REPORT,
            "Session report",
            session_report(self.session, self.session.card(self._context.catalogue.headers)),
        )

    def _draw_up(self) -> None:
        empty(self._cup)
        self._cup.addWidget(form := TournamentForm(self._context))
        form.finished.connect(self._drawn_up)
        self._cup_area.show()

    def _drawn_up(self, tournament: Tournament | None) -> None:
        self._put(replace(self.session, tournament=tournament))

    def _list_actions(self, menu: QMenu) -> None:
        session = self.session
        add_action(menu, "Export…", self._export)
        add_action(
            menu, "Remove the tournament", partial(self._remove_tournament, session), session.tournament is not None
        )
        add_action(menu, "Delete", partial(self._delete, session))

    def _export(self) -> None:
        content = partial(export_session, self._context.store, self.session, exported)
        self._context.navigator.tell(save_as(self, f"session-{self.session.day}.json", "Sessions (*.json)", content))

    def _remove_tournament(self, session: Session) -> None:
        self._drawn_up(None)
        self._context.navigator.tell(
            "The tournament is removed. Its matches stay on the card.", {"Undo": partial(self._put, session)}
        )

    def _delete(self, session: Session) -> None:
        self._sessions.delete(session)
        self.refresh()
        self._context.navigator.tell(
            f"{session.name} is deleted. Its matches stay under Matches.", {"Undo": partial(self._put, session)}
        )
