"""The bar across the top: where we are, whether all is saved, undo, and the consent cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from ringside.engine.log import match_title, round_title
from ringside.ui.desk import Desk
from ringside.ui.widgets.basics import STRETCH, Button, Elided, MenuButton, label, literal, row

TITLES = {"New": "New match", "Table": "Ringside", "House": "House rules"}


class TopBar(QWidget):
    def __init__(
        self, desk: Desk, go: Callable[[str], None], x_card: Callable[[], None], gm_menu: Callable[[QMenu], None]
    ) -> None:
        super().__init__()
        self._desk = desk
        self.title, self.subtitle, self.saved = Elided(size=16, bold=True), label(kind="muted"), label(kind="muted")
        self.undo = Button("Undo", desk.undo, help="Key: Ctrl+Z")
        self.redo = Button("Redo", partial(desk.send, "!redo"), help="The same dice again. Key: Ctrl+Shift+Z")
        self.gm = MenuButton("GM", gm_menu)
        self.summary = Button("Summary", partial(go, "Summary"), help="Preview, print or save as PDF. Key: Ctrl+P")
        self.back = Button("Back to the table", partial(go, "Table"))
        self.o_card = Button("O", partial(desk.send, "!ocard"), help="O-card: someone is enjoying this.")
        self.o_card.setAccessibleName("O-card")
        self.x_card = Button(
            "✕ X-card", x_card, "danger", "Stop play at once, anonymously.\nKey: X, or F9 even while typing"
        )
        self._at_table = (self.undo, self.redo, self.gm, self.summary, self.o_card)
        self.setLayout(row(4, self.title, self.subtitle, STRETCH, self.saved, self.back, *self._at_table, self.x_card))
        self.setMinimumHeight(self.x_card.sizeHint().height())
        desk.saving_changed.connect(self._show_saving)

    def refresh(self, page: str) -> None:
        is_open = self._desk.is_open
        at_table = is_open and page == "Table"
        for button in self._at_table:
            button.setVisible(at_table)
        self.x_card.setVisible(is_open)
        self.back.setVisible(is_open and not at_table)
        self.title.setText(match_title(self._desk.match.state) if at_table else TITLES.get(page, page))
        self.subtitle.setVisible(at_table)
        if at_table:
            match = self._desk.match
            game, state = match.game, match.state
            self.subtitle.setText(f"{game.title} · {round_title(game, state.round)}")
            for button, word, title in ((self.undo, "Undo", match.undo_title), (self.redo, "Redo", match.redo_title)):
                button.setText(literal(f"{word} {title or ''}".strip()))
                button.setEnabled(title is not None)
        self._show_saving()

    def _show_saving(self) -> None:
        saver = self._desk.store.saver
        self.saved.setText("Not saved" if saver.problem else "Saved" if saver.saved else "Saving")
