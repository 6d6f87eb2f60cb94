"""The roster as a list, with portraits, tags and records."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ringside.engine.model.discretion import own
from ringside.storage.roster.fighter import RosterFighter
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.widgets.paint import emblem, write
from ringside.ui.widgets.picker import Picker


class RosterList(Picker[RosterFighter]):
    ROW_HEIGHT = 66

    def __init__(self, context: Context) -> None:
        super().__init__("Roster")
        self._context = context
        self.records: dict[str, str] = {}

    def identity(self, row: RosterFighter) -> str:
        return row.id

    def spoken(self, row: RosterFighter) -> str:
        return ". ".join(filter(None, (row.title, row.player and f"Played by {row.player}", *self._details(row, ""))))

    def _details(self, row: RosterFighter, player: str) -> tuple[str, str]:
        about = " · ".join(filter(None, (player, *own(row.tags, ())))) or " ".join(own(row.style, "").split()[:12])
        return about, self.records.get(row.id, "No matches yet")

    def paint_inside(self, painter: QPainter, box: QRectF, row: RosterFighter) -> None:
        square = QRectF(box.left() - 3, box.top() + 7, 50, 50)
        emblem(painter, square, row.title, row.colour, self._context.portrait(row.portrait))
        line = QRectF(square.right() + 10, box.top() + 6, box.width() - 54, 19)
        write(painter, line, row.title, 14, theme.TEXT, True)
        for place, text in enumerate(filter(None, self._details(row, row.player))):
            write(painter, line.translated(0, 18 + 16 * place), text, 12, theme.MUTED)
