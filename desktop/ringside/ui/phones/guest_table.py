"""The players to invite, and whose phone is connected."""

from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from ringside.phones.guests import Guest
from ringside.ui import theme

_COLUMNS = ("Player", "In this match", "Phone")
_GUEST = Qt.ItemDataRole.UserRole


class GuestRow(NamedTuple):
    guest: Guest
    fighters: str
    phone: str


class GuestTable(QTableWidget):
    def __init__(self) -> None:
        super().__init__(0, len(_COLUMNS))
        self._rows: list[GuestRow] = []
        self.setAccessibleName("Players")
        self.setHorizontalHeaderLabels(_COLUMNS)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setFont(theme.font(14))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(38)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    @property
    def guests(self) -> list[Guest]:
        """In the order shown."""
        return [self._rows[item.data(_GUEST)].guest for row in range(self.rowCount()) if (item := self.item(row, 0))]

    @property
    def current(self) -> Guest | None:
        return self.guests[self.currentRow()] if self.currentRow() >= 0 else None

    def choose(self, guest: Guest) -> None:
        self.setCurrentCell(self.guests.index(guest), 0)

    def show_rows(self, rows: list[GuestRow]) -> None:
        if rows == self._rows:
            return
        current = self.current
        with QSignalBlocker(self):
            self.setSortingEnabled(False)  # or rows would move as they are filled
            self._rows = rows
            self.setRowCount(len(rows))
            for place, row in enumerate(rows):
                for column, text in enumerate((row.guest.name, row.fighters, row.phone)):
                    item = QTableWidgetItem(text)
                    item.setData(_GUEST, place)
                    self.setItem(place, column, item)
            self.setSortingEnabled(True)
            keys = [guest.key for guest in self.guests]
            if rows:
                self.setCurrentCell(keys.index(current.key) if current and current.key in keys else 0, 0)
