"""Game nights: each with its title, date, notes, tournaments and card."""

from collections.abc import Callable, Mapping, Sized
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from ringside.control.view import exported
from ringside.engine.match.match import Billing
from ringside.engine.model.discretion import is_discreet
from ringside.engine.model.text import counted
from ringside.storage.records.sessions import Session
from ringside.storage.records.tournament import Tournament
from ringside.storage.results.billing import Booking
from ringside.storage.results.ledger import ledger_of
from ringside.storage.session_file import export_session
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.pages.records.match_list import MatchList, MatchTools
from ringside.ui.pages.records.report_page import session_parts
from ringside.ui.pages.records.tournament_form import Draft, TournamentForm
from ringside.ui.pages.records.tournament_panel import TournamentPanel
from ringside.ui.widgets.base_page import BasePage, Control
from ringside.ui.widgets.basics import Button, MenuButton, add_action, heading, label
from ringside.ui.widgets.fields.editors import DayEntry, Entry, Prose
from ringside.ui.widgets.file_dialogs import choose_files, save_as
from ringside.ui.widgets.layouts import STRETCH, column, empty, pane, row, stretching
from ringside.ui.widgets.picker import Picker, two_lines


class _SessionList(Picker[Session]):
    matches: Mapping[str, Sized] = {}

    def identity(self, row: Session) -> str:
        return row.id

    def spoken(self, row: Session) -> str:
        return f"{row.name}, {self._detail(row)}"

    def paint_inside(self, painter: QPainter, box: QRectF, row: Session) -> None:
        two_lines(painter, box, row.name, self._detail(row))

    def _detail(self, row: Session) -> str:
        return f"{row.day} · {counted(len(self.matches.get(row.id, ())), 'match', 'matches')}"


class SessionsPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._sessions = context, context.store.sessions
        self.list = _SessionList("Sessions")
        self.title, self.day = Entry("Title", placeholder="Game night"), DayEntry("Date")
        self.notes = Prose("Private notes", "Private notes: never printed or exported.")
        self.problem = label(size=12, kind="problem")
        advice = "Nothing is on the card yet. Plan a match, or draw up a tournament."
        self.card = MatchList(context, "Card", advice, dated=False)
        self.tools, self.cups = MatchTools(context, self.card), TournamentPanel(context)
        self.new, self.summary = Button("New session", self._new, "primary"), Button("Report", self._report)
        self._form = column(margin=theme.PAD)
        self._shown = self._form_for = ""  # ids of sessions
        self._lay_out()
        self.list.picked.connect(self._load)
        self.tools.changed.connect(self.refresh)
        self.cups.changed.connect(self.refresh)
        self.cups.edit_wanted.connect(self._open_form)
        context.catalogue.changed.connect(self._list)
        for editor in (self.title, self.day, self.notes):
            editor.edited.connect(self._edited)

    def controls(self) -> dict[Control, QWidget]:
        return {Control.NEW: self.new, Control.SUMMARY: self.summary}

    def _lay_out(self) -> None:
        self.notes.box.setMinimumHeight(46)
        self.notes.setFixedHeight(46)
        side = pane(column(row(self.new, Button("Import…", self._import), STRETCH), self.list, margin=10), 240)
        top = stretching(row(self.title, self.day, self.summary, MenuButton("Session", self._list_actions)), 0)
        plan = Button("Plan a match", self._plan, help="Or enter one that was played elsewhere.")
        making = row(self.notes, plan, Button("Tournament…", self._open_form))
        making.setAlignment(Qt.AlignmentFlag.AlignRight)
        actions = row(6, heading("Card"), STRETCH, self.tools)
        self._form_pane, self._cup_pane = pane(self._form), pane(column(self.cups, margin=theme.PAD))
        self._card_pane = pane(column(actions, self.card, margin=10, gap=4))
        main = column(pane(column(top, self.problem, stretching(making, 0), margin=10)), gap=10)
        for part, share in ((self._form_pane, 5), (self._cup_pane, 3), (self._card_pane, 2)):
            main.addWidget(part, share)
        self.setLayout(stretching(row(side, main, gap=theme.GAP), 1))
        self.notes.setHidden(is_discreet())

    @property
    def session(self) -> Session:
        assert self.list.current
        return self._sessions.by_id[self.list.current.id]

    def present(self, session_id: str) -> None:
        self.list.show_rows(self._sessions.latest_first(), session_id)

    def typed(self) -> tuple[str, Draft | None]:
        if self._form_for:
            return self._form_for, self._open.draft()
        return self._shown, None

    def retype(self, typed: tuple[str, Draft | None]) -> None:
        session_id, draft = typed
        self.present(session_id)
        self._list()
        if draft:
            self._open_form(draft.old)
            self._open.take_back(draft)

    def refresh(self) -> None:
        if not self._sessions.by_id:
            self._sessions.tonight()
        self._context.catalogue.refresh()
        self._list()

    def _list(self, cup_id: str = "") -> None:
        self.list.matches = ledger_of(self._context.store).results.by_session
        self.list.show_rows(self._sessions.latest_first())
        if self.list.current:
            self._load(cup_id)

    def _load(self, cup_id: str = "") -> None:
        session, ledger = self.session, ledger_of(self._context.store)
        for editor, text in ((self.title, session.title), (self.day, str(session.day)), (self.notes, session.notes)):
            if not editor.hasFocus() or self._shown != session.id:  # or it would move the cursor of someone typing
                editor.set_text(text)
        self._shown = session.id
        self.problem.hide()
        self.card.show_matches(ledger, ledger.card(session))
        self.tools.refresh()
        brackets, drawing_up = ledger.brackets_open_at(session), self._form_for == session.id
        self.cups.show_brackets(session.id, brackets, cup_id)
        self._form_pane.setVisible(drawing_up)
        self._cup_pane.setVisible(bool(brackets) and not drawing_up)
        self._card_pane.setVisible(not drawing_up)

    def _edited(self) -> None:
        session = self.session
        self._sessions.put(
            replace(session, title=self.title.text(), day=self.day.day() or session.day, notes=self.notes.text())
        )
        self.problem.setText(self.day.problem)
        self.problem.setVisible(bool(self.day.problem))
        self.list.show_rows(self._sessions.latest_first())

    def _new(self) -> None:
        self.present(self._sessions.new().id)
        self.refresh()
        self.title.setFocus()

    def _import(self) -> None:
        self._context.navigator.files_given.emit(choose_files(self, "Import a session", "Sessions (*.json)"))

    def _plan(self) -> None:
        self._context.navigator.go(Page.NEW, Booking(Billing(self.session.id)))

    def _report(self) -> None:
        parts = partial(session_parts, self._context.store, self.session.id)
        self._context.navigator.go(Page.REPORT, "Session report", parts)

    def _open_form(self, cup: Tournament | None = None) -> None:
        begun = cup is not None and cup.id in ledger_of(self._context.store).results.by_tournament
        empty(self._form)
        self._open = form = TournamentForm(self._context, cup, begun)
        self._form.addWidget(form)
        form.finished.connect(self._close_form)
        self._form_for = self.session.id
        self._load()
        form.setFocus()

    def _close_form(self, cup: Tournament | None) -> None:
        if cup:
            self._sessions.put_tournament(cup, self._form_for)
        self._form_for = ""
        empty(self._form)
        self._list(cup.id if cup else "")

    def _list_actions(self, menu: QMenu) -> None:
        add_action(menu, "Export…", self._export)
        add_action(menu, "Delete", partial(self._delete, self.session))

    def _export(self) -> None:
        content = partial(export_session, self._context.store, self.session, exported)
        self._context.navigator.tell(save_as(self, f"session-{self.session.day}.json", "Sessions (*.json)", content))

    def _delete(self, session: Session) -> None:
        ledger = ledger_of(self._context.store)
        self._sessions.delete(session)
        for cup in session.tournaments:  # one that was carried on belongs to the later night too
            nights = (each.billing.session for each in ledger.results.by_tournament.get(cup.id, ()))
            if heir := next((each for each in nights if each in self._sessions.by_id), None):
                self._sessions.put_tournament(cup, heir)
        self.refresh()
        undo: dict[str, Callable[[], object]] = {"Undo": partial(self._bring_back, session)}
        self._context.navigator.tell(f"{session.name} is deleted. Its matches stay under Matches.", undo)

    def _bring_back(self, session: Session) -> None:
        cups = tuple(self._sessions.tournament(cup.id) or cup for cup in session.tournaments)
        for cup in cups:
            self._sessions.remove_tournament(cup)
        self.present(self._sessions.put(replace(session, tournaments=cups)).id)
        self.refresh()
