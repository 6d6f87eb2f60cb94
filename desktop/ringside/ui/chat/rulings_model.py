"""A paste's rulings as a table, in which the speaker, the command and the roll can be typed over."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor

from ringside.chat.paste import Paste
from ringside.chat.reading.items import Item, Kind
from ringside.chat.reading.names import Role, Who
from ringside.chat.reading.safewords import Call
from ringside.chat.refereeing.mending import rolls_text
from ringside.chat.refereeing.rulings import UNMENDED, Fate, Ruling
from ringside.control.view import View
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.model.discretion import is_discreet
from ringside.engine.presentation.log import entries_at
from ringside.ui import theme

Index = QModelIndex | QPersistentModelIndex
ROLES = {Role.BOT: "The bot", Role.GM: "The GM", Role.SPECTATOR: "A spectator"}
_COUNTED = (Fate.PLAYED, Fate.KEPT, Fate.WAITING, Fate.QUEUED)
_TITLES = ("Line", "Speaker", "Said", "Roll", "What comes of it")
_Role = Qt.ItemDataRole


class Column(IntEnum):
    LINE = 0
    SPEAKER = 1
    SAID = 2
    ROLL = 3
    RULING = 4


def needs_a_look(ruling: Ruling) -> bool:
    is_flagged = ruling.foul is not None and ruling.fate is not Fate.IGNORED
    return is_flagged or ruling.fate in (Fate.PASSED_OVER, Fate.WAITING) or ruling.item.kind is Kind.CALL


def counts(ruling: Ruling) -> bool:
    return ruling.fate in _COUNTED


class RulingsModel(QAbstractTableModel):
    mended = Signal()

    def __init__(self, parent: Any) -> None:
        super().__init__(parent)
        self.rulings: Sequence[Ruling] = []
        self._paste: Paste | None = None
        self._view: View | None = None

    def show(self, paste: Paste | None, rulings: Sequence[Ruling], view: View | None) -> None:
        self.beginResetModel()
        self._paste, self.rulings, self._view = paste, rulings, view
        self.endResetModel()

    def choices(self) -> dict[Who, str]:
        """Who a speaker can be."""
        fighters: dict[Who, str] = {each.seat: each.name for each in self._view.state.present} if self._view else {}
        return fighters | dict(ROLES.items())

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.rulings)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        return _TITLES[section] if orientation is Qt.Orientation.Horizontal and role == _Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        ruling, flags = self.rulings[index.row()], super().flags(index)
        if index.column() == Column.LINE and self.can_switch(ruling):
            return flags | Qt.ItemFlag.ItemIsUserCheckable
        if ruling.item.kind is Kind.CALL or (index.column() == Column.SAID and is_discreet()):
            return flags
        if index.column() in (Column.SPEAKER, Column.SAID, Column.ROLL):
            return flags | Qt.ItemFlag.ItemIsEditable
        return flags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        ruling, column = self.rulings[index.row()], Column(index.column())
        if role == _Role.DisplayRole and column is Column.LINE:
            return ruling.item.said.number
        if role == _Role.DisplayRole:
            return " ".join(self._text(ruling, column)[:400].split())
        if role == _Role.EditRole:
            return self._text(ruling, column)
        if role == _Role.CheckStateRole and column is Column.LINE:
            return Qt.CheckState.Checked if counts(ruling) else Qt.CheckState.Unchecked
        if role == _Role.ForegroundRole:
            return QColor(self._colour(ruling, column))
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        ruling, column = self.rulings[index.row()], Column(index.column())
        if role == _Role.CheckStateRole:
            self.switch(ruling)
        elif column is Column.SPEAKER:
            self._mend_speaker(ruling.item, value)
        elif value == self._text(ruling, column):
            return False
        elif column is Column.SAID:
            self._mend(ruling.item, text=value.strip() or None)
        else:
            self._mend(ruling.item, rolls=value.strip())
        self.mended.emit()
        return True

    def can_switch(self, ruling: Ruling) -> bool:
        """Whether the GM can leave it out, or let it in."""
        assert self._paste
        if ruling.item.call is Call.X_CARD:
            return False
        return counts(ruling) or ruling.can_allow or self._paste.mends.get(ruling.item.key, UNMENDED).left_out

    def switch(self, ruling: Ruling) -> None:
        assert self._paste
        mend = self._paste.mends.get(ruling.item.key, UNMENDED)
        if counts(ruling) and mend.allowed:
            self._mend(ruling.item, allowed=frozenset())
        elif counts(ruling) or mend.left_out:
            self._mend(ruling.item, left_out=not mend.left_out)
        elif ruling.can_allow and ruling.foul:
            self._mend(ruling.item, allowed=mend.allowed | {ruling.foul})

    def outcome_of(self, ruling: Ruling) -> str:
        if ruling.fate is Fate.KEPT:
            return "Kept for the story."
        assert self._view
        told = [
            entry.text
            for index in ruling.steps[-1:]
            if index < self._view.history.cursor
            for entry in entries_at(self._view, index)
        ]
        return " ".join([ruling.reason, *told]).strip() or "Played."

    def _mend(self, item: Item, **changes: Any) -> None:
        assert self._paste
        self._paste.mends[item.key] = replace(self._paste.mends.get(item.key, UNMENDED), **changes)

    def _mend_speaker(self, item: Item, who: Who) -> None:
        """Of the whole message, as one person wrote it."""
        for other in (ruling.item for ruling in self.rulings):
            if (other.said.message, other.said.speaker) == (item.said.message, item.said.speaker):
                self._mend(other, who=who)

    def _text(self, ruling: Ruling, column: Column) -> str:
        item = ruling.item
        if column is Column.RULING:
            return self.outcome_of(ruling)
        if item.kind is Kind.CALL and (item.call is not Call.MENTION or is_discreet()):
            return "A safety card" if column is Column.SAID else ""  # it is nobody's
        if column is Column.SPEAKER:
            return self._speaker(item)
        if column is Column.SAID:
            return self._discreetly(item) if is_discreet() else item.text
        assert self._paste
        typed = self._paste.mends.get(item.key, UNMENDED).rolls
        return rolls_text(item) if typed is None else typed

    def _speaker(self, item: Item) -> str:
        if item.kind is Kind.CALL:
            return ""
        if item.seat is not None:
            return self.choices().get(item.seat, item.said.speaker)
        if isinstance(item.who, Role):
            return f"{item.said.speaker} ({ROLES[item.who]})" if item.said.speaker else ROLES[item.who]
        return item.said.speaker or "Not clear"

    def _discreetly(self, item: Item) -> str:
        assert self._view
        verb = verbs_of(self._view.game).get(item.line.verb) if item.found else None
        return verb.title if verb else "…"

    def _colour(self, ruling: Ruling, column: Column) -> str:
        item = ruling.item
        if column is Column.RULING and needs_a_look(ruling):
            return theme.BAD if ruling.fate is Fate.PASSED_OVER else theme.WARN
        if column is Column.SPEAKER and item.seat is not None and self._view and item.seat in self.choices():
            return theme.legible(self._view.state.fighters[item.seat].colour)
        if column is Column.LINE or ruling.fate in (Fate.IGNORED, Fate.QUEUED) or item.kind is Kind.PROSE:
            return theme.MUTED
        return theme.TEXT
