"""The questions that the rules leave to the GM, each with the House answer ready."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from ringside.engine.model.rolls import RulingRequest
from ringside.errors import Malformed
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.panels.panel import Panel
from ringside.ui.panels.roll_box import RollBox
from ringside.ui.panels.zoom import zoom_text
from ringside.ui.table.forms.roll_form import so_far
from ringside.ui.widgets.basics import ENTER_KEYS, Button, label
from ringside.ui.widgets.layouts import STRETCH, column, discard, row, stretching
lazy from ringside.ui.widgets.flow import Flow

MOST_KEPT = 12


class Question(QFrame):
    """It serves any ruling with the same choices."""

    answered = Signal(str)

    def __init__(self, request: RulingRequest) -> None:
        super().__init__()
        self.setProperty("kind", "inset")
        self._title, self._hint = label(size=14, bold=True, wrap=True), label(size=12, kind="house", wrap=True)
        self.problem = label(size=12, kind="problem", wrap=True)
        self.box = RollBox()
        self.box.takes_names = True
        self.box.setFont(theme.font(16, bold=True))
        self.box.setFixedWidth(140)
        choices = Flow(Button(shown, partial(self.answered.emit, text)) for text, shown in request.shortcuts.items())
        entry = stretching(row(self.box, self._hint), 1)
        self.setLayout(column(self._title, entry, self.problem, choices, gap=4, margin=10))

    def ask(self, request: RulingRequest, typed: str) -> None:
        self._title.setText(request.what)
        self.box.setText(typed)
        self.box.setAccessibleName(request.what)
        self.problem.hide()
        if request.shortcuts:
            self._hint.setText(f"House: {request.shortcuts[request.default]}. Click, or type its first letters.")
        else:
            self._hint.setText(request.hint)


class RulingForm(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.so_far = label(kind="muted", wrap=True)
        self.questions: list[Question] = []
        self._due: list[RulingRequest] = []
        self._made: dict[tuple[object, ...], Question] = {}
        self._wait: object = None
        self._column = column()
        top = row(
            label("The GM rules", 16, bold=True, wrap=True),
            Button("Cancel", context.controller.undo, help="Drop this move."),
            Button("Enter, or take the House answer ⏎", partial(self._send, {}), "primary"),
        )
        self.setLayout(column(stretching(top, 0), self.so_far, self._column, STRETCH))

    def set_zoom(self, zoom: float) -> None:
        super().set_zoom(zoom)
        zoom_text(self, zoom)

    def refresh(self) -> None:
        controller = self.context.controller
        wait = controller.match.wait
        assert wait
        if wait is self._wait:
            return
        self._wait, self._due = wait, [each for each in wait.due if isinstance(each, RulingRequest)]
        self.so_far.setText(so_far(controller.view))
        self.setFocusProxy(None)  # type: ignore[arg-type]
        before = self.questions
        self.questions = [self._question_for(request, place) for place, request in enumerate(self._due)]
        for question in set(before) - set(self.questions):
            question.hide()
        for place, (question, request) in enumerate(zip(self.questions, self._due, strict=True)):
            question.ask(request, controller.draft.get(f"roll {place}", ""))
            self._column.removeWidget(question)
            self._column.insertWidget(place, question)
            question.show()
        while len(self._made) > MOST_KEPT:
            discard(self._made.pop(next(iter(self._made))))
        for first, second in pairwise(self.questions):
            self.setTabOrder(first.box, second.box)
        self.setFocusProxy(self.questions[0].box)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._send({})
        else:
            event.ignore()

    def _question_for(self, request: RulingRequest, place: int) -> Question:
        """Kept, as its buttons are slow to make. The one that was used last comes last."""
        shape = place, *request.shortcuts.items()
        if not (question := self._made.pop(shape, None)):
            question = Question(request)
            question.box.textEdited.connect(self._keep_typing)
            question.answered.connect(partial(self._choose, place))
            zoom_text(question, self.zoom)
        self._made[shape] = question
        return question

    def _typed(self) -> dict[int, str]:
        return {place: each.box.text() for place, each in enumerate(self.questions) if each.box.text().strip()}

    def _keep_typing(self) -> None:
        self.context.controller.keep_draft({f"roll {place}": text for place, text in self._typed().items()})

    def _choose(self, place: int, text: str) -> None:
        self._send({place: text})

    def _send(self, clicked: dict[int, str]) -> None:
        replies = self._typed() | clicked
        for place, text in replies.items():
            try:
                self._due[place].read(text, "table")
            except Malformed as error:
                self.questions[place].problem.setText(str(error))
                self.questions[place].problem.show()
                return
        self.context.controller.answer([(request, replies.get(place)) for place, request in enumerate(self._due)])
