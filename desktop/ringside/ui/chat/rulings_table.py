"""The table of a paste's rulings."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QRectF, QSortFilterProxyModel, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from ringside.chat.reading.items import Key
from ringside.chat.refereeing.rulings import Ruling
from ringside.ui import theme
from ringside.ui.chat.rulings_model import Column, Index, RulingsModel
from ringside.ui.widgets.basics import ENTER_KEYS
from ringside.ui.widgets.paint import rounded, strokes

_Trigger = QAbstractItemView.EditTrigger
_SHARES = {Column.SPEAKER: 0.15, Column.SAID: 0.33, Column.ROLL: 0.14}


class _SpeakerChoice(QStyledItemDelegate):
    def __init__(self, rulings: RulingsModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._rulings = rulings

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        box = QComboBox(parent)
        box.setAccessibleName("Speaker")
        box.addItems(list(self._rulings.choices().values()))
        box.activated.connect(self._chosen)
        QTimer.singleShot(0, box, box.showPopup)  # once it is in its place
        return box

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        assert isinstance(editor, QComboBox)
        editor.setCurrentIndex(editor.findText(index.data()))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, QComboBox) and isinstance(model, QSortFilterProxyModel)
        if editor.currentIndex() >= 0 and editor.currentText() != index.data():
            self._rulings.setData(model.mapToSource(index), list(self._rulings.choices())[editor.currentIndex()])

    def _chosen(self) -> None:
        box = self.sender()
        if isinstance(box, QComboBox):
            self.commitData.emit(box)
            self.closeEditor.emit(box)


class _Tick(QStyledItemDelegate):
    """The style's own box is too faint on our panels."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        self.initStyleOption(whole := QStyleOptionViewItem(option), index)
        place = QRectF(
            option.widget.style().subElementRect(QStyle.SubElement.SE_ItemViewItemCheckIndicator, whole, option.widget)
        )
        is_checked = whole.checkState is Qt.CheckState.Checked
        edge = theme.MUTED if index.flags() & Qt.ItemFlag.ItemIsUserCheckable else theme.LINE
        painter.save()
        rounded(painter, place.adjusted(-1, -1, 1, 1), 4, theme.HOVER if is_checked else theme.PANEL, edge)
        if is_checked:
            strokes(painter, place.center(), "-4,0 -1,3 4,-3", theme.TEXT)
        painter.restore()


class RulingsTable(QTableView):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rulings = RulingsModel(self)
        self._sorted = QSortFilterProxyModel(self)
        self._sorted.setSourceModel(self.rulings)
        self.setModel(self._sorted)
        self.setAccessibleName("Pasted lines")
        self.setItemDelegateForColumn(Column.SPEAKER, _SpeakerChoice(self.rulings, self))
        self.setItemDelegateForColumn(Column.LINE, _Tick(self))
        self.restyle()
        self.setEditTriggers(_Trigger.DoubleClicked | _Trigger.SelectedClicked)  # on a Mac, Qt's key is Enter
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 12)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)
        self.selectionModel().currentChanged.connect(self.moved)

    @property
    def current(self) -> Ruling | None:
        index = self._sorted.mapToSource(self.currentIndex())
        return self.rulings.rulings[index.row()] if index.isValid() else None

    @property
    def is_editing(self) -> bool:
        return self.state() is QAbstractItemView.State.EditingState

    def restyle(self) -> None:
        self.setStyleSheet(
            f"QTableView {{ background: {theme.PANEL}; border: none; padding: 0; }}"
            f"QHeaderView, QHeaderView::section {{ background: {theme.PANEL}; color: {theme.MUTED}; border: none; }}"
            f"QHeaderView::section {{ border-bottom: 1px solid {theme.LINE}; padding: 4px 3px; }}"
        )

    def go_to(self, key: Key | None, column: int = Column.SAID) -> None:
        """The item with this key, or the nearest after it."""
        rulings = self.rulings.rulings
        if rulings and key:
            row = next((row for row, each in enumerate(rulings) if each.item.key >= key), len(rulings) - 1)
            self.setCurrentIndex(self._sorted.mapFromSource(self.rulings.index(row, column)))

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and event.key() == Qt.Key.Key_F2
        ):
            event.accept()  # at the table it asks for a hint
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ruling = self.current
        if event.key() == Qt.Key.Key_Space and ruling and not self.is_editing:
            self.switch_current()
        elif event.key() == Qt.Key.Key_F2:
            if self.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable:
                self.edit(self.currentIndex())
        elif event.key() in ENTER_KEYS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def switch_current(self) -> None:
        if (ruling := self.current) and self.rulings.can_switch(ruling):
            self.rulings.switch(ruling)
            self.rulings.mended.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setColumnWidth(Column.LINE, self.fontMetrics().horizontalAdvance("00000") + 36)
        for column, share in _SHARES.items():
            self.setColumnWidth(column, round(self.viewport().width() * share))
