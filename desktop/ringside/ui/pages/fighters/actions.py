"""The More menu: exporting, duplicating, archiving and deleting a fighter."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMenu

from ringside.engine.match.match import new_id
from ringside.engine.model.text import MAX_NAME, shortened
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.sharing import export_fighter
from ringside.ui.context.context import Context
from ringside.ui.pages.fighters.editor import FighterEditor
from ringside.ui.widgets.banner import Banner
from ringside.ui.widgets.basics import add_action
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.file_dialogs import save_as
lazy from ringside.storage.erasing import erase_fighter


class FighterActions(QObject):
    fighter_wanted = Signal(str)  # the roster has changed; with no id, any fighter will do
    undo_wanted = Signal()
    samples_wanted = Signal()

    def __init__(self, context: Context, editor: FighterEditor, notice: Banner) -> None:
        super().__init__(editor)
        self._context, self._roster, self._editor, self._notice = context, context.store.roster, editor, notice

    def fill(self, menu: QMenu) -> None:
        if fighter := self._editor.fighter:
            add_action(menu, "Export…", partial(self._ask_what_to_export, fighter))
            add_action(menu, "Duplicate", partial(self._duplicate, fighter))
            add_action(
                menu, "Bring back from the archive" if fighter.archived else "Archive", partial(self._archive, fighter)
            )
            add_action(menu, "Delete", partial(self._delete, fighter))
            add_action(menu, "Delete permanently…", partial(self._ask_before_erasing, fighter))
            menu.addSeparator()
        add_action(menu, "Add the sample fighters", self.samples_wanted.emit)

    def _ask_what_to_export(self, fighter: RosterFighter) -> None:
        extras = {"limits": "With limits"}
        if fighter.player:
            extras["player"] = "With the player's name"
        ticks = Toggles("Export", extras, several=True)
        question = f"Export {shortened(fighter.title, 40)} as one file, with the portrait and without private notes."
        self._notice.say(question, {"Save the file…": partial(self._export, fighter.id, ticks)}, "Cancel")
        self._notice.offer(ticks)

    def _export(self, fighter_id: str, ticks: Toggles) -> None:
        if fighter := self._roster.fighters.get(fighter_id):
            extras = ticks.text().split(",")
            picture = self._context.store.portraits.get(fighter.portrait)
            limits = self._roster.limits_of(fighter) if "limits" in extras else None
            content = partial(export_fighter, fighter, picture, limits, "player" in extras)
            if outcome := save_as(self._editor, f"fighter-{fighter.id[:6]}.json", "Fighters (*.json)", content):
                self._notice.say(outcome)

    def _duplicate(self, fighter: RosterFighter) -> None:
        copy = replace(fighter, id=new_id(), name=f"{fighter.name[: MAX_NAME - 7]} (copy)", aliases=(), handles=())
        self._editor.put("Duplicate", copy, self._roster.limits_of(fighter))
        self.fighter_wanted.emit(copy.id)

    def _archive(self, fighter: RosterFighter) -> None:
        self._editor.put("Archive", replace(fighter, archived=not fighter.archived))
        self._offer_undo(f"{shortened(fighter.title, 40)} is {'active again' if fighter.archived else 'archived'}.")

    def _delete(self, fighter: RosterFighter) -> None:
        self._roster.delete(fighter)
        self._offer_undo(f"{shortened(fighter.title, 40)} is deleted. Their matches stay as they were played.")

    def _ask_before_erasing(self, fighter: RosterFighter) -> None:
        past = Toggles("Past matches", {"keep": "Keep the name", "anonymise": "Anonymise"})
        past.set_text("keep")
        question = f"Delete {shortened(fighter.title, 40)} and their backups, beyond undo. In past matches:"
        self._notice.say(
            question, {"Delete permanently": lambda: self._erase(fighter, past.text() != "keep")}, "Cancel"
        )
        self._notice.offer(past)

    def _erase(self, fighter: RosterFighter, anonymise: bool) -> None:
        erase_fighter(self._context.store, fighter, anonymise)
        self._context.controller.reopen()
        self.fighter_wanted.emit("")
        self._notice.say("Deleted permanently. Files that you exported or printed are not affected.")

    def _offer_undo(self, message: str) -> None:
        self.fighter_wanted.emit("")
        self._notice.say(message, {"Undo": self.undo_wanted.emit})
        self._editor.edited.connect(
            self._notice.hide, Qt.ConnectionType.SingleShotConnection
        )  # Undo now means another edit
