"""The quick, optional record of what a new restraint is."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QMenu

from ringside.control.view import View
from ringside.engine.model.command import Command
from ringside.engine.model.discretion import ours, own
from ringside.engine.model.state import LEFT
from ringside.engine.model.text import counted
from ringside.games.bondage.rules import bonds
from ringside.games.bondage.rules.state import BONDS, Duel
from ringside.ui.context.context import Context
from ringside.ui.panels.panel import Panel
from ringside.ui.panels.zoom import zoom_text
from ringside.ui.widgets.basics import Button, MenuButton, add_action, label, literal, tip
from ringside.ui.widgets.fields.editors import Dropdown, Entry
from ringside.ui.widgets.layouts import STRETCH, column, row, stretching

ONE_LINE = 840  # the width from which the kinds stand beside the note


class BondRow(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = label(kind="muted")
        self.fighter = Dropdown(ours("Restrained fighter"), {})
        self.note = Entry("Note", placeholder="Describe it, if you like")
        self._choices: list[tuple[str, str]] = []
        self.fighter.edited.connect(self._offer_kinds)
        self.buttons = {kind: Button(ours(title), partial(self._record, kind)) for kind, title in BONDS.items()}
        self._questioned: Command | None = None
        self.anyway = Button("Record it anyway", self._record_anyway, "primary")
        self.favourites = MenuButton("★", self._list_favourites, "quiet")
        self.favourites.setAccessibleName("Favourites")
        self.note.box.textChanged.connect(self.anyway.hide)
        self.fighter.edited.connect(self.anyway.hide)
        described = stretching(row(self.title, self.fighter, self.note, self.favourites, gap=6), 2)
        self._lines = column(described, row(self.anyway, *self.buttons.values(), STRETCH, gap=6), gap=6)
        self.setLayout(self._lines)
        self.anyway.hide()
        self.setMinimumWidth(300)
        context.signals.opened.connect(self.note.box.clear)

    def set_zoom(self, zoom: float) -> None:
        super().set_zoom(zoom)
        zoom_text(self, zoom)

    def resizeEvent(self, event: QResizeEvent) -> None:
        on_one_line = self.width() >= ONE_LINE * self.zoom
        self._lines.setDirection(QBoxLayout.Direction.LeftToRight if on_one_line else QBoxLayout.Direction.TopToBottom)
        self._lines.setStretch(0, 1 if on_one_line else 0)

    def refresh(self) -> None:
        view = self.context.controller.view
        due = [each for each in _duel_of(view).fighters if each.out != LEFT and _kinds(view, each.seat)]
        due.sort(key=lambda each: each.unrecorded <= 0)
        self.setVisible(bool(due))
        if not due:
            return
        owed = sum(max(0, each.unrecorded) for each in due)
        self.title.setText(ours(f"{counted(owed, 'restraint')} owed" if owed else "Arms or a hood"))
        if (choices := [(str(each.seat), each.name) for each in due]) != self._choices:
            chosen, self._choices = self.fighter.text(), choices
            self.fighter.offer(choices)
            self.fighter.set_text(chosen)
        self._offer_kinds()

    @property
    def _duel(self) -> Duel:
        return _duel_of(self.context.controller.view)

    def _favourites(self) -> list[str]:
        """This fighter's first, and then those of the opponents, who choose."""
        duel, limit_filter = self._duel, self.context.controller.view.limit_filter
        fighter = duel.fighters[int(self.fighter.text())]
        whose = (fighter, *(each for each in duel.fighters if each.side != fighter.side))
        notes = dict.fromkeys(note for each in whose for note in own(each.sheet.favourites, ()))
        return [
            note for note in notes if not limit_filter.stops(Command("restraint", None, fighter.seat, ("piece", note)))
        ]

    def _list_favourites(self, menu: QMenu) -> None:
        for note in self._favourites():
            add_action(menu, note, partial(self.note.set_text, note))

    def _offer_kinds(self) -> None:
        self.favourites.setVisible(bool(self._favourites()))
        seat = int(self.fighter.text())
        view = self.context.controller.view
        allowed, prefers = _kinds(view, seat), _duel_of(view).fighters[seat].sheet.prefers
        for kind, button in self.buttons.items():
            title = ours(BONDS[kind])
            button.setText(literal(f"★ {title}" if kind in prefers else title))
            tip(button, "A kind that this fighter prefers." if kind in prefers else "")
            button.setVisible(kind in allowed)

    def _record(self, kind: str) -> None:
        words = (kind, *filter(None, [self.note.text()]))
        self._send(Command("restraint", target=int(self.fighter.text()), words=words))

    def _record_anyway(self) -> None:
        assert self._questioned
        self._send(replace(self._questioned, pairs=(bonds.ANYWAY,)))

    def _send(self, command: Command) -> None:
        if self.context.controller.command(command):
            self.note.set_text("")
        elif bonds.early_note(self._duel, command):
            self._questioned = command
            self.anyway.show()


def _duel_of(view: View) -> Duel:
    assert isinstance(view.state, Duel)
    return view.state


def _kinds(view: View, seat: int) -> list[str]:
    """Those that the rules and the limits allow on this fighter."""
    duel, commands = _duel_of(view), {kind: Command("restraint", target=seat, words=(kind,)) for kind in BONDS}
    return [kind for kind, each in commands.items() if not (bonds.refusal(duel, each) or view.limit_filter.stops(each))]
