"""An editor for each kind of field. All speak the command language's text, which the engine checks."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import partial

from PySide6.QtCore import QPointF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QMenu, QPlainTextEdit, QSizePolicy, QWidget

from ringside.engine.consent.topics import SUGGESTED
from ringside.engine.model.discretion import is_discreet
from ringside.engine.model.fields import Choice, Colour, Field, Name, Number, Several, Switch, Tags
from ringside.engine.model.state import COLOURS
from ringside.engine.model.text import fold, shortened, whole_number
from ringside.ui import theme
from ringside.ui.widgets.basics import Button, MenuButton, add_action, tip
from ringside.ui.widgets.layouts import STRETCH, row
from ringside.ui.widgets.paint import rounded, strokes


class Editor(QWidget):
    edited = Signal()

    def text(self) -> str:
        raise NotImplementedError

    def set_text(self, text: str) -> None:
        raise NotImplementedError


class Entry(Editor):
    def __init__(self, title: str, width: int = 0, placeholder: str = "") -> None:
        super().__init__()
        self.box = QLineEdit()
        self.box.setAccessibleName(title)
        self.box.setPlaceholderText(placeholder)
        if width:
            self.box.setFixedWidth(width)
        self.box.textEdited.connect(self.edited)
        self.setFocusProxy(self.box)
        self.line = row(self.box, gap=2)
        self.line.setAlignment(Qt.AlignmentFlag.AlignLeft if width else Qt.AlignmentFlag(0))
        self.setLayout(self.line)

    def text(self) -> str:
        return self.box.text().strip()

    def set_text(self, text: str) -> None:
        self.box.setText(text)
        if not self.box.hasFocus():
            self.box.setCursorPosition(0)  # a long text shows its start


class Prose(Editor):
    def __init__(self, title: str, placeholder: str = "") -> None:
        super().__init__()
        self.box = QPlainTextEdit()
        self.box.setProperty("kind", "prose")
        self.box.setAccessibleName(title)
        self.box.setPlaceholderText(placeholder)
        self.box.setTabChangesFocus(True)
        self.box.setMinimumHeight(70)
        self.box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.box.textChanged.connect(self.edited)
        self.setFocusProxy(self.box)
        self.setLayout(row(self.box))

    def text(self) -> str:
        return self.box.toPlainText()

    def set_text(self, text: str) -> None:
        with QSignalBlocker(self):
            self.box.setPlainText(text)


class TagsEntry(Entry):
    """Tags with commas between, and a menu of those that limits are most likely to name."""

    def __init__(self, title: str) -> None:
        super().__init__(title, placeholder="Tags, with commas")
        suggested = MenuButton("", self._suggest, "quiet")
        suggested.setEnabled(not is_discreet())
        suggested.setAccessibleName(f"Suggestions for {title}")
        self.line.addWidget(suggested)

    def _tags(self) -> list[str]:
        return [tag for tag in map(fold, self.text().split(",")) if tag]

    def _suggest(self, menu: QMenu) -> None:
        for group, tags in SUGGESTED.items():
            inner = menu.addMenu(group)
            for tag in tags:
                add_action(inner, tag, partial(self._toggle, tag), checked=tag in self._tags())

    def _toggle(self, tag: str) -> None:
        tags = self._tags()
        self.set_text(", ".join([each for each in tags if each != tag] if tag in tags else [*tags, tag]))
        self.edited.emit()


class Stepper(Entry):
    def __init__(self, field: Number) -> None:
        super().__init__(field.title, 64 if field.unset or field.high > 99 else 42, field.unset)
        self.field = field
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.less, self.more = Button("−", partial(self.step, -1), "quiet"), Button("+", partial(self.step, 1), "quiet")
        for place, button, word in ((0, self.less, "Less"), (2, self.more, "More")):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setAccessibleName(f"{word}: {field.title}")
            button.setAutoRepeat(True)
            self.line.insertWidget(place, button)
        self.line.addStretch()

    def text(self) -> str:
        return super().text() or self.field.unset

    def set_text(self, text: str) -> None:
        super().set_text("" if text == self.field.unset else text)

    def step(self, by: int) -> None:
        self.set_text(str(max(self.field.low, min(self.field.high, (whole_number(self.text()) or 0) + by))))
        self.edited.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.step(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            event.ignore()


class Toggles(Editor):
    """A few buttons, of which one is down, or any if `several`."""

    def __init__(self, title: str, choices: dict[str, str], several: bool = False, across: int = 99) -> None:
        super().__init__()
        self._several = several
        self.buttons = {key: self._button(key, shown) for key, shown in choices.items()}
        for key, button in self.buttons.items():
            button.setCheckable(True)
            button.setAccessibleName(f"{title}: {choices[key]}")
        self.arrange(across)

    def arrange(self, across: int) -> None:
        grid = QGridLayout()
        grid.setSpacing(3 if self._several else 0)
        for place, button in enumerate(self.buttons.values()):
            grid.addWidget(button, place // across, place % across)
            if self._several:
                button.setSizePolicy(button.sizePolicy().Policy.Preferred, button.sizePolicy().Policy.Fixed)
        self.setLayout(row(grid, STRETCH))

    def _button(self, key: str, shown: str) -> Button:
        return Button(shown, partial(self._press, key), "tag" if self._several else "segment")

    def _press(self, key: str) -> None:
        if not self._several:
            self.set_text(key)
        self.edited.emit()

    def text(self) -> str:
        return ",".join(key for key, button in self.buttons.items() if button.isChecked()) or "none"

    def set_text(self, text: str) -> None:
        for key, button in self.buttons.items():
            button.setChecked(key in text.split(","))


class _Swatch(Button):
    colour = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            box = self.rect().toRectF()
            if self.isChecked() or self.hasFocus():
                rounded(painter, box, 11, "transparent", theme.FOCUS if self.hasFocus() else theme.TEXT, 2)
            rounded(painter, box.adjusted(4, 4, -4, -4), 7, self.colour)


class Swatches(Toggles):
    def __init__(self, title: str) -> None:
        super().__init__(title, {colour: f"number {place}" for place, colour in enumerate(COLOURS, 1)})
        self._colour = COLOURS[0]

    def _button(self, key: str, shown: str) -> Button:
        swatch = _Swatch("", partial(self._press, key))
        swatch.colour = key
        swatch.setFixedSize(22, 22)
        return swatch

    def text(self) -> str:
        return self._colour

    def set_text(self, text: str) -> None:
        self._colour = text  # a typed colour may be none of the swatches
        super().set_text(text)


class _Combo(QComboBox):
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            strokes(painter, QPointF(self.width() - 18, self.height() / 2), "0,-2 4,2 8,-2", theme.MUTED)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a form must not change it


class Dropdown(Editor):
    def __init__(self, title: str, choices: dict[str, str]) -> None:
        super().__init__()
        self.box = _Combo()
        self.box.setAccessibleName(title)
        self.box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.offer(choices.items())
        self.box.activated.connect(self.edited)
        self.setFocusProxy(self.box)
        self.setLayout(row(self.box, STRETCH))

    def offer(self, choices: Iterable[tuple[str, str]]) -> None:
        self.box.clear()
        for key, shown in choices:
            self.box.addItem(shortened(shown, 28), key)

    def text(self) -> str:
        return str(self.box.currentData())

    def set_text(self, text: str) -> None:
        self.box.setCurrentIndex(max(0, self.box.findData(text)))


class DayEntry(Entry):
    def __init__(self, title: str) -> None:
        super().__init__(title, 112, title)
        tip(self, f"{title}: a date such as 2027-01-31")

    def day(self) -> date | None:
        """None if it is empty, or not a date yet."""
        found = re.fullmatch(r"([0-9]{4})[-/. ]([0-9]{1,2})[-/. ]([0-9]{1,2})", self.text())
        with suppress(ValueError):
            return date(*map(int, found.groups())) if found else None
        return None

    @property
    def problem(self) -> str:
        if self.text() and not self.day():
            return f"Write “{self.box.accessibleName()}” as year-month-day, like 2027-01-31."
        return ""


def editor_for(field: Field, text: str) -> Editor:
    editor: Editor
    match field:
        case Number():
            editor = Stepper(field)
        case Switch():
            editor = Toggles(field.title, {"off": "Off", "on": "On"})
        case Choice() if len(field.choices) <= 4 and len("".join(field.choices.values())) <= 22:
            editor = Toggles(field.title, field.choices)
        case Choice():
            editor = Dropdown(field.title, field.choices)
        case Several():
            editor = Toggles(field.title, field.choices, several=True, across=5)
        case Tags():
            editor = TagsEntry(field.title)
        case Colour():
            editor = Swatches(field.title)
        case _:
            editor = Entry(field.title, 0 if isinstance(field, Name) else 72)
    editor.set_text(text)
    return editor
