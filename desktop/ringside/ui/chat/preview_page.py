"""A pasted chat, before any of it is played: what would come of each line, to be mended in place."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from ringside.chat.reading.items import Kind
from ringside.chat.reading.names import Who, checksum, name_key
from ringside.chat.refereeing.hearing import Missing
from ringside.chat.refereeing.rulings import Fate, Ruling
from ringside.chat.writing.answers import status
from ringside.control.view import view_for
from ringside.control.viewers import ROOM
from ringside.engine.match.match import Match
from ringside.engine.model.discretion import own
from ringside.engine.model.display import Span
from ringside.engine.model.text import counted
from ringside.ui import theme
from ringside.ui.chat.copying import copy_calls
from ringside.ui.chat.queue import queue_of
from ringside.ui.chat.rulings_model import counts, needs_a_look
from ringside.ui.chat.rulings_table import RulingsTable
from ringside.ui.chat.speaker_question import SpeakerQuestion
from ringside.ui.context.context import Context
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.basics import ENTER_KEYS, Button, MenuButton, Sentence, add_action, announce, label, submenu
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.layouts import column, pane, row, stretching

MOST_SPEAKERS = 40  # in the menu
_GAP = " \N{NO-BREAK SPACE}|\N{NO-BREAK SPACE} "
_ADVICE = "Double-click a speaker, a command or a roll to mend it, or press F2. Space lets a line in or leaves it out."


class PreviewPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._queue = context, queue_of(context)
        self._rulings: list[Ruling] = []
        self._strangers: list[str] = []
        self._trial: Match | None = None
        self.headline, self.aside = label(size=15, bold=True, wrap=True), label(kind="muted", wrap=True)
        self.question, self.table = SpeakerQuestion(self._answer), RulingsTable()
        self.shown = Toggles("Lines shown", {"all": "Every line", "flagged": "Flagged"})
        self.shown.set_text("all")
        self.missing = Toggles(
            "Rolls that the chat lacks", {"ask": "Chat's rolls only", "roll": "Roll what is missing"}
        )
        self.detail, self.after = label(wrap=True), Sentence()
        self.switch = Button("Leave out", self.table.switch_current)
        self.copy_call = Button("Copy the call", self._copy_call, help="A line that tells the room of this foul.")
        self.read_again = Button("Read them again", self._read_again, "quiet", "For lines that were said twice.")
        self.new_match = Button("Begin a new match with it", self._queue.begin_new_match)
        self.speakers = MenuButton("Speakers", self._list_speakers, "quiet")
        self.play = Button("Play ⏎", self._play, "primary")
        self._again = QTimer(self, singleShot=True)  # a model is not reset from within its own editor
        self._lay_out()
        self._again.timeout.connect(self._judge)
        self.table.rulings.mended.connect(self._again.start)
        self.table.moved.connect(self._show_current)
        self.shown.edited.connect(self._judge)
        self.missing.edited.connect(self._choose_missing)
        context.signals.changed.connect(self._match_changed)
        self.setFocusProxy(self.table)

    def _lay_out(self) -> None:
        top = row(self.headline, self.new_match, Button("Cancel", self._queue.cancel), self.play)
        choices = row(self.shown, self.speakers, self.aside, self.read_again, self.missing)
        current = row(self.detail, self.copy_call, self.switch)
        self.detail.setMinimumHeight(36)
        body = column(
            stretching(top, 0),
            self.question,
            stretching(choices, 2),
            self.table,
            stretching(current, 0),
            gap=10,
            margin=theme.PAD,
        )
        footer = pane(row(self.after, margin=theme.PAD))
        self.setLayout(stretching(column(pane(stretching(body, 3)), footer, gap=10), 0))

    def refresh(self) -> None:
        self.table.rulings.show(None, [], None)
        self._judge()
        first = next((each for each in self._rulings if needs_a_look(each)), next(iter(self._rulings), None))
        self.table.go_to(first.item.key if first else None)
        announce(self, self.headline.text())

    def restyle(self) -> None:
        self.table.restyle()
        self._judge()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.table.is_editing:
            return
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._play()
        elif event.key() == Qt.Key.Key_Escape:
            self._queue.cancel()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._queue.take(QGuiApplication.clipboard().text(), as_new_match=self._queue.fresh is not None)
        else:
            event.ignore()

    def _judge(self) -> None:
        self._again.stop()
        paste, current, at = self._queue.paste, self.table.current, self.table.currentIndex().column()
        scrolled = self.table.verticalScrollBar().value()
        if paste is None:
            self._show_nothing()
            return
        outcome, self._trial = paste.preview(self._queue.referee)
        view = view_for(self._trial, ROOM)
        self._rulings, self._strangers = outcome.rulings, paste.strangers(self._trial)
        flagged_only = self.shown.text() == "flagged"
        self.table.rulings.show(paste, [each for each in self._rulings if not flagged_only or needs_a_look(each)], view)
        self.table.verticalScrollBar().setValue(scrolled)
        self.table.go_to(current.item.key if current else None, max(0, at))
        self.headline.setText(_headline(self._rulings))
        old = f"{counted(paste.old, 'line')} had been read before." if paste.old else ""
        self.aside.setText(f"{old} {outcome.notice}".strip())
        self.read_again.setVisible(paste.old > 0 and not paste.has_played)
        self.new_match.setVisible(self._queue.referee.match.state.over and not paste.is_script)
        self.missing.setVisible(not paste.is_script)
        self.missing.set_text("roll" if paste.missing is Missing.ROLL else "ask")
        sample = next((said.text for said in paste.lines[paste.old :] if [said.speaker] == self._strangers[:1]), "")
        self.question.ask(self._strangers, own(sample, ""), self.table.rulings.choices())
        self.play.setEnabled(not self._strangers or any(map(_pauses, self._rulings)))
        self.after.say([Span("After this"), *(span for line in status(view) for span in (Span(_GAP), *line))])
        self._show_current()

    def _show_nothing(self) -> None:
        self._rulings, self._strangers, self._trial = [], [], None
        self.table.rulings.show(None, [], None)
        self.headline.setText("Copy some of the chat, and paste it here or at the table.")
        self.aside.setText("")
        self.after.say([])
        self.play.setEnabled(False)
        for part in (self.question, self.read_again, self.new_match):
            part.hide()
        self._show_current()

    def _show_current(self) -> None:
        ruling, model = self.table.current, self.table.rulings
        self.detail.setText(model.outcome_of(ruling) if ruling and needs_a_look(ruling) else _ADVICE)
        self.copy_call.setVisible(bool(ruling and ruling.for_the_room))
        self.switch.setVisible(ruling is not None and model.can_switch(ruling))
        self.switch.setText("Leave out" if ruling and counts(ruling) else "Allow")

    def _match_changed(self) -> None:
        if self.isVisible():
            self._again.start()

    def _answer(self, names: Sequence[str], who: Who) -> None:
        if paste := self._queue.paste:
            paste.told |= {checksum(name): who for name in names}
            self.setFocus()
            self._judge()

    def _list_speakers(self, menu: QMenu) -> None:
        paste, trial = self._queue.paste, self._trial
        if not paste or not trial:
            return
        names = {name_key(said.speaker): said.speaker for said in paste.lines if said.speaker}
        for name in list(names.values())[:MOST_SPEAKERS]:
            answers, now = submenu(menu, name), paste.who(trial, name)
            for who, title in self.table.rulings.choices().items():
                add_action(answers, title, partial(self._answer, [name], who), checked=who == now)

    def _choose_missing(self) -> None:
        if paste := self._queue.paste:
            paste.missing = Missing.ROLL if self.missing.text() == "roll" else Missing.ASK
            self._judge()

    def _read_again(self) -> None:
        if paste := self._queue.paste:
            paste.read_again()
            self.refresh()

    def _copy_call(self) -> None:
        if ruling := self.table.current:
            copy_calls(self._context, [ruling], self._queue.referee.match)

    def _play(self) -> None:
        if self._again.isActive():
            self._judge()
        if self.play.isEnabled():
            self._queue.play()
            self._show_nothing()  # the spectators' words go with it
        elif self._strangers:
            announce(self, self.question.question.text())
            self.detail.setText("Say who each speaker is first, so that nothing of a fighter's is lost.")


def _pauses(ruling: Ruling) -> bool:
    return ruling.item.kind is Kind.CALL and bool(ruling.for_the_room)


def _headline(rulings: Sequence[Ruling]) -> str:
    if not rulings:
        return "There is nothing new in this paste."
    commands = sum(each.item.kind is Kind.COMMAND and each.fate in (Fate.PLAYED, Fate.WAITING) for each in rulings)
    parts = [f"{counted(commands, 'command')} to play"]
    for fate, noun, words in (
        (Fate.KEPT, "passage", "for the story"),
        (Fate.PASSED_OVER, "line", "passed over"),
        (Fate.QUEUED, "line", "queued"),
    ):
        if number := sum(each.fate is fate for each in rulings):
            parts.append(f"{counted(number, noun)} {words}")
    headline = " · ".join(parts)
    return f"Someone has called a stop. {headline}" if any(map(_pauses, rulings)) else headline
