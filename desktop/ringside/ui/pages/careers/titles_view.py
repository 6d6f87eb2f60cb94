"""One game's titles: who holds each, who has held it, and booking its next match."""

import time
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from ringside.engine.match.match import new_id
from ringside.engine.model.text import MAX_NAME, fold
from ringside.errors import RingsideError
from ringside.games import KEYS, game_named
from ringside.storage.matches.match_header import night_of
from ringside.storage.records.titles import TEAM_SIZES, Handover, Title, Titles
from ringside.storage.records.tournament import Entrant
from ringside.storage.results.billing import title_booking
from ringside.storage.results.career import Honour
from ringside.storage.results.faces import entrant_of
from ringside.storage.results.ledger import ledger_of
from ringside.storage.results.reigns import Lineage, Reign
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.pages.careers.hero import Hero
from ringside.ui.stage.bracket_art import paint_team
from ringside.ui.widgets.banner import Banner
from ringside.ui.widgets.basics import Button, MenuButton, add_action, announce, heading, label
from ringside.ui.widgets.fields.editors import Dropdown, Entry, Toggles
from ringside.ui.widgets.layouts import STRETCH, column, frame, pane, row, stretching
from ringside.ui.widgets.picker import Picker, two_lines
from ringside.ui.widgets.table_view import Column, Table


class _TitleList(Picker[Lineage]):
    def identity(self, row: Lineage) -> str:
        return row.title.id

    def spoken(self, row: Lineage) -> str:
        return f"{row.title.name}: {row.standing}"

    def paint_inside(self, painter: QPainter, box: QRectF, row: Lineage) -> None:
        two_lines(painter, box, row.title.name, row.standing)


class TitlesView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._game = context, KEYS[0]
        self.list = _TitleList("Titles", "No titles in this game yet. Name one above.")
        self.name = Entry("New title's name", placeholder="Such as World Championship")
        self.name.box.setMaxLength(MAX_NAME)
        self.size_of_teams = Toggles("Held by", {str(size): title for size, title in TEAM_SIZES.items()})
        self.size_of_teams.set_text("1")
        self.problem, self.question, self.hero = label(size=12, kind="problem", wrap=True), Banner(), Hero()
        self.hero.setFixedHeight(170)
        advice = "Nobody has held it yet. Book a match for it, or give it to a fighter."
        self.reigns = Table("Reigns", self._columns(), id, advice, 44)
        self.book = Button("Book a title match", self._book, "primary")
        making = (heading("New title"), self.name, self.size_of_teams, Button("Create the title", self._create))
        side = pane(column(*making, self.problem, 4, self.list, margin=10, gap=6), 260)
        top = row(heading("Reigns"), STRETCH, MenuButton("Title", self._list_actions), self.book, gap=6)
        history = pane(column(top, self.reigns, margin=theme.PAD, gap=4))
        self._detail = frame(stretching(column(self.hero, self.question, history, gap=10), 2))
        self._none = pane(row(STRETCH, label("Reigns and defences follow from the results.", kind="muted"), STRETCH))
        self.setLayout(stretching(row(side, self._detail, self._none, gap=theme.GAP), 1, 2))
        self.name.box.returnPressed.connect(self._create)
        self.list.picked.connect(self._describe)
        self.reigns.opened.connect(self._open_match)

    def show_game(self, key: str, wanted: str | None = None) -> None:
        self._game = key
        for size, button in self.size_of_teams.buttons.items():
            button.setEnabled(2 * int(size) <= game_named(key).info.most_fighters)
        if not self.size_of_teams.buttons[self.size_of_teams.text()].isEnabled():
            self.size_of_teams.set_text("1")
        lineages = (each for each in ledger_of(self._context.store).lineages() if each.title.game == key)
        self.list.show_rows(sorted(lineages, key=lambda each: each.title.retired), wanted)
        self.problem.hide()
        self._describe()

    def _columns(self) -> list[Column[Reign]]:
        def paint(painter: QPainter, box: QRectF, reign: Reign) -> None:
            paint_team(painter, box, reign.holders, self._context.portrait, 32, theme.TEXT)

        return [
            Column("Champion", lambda each: each.name, 160, 2, paint=paint),
            Column("From", lambda each: str(each.began), 96),
            Column("To", lambda each: str(each.ended or "Now"), 96),
            Column("Defences", lambda each: str(each.defences), 88, key=lambda each: each.defences, figures=True),
            Column("How it was won", lambda each: each.how, 200, 3, muted=True, optional=True),
        ]

    def _describe(self) -> None:
        lineage = self.list.current
        self._detail.setVisible(lineage is not None)
        self._none.setVisible(lineage is None)
        if not lineage:
            return
        title, reign = lineage.title, lineage.current
        figures = {"Reigns": str(len(lineage.reigns))}
        honours = [Honour(title.name, held=not title.retired)]
        if title.retired:
            honours.append(Honour("Retired"))
        if reign:
            faces = [(face, self._context.portrait(face.portrait)) for face in reign.holders]
            figures = {"Defences": str(reign.defences), **figures}
            self.hero.show_card(faces, reign.name, f"Since {reign.began} · {reign.how}", honours, figures)
        else:
            self.hero.show_card([], "Vacant", "The winner of its next match takes it.", honours, figures)
        self.reigns.show_rows(lineage.reigns[::-1], or_first=False)
        self.book.setEnabled(not title.retired)

    def _create(self) -> None:
        if self._is_free(self.name.text(), ""):
            self._put(Title(new_id(), self.name.text(), self._game, int(self.size_of_teams.text())))
            self.name.set_text("")

    def _is_free(self, name: str, title_id: str) -> bool:
        others = (each for each in self._context.store.titles.titles if each.game == self._game and each.id != title_id)
        if not name:
            return self._refuse("Give the title a name.")
        if any(fold(each.title) == fold(name) for each in others):
            return self._refuse(f"There is already a title called {name}.")
        return True

    def _refuse(self, reason: str) -> bool:
        self.problem.setText(reason)
        self.problem.show()
        announce(self, reason)
        return False

    def _book(self) -> None:
        if lineage := self.list.current:
            self._context.navigator.go(Page.NEW, title_booking(lineage))

    def _open_match(self) -> None:
        reign = self.reigns.current
        if reign and reign.won_in and (match := self._context.controller.fetch(reign.won_in.id)):
            self._context.navigator.go(Page.SUMMARY, match)

    def _list_actions(self, menu: QMenu) -> None:
        if not (lineage := self.list.current):
            return
        title = lineage.title
        add_action(menu, "Rename…", partial(self._ask_for_name, title))
        add_action(menu, "Give it to…", partial(self._ask_for_holder, title), bool(self._context.store.roster.active()))
        add_action(menu, "Declare it vacant", partial(self._hand_over, title, None), lineage.current is not None)
        earlier = replace(title, handovers=title.handovers[:-1])
        add_action(menu, "Take back the last handover", partial(self._put, earlier), bool(title.handovers))
        add_action(
            menu, "Retired", partial(self._put, replace(title, retired=not title.retired)), checked=title.retired
        )
        add_action(menu, "Delete", partial(self._delete, title))

    def _ask_for_name(self, title: Title) -> None:
        name = Entry("Title's name", 220)
        name.box.setMaxLength(MAX_NAME)
        name.set_text(title.title)

        def rename() -> None:
            if self._is_free(name.text(), title.id):
                self._put(replace(self._context.store.titles.get(title.id) or title, title=name.text()))

        self.question.say("Its new name:", {"Rename": rename}, "Cancel")
        self.question.offer(name)
        name.setFocus()

    def _ask_for_holder(self, title: Title) -> None:
        fighters = {each.id: each for each in self._context.store.roster.active()}
        names = {key: each.title for key, each in fighters.items()}
        choices = [Dropdown(f"Holder {number}", names) for number in range(1, title.team_size + 1)]

        def give() -> None:
            ids = dict.fromkeys(choice.text() for choice in choices)
            if len(ids) < title.team_size:
                self._refuse("Choose different fighters.")
            else:
                self._hand_over(title, entrant_of([fighters[each] for each in ids]))

        self.question.say("Give it to:", {"Give it": give}, "Cancel")
        for choice in reversed(choices):
            self.question.offer(choice)

    def _hand_over(self, title: Title, holder: Entrant | None) -> None:
        """It comes after everything so far, even a match on a card that is dated ahead."""
        results, title = ledger_of(self._context.store).results, self._context.store.titles.get(title.id) or title
        played = [each for each in results.by_title.get(title.id, ()) if each.counts]
        days = [*map(results.day_of, played), *(each.day for each in title.handovers)]
        times = [*(each.moment for each in played), *(each.at for each in title.handovers)]
        handover = Handover(max([night_of(time.time()), *days]), max([int(time.time()) - 1, *times]) + 1, holder)
        self._put(replace(title, handovers=(*title.handovers, handover)))

    def _delete(self, title: Title) -> None:
        if self._keep(self._context.store.titles.without(title)):
            undo: dict[str, Callable[[], object]] = {"Undo": partial(self._put, title)}
            self._context.navigator.tell(f"{title.name} is deleted. Its matches stay as plain matches.", undo)

    def _put(self, title: Title) -> None:
        self._keep(self._context.store.titles.including(title), title.id)

    def _keep(self, titles: Titles, wanted: str | None = None) -> bool:
        try:
            self._context.store.keep_titles(titles)
        except RingsideError as error:
            return self._refuse(str(error))
        self.show_game(self._game, wanted)
        return True
