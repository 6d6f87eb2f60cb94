"""Who won and what it settled, how the match went, and what comes next."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from ringside.engine.presentation import wording
from ringside.engine.presentation.log import length_of, spans_of
from ringside.storage.results.billing import Booking, billing_words, consequences, next_bout
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.pages.records.booking import fresh_ledger, take_up
from ringside.ui.panels.panel import Panel
from ringside.ui.panels.zoom import zoom_text
from ringside.ui.table.result.course import Course
from ringside.ui.table.result.ranks import RankAward, who_can_be_awarded
from ringside.ui.table.result.scoreboard import Scoreboard
from ringside.ui.widgets.basics import Button, Sentence, label, tip
from ringside.ui.widgets.layouts import STRETCH, column, row, stretching
lazy from ringside.ui.pages.records.result_card import copy_result_card

ROOM_BESIDE = 460  # that the verdict needs, if the figures are to stand beside it


class ResultPanel(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.honours = label(size=12, bold=True, kind="house", wrap=True)
        self.headline, self.detail = Sentence(24, bold=True), label(kind="muted", wrap=True)
        self.course, self.scoreboard = Course(), Scoreboard()
        self.next_bout, self.up_next = Button("Next bout", self._go_on, "primary"), label(wrap=True)
        self.award = Button("Award rank", self._toggle_ranks)
        self.award.setCheckable(True)
        self._ranks: RankAward | None = None
        self._booking: Booking | None = None
        self._shown: object = None
        self._has_course = False
        self._looking_up = QTimer(self, singleShot=True)  # after the repaint, as it reads the other matches
        self._looking_up.timeout.connect(self._look_up)
        go = context.navigator.go
        first = row(
            self.next_bout,
            self.award,
            Button("Summary", partial(go, Page.SUMMARY)),
            Button("Story", partial(context.navigator.go, Page.STORY)),
            Button("Rematch", context.controller.rematch),
            STRETCH,
        )
        second = row(
            Button("Review", self._review, "quiet", "The choices that mattered most."),
            Button("Copy a picture", self._copy_picture, "quiet", "The result, to paste into a chat."),
            Button("Session", self._session, "quiet"),
            Button("New match", partial(go, Page.NEW), "quiet"),
            STRETCH,
            gap=0,
        )
        self._verdict = column(self.honours, self.headline, self.detail, self.course, gap=6)
        self._verdict.setStretchFactor(self.course, 1)
        self._verdict.addStretch(0)
        main = stretching(column(self._verdict, self.up_next, first, second, gap=6), 0)
        self._halves = stretching(row(main, column(self.scoreboard, STRETCH), gap=24), 0)
        self.setLayout(self._halves)
        self.setMinimumWidth(ROOM_BESIDE)

    def set_zoom(self, zoom: float) -> None:
        super().set_zoom(zoom)
        zoom_text(self, zoom)
        if self.isVisible():
            self.refresh()

    def refresh(self) -> None:
        view = self.context.controller.view
        game, state = view.game, view.state
        if (view.id, view.history.cursor) != self._shown:
            self._shown = view.id, view.history.cursor
            self._show_booking(None)
            self._show_honours([])
            self.award.setChecked(False)
        self.headline.say(spans_of(wording.result(game, state), state))
        self.detail.setText(f"{length_of(game, state.round, True).capitalize()}. Undo reopens the match.")
        self.scoreboard.show_match(view, self.zoom)
        if self.context.store.settings.odds:  # the last chances are worked out after the result
            self.context.live_odds.changed.connect(self._show_course, Qt.ConnectionType.UniqueConnection)
        self._has_course = self.course.show_match(view)
        can_award = bool(who_can_be_awarded(self.context, view))
        self.award.setVisible(bool(game.info.rank_key))
        self.award.setEnabled(can_award)
        tip(self.award, "" if can_award else "Only a fighter on the roster has a rank.")
        self._show_ranks()
        self._place_figures()
        self._looking_up.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_figures()

    def _show_course(self) -> None:
        if self.isVisible() and self.context.controller.is_open:
            self._has_course = self.course.show_match(self.context.controller.view)
            self._show_ranks()

    def _place_figures(self) -> None:
        beside = self.width() >= ROOM_BESIDE * self.zoom + self.scoreboard.sizeHint().width()
        self._halves.setDirection(QBoxLayout.Direction.LeftToRight if beside else QBoxLayout.Direction.TopToBottom)

    def _look_up(self) -> None:
        if not self.context.controller.is_open or not self.isVisible():
            return
        view, ledger = self.context.controller.view, fresh_ledger(self.context)
        self._show_honours([billing_words(ledger, view.billing, view.id), *consequences(ledger, view.billing, view.id)])
        self._show_booking(next_bout(ledger, view.billing, view.id))

    def _show_honours(self, lines: list[str]) -> None:
        self.honours.setText("\n".join(filter(None, lines)))
        self.honours.setVisible(any(lines))

    def _show_booking(self, booking: Booking | None) -> None:
        self._booking = booking
        self.up_next.setText(f"Next: {booking.title}" if booking else "")
        for part in (self.up_next, self.next_bout):
            part.setVisible(booking is not None)

    def _show_ranks(self) -> None:
        self.course.setVisible(self._has_course and not self.award.isChecked())
        if self._ranks:
            self._ranks.setVisible(self.award.isChecked())

    def _toggle_ranks(self) -> None:
        if not self._ranks:
            self._ranks = RankAward(self.context)
            self._verdict.insertWidget(self._verdict.indexOf(self.course), self._ranks)
        self._show_ranks()
        if self.award.isChecked():
            self._ranks.begin()
            self._ranks.setFocus()

    def _go_on(self) -> None:
        if self._booking:
            take_up(self.context, self._booking)

    def _review(self) -> None:
        self.context.navigator.go(Page.REVIEW, self.context.controller.match.fork())

    def _copy_picture(self) -> None:
        copy_result_card(self.context, self.context.controller.match)

    def _session(self) -> None:
        self.context.navigator.go(Page.SESSIONS, self.context.controller.view.billing.session)
