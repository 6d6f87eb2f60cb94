"""What each result does, as a reminder under the plan."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from ringside.games.bondage.presentation.wording import RESULTS
from ringside.ui.widgets.basics import label
from ringside.ui.widgets.layouts import column, frame

GAP = 4


class ResultsTable(QWidget):
    """One line of cells, or two where one would not fit."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Results")
        self.setMinimumWidth(300)
        self._cells = [
            frame(column(label(results, 12, True), label(effect, 11, kind="muted"), gap=0, margin=5), "inset")
            for results, effect in RESULTS.items()
        ]
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP)
        self._across = 0
        self._arrange(len(self._cells))

    def resizeEvent(self, event: QResizeEvent) -> None:
        count = len(self._cells)
        fits = sum(cell.sizeHint().width() + GAP for cell in self._cells) <= self.width()
        self._arrange(count if fits else (count + 1) // 2)

    def _arrange(self, across: int) -> None:
        if across != self._across:
            self._across = across
            for place, cell in enumerate(self._cells):
                self._grid.removeWidget(cell)
                self._grid.addWidget(cell, *divmod(place, across))
