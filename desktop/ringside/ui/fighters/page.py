"""The Fighters page."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage, QImageReader, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QStackedLayout, QWidget

from ringside.dice.pool import random_source
from ringside.engine.match import new_id
from ringside.engine.state import free_colour
from ringside.engine.text import MAX_NAME, fold, shortened
from ringside.errors import BadFile
from ringside.library.fighter import RosterFighter, random_fighter
from ringside.library.roster import Edit
from ringside.library.sharing import export_fighter
from ringside.reports.pictures import read_picture
from ringside.ui import theme
from ringside.ui.desk import Desk
from ringside.ui.fighters.editor import FighterEditor
from ringside.ui.fighters.importing import SAMPLES, Importer, sample_fighter
from ringside.ui.fighters.roster_list import RosterList
from ringside.ui.widgets.banner import Banner
from ringside.ui.widgets.basics import STRETCH, Button, MenuButton, add_action, column, discard, frame, label, row, tip
from ringside.ui.widgets.editors import Entry, Toggles
from ringside.ui.widgets.file_dialogs import choose_files, save_as


class FightersPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._roster = desk, desk.store.roster
        self.setAcceptDrops(True)
        self.search = Entry("Search the roster", placeholder="Search names, players, tags")
        self.list = RosterList(desk)
        self.shelf = Toggles("Show", {"active": "Active", "archived": "Archived"})
        self.shelf.set_text("active")
        self.editor, self.importer, self.notice = FighterEditor(desk), Importer(desk.store), Banner()
        self.undo, self.redo = Button("Undo", self._undo), Button("Redo", self._redo)
        self.more = MenuButton("More", self._list_actions)
        self._cropper: QWidget | None = None
        self._lay_out()
        for editor in (self.search, self.shelf):
            editor.edited.connect(self._list)
        self.list.picked.connect(self._picked)
        desk.catalogue.changed.connect(self._show_records)
        self.importer.imported.connect(self.show_fighter)
        self.editor.edited.connect(self._list)
        self.editor.refused.connect(self.notice.say)
        self.editor.tabs.edited.connect(self._load)
        identity = self.editor.identity
        identity.choose_portrait.connect(self._choose_portrait)
        identity.paste_portrait.connect(self._paste)
        identity.remove_portrait.connect(partial(self._set_portrait, ""))

    def _lay_out(self) -> None:
        self.new = Button("New", self._new, "primary")
        making = row(
            self.new,
            Button("Random", self._random, help="A random fighter, ready to play."),
            Button("Import…", self._import),
            gap=6,
        )
        side = frame(column(making, self.search, self.list, self.shelf, margin=10), "panel")
        side.setFixedWidth(276)
        starts = row(
            STRETCH,
            Button("Add six sample fighters", self._add_samples, "primary"),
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
        self._empty = frame(welcome, "panel")
        self._stack = QStackedLayout()
        tools = frame(row(self.editor.tabs, STRETCH, self.undo, self.redo, self.more, margin=8, gap=6), "panel")
        main = column(tools, self.importer, self.notice, self._stack, gap=10)
        main.setStretch(3, 1)
        self.setLayout(row(side, main, gap=theme.GAP))
        for widget in (self._empty, self.editor):  # any earlier, the first would flash up as a window of its own
            self._stack.addWidget(widget)

    def refresh(self) -> None:
        self._desk.catalogue.refresh()
        self._show_records()
        self.show_fighter(self.editor.fighter_id)

    def present(self, files: list[Path]) -> None:
        self.importer.take(files)

    def _show_records(self) -> None:
        if self.isVisible():
            self.list.records = self._desk.catalogue.records
            self.list.viewport().update()

    def _picked(self) -> None:
        if fighter := self.list.current:
            self.editor.fighter_id = fighter.id
            self._load()

    def show_fighter(self, fighter_id: str) -> None:
        fighter = self._roster.fighters.get(fighter_id) or next(iter(self._shown()), None)
        if fighter and fighter not in self._shown():
            self.search.set_text("")
            self.shelf.set_text("archived" if fighter.archived else "active")
        self._choose(fighter.id if fighter else "")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasImage() or _local_files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self._receive(event.mimeData())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        else:
            event.ignore()

    def _shown(self) -> list[RosterFighter]:
        words, archived = fold(self.search.text()).split(), self.shelf.text() == "archived"
        fighters = (each for each in self._roster.fighters.values() if each.archived == archived)
        return sorted((each for each in fighters if each.matches(words)), key=lambda each: fold(each.title))

    def _list(self) -> None:
        shown = self._shown()
        self.list.when_empty = "Nobody matches." if self.search.text() else "Nobody here yet."
        self.list.show_rows(shown, self.editor.fighter_id, or_first=False)
        for button, edits in ((self.undo, self._roster.done), (self.redo, self._roster.undone)):
            button.setEnabled(bool(edits))
            tip(button, edits[-1].title if edits else "")

    def _choose(self, fighter_id: str) -> None:
        self.editor.fighter_id = fighter_id
        self._load()
        self._list()

    def _load(self) -> None:
        self._drop_cropper()
        self.editor.load()
        self._stack.setCurrentWidget(
            self.editor if self.editor.fighter or self.editor.tabs.text() == "print" else self._empty
        )

    def _add(self, title: str, fighter: RosterFighter, limits: tuple[str, ...] | None = None) -> None:
        self.editor.put(title, fighter, limits)
        self.show_fighter(fighter.id)

    def _new(self) -> None:
        self.editor.tabs.set_text("identity")
        colour = free_colour({each.colour for each in self._roster.fighters.values()})
        self._add("New fighter", RosterFighter(id=new_id(), name="", colour=colour))
        self.editor.identity.editors["name"].setFocus()

    def _random(self) -> None:
        self._add("Random fighter", random_fighter(random_source()))

    def _add_samples(self) -> None:
        for fighter in (sample_fighter(self._desk.store, name) for name in reversed(SAMPLES)):
            if fighter.id not in self._roster.fighters:
                self._add("Sample fighter", fighter)

    def _import(self) -> None:
        self.importer.take(choose_files(self, "Import fighters", "Fighters (*.json)"))

    def _list_actions(self, menu: QMenu) -> None:
        if fighter := self.editor.fighter:
            add_action(menu, "Export…", partial(self._ask_about_limits, fighter))
            add_action(menu, "Duplicate", partial(self._duplicate, fighter))
            add_action(
                menu, "Bring back from the archive" if fighter.archived else "Archive", partial(self._archive, fighter)
            )
            add_action(menu, "Delete", partial(self._delete, fighter))
            add_action(menu, "Delete permanently…", partial(self._ask_before_erasing, fighter))
            menu.addSeparator()
        add_action(menu, "Add the sample fighters", self._add_samples)

    def _ask_about_limits(self, fighter: RosterFighter) -> None:
        tick = Toggles("Export", {"without": "Without limits", "limits": "With limits"})
        tick.set_text("without")
        question = f"Export {shortened(fighter.title, 40)} as one file, with the portrait and without private notes."
        self.notice.say(
            question, {"Save the file…": lambda: self._export(fighter.id, tick.text() == "limits")}, "Cancel"
        )
        self.notice.offer(tick)

    def _export(self, fighter_id: str, with_limits: bool) -> None:
        if fighter := self._roster.fighters.get(fighter_id):
            picture = self._desk.store.portraits.get(fighter.portrait)
            content = partial(
                export_fighter, fighter, picture, self._roster.limits_of(fighter) if with_limits else None
            )
            if outcome := save_as(self, f"fighter-{fighter.id[:6]}.json", "Fighters (*.json)", content):
                self.notice.say(outcome)

    def _duplicate(self, fighter: RosterFighter) -> None:
        copy = replace(fighter, id=new_id(), name=f"{fighter.name[: MAX_NAME - 7]} (copy)")
        self._add("Duplicate", copy, self._roster.limits_of(fighter))

    def _archive(self, fighter: RosterFighter) -> None:
        self.editor.put("Archive", replace(fighter, archived=not fighter.archived))
        self._offer_undo(f"{shortened(fighter.title, 40)} is {'active again' if fighter.archived else 'archived'}.")

    def _delete(self, fighter: RosterFighter) -> None:
        self._roster.delete(fighter)
        self._offer_undo(f"{shortened(fighter.title, 40)} is deleted. Their matches stay as they were played.")

    def _ask_before_erasing(self, fighter: RosterFighter) -> None:
        past = Toggles("Past matches", {"keep": "Keep the name", "anonymise": "Anonymise"})
        past.set_text("keep")
        question = f"Delete {shortened(fighter.title, 40)} and their backups, beyond undo. In past matches:"
        self.notice.say(question, {"Delete permanently": lambda: self._erase(fighter, past.text() != "keep")}, "Cancel")
        self.notice.offer(past)

    def _erase(self, fighter: RosterFighter, anonymise: bool) -> None:
        from ringside.library.erasing import erase_fighter

        erase_fighter(self._desk.store, fighter, anonymise)
        self._desk.reopen()
        self.refresh()
        self.notice.say("Deleted permanently. Files that you exported or printed are not affected.")

    def _offer_undo(self, message: str) -> None:
        self.show_fighter("")
        self.notice.say(message, {"Undo": self._undo})
        self.editor.edited.connect(
            self.notice.hide, Qt.ConnectionType.SingleShotConnection
        )  # Undo now means another edit

    def _undo(self) -> None:
        self._show_edit(self._roster.undo())

    def _redo(self) -> None:
        self._show_edit(self._roster.redo())

    def _show_edit(self, edit: Edit) -> None:
        self.notice.hide()
        if edit.place:
            self.editor.tabs.set_text(edit.place)
        self.show_fighter(edit.fighter or self.editor.fighter_id)

    def _choose_portrait(self) -> None:
        kinds = " ".join(f"*.{bytes(each.data()).decode()}" for each in QImageReader.supportedImageFormats())
        self._crop_files(choose_files(self, "Choose a portrait", f"Pictures ({kinds})"))

    def _paste(self) -> None:
        self._receive(QGuiApplication.clipboard().mimeData())

    def _receive(self, data: QMimeData | None) -> None:
        if data and (paths := _local_files(data)):
            self._desk.files_given.emit([path for path in paths if path.suffix.lower() == ".json"])
            self._crop_files([path for path in paths if path.suffix.lower() != ".json"])
        elif data and data.hasImage():
            self._crop(QImage(data.imageData()))
        else:
            self.notice.say("There is no picture on the clipboard.")

    def _crop_files(self, paths: list[Path]) -> None:
        try:
            for path in paths[:1]:
                self._crop(read_picture(path))
        except BadFile as error:
            self.notice.say(str(error))

    def _crop(self, image: QImage) -> None:
        from ringside.ui.fighters.cropper import Cropper

        if not self.editor.fighter or image.isNull():
            self.notice.say(
                "That picture is empty." if image.isNull() else "Make a fighter first, then give them the portrait."
            )
            return
        self._drop_cropper()
        self.notice.hide()
        self._cropper = cropper = Cropper(image)
        cropper.finished.connect(self._cropped)
        self._stack.addWidget(cropper)
        self._stack.setCurrentWidget(cropper)
        cropper.setFocus()

    def _cropped(self, picture: bytes) -> None:
        self.editor.tabs.set_text("identity")
        if picture:
            self._set_portrait(self._desk.store.portraits.add(picture))
        self._load()

    def _set_portrait(self, digest: str) -> None:
        assert self.editor.fighter
        self.editor.put("Portrait", replace(self.editor.fighter, portrait=digest))

    def _drop_cropper(self) -> None:
        if self._cropper:
            self._stack.removeWidget(self._cropper)
            discard(self._cropper)
            self._cropper = None


def _local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
