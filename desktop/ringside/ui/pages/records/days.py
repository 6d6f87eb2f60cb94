"""A range of dates, open at either end."""

from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.results.results import Results
from ringside.ui.widgets.fields.editors import DayEntry
from ringside.ui.widgets.layouts import row


class Days(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._first, self._last = DayEntry("From date"), DayEntry("To date")
        for entry in (self._first, self._last):
            entry.edited.connect(self.edited)
        self.setLayout(row(self._first, self._last))

    @property
    def problem(self) -> str:
        return self._first.problem or self._last.problem

    @property
    def title(self) -> str:
        ends = (("from", self._first.day()), ("to", self._last.day()))
        return " ".join(f"{word} {day}" for word, day in ends if day) or "All time"

    def within(self, results: Results, headers: list[MatchHeader]) -> list[MatchHeader]:
        first, last = self._first.day(), self._last.day()
        if not (first or last):
            return headers
        return [each for each in headers if (first or date.min) <= results.day_of(each) <= (last or date.max)]
