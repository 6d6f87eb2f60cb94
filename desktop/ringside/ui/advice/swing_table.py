"""Every swing of a review, as one side sees it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ringside.analysis import review_wording as wording
from ringside.analysis.review import NOTABLE, Swing
from ringside.engine.game.game import AnyGame
from ringside.engine.model.text import percent
from ringside.ui import theme
from ringside.ui.widgets.paint import RIGHT, write
from ringside.ui.widgets.table_parts import Column
from ringside.ui.widgets.table_view import Table


class SwingRow(NamedTuple):
    step: int
    round: int
    who: str
    colour: str
    move: str
    chance: float
    swing: float
    choice: float  # by either side
    luck: float
    better: str


def swing_row(game: AnyGame, swing: Swing, seat: int) -> SwingRow:
    split, decisions = swing.split(seat), swing.decisions
    return SwingRow(
        swing.index,
        swing.state.round,
        wording.who(swing),
        swing.state.fighters[decisions[0].seat].colour if len(decisions) == 1 else "",
        wording.what(game, swing),
        swing.after[seat] if seat < len(swing.after) else 0,
        split.choice + split.gift + split.luck + split.ruling,
        split.choice + split.gift,
        split.luck,
        "; ".join(each.better for each in decisions if each.cost and each.best),
    )


def swing_table() -> Table[SwingRow]:
    columns: list[Column[SwingRow]] = [
        Column("Round", lambda row: str(row.round), 66, key=lambda row: row.step, muted=True),
        Column("Who", lambda row: row.who, 90, stretch=1, paint=_paint_who, optional=True),
        Column("Move", lambda row: row.move, 130, stretch=2),
        Column("Chance", lambda row: percent(row.chance), 76, key=lambda row: row.chance, figures=True, optional=True),
        _change("Swing", lambda row: row.swing),
        _change("Choice", lambda row: row.choice),
        _change("Luck", lambda row: row.luck),
        Column("Better", lambda row: row.better, 130, stretch=3, muted=True, optional=True),
    ]
    return Table("Swings", columns, identity=lambda row: row.step, row_height=28)


def _paint_who(painter: QPainter, box: QRectF, row: SwingRow) -> None:
    write(painter, box, row.who, 13, theme.legible(row.colour) if row.colour else theme.MUTED)


def _change(title: str, figure: Callable[[SwingRow], float]) -> Column[SwingRow]:
    def text(row: SwingRow) -> str:
        return wording.points(figure(row))

    def paint(painter: QPainter, box: QRectF, row: SwingRow) -> None:
        ink = theme.tone("good" if figure(row) > 0 else "bad")
        write(painter, box, text(row), 13, ink if abs(figure(row)) >= NOTABLE else theme.MUTED, align=RIGHT)

    return Column(title, text, 72, key=figure, figures=True, paint=paint)
