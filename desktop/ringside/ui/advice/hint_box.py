"""The best moves now, with the chance after each. They are worked out from what the whole room knows."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ringside.analysis.lookahead import Hint, hints
from ringside.analysis.move_wording import plan_title
from ringside.control.viewers import ROOM
from ringside.engine.model.state import seated
from ringside.engine.model.text import listed, shortened
from ringside.ui import theme
from ringside.ui.advice.sharing import Sharing
from ringside.ui.context.advice import Advice, SideAdvice
from ringside.ui.context.context import Context
from ringside.ui.context.live_odds import Question, question_of
from ringside.ui.widgets.basics import announce, label
from ringside.ui.widgets.layouts import STRETCH, column, row
from ringside.ui.widgets.paint import write
from ringside.ui.widgets.table_parts import Column
from ringside.ui.widgets.table_view import Table
from ringside.ui.workers.worker import Worker

MOST_SHOWN = 4  # for each side
ROW_HEIGHT = 22


class _Row(NamedTuple):
    title: str
    colour: str
    chance: float


def _paint_title(painter: QPainter, box: QRectF, row: _Row) -> None:
    write(painter, box, row.title, 13, theme.legible(row.colour))


_COLUMNS: list[Column[_Row]] = [
    Column("Move", lambda row: row.title, 100, stretch=1, paint=_paint_title),
    Column("Wins", lambda row: _figure(row.chance), 72, key=lambda row: row.chance, figures=True),
]


class HintBox(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._question: Question | None = None
        self._found: list[Hint] = []
        self._worker = Worker(self)
        self.moves = Table("Best moves", _COLUMNS, identity=lambda row: row, row_height=ROW_HEIGHT)
        self.moves.horizontalHeader().hide()
        self.moves.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
        self.note = label(size=11, kind="muted", wrap=True)
        self.sharing = Sharing(context, self._advice, "tag")
        self.setLayout(column(self.moves, self.note, row(self.sharing, STRETCH), gap=4))
        self.hide()
        self._worker.progressed.connect(self._add)
        self._worker.answered.connect(self._finish)
        for signal in (context.signals.changed, context.signals.opened):
            signal.connect(self._follow)

    def toggle(self) -> None:
        if self.isVisible():
            self.put_away()
            return
        view = self._context.controller.view_for(ROOM)
        self._question, self._found = question_of(view), []
        self._worker.ask(hints, view.game, view.state, view.limit_filter.limits)
        self.note.setText("Working it out…")
        self.moves.hide()
        self.sharing.hide()
        self.show()

    def put_away(self) -> None:
        self._question = None
        self._worker.cancel()
        self.hide()

    def _worded(self) -> list[tuple[str, str, dict[str, float]]]:
        """For each side, its names, its colour and its best moves."""
        game, worded = self._context.controller.view_for(ROOM).game, []
        for hint in self._found:
            fighters = hint.state.fighters
            seats = sorted({seated(command.actor) for command in hint.options[0].plan})
            options = {plan_title(game, hint.state, each.plan): each.chance for each in hint.options[:MOST_SHOWN]}
            names = listed(shortened(fighters[seat].name, 20) for seat in seats)
            worded.append((names, fighters[hint.seat].colour, options))
        return worded

    def _advice(self) -> Advice:
        sides = [
            SideAdvice(names, colour, [f"{title}: {_figure(chance)}" for title, chance in options.items()])
            for names, colour, options in self._worded()
        ]
        return Advice("The best moves, and the chance after each", sides)

    def _follow(self) -> None:
        controller = self._context.controller
        if self._question and not (controller.is_open and question_of(controller.view_for(ROOM)) == self._question):
            self.put_away()

    def _add(self, hint: Hint) -> None:
        if hint.options:
            self._found.append(hint)

    def _finish(self) -> None:
        if not self._found:
            self.note.setText("Nobody has a move to make.")
            return
        view, worded = self._context.controller.view_for(ROOM), self._worded()
        rows = [_Row(title, colour, chance) for _, colour, options in worded for title, chance in options.items()]
        self.moves.show_rows(rows, or_first=False)
        self.moves.setFixedHeight(len(rows) * ROW_HEIGHT + 2 * self.moves.frameWidth())
        whose = ", and then for ".join(whose for whose, _, _ in worded)
        unseen = " No hidden card or pick is looked at." if view.game.info.reveals else ""
        self.note.setText(f"The chance of winning after each move, for {whose}.{unseen}")
        self.moves.show()
        self.sharing.show()
        announce(self, self._advice().text)


def _figure(chance: float) -> str:
    """To a tenth, as moves are told apart more finely than the chance itself is known."""
    if 0.999 < chance < 1 - 1e-9:
        return ">99.9%"
    return f"{chance:.1%}"
