"""The X-card's pause screen. It covers the whole window, and says nothing of who or why."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ringside.control.striking import last_move
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.model.command import Command
from ringside.engine.model.tagged import Tagged
from ringside.engine.model.text import shortened
from ringside.engine.presentation.log import round_title
from ringside.ui.context.context import Context
from ringside.ui.widgets.basics import Button, heading, label
from ringside.ui.widgets.fields.limits import LimitEntry, limits_text
from ringside.ui.widgets.flow import Flow
from ringside.ui.widgets.layouts import STRETCH, column, frame, row, scrolled

MOST_MOVES = 3


class PauseScreen(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.setProperty("kind", "calm")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # no button has the focus, so a stray Enter ends no pause
        self.resume = Button("Resume", partial(self._go_on, Command("resume")), "primary")
        self.take_back = Button("Take back the last move", partial(self._go_on, Command("takeback")))
        self.end = Button("End with no result", partial(self._go_on, Command("stop")))
        self.last_move = label(kind="muted", wrap=True)
        choices = column(gap=14)
        for button, words in (
            (self.resume, label("Go on from here, with the same gauges and the same turn.", kind="muted", wrap=True)),
            (self.take_back, self.last_move),
            (self.end, label("Nobody wins or loses, and no record counts it.", kind="muted", wrap=True)),
        ):
            button.setFixedSize(230, 42)
            line = row(button, words, gap=18)
            line.setStretch(1, 1)
            choices.addLayout(line)
        self.moves, self.entry, self.limits = Flow(), LimitEntry(keep_on_leaving=True), label(kind="muted", wrap=True)
        self.entry.added.connect(context.controller.add_limits)
        body = frame(
            column(
                label("Play is paused", 30, bold=True),
                label("Take all the time you need. Nobody has to explain.", 16, wrap=True),
                label("Every hold, pin and count has ended. It has cost nobody anything.", 14, kind="muted", wrap=True),
                22,
                choices,
                22,
                heading("Rule something out for the rest of the match"),
                self.moves,
                self.entry,
                self.limits,
            )
        )
        body.setFixedWidth(600)
        self.setLayout(column(scrolled(frame(column(STRETCH, row(STRETCH, body, STRETCH), STRETCH)))))

    def refresh(self) -> None:
        match = self._context.controller.view
        recent = [move for move in self._context.controller.recent_moves() if not match.limits.stops(move)][:MOST_MOVES]
        self.moves.hold(Button(f"Rule out {shortened(move.title)}", partial(self._rule_out, move)) for move in recent)
        self.limits.setText(limits_text(match) if match.limits else "No undo removes a limit, and none is logged.")
        index = last_move(match)
        self.take_back.setEnabled(index is not None)
        if index is None:
            self.last_move.setText("No move has been made yet.")
        else:
            title = verbs_of(match.game)[match.history.steps[index].verb].title
            when = round_title(match.game, match.history.states[index].round).lower()
            self.last_move.setText(f"Strike it from the record for good ({title}, {when}), and resume.")

    def _rule_out(self, move: Tagged) -> None:
        controller = self._context.controller
        controller.set_limits(controller.view.limits.ruling_out(move))

    def _go_on(self, command: Command) -> bool:
        """A limit that was typed or chosen, and not yet added, still counts."""
        return self.entry.add() and self._context.controller.command(command)
