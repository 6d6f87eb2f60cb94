"""A fighter's opponents, and their latest matches."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ringside.storage.results.career import Appearance, Rival
from ringside.storage.results.league import OUTCOME_WORDS, record, score
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.stage.bracket_art import paint_team
from ringside.ui.widgets.paint import RIGHT, rounded, write
from ringside.ui.widgets.table_view import Column, Table


def rivals_table(context: Context, colour: Callable[[], str] = lambda: theme.FOCUS) -> Table[Rival]:
    def paint_face(painter: QPainter, box: QRectF, rival: Rival) -> None:
        paint_team(painter, box, [rival.face], context.portrait, 30, theme.TEXT)

    def paint_share(painter: QPainter, box: QRectF, rival: Rival) -> None:
        bar = QRectF(box.left(), box.center().y() - 4.5, box.width(), 9)
        rounded(painter, bar, 4.5, theme.RAISED, theme.EDGE)
        painter.setClipRect(bar.adjusted(0, 0, -bar.width() * (1 - rival.share), 0))
        rounded(painter, bar, 4.5, colour())

    def paint_score(painter: QPainter, box: QRectF, rival: Rival) -> None:
        write(painter, box, score(rival.outcomes), 13, theme.TEXT, align=RIGHT)

    columns: list[Column[Rival]] = [
        Column("Opponent", lambda each: each.face.name, 130, 3, paint=paint_face),
        Column("Share", lambda each: f"{each.share:.0%}", 72, 1, lambda each: each.share, paint=paint_share),
        Column("Record", lambda each: record(each.outcomes), 74, 0, lambda each: len(each.outcomes), True, paint_score),
    ]
    return Table("Head to head", columns, lambda each: each.face.key, "No opponents yet.", 42)


def appearances_table() -> Table[Appearance]:
    columns: list[Column[Appearance]] = [
        Column("Result", lambda each: OUTCOME_WORDS[each.outcome], 66, paint=_paint_outcome),
        Column("Against", lambda each: each.story, 270, 1),
        Column("Billing", lambda each: each.occasion, 96, muted=True, optional=True),
        Column("Date", lambda each: str(each.day), 96, muted=True, optional=True),
    ]
    return Table("Latest matches", columns, lambda each: each.match.id, "No matches yet. Book one.")


def _paint_outcome(painter: QPainter, box: QRectF, each: Appearance) -> None:
    ink = {"won": theme.GOOD, "lost": theme.BAD}.get(each.outcome, theme.MUTED)
    write(painter, box, OUTCOME_WORDS[each.outcome], 13, ink, True)
