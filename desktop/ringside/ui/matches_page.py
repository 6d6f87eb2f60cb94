"""The saved matches, latest first."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from ringside.games import KEYS, game_named
from ringside.library.match_file import MatchHeader
from ringside.ui import theme
from ringside.ui.desk import Desk
from ringside.ui.widgets.basics import STRETCH, Button, Elided, column, empty, frame, label, row, scrolled

AT_A_TIME = 30


class MatchesPage(QWidget):
    def __init__(self, desk: Desk, open_match: Callable[[str], None]) -> None:
        super().__init__()
        self._desk, self._open = desk, open_match
        self._rows = column()
        self._unshown: list[MatchHeader] = []
        self._more = Button("Show earlier matches", self._show_more)
        self._none = label(
            "No matches yet. Start one under New; every step is saved as you play.", kind="muted", wrap=True
        )
        content = frame(column(self._none, self._rows, self._more, STRETCH, margin=theme.PAD))
        self.setLayout(column(frame(column(scrolled(content)), "panel")))

    def refresh(self) -> None:
        empty(self._rows)
        self._unshown = self._desk.store.matches()
        self._none.setVisible(not self._unshown)
        self._show_more()

    def _show_more(self) -> None:
        for header in self._unshown[:AT_A_TIME]:
            self._rows.addWidget(self._row(header))
        del self._unshown[:AT_A_TIME]
        self._more.setVisible(bool(self._unshown))

    def _row(self, header: MatchHeader) -> QFrame:
        game = game_named(header.game).title if header.game in KEYS else header.game
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(header.updated))
        words = column(
            Elided(header.title, 14, True), Elided(f"{game} · {when} · {header.result}", 12, kind="muted"), gap=2
        )
        line = row(words, Button("Open" if header.over else "Resume", partial(self._open, header.id)), margin=10)
        line.setStretch(0, 1)
        return frame(line, "inset")
