"""A tournament as it stands. Each bout is a button, with a menu of what can be done about it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QSizePolicy, QWidget

from ringside.engine.commands.common_verbs.lineup import entry_line, told_apart
from ringside.engine.match.match import Billing, Match
from ringside.engine.model.text import MAX_NAME, shortened
from ringside.games import game_named, game_title
from ringside.reports.records import champions_line
from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.records.sessions import Session
from ringside.storage.records.tournament import KINDS, Bout, Entrant, bracket
from ringside.storage.roster.fighter import RosterFighter
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.pages.records.results import fill_results, result_line
from ringside.ui.widgets.basics import Elided, MenuButton, add_action, heading, label, submenu
from ringside.ui.widgets.layouts import STRETCH, column
from ringside.ui.widgets.paint import rounded, write

ACROSS = 4


class _Bout(MenuButton):
    def __init__(self, bout: Bout, fill: Callable[[QMenu], None]) -> None:
        super().__init__("", fill)
        self._bout = bout
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(62)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setEnabled(bool(bout.key))
        self.setAccessibleName(bout.title or "A bout to come")
        self.setAccessibleDescription(bout.verdict)

    def paintEvent(self, event: QPaintEvent) -> None:
        bout, line = self._bout, QRectF(10, 4, self.width() - 20, 18)
        fill = theme.DIMMED if not bout.playable else theme.HOVER if self.underMouse() else theme.RAISED
        with QPainter(self) as painter:
            rounded(painter, QRectF(self.rect()), 8, fill, theme.FOCUS if self.hasFocus() else theme.LINE)
            for place, side in enumerate(bout.sides):
                won = side is not None and side == bout.winner
                write(
                    painter,
                    line.translated(0, 18 * place),
                    "✓ " * won + (side.name if side else "–"),
                    13,
                    theme.TEXT if won or bout.playable else theme.MUTED,
                    won,
                )
            write(
                painter,
                line.translated(0, 36),
                bout.verdict if all(bout.sides) or bout.settled else "",
                11,
                theme.FOCUS if bout.playable else theme.MUTED,
            )


class BracketView(QWidget):
    changed = Signal()

    def __init__(self, context: Context, session: Session, card: list[MatchHeader]) -> None:
        super().__init__()
        assert session.tournament
        self._context, self._session_id, self._cup = context, session.id, session.tournament
        drawn, knockout = bracket(self._cup, card), self._cup.kind == "knockout"
        rounds = QGridLayout()
        rounds.setSpacing(10)
        for place, (title, bouts) in enumerate(drawn.rounds.items()):
            each = column(heading(title), gap=5)
            for bout in bouts:
                each.addLayout(
                    column(
                        *[STRETCH] * knockout,
                        _Bout(bout, partial(self._list_actions, bout)),
                        *[STRETCH] * knockout,
                        gap=0,
                    ),
                    knockout,
                )
            rounds.addLayout(each, *((0, place) if knockout else divmod(place, ACROSS)))
        for place in range(max(len(drawn.rounds) * knockout, ACROSS - knockout)):
            rounds.setColumnStretch(place, 1)
        table = "   ".join(
            f"{place}. {shortened(each.name, 24)} {won}–{lost}{f'–{level}' * bool(level)}"
            for place, (each, won, lost, level) in enumerate(drawn.table, 1)
        )
        title = champions_line(drawn) or f"{KINDS[self._cup.kind]} · {game_title(self._cup.game)}"
        self.setLayout(
            column(Elided(title, 15, True), *[label(table, kind="muted", wrap=True)] * bool(table), rounds, STRETCH)
        )

    def _list_actions(self, bout: Bout, menu: QMenu) -> None:
        sides = [side for side in bout.sides if side]
        if bout.match:
            add_action(
                menu,
                "Open the match" if bout.match.over else "Go to the match",
                partial(self._context.controller.resume, bout.match.id),
            )
        if bout.playable and (not bout.match or bout.match.over):
            add_action(menu, "Play it again" if bout.match else "Play", partial(self._set_up, bout.key, sides))
            fill_results(
                submenu(menu, "Played elsewhere"),
                game_named(self._cup.game),
                [side.name for side in sides],
                partial(self._enter_result, bout.key, sides),
            )
        if bout.key in self._cup.walkovers:
            add_action(menu, "Take back the walkover", partial(self._walk_over, bout.key, None))
        for side in sides if bout.playable else ():
            add_action(menu, f"Walkover for {side.name}", partial(self._walk_over, bout.key, side))

    def _fighters(self, side: Entrant) -> list[RosterFighter]:
        roster = self._context.store.roster
        names = side.name.split(" & ") if side.fighters[1:] else [side.name]
        for fighter_id, name in zip(side.fighters, [*names, "Partner", "Partner"], strict=False):
            if fighter_id not in roster.fighters:  # deleted since, or from another table's session
                roster.put("New fighter", RosterFighter(id=fighter_id, name=shortened(name, MAX_NAME)))
        return [roster.fighters[each] for each in side.fighters]

    def _set_up(self, key: str, sides: list[Entrant]) -> None:
        self._context.navigator.go(
            Page.NEW, Billing(self._session_id, key), self._cup.game, list(map(self._fighters, sides))
        )

    def _enter_result(self, key: str, sides: list[Entrant], winner: int | None, method: str) -> None:
        game = game_named(self._cup.game)
        match = Match(game, game.info.options_type())
        for team, side in zip("AB", sides, strict=True):
            for fighter in self._fighters(side):
                pairs = {
                    "id": fighter.id,
                    "colour": fighter.colour,
                    "portrait": fighter.portrait,
                    "team": team * bool(side.fighters[1:]),
                }
                match.enter(
                    entry_line(
                        "fighter",
                        told_apart(match.state, fighter.title, fighter.id),
                        {key: text for key, text in pairs.items() if text},
                    )
                )
        match.enter(result_line(match, winner, method))
        match.billing = Billing(self._session_id, key)
        self._context.controller.book(match)
        self.changed.emit()

    def _walk_over(self, key: str, side: Entrant | None) -> None:
        walkovers = {each: seed for each, seed in self._cup.walkovers.items() if each != key}
        walkovers |= {key: self._cup.entrants.index(side)} if side else {}
        sessions = self._context.store.sessions
        sessions.put(replace(sessions.by_id[self._session_id], tournament=replace(self._cup, walkovers=walkovers)))
        self.changed.emit()
