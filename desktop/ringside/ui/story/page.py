"""The Story page: the match read as prose, to be edited and exported."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from ringside.chat.writing.story import FORMATS, story_text
from ringside.engine.match.match import Match
from ringside.engine.model.discretion import is_discreet
from ringside.engine.model.prose import Passage
from ringside.engine.presentation.log import match_title
from ringside.reports.story.parts import Rolls, Story, Written, own_title, story_of
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.story.passage_editor import PassageEditor
from ringside.ui.story.reader import StoryReader
from ringside.ui.widgets.base_page import BasePage, Control
from ringside.ui.widgets.basics import Button, Elided, MenuButton, add_action, heading, label
from ringside.ui.widgets.fields.editors import Entry, Toggles
from ringside.ui.widgets.file_dialogs import save_as
from ringside.ui.widgets.layouts import STRETCH, column, frame, pane, row, stretching
lazy from ringside.reports.pdf import pdf_without_window
lazy from ringside.reports.story.blocks import story_printable

_ROLLS = {Rolls.DICE.value: "Moves and dice", Rolls.MOVES.value: "Moves", Rolls.NONE.value: "Prose alone"}
_NOTHING_YET = "Nobody has written anything yet. Paste a chat at the table, use its writing box, or add a passage here."
_CHOOSE = "Click a passage to edit it, give it a heading or leave it out."
_NARRATION = "This is a step's narration. To change it, click that step in the table's log."


class StoryPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._match_id = context, ""
        self._held: Match | None = None  # one that is not at the table
        self._story: Story | None = None
        self._place: int | None = None
        self._is_uncovered = not is_discreet()
        self.reader, self.editor = StoryReader(), PassageEditor()
        self.rolls, self.status = Toggles("Between the passages", _ROLLS), Elided(kind="muted")
        self.rolls.set_text(Rolls.DICE.value)
        self.title, self.advice = Entry("Title"), label(kind="muted", wrap=True)
        self.save_pdf = Button("Save PDF…", self._save_pdf, "primary")
        self.put_back = Button("Put it back", self._put_back, help="The passage that was just deleted.")
        self._deleted: Written | None = None
        self._lay_out()
        self.rolls.edited.connect(self._set_again)
        self.title.edited.connect(self._retitle)
        self.reader.chosen.connect(self._choose)
        self.editor.edited.connect(self._edit)
        self.editor.deleted.connect(self._delete)
        context.signals.changed.connect(self._match_changed)
        self.setFocusProxy(self.reader)

    def _lay_out(self) -> None:
        exports = MenuButton("Copy as", self._list_copies), MenuButton("Save as", self._list_files)
        tools = stretching(row(self.rolls, self.status, *exports, self.save_pdf, gap=10, margin=8), 1)
        ways = row(
            Button("Add a passage", self._add),
            STRETCH,
            Button("Earlier", partial(self.reader.step, -1), "quiet"),
            Button("Later", partial(self.reader.step, 1), "quiet"),
            gap=2,
        )
        side = column(
            heading("Title"), self.title, 6, ways, self.put_back, self.advice, self.editor, STRETCH, margin=theme.PAD
        )
        side.setStretchFactor(self.editor, 100)
        body = stretching(row(pane(column(self.reader)), pane(side, 340), gap=theme.GAP), 0)
        self._contents = frame(stretching(column(pane(tools), body, gap=10), 1))
        notice = label("Discreet mode keeps what people wrote off the screen.", 14, kind="muted")
        uncover = row(STRETCH, notice, Button("Show the story", self._uncover), STRETCH, gap=14)
        self._cover = frame(column(STRETCH, uncover, STRETCH))
        self.setLayout(column(self._contents, self._cover))

    @property
    def _match(self) -> Match:
        controller = self._context.controller
        if controller.is_at_table(self._match_id):
            return controller.match
        assert self._held
        return self._held

    def present(self, match: Match) -> None:
        self._match_id, self._held = match.id, match
        self._is_uncovered = not is_discreet()
        self.reader.verticalScrollBar().setValue(0)

    def refresh(self) -> None:
        self._contents.setVisible(self._is_uncovered)
        self._cover.setVisible(not self._is_uncovered)
        self.status.setText("")
        if self._is_uncovered:
            self.title.set_text(own_title(self._match))
            self.title.box.setPlaceholderText(match_title(self._match.state))
            self._set_again()
        else:
            self.reader.clear()

    def restyle(self) -> None:
        if self._story and self._is_uncovered:
            self._set_again()

    def controls(self) -> dict[Control, QWidget]:
        return {Control.SUMMARY: self.save_pdf}

    def _uncover(self) -> None:
        self._is_uncovered = True
        self.refresh()

    def _match_changed(self) -> None:
        if self.isVisible():
            self.refresh()

    def _set_again(self, wanted: tuple[int, int] | None = None) -> None:
        self._deleted = None
        self.put_back.hide()
        self._story = story = story_of(self._match, Rolls(self.rolls.text()), with_left_out=True)
        self.reader.show_story(story)
        places = (
            at for at, part in enumerate(story.parts) if isinstance(part, Written) and (part.step, part.nth) == wanted
        )
        place = next(places, None)
        self.reader.mark(place, scroll=True)
        self._choose(place)

    def _chosen(self) -> Written | None:
        part = self._story.parts[self._place] if self._story and self._place is not None else None
        return part if isinstance(part, Written) and part.nth is not None else None

    def _choose(self, place: int | None) -> None:
        assert self._story
        self._place = place
        part = self._chosen()
        self.editor.setVisible(part is not None)
        self.advice.setVisible(part is None)
        if part:
            self.editor.show_passage(part.passage, self._match.state.fighters)
        elif place is not None and isinstance(self._story.parts[place], Written):
            self.advice.setText(_NARRATION)
        else:
            self.advice.setText(
                _CHOOSE if any(isinstance(each, Written) for each in self._story.parts) else _NOTHING_YET
            )

    def _prose_at(self, step: int) -> list[Passage]:
        return list(self._match.history.steps[step].prose)

    def _keep(self, step: int, prose: Sequence[Passage]) -> None:
        if self._context.controller.is_at_table(self._match_id):
            self._context.controller.annotate(step, prose=tuple(prose))
        else:
            self._match.history.annotate(step, prose=tuple(prose))
            self._context.store.save_match(self._match)

    def _edit(self, passage: Passage) -> None:
        part = self._chosen()
        if not part or part.nth is None or not self._story or self._place is None:
            return
        prose = self._prose_at(part.step)
        prose[part.nth] = passage
        self._keep(part.step, prose)
        author = passage.author(self._match.state)
        part = replace(
            part, passage=passage, name=author.name if author else "", colour=author.colour if author else ""
        )
        self._story.parts[self._place] = part
        self.reader.replace_part(self._place, part)

    def _add(self) -> None:
        """After the chosen passage or move, or else at the end."""
        cursor, chosen = self._match.history.cursor, self._chosen()
        if not cursor or not self._story:
            return
        step = cursor - 1 if self._place is None else self._story.parts[self._place].step
        prose = self._prose_at(step)
        if chosen and chosen.nth is not None:
            nth, place = chosen.nth + 1, chosen.passage.place
        else:
            nth, place = len(prose), "after"
        prose.insert(nth, Passage("", place=place))
        self._keep(step, prose)
        self._set_again((step, nth))
        self.editor.setFocus()

    def _delete(self) -> None:
        part = self._chosen()
        if part and part.nth is not None:
            prose = self._prose_at(part.step)
            del prose[part.nth]
            self._keep(part.step, prose)
            self._set_again()
            self.reader.setFocus()
            self._deleted = part
            self.put_back.show()

    def _put_back(self) -> None:
        part = self._deleted
        if part and part.nth is not None:
            prose = self._prose_at(part.step)
            prose.insert(part.nth, part.passage)
            self._keep(part.step, prose)
            self._set_again((part.step, part.nth))

    def _retitle(self) -> None:
        """The title rides on the first step, which no undo reaches."""
        if not self._match.history.cursor:
            return
        prose, title = self._prose_at(0), Passage(self.title.text(), place="title")
        at = next((nth for nth, each in enumerate(prose) if each.place == "title"), len(prose))
        prose[at : at + 1] = [title]
        self._keep(0, prose)
        self.reader.retitle(title.text or match_title(self._match.state))

    def _for_export(self) -> Story:
        return story_of(self._match, Rolls(self.rolls.text()))

    def _list_copies(self, menu: QMenu) -> None:
        for suffix, form in FORMATS.items():
            add_action(menu, form.name, partial(self._copy, suffix))

    def _list_files(self, menu: QMenu) -> None:
        for suffix, form in FORMATS.items():
            add_action(menu, f"{form.name}…", partial(self._save_text, suffix))

    def _copy(self, suffix: str) -> None:
        QGuiApplication.clipboard().setText(story_text(self._for_export(), FORMATS[suffix]))
        self.status.setText("The story is on the clipboard.")

    def _save_text(self, suffix: str) -> None:
        form = FORMATS[suffix]
        content = story_text(self._for_export(), form).encode
        self.status.setText(save_as(self, f"story{suffix}", f"{form.name} (*{suffix})", content))

    def _save_pdf(self) -> None:
        content = partial(pdf_without_window, "Match story", [story_printable(self._for_export())])
        self.status.setText(save_as(self, "story.pdf", "PDF (*.pdf)", content))
