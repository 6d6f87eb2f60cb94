"""Each fighter's figures for the match, side by side."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QHeaderView, QTableWidget, QTableWidgetItem

from ringside.control.view import View
from ringside.ui import theme
from ringside.ui.widgets.paint import width_of

SIZE, ROW, GAP = 12, 20, 14
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Scoreboard(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Statistics")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setDefaultAlignment(_RIGHT)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(1)
        self._wanted_width = 0
        self._dressed_for = 0.0, ""

    def sizeHint(self) -> QSize:
        return QSize(self._wanted_width, self.height())

    def show_match(self, view: View, zoom: float) -> None:
        fighters = view.state.present if view.state.round else []
        events = view.history.events
        figures = [view.game.presentation.statistics_in_play(view.state, events, each) for each in fighters]
        titles = list(figures[0]) if figures else []
        self.setVisible(bool(titles))
        self.setColumnCount(len(fighters))
        self.setRowCount(len(titles))
        self.setVerticalHeaderLabels(titles)
        for column, (fighter, own) in enumerate(zip(fighters, figures, strict=True)):
            name = QTableWidgetItem(fighter.name)
            name.setForeground(QColor(theme.legible(fighter.colour)))
            self.setHorizontalHeaderItem(column, name)
            for line, text in enumerate(own.values()):
                cell = QTableWidgetItem(text)
                cell.setTextAlignment(_RIGHT)
                self.setItem(line, column, cell)
        size = round(SIZE * zoom)
        texts = [*(each.name for each in fighters), *(text for own in figures for text in own.values())]
        widest_title = max((width_of(title, size) for title in titles), default=0)
        widest_cell = max((width_of(text, size, True) for text in texts), default=0)
        self._wanted_width = round(widest_title + GAP + len(fighters) * (widest_cell + GAP))
        self.updateGeometry()
        if (zoom, theme.PANEL) != self._dressed_for:
            self._dress(zoom)
        self.setFixedHeight(round(ROW * zoom) * (len(titles) + 1) + 4)

    def _dress(self, zoom: float) -> None:
        self._dressed_for, size = (zoom, theme.PANEL), round(SIZE * zoom)
        self.verticalHeader().setDefaultSectionSize(round(ROW * zoom))
        self.horizontalHeader().setFixedHeight(round(ROW * zoom) + 4)
        self.setStyleSheet(
            f"""QAbstractItemView, QHeaderView::section, QTableCornerButton::section {{
                background: {theme.PANEL}; border: none; padding: 0; font-size: {size}px; }}
            QHeaderView::section:horizontal {{ font-weight: 600; padding-right: 3px; }}
            QHeaderView::section:vertical {{ color: {theme.MUTED}; }}"""
        )
