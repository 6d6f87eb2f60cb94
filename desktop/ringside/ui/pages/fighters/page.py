"""The Fighters page."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QStackedLayout, QWidget

from ringside.dice.pool import random_source
from ringside.engine.match.match import new_id
from ringside.engine.model.discretion import is_discreet
from ringside.engine.model.state import free_colour
from ringside.engine.model.text import fold
from ringside.storage.roster.fighter import RosterFighter, random_fighter
from ringside.storage.roster.roster import Edit
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.pages.fighters.actions import FighterActions
from ringside.ui.pages.fighters.editor import FighterEditor
from ringside.ui.pages.fighters.importing import SAMPLES, Importer, sample_fighter
from ringside.ui.pages.fighters.limits_alarm import LimitsAlarm
from ringside.ui.pages.fighters.limits_form import LimitsForm
from ringside.ui.pages.fighters.player_list import PlayerList
from ringside.ui.pages.fighters.portrait_intake import PortraitIntake
from ringside.ui.pages.fighters.roster_list import RosterList
from ringside.ui.widgets.banner import Banner
from ringside.ui.widgets.base_page import BasePage, Control
from ringside.ui.widgets.basics import Button, MenuButton, label, tip
from ringside.ui.widgets.fields.editors import Entry, Toggles
from ringside.ui.widgets.file_dialogs import choose_files, local_files
from ringside.ui.widgets.layouts import STRETCH, column, pane, row, scrolling_pane, stretching

_RECORDS_AFTER_MS = 20  # the page is on view first, as they take a pass over every match


class FightersPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._roster = context, context.store.roster
        self.setAcceptDrops(True)
        self.search = Entry("Search the roster", placeholder="Search names, players, tags")
        self.list = RosterList(context)
        self.shelf = Toggles("Show", {"active": "Active", "archived": "Archived", "players": "Players"})
        self.shelf.set_text("active")
        self.importer, self.notice, self.alarm = Importer(context.store), Banner(), LimitsAlarm(self._roster)
        self.editor = FighterEditor(context, self.notice)
        self.players = PlayerList(self._roster)
        self._player_form: LimitsForm | None = None
        self.undo, self.redo = Button("Undo", self._undo), Button("Redo", self._redo)
        actions = FighterActions(context, self.editor, self.notice)
        actions.fighter_wanted.connect(self.show_fighter)
        actions.undo_wanted.connect(self.undo.click)
        actions.samples_wanted.connect(self.add_samples)
        self.more = MenuButton("More", actions.fill)
        self._lay_out()
        self.search.edited.connect(self._list)
        self.shelf.edited.connect(self._turn_to_shelf)
        self.alarm.edited.connect(self._list)
        self.players.picked.connect(self._load)
        self.list.picked.connect(self._picked)
        context.catalogue.changed.connect(self._show_records)
        self.importer.imported.connect(self.show_fighter)
        self.editor.edited.connect(self._list)
        self.editor.tabs.edited.connect(self._load)
        self.portraits = PortraitIntake(context, self.editor, self.notice, self._stack)
        self.portraits.finished.connect(self._load)

    def controls(self) -> dict[Control, QWidget]:
        return {Control.NEW: self.new, Control.UNDO: self.undo, Control.REDO: self.redo, Control.SEARCH: self.search}

    def _lay_out(self) -> None:
        self.new = Button("New", self._new, "primary")
        making = row(
            self.new,
            Button("Random", self._random, help="A random fighter, ready to play."),
            Button("Import…", self._import),
            gap=4,
        )
        edits = row(self.undo, self.redo, STRETCH, self.more, gap=6)
        side = pane(column(making, self.search, self.list, self.players, self.shelf, edits, margin=8))
        side.setMaximumWidth(276)
        starts = row(
            STRETCH,
            Button("Add six sample fighters", self.add_samples, "primary"),
            Button("New fighter", self._new),
            STRETCH,
        )
        advice = label("A fighter has one sheet for each game. You can also drop fighter files here.", kind="muted")
        welcome = column(
            STRETCH,
            row(STRETCH, label("Build your roster", 24, True), STRETCH),
            row(STRETCH, advice, STRETCH),
            8,
            starts,
            STRETCH,
        )
        self._empty = pane(welcome)
        self._stack = QStackedLayout()
        self._tab_bar = tools = pane(row(self.editor.tabs, STRETCH, margin=4, gap=0))
        main = column(tools, self.alarm, self.importer, self.notice, self._stack, gap=10)
        main.setStretch(4, 1)
        self.setLayout(stretching(row(side, main, gap=theme.GAP), 0, 1))
        for widget in (self._empty, self.editor):  # any earlier, the first would flash up as a window of its own
            self._stack.addWidget(widget)

    def refresh(self) -> None:
        if self._shows_players:
            self._turn_to_shelf()
        else:
            self.show_fighter(self.editor.fighter_id)
        QTimer.singleShot(_RECORDS_AFTER_MS, self, self._find_records)

    def present(self, subject: list[Path] | RosterFighter) -> None:
        """Files to import, or a fighter whose career is wanted."""
        if isinstance(subject, RosterFighter):
            self.editor.tabs.set_text("career")
            self.show_fighter(subject.id)
        else:
            self.importer.take(subject)

    def _find_records(self) -> None:
        self._context.catalogue.refresh()
        self._show_records()

    def _show_records(self) -> None:
        if self.isVisible():
            self.list.records = self._context.catalogue.records
            if not self._shows_players:  # they have no records, and listing them would wipe a name being typed
                self._list()

    def _picked(self) -> None:
        if fighter := self.list.current:
            self.editor.fighter_id = fighter.id
            self._load()

    @property
    def _shows_players(self) -> bool:
        return self.shelf.text() == "players"

    def _turn_to_shelf(self) -> None:
        self._list()
        self._load()

    def show_fighter(self, fighter_id: str) -> None:
        if self._shows_players:
            self.shelf.set_text("active")
        fighter = self._roster.fighters.get(fighter_id) or next(iter(self._shown()), None)
        if fighter and fighter not in self._shown():
            self.search.set_text("")
            self.shelf.set_text("archived" if fighter.archived else "active")
        self._choose(fighter.id if fighter else "")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasImage() or local_files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.portraits.receive(event.mimeData())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.portraits.paste()
        else:
            event.ignore()

    def _shown(self) -> list[RosterFighter]:
        words, archived = fold(self.search.text()).split(), self.shelf.text() == "archived"
        fighters = (each for each in self._roster.fighters.values() if each.archived == archived)
        return sorted((each for each in fighters if each.matches(words)), key=lambda each: fold(each.title))

    def _list(self) -> None:
        for widget in (self.list, self._tab_bar, self.more):
            widget.setVisible(not self._shows_players)
        self.players.setVisible(self._shows_players)
        if self._shows_players:
            words = fold(self.search.text())
            players = (each for each in self._roster.players.players if each.name and words in fold(each.name))
            wanted = self._player_form and self._player_form.player_id
            self.players.show_rows(sorted(players, key=lambda each: fold(each.name)), wanted or None)
            self._load()
        else:
            self.list.when_empty = "Nobody matches." if self.search.text() else "Nobody here yet."
            self.list.show_rows(self._shown(), self.editor.fighter_id, or_first=False)
        self.alarm.refresh()
        for button, edits in ((self.undo, self._roster.done), (self.redo, self._roster.undone)):
            button.setEnabled(bool(edits))
            tip(button, edits[-1].title if edits else "")

    def _choose(self, fighter_id: str) -> None:
        self.editor.fighter_id = fighter_id
        self._load()
        self._list()

    def _load(self) -> None:
        self.portraits.drop_cropper()
        if self._shows_players:
            self._load_player()
            return
        self.editor.load()
        self._stack.setCurrentWidget(
            self.editor if self.editor.fighter or self.editor.tabs.text() == "print" else self._empty
        )

    def _load_player(self) -> None:
        if not self._player_form:
            self._player_form = LimitsForm(self._context, self.notice)
            self._player_form.edited.connect(self._list, Qt.ConnectionType.QueuedConnection)
            self._no_player = label(kind="muted", wrap=True)
            body = column(self._no_player, self._player_form, STRETCH, margin=theme.PAD + 4)
            self._player_pane = scrolling_pane(body)
            self._stack.addWidget(self._player_pane)
        self._stack.setCurrentWidget(self._player_pane)
        player = None if is_discreet() else self.players.current
        self._player_form.load(player_id=player.id if player else "")
        self._player_form.setVisible(player is not None)
        self._no_player.setVisible(player is None)
        self._no_player.setText("Limits are hidden in discreet mode." if is_discreet() else "No player is chosen.")

    def add(self, title: str, fighter: RosterFighter, limits: tuple[str, ...] | None = None) -> None:
        self.editor.put(title, fighter, limits)
        self.show_fighter(fighter.id)

    def _new(self) -> None:
        self.editor.tabs.set_text("identity")
        colour = free_colour({each.colour for each in self._roster.fighters.values()})
        self.add("New fighter", RosterFighter(id=new_id(), name="", colour=colour))
        self.editor.identity.editors["name"].setFocus()

    def _random(self) -> None:
        self.add("Random fighter", random_fighter(random_source()))

    def add_samples(self) -> None:
        for fighter in (sample_fighter(self._context.store, name) for name in reversed(SAMPLES)):
            if fighter.id not in self._roster.fighters:
                self.add("Sample fighter", fighter)

    def _import(self) -> None:
        self.importer.take(choose_files(self, "Import fighters", "Fighters (*.json)"))

    def _undo(self) -> None:
        self._show_edit(self._roster.undo())

    def _redo(self) -> None:
        self._show_edit(self._roster.redo())

    def _show_edit(self, edit: Edit) -> None:
        self.notice.hide()
        self._context.controller.heed_limits()
        if self._shows_players and not edit.fighter:
            self._list()
            return
        if edit.place:
            self.editor.tabs.set_text(edit.place)
        self.show_fighter(edit.fighter or self.editor.fighter_id)
