"""Free rolls: the tray over the pool, beside the chances, the favourites and the history."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from ringside.engine.model.display import Span
from ringside.errors import Illegal
from ringside.storage.dice_box import FILE, DiceBox, Favourite
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.pages.dice.chart import Chart
from ringside.ui.pages.dice.history import Rolled, history
from ringside.ui.pages.dice.lists import Favourites, History
from ringside.ui.pages.dice.pool_bar import PoolBar
from ringside.ui.pages.dice.roller import Roller
from ringside.ui.tray.free_throw import free_throw
from ringside.ui.tray.throw import Throw
from ringside.ui.tray.tray import Tray
from ringside.ui.widgets.basics import Button, Elided, heading, label
from ringside.ui.widgets.fields.editors import Entry
from ringside.ui.widgets.layouts import STRETCH, column, frame, pane, row

_LONGEST_NAME = 40


class RollingView(QWidget):
    def __init__(self, context: Context, box: DiceBox) -> None:
        super().__init__()
        self._context, self._box = context, box
        self._shown: Rolled | None = None
        self.tray, self.pool, self.roller, self.chart = Tray(), PoolBar(), Roller(context), Chart()
        self.favourites, self.history = Favourites(), History()
        self.tray.hint = "Dice land here"
        self.problem, self._charted = label(kind="problem", wrap=True), Elided(size=12, kind="muted")
        self.name = Entry("Favourite's name", 130, "Name (optional)")
        self.name.box.setMaxLength(_LONGEST_NAME)
        self._clear = Button("Clear", self._clear_history, "quiet", "Forget the rolls that are in no match log")
        self._clear.setAccessibleName("Clear the history")
        self._lay_out()
        self.setFocusProxy(self.pool)

        self.pool.changed.connect(self._pool_changed)
        self.pool.roll_asked.connect(self._roll)
        self.pool.refused.connect(self._refused)
        self.roller.changed.connect(self._roller_changed)
        self.tray.landed.connect(self._landed)
        self.name.box.returnPressed.connect(self._keep)
        self.favourites.chosen.connect(self._roll_favourite)
        self.favourites.removed.connect(self._remove)
        self.history.chosen.connect(self._show)
        context.signals.refused.connect(self._refused)
        self.pool.offer("2d6")
        self._list_favourites()

    def _lay_out(self) -> None:
        controls = pane(column(self.pool, self.problem, self.roller, margin=theme.GAP))
        main = column(self.tray, controls, gap=10)
        main.setStretch(0, 1)
        chances = column(row(heading("Chances"), STRETCH, self._charted), self.chart, margin=theme.PAD)
        save = Button("Save", self._keep, help="Keep the dice in the pool as a favourite")
        side = column(
            pane(chances),
            _listing(row(6, heading("Favourites"), STRETCH, self.name, save, gap=4), self.favourites),
            _listing(row(6, heading("History"), STRETCH, self._clear, gap=4), self.history),
            gap=10,
        )
        side.setStretch(2, 1)
        self._side = frame(side)
        self.setLayout(row(main, self._side, gap=theme.GAP))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(max(340, round(self.width() * 0.3)))
        self.chart.setFixedHeight(max(150, round(self.height() * 0.28)))
        self._list_favourites()

    def refresh(self) -> None:
        self.tray.finish()
        self.problem.hide()
        self.roller.refresh()
        before, rolls = list(self.history.rows[:1]), self._rolls()
        self.history.fill(rolls)
        self._clear.setVisible(bool(self._box.rolls))
        if [each.roll for each in rolls[:1]] != [each.roll for each in before] or self._shown not in rolls:
            self._show(rolls[0] if rolls else None)

    def _rolls(self) -> list[Rolled]:
        return history(self._box, self._context.controller.view if self._context.controller.is_open else None)

    def _roll(self, name: str = "") -> None:
        self.tray.finish()
        expression = self.pool.checked()
        if not expression or not self.roller.roll(expression, name, self._box):
            return
        rolls = self._rolls()
        rolled = next(each for each in rolls if each.logged == self.roller.logging)
        self._shown = self.history.in_the_air = rolled
        self.history.fill(rolls)
        self.history.scrollToTop()
        self.pool.offer(str(expression))
        self._pool_changed()
        self.tray.speed = self._context.store.settings.dice_speed
        self.tray.throw(_throw(rolled))
        if not rolled.logged:
            self._save()

    def _landed(self) -> None:
        self.history.land()
        self._clear.setVisible(bool(self._box.rolls))
        self._chart()

    def _show(self, rolled: Rolled | None) -> None:
        self._shown = rolled
        self.tray.show_at_rest(_throw(rolled) if rolled else None)
        if rolled:
            self.pool.offer(str(rolled.roll.expression))
        self._chart()

    def _chart(self) -> None:
        expression, shown = self.pool.expression, self._shown
        self._charted.setText(str(expression or ""))
        if shown and shown.roll.expression == expression and shown is not self.history.in_the_air:
            self.chart.show_dice(expression, shown.roll.total, shown.colour)
        else:
            self.chart.show_dice(expression)

    def _pool_changed(self) -> None:
        self.problem.hide()
        self._chart()

    def _roller_changed(self) -> None:
        self.pool.set_colour(self.roller.colour)
        if self.isVisible():
            self.setFocus()  # so that Enter rolls

    def _refused(self, reason: str) -> None:
        self.problem.setText(reason)
        self.problem.show()

    def _roll_favourite(self, favourite: Favourite) -> None:
        self.pool.offer(favourite.notation)
        self._roll(favourite.name)

    def _keep(self) -> None:
        if expression := self.pool.checked():
            favourite = Favourite(str(expression), " ".join(self.name.text().split()))
            try:
                self._box.keep(favourite)
            except Illegal as error:
                self._refused(str(error))
                return
            self.name.set_text("")
            self._save()
            self._list_favourites()
            self.favourites.scrollTo(self.favourites.model().index(self._box.favourites.index(favourite), 0))
            self.setFocus()

    def _remove(self, favourite: Favourite) -> None:
        self._box.favourites.remove(favourite)
        self._save()
        self._list_favourites()
        # A slip is mended by Save.
        self.pool.offer(favourite.notation)
        self.name.set_text(favourite.name)

    def _list_favourites(self) -> None:
        self.favourites.fill(list(self._box.favourites))
        rows = max(min(len(self._box.favourites), self.height() // 160), 1)
        self.favourites.setFixedHeight(Favourites.ROW_HEIGHT * rows)

    def _clear_history(self) -> None:
        self._box.rolls = []
        self._save()
        self.refresh()

    def _save(self) -> None:
        self._context.store.save(FILE, self._box)


def _throw(rolled: Rolled) -> Throw:
    return free_throw(rolled.roll, rolled.colour, (Span(rolled.title),))


def _listing(title: QHBoxLayout, rows: QWidget) -> QFrame:
    title.addStrut(30)
    return pane(column(title, rows, gap=4, margin=8))
