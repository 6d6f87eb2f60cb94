"""The command bar's completions. A child of the page, not a popup: a popup would take the keyboard."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ringside.ui import theme
from ringside.ui.widgets.paint import rounded, width_of, write
lazy from ringside.engine.presentation.completion import Suggestion

ROW, MOST_ROWS = 26, 8
Index = QModelIndex | QPersistentModelIndex


class SuggestionList(QListWidget):
    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self.offered: list[Suggestion] = []
        self.setAccessibleName("Suggestions")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Rows(self))
        self.hide()

    def offer(self, offered: list[Suggestion], above: QWidget) -> None:
        self.offered = offered
        self.clear()
        self.addItems([f"{each.text} {each.help}" for each in offered])
        self.setVisible(bool(offered))
        if offered:
            self.resize(above.width(), ROW * min(len(offered), MOST_ROWS) + 12)
            self.move(above.mapTo(self._page, QPoint(0, -self.height() - 10)))
            self.raise_()

    def step(self, way: int) -> None:
        """Down from no choice is the first, and up from it the last."""
        if self.currentRow() < 0 and way < 0:
            self.setCurrentRow(len(self.offered) - 1)
        else:
            self.setCurrentRow((self.currentRow() + way) % len(self.offered))


class _Rows(QStyledItemDelegate):
    def __init__(self, owner: SuggestionList) -> None:
        super().__init__(owner)
        self._owner = owner

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, ROW)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        suggestion, box = self._owner.offered[index.row()], QRectF(option.rect)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            rounded(painter, box, 6, theme.HOVER)
        words = box.adjusted(8, 0, -8, 0)
        write(painter, words, suggestion.text, 13, theme.TEXT, True)
        words.setLeft(words.left() + max(110, width_of(suggestion.text, 13, True) + 10))
        write(painter, words, suggestion.help, 12, theme.MUTED)
