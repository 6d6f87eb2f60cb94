"""Choosing dice: by clicking them into a pool, or by typing notation."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from ringside.dice.building import NOTHING, count, with_die, without_die
from ringside.dice.notation import MAX_LENGTH, Expression, parse, parse_unfinished
from ringside.errors import Malformed
from ringside.ui import theme
from ringside.ui.pages.dice.wording import die_name
from ringside.ui.tray.still import still
from ringside.ui.widgets.basics import DELETE_KEYS, ENTER_KEYS, Button
from ringside.ui.widgets.layouts import column, row
from ringside.ui.widgets.paint import CENTRE, rounded, width_of, write

SIDES = (3, 4, 6, 8, 10, 12, 20, 100, 2)
_PICTURE = 46  # pixels


class _DieButton(Button):
    taken_back = Signal(int)

    def __init__(self, sides: int, bar: PoolBar) -> None:
        super().__init__(
            "Coin" if sides == 2 else die_name(sides),
            partial(bar.add, sides),
            help="Click to add one. Right-click, or Delete, takes one back.",
        )
        self.sides, self.count, self.colour = sides, 0, theme.CHALK
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(_PICTURE + 26)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.taken_back.emit(self.sides)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in DELETE_KEYS:
            self.taken_back.emit(self.sides)
        else:
            super().keyPressEvent(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(_PICTURE, super().minimumSizeHint().height())  # the die's own width, without a button's padding

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            edge = theme.FAINT if self.count else ""
            if self.hasFocus():
                edge = theme.FOCUS
            rounded(painter, box, 9, theme.HOVER if self.underMouse() else theme.RAISED, edge)
            picture = still(self.sides, self.colour, _PICTURE, self.devicePixelRatioF())
            painter.drawPixmap(QPointF((self.width() - _PICTURE) // 2, 5 if self.isDown() else 4), picture)
            name = QRectF(0, _PICTURE + 5, box.width(), 16)
            write(painter, name, self.text(), 12, theme.TEXT if self.count else theme.MUTED, bool(self.count), CENTRE)
            if self.count:
                width = max(width_of(str(self.count), 11, True) + 8, 18)
                badge = QRectF(box.right() - width - 3, 3, width, 18)
                rounded(painter, badge, 9, theme.FOCUS)
                write(painter, badge, str(self.count), 11, theme.INK, True, CENTRE)


class _NotationBox(QLineEdit):
    entered = Signal()

    @property
    def all_selected(self) -> bool:
        return self.selectedText() == self.text()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        offered = self.all_selected
        super().focusOutEvent(event)
        if offered:  # or what is typed on coming back would run on from the old dice
            self.selectAll()

    def event(self, event: QEvent) -> bool:
        # Notation has no X in it, so that key stays the X-card's.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and event.text() in ("x", "X"):
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter must stop here: passed on to a parent, it would count as a second key, and land the dice.
        if event.key() in ENTER_KEYS:
            if not event.isAutoRepeat():
                self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.clear()
        else:
            super().keyPressEvent(event)


class PoolBar(QWidget):
    changed = Signal()
    roll_asked = Signal()
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.box = _NotationBox()
        self.box.setAccessibleName("Dice notation")
        self.box.setPlaceholderText("Click dice, or type 2d6+1 or 4d6kh3")
        self.box.setMaxLength(MAX_LENGTH + 1)  # one over, so that a long paste is refused and not cut to fit
        self.box.setFont(theme.font(16))
        self.dice = [_DieButton(sides, self) for sides in SIDES]
        less = Button("−1", partial(self._modify, -1), help="Lower the modifier")
        more = Button("+1", partial(self._modify, 1), help="Raise the modifier")
        roll = Button("Roll ⏎", self.roll_asked.emit, "primary")
        roll.setMinimumWidth(96)
        buttons = less, more, Button("Clear", self.box.clear, help="Key: Esc"), roll
        for each in (self.box, *buttons):
            each.setFixedHeight(38)
        self.setLayout(column(row(*self.dice, gap=6), row(self.box, *buttons, gap=6)))
        self.setFocusProxy(self.box)

        for die in self.dice:
            die.taken_back.connect(self._take_back)
        self.box.textChanged.connect(self._count)
        self.box.selectionChanged.connect(self._count)
        self.box.textChanged.connect(self.changed)
        self.box.entered.connect(self.roll_asked)

    @property
    def expression(self) -> Expression | None:
        pool = self._pool()
        return pool if pool.terms else None

    def checked(self) -> Expression | None:
        """The dice, or else None after saying what is wrong with them."""
        try:
            return parse(self.box.text())
        except Malformed as error:
            self.refused.emit(str(error))
            return None

    def offer(self, notation: str) -> None:
        """Show dice that Enter would roll, selected, so that typing or clicking a die starts afresh."""
        self.box.setText(notation)
        self.box.selectAll()

    def set_colour(self, colour: str) -> None:
        for die in self.dice:
            die.colour = colour
        self.update()

    def add(self, sides: int) -> None:
        self._set(with_die(self._to_add_to(), sides))

    def _take_back(self, sides: int) -> None:
        self._set(without_die(self._pool(), sides))

    def _modify(self, by: int) -> None:
        pool = self._pool()
        self._set(pool._replace(bonus=pool.bonus + by))

    def _pool(self) -> Expression:
        try:
            return parse_unfinished(self.box.text())
        except Malformed:
            return NOTHING

    def _to_add_to(self) -> Expression:
        return NOTHING if self.box.all_selected else self._pool()

    def _set(self, pool: Expression) -> None:
        try:
            parse_unfinished(str(pool))
        except Malformed as error:
            self.refused.emit(str(error))
        else:
            self.box.selectAll()
            self.box.insert(str(pool))  # unlike setText, this can be undone

    def _count(self) -> None:
        pool = self._to_add_to()
        for die in self.dice:
            die.count = count(pool, die.sides)
            die.setAccessibleDescription(f"{die.count} in the pool" if die.count else "")
        self.update()
