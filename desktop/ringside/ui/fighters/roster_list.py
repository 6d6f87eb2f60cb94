"""The roster as a list, with portraits, tags and records."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ringside.library.fighter import RosterFighter
from ringside.ui import theme
from ringside.ui.desk import Desk
from ringside.ui.widgets.paint import emblem, rounded, write

ROW = 66
Index = QModelIndex | QPersistentModelIndex


class RosterList(QListWidget):
    chosen = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.fighters: list[RosterFighter] = []
        self.records: dict[str, str] = {}
        self.setProperty("kind", "bare")
        self.setAccessibleName("Roster")
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_Rows(self))
        self.currentRowChanged.connect(self._row_chosen)

    def show_fighters(self, fighters: list[RosterFighter], current: str) -> None:
        ids = [fighter.id for fighter in fighters]
        with QSignalBlocker(self):
            if [fighter.title for fighter in fighters] != [fighter.title for fighter in self.fighters]:
                scrolled = self.verticalScrollBar().value()
                self.clear()
                self.addItems([fighter.title for fighter in fighters])
                self.doItemsLayout()
                self.verticalScrollBar().setValue(scrolled)
            self.fighters = fighters
            self.setCurrentRow(ids.index(current) if current in ids else -1)
        self.viewport().update()

    def _row_chosen(self, row: int) -> None:
        if row >= 0:
            self.chosen.emit(self.fighters[row].id)


class _Rows(QStyledItemDelegate):
    def __init__(self, owner: RosterList) -> None:
        super().__init__(owner)
        self._owner = owner

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, ROW)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        owner, box = self._owner, QRectF(option.rect).adjusted(0, 1, 0, -1)
        fighter = owner.fighters[index.row()]
        if option.state & QStyle.StateFlag.State_Selected:
            rounded(painter, box, 9, theme.HOVER, theme.FOCUS if owner.hasFocus() else "")
        elif option.state & QStyle.StateFlag.State_MouseOver:
            rounded(painter, box, 9, theme.RAISED)
        square = QRectF(box.left() + 7, box.top() + 7, 50, 50)
        emblem(painter, square, fighter.title, fighter.colour, owner.desk.portrait(fighter.portrait))
        line = QRectF(square.right() + 10, box.top() + 6, box.width() - 74, 19)
        about = " · ".join(filter(None, (fighter.player, *fighter.tags))) or " ".join(fighter.style.split()[:12])
        write(painter, line, fighter.title, 14, theme.TEXT, True)
        for place, text in enumerate(filter(None, (about, owner.records.get(fighter.id, "No matches yet")))):
            write(painter, line.translated(0, 18 + 16 * place), text, 12, theme.MUTED)
