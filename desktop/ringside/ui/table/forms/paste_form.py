"""Pasted chat, previewed before any of it is played."""

from PySide6.QtCore import Qt, Signal

from ringside.chat.pasting import pick_out
from ringside.engine.model.display import Span
from ringside.engine.model.text import counted, listed
from ringside.errors import RingsideError
from ringside.games import game_named
from ringside.ui.context.context import Context
from ringside.ui.table.forms.gm_form import GmForm
from ringside.ui.widgets.basics import Elided, label
from ringside.ui.widgets.layouts import column, frame, row, stretching

MOST_SHOWN = 200


class PasteForm(GmForm):
    left_over = Signal(str)  # from the first line that was refused after all

    def __init__(self, context: Context, text: str) -> None:
        try:
            self._found, problem = (
                pick_out(game_named, context.controller.match, text),
                "There is no command in what was pasted.",
            )
        except RingsideError as error:
            self._found, problem = [], str(error)
        lines = column(gap=3)
        troubled = [each for each in self._found[MOST_SHOWN:] if each.refusal][:MOST_SHOWN]
        for each in (*self._found[:MOST_SHOWN], *troubled):
            remarks = [f"Left out: {each.refusal}"] * bool(each.refusal)
            remarks += [f"Missing: {listed(each.missing)}."] * bool(each.missing)
            remarks += [f"Unused: {listed(each.unused)}."] * bool(each.unused)
            line = row(
                Elided(each.line),
                label(" ".join(remarks), 12, kind="problem" if each.refusal else "house", wrap=True),
                gap=16,
            )
            lines.addLayout(stretching(line, 0, 1))
        advice = "The app rolls what is missing, or asks for it on table dice, so later lines may then not fit."
        note = problem if not self._found else advice * any(each.missing for each in self._found)
        taken = sum(not each.refusal for each in self._found)
        super().__init__(
            context,
            [Span(f"Pasted: {counted(taken, 'command')} to play")],
            frame(column(label(note, kind="muted", wrap=True), lines)),
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def apply(self) -> None:
        lines = [each.line for each in self._found if not each.refusal]
        self.closed.emit()
        if rest := lines[self.context.controller.type_in(lines) :] if lines else []:
            self.left_over.emit("\n".join(rest))
