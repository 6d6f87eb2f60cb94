"""Saved matches as a table, and what can be done with the chosen one."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from ringside.control.view import exported
from ringside.engine.match.match import Match
from ringside.engine.match.rematch import rematch
from ringside.engine.match.script import write_script
from ringside.engine.model.text import shortened
from ringside.engine.presentation.log import match_title
from ringside.games import game_title
from ringside.storage.erasing import erase_match
from ringside.storage.matches.match_file import MatchEncoder
from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.results.billing import billing_words, result_words
from ringside.storage.results.faces import names_of
from ringside.storage.results.ledger import Ledger
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.pages.records.booking import fresh_ledger
from ringside.ui.pages.records.result_card import copy_result_card
from ringside.ui.pages.records.results import fill_results, result_command, team_names
from ringside.ui.stage.bracket_art import paint_faces
from ringside.ui.widgets.basics import Button, MenuButton, add_action, submenu
from ringside.ui.widgets.file_dialogs import save_as
from ringside.ui.widgets.fitting import write_fitted
from ringside.ui.widgets.layouts import row
from ringside.ui.widgets.table_parts import Column
from ringside.ui.widgets.table_view import Table


class MatchList(Table[MatchHeader]):
    def __init__(self, context: Context, title: str, when_empty: str = "", dated: bool = True) -> None:
        when: Column[MatchHeader] = Column("Date", self._day, 100, key=self._when, muted=True, optional=True)
        columns: list[Column[MatchHeader]] = [
            Column("Match", self._names, 220, 4, paint=self._paint_match),
            Column("Result", self._result, 190, 3, paint=self._paint_result),
            when,
            Column("Billing", self._billing, 150, 3, muted=True, optional=True),
            Column("Game", lambda each: game_title(each.game), 124, muted=True, optional=True),
        ]
        super().__init__(title, columns, lambda each: each.id, when_empty)
        self._context = context
        if not dated:
            self.leave_out(when)

    def show_matches(self, ledger: Ledger, headers: Sequence[MatchHeader]) -> None:
        self._ledger = ledger
        self.show_rows(headers)

    def _names(self, header: MatchHeader) -> str:
        return " vs ".join(map(names_of, self._ledger.faces.of_teams(header))) or header.title

    def _day(self, header: MatchHeader) -> str:
        return str(self._ledger.results.day_of(header))

    def _when(self, header: MatchHeader) -> tuple[date, int]:
        return self._ledger.results.day_of(header), header.moment

    def _billing(self, header: MatchHeader) -> str:
        return billing_words(self._ledger, header.billing, header.id)

    def _paint_match(self, painter: QPainter, box: QRectF, header: MatchHeader) -> None:
        left = box.left()
        for team in self._ledger.faces.of_teams(header)[:2]:
            room = QRectF(left, box.top(), box.width(), box.height())
            left = paint_faces(painter, room, team[:2], self._context.portrait, 26) + 3
        write_fitted(painter, box.adjusted(left - box.left() + 6, 0, 0, 0), self._names(header), 13, theme.TEXT, True)

    def _result(self, header: MatchHeader) -> str:
        return result_words(self._ledger, header)

    def _paint_result(self, painter: QPainter, box: QRectF, header: MatchHeader) -> None:
        ink = {"planned": theme.MUTED, "running": theme.WARN, "finished": theme.TEXT}[header.status]
        write_fitted(painter, box, self._result(header), 13, ink)


class MatchTools(QWidget):
    changed = Signal()

    def __init__(self, context: Context, matches: MatchList) -> None:
        super().__init__()
        self._context, self._matches = context, matches
        self.resume = Button("Open", self._resume, "primary")
        self.replay = Button("Replay", partial(self._with_match, partial(context.navigator.go, Page.REPLAY)))
        self.summary = Button("Summary", partial(self._with_match, partial(context.navigator.go, Page.SUMMARY)))
        self.setLayout(row(self.resume, self.replay, self.summary, MenuButton("More", self._list_actions), gap=6))
        matches.picked.connect(self.refresh)
        matches.opened.connect(self._resume)

    def refresh(self) -> None:
        header = self._matches.current
        self.setEnabled(header is not None)
        self.resume.setText(
            {"planned": "Play", "running": "Resume", "finished": "Open"}[header.status] if header else "Open"
        )
        self.replay.setEnabled(bool(header and header.round))

    def _resume(self) -> None:
        if header := self._matches.current:
            self._context.controller.resume(header.id)

    def _with_match(self, action: Callable[[Match], object]) -> None:
        if (header := self._matches.current) and (match := self._context.controller.fetch(header.id)):
            action(match)

    def _rematch(self, match: Match) -> None:
        self._context.controller.begin(rematch(match))

    def _list_actions(self, menu: QMenu) -> None:
        if not (header := self._matches.current) or not (match := self._context.controller.fetch(header.id)):
            return
        if header.status == "planned" and len(match.state.teams()) > 1:
            fill_results(
                submenu(menu, "Played elsewhere"), match.game, team_names(match), partial(self._enter_result, match)
            )
        add_action(menu, "Rematch", partial(self._rematch, match))
        if header.round:
            add_action(menu, "Story", partial(self._context.navigator.go, Page.STORY, match))
            add_action(menu, "Review", partial(self._context.navigator.go, Page.REVIEW, match))
        if header.over:
            add_action(menu, "Copy the result card", partial(copy_result_card, self._context, match))
        add_action(menu, "Export as a script…", partial(self._export, match, ".txt"))
        add_action(menu, "Export as a match file…", partial(self._export, match, ".json"))
        add_action(
            menu,
            "Exhibition",
            partial(self._rebill, match, exhibition=not match.billing.exhibition),
            checked=match.billing.exhibition,
        )
        if titles := [each for each in self._context.store.titles.titles if each.game == header.game]:
            stakes = submenu(menu, "Title at stake")
            for title in titles:
                chosen = title.id == match.billing.title
                add_action(stakes, title.name, partial(self._stake, match, "" if chosen else title.id), checked=chosen)
        sessions = submenu(menu, "Move to a session")
        for session in self._context.store.sessions.latest_first()[:30]:
            add_action(
                sessions,
                f"{session.day} {session.name}",
                partial(self._rebill, match, session=session.id),
                checked=session.id == match.billing.session,
            )
        menu.addSeparator()
        add_action(menu, "Delete", partial(self._delete, match))
        add_action(menu, "Delete permanently…", partial(self._ask_before_erasing, header))

    def _enter_result(self, match: Match, team: int | None, method: str) -> None:
        match.enter(result_command(match, team, method))
        self._rebill(match)

    def _stake(self, match: Match, title_id: str) -> None:
        self._rebill(match, title=title_id)
        ledger = fresh_ledger(self._context)
        if title := ledger.titles.get(title_id):
            self._context.navigator.tell(ledger.lineage(title).news(match.id))

    def _rebill(self, match: Match, **billing: object) -> None:
        self._context.controller.rebill(match, **billing)
        self.changed.emit()

    def _export(self, match: Match, suffix: str) -> None:
        shared = exported(match)
        content = MatchEncoder(shared).snapshot() if suffix == ".json" else write_script(shared).encode
        self._context.navigator.tell(save_as(self, f"match-{match.id[:6]}{suffix}", f"Matches (*{suffix})", content))

    def _delete(self, match: Match) -> None:
        self._context.controller.close(match.id)
        self._context.store.delete_match(match.id)
        self.changed.emit()
        self._context.navigator.tell(
            f"{shortened(match_title(match.state), 60)} is deleted.", {"Undo": partial(self._rebill, match)}
        )

    def _ask_before_erasing(self, header: MatchHeader) -> None:
        question = f"Delete {shortened(header.title, 60)} and its backups, beyond undo?"
        self._context.navigator.tell(question, {"Delete permanently": partial(self._erase, header)})

    def _erase(self, header: MatchHeader) -> None:
        self._context.controller.close(header.id)
        erase_match(self._context.store, header)
        self.changed.emit()
