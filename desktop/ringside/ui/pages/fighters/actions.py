"""The More menu: exporting, duplicating, archiving and deleting a fighter."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from ringside.engine.match.match import new_id
from ringside.engine.model.text import MAX_NAME, shortened
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.sharing import export_fighter
from ringside.ui.context.context import Context
from ringside.ui.widgets.basics import add_action
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.file_dialogs import save_as

if TYPE_CHECKING:
    from ringside.ui.pages.fighters.page import FightersPage


class FighterActions:
    def __init__(self, context: Context, page: "FightersPage") -> None:
        self._context, self._roster, self._page = context, context.store.roster, page

    def fill(self, menu: QMenu) -> None:
        if fighter := self._page.editor.fighter:
            add_action(menu, "Export…", partial(self._ask_about_limits, fighter))
            add_action(menu, "Duplicate", partial(self._duplicate, fighter))
            add_action(
                menu, "Bring back from the archive" if fighter.archived else "Archive", partial(self._archive, fighter)
            )
            add_action(menu, "Delete", partial(self._delete, fighter))
            add_action(menu, "Delete permanently…", partial(self._ask_before_erasing, fighter))
            menu.addSeparator()
        add_action(menu, "Add the sample fighters", self._page.add_samples)

    def _ask_about_limits(self, fighter: RosterFighter) -> None:
        tick = Toggles("Export", {"without": "Without limits", "limits": "With limits"})
        tick.set_text("without")
        question = f"Export {shortened(fighter.title, 40)} as one file, with the portrait and without private notes."
        self._page.notice.say(
            question, {"Save the file…": lambda: self._export(fighter.id, tick.text() == "limits")}, "Cancel"
        )
        self._page.notice.offer(tick)

    def _export(self, fighter_id: str, with_limits: bool) -> None:
        if fighter := self._roster.fighters.get(fighter_id):
            picture = self._context.store.portraits.get(fighter.portrait)
            content = partial(
                export_fighter, fighter, picture, self._roster.limits_of(fighter) if with_limits else None
            )
            if outcome := save_as(self._page, f"fighter-{fighter.id[:6]}.json", "Fighters (*.json)", content):
                self._page.notice.say(outcome)

    def _duplicate(self, fighter: RosterFighter) -> None:
        copy = replace(fighter, id=new_id(), name=f"{fighter.name[: MAX_NAME - 7]} (copy)")
        self._page.add("Duplicate", copy, self._roster.limits_of(fighter))

    def _archive(self, fighter: RosterFighter) -> None:
        self._page.editor.put("Archive", replace(fighter, archived=not fighter.archived))
        self._offer_undo(f"{shortened(fighter.title, 40)} is {'active again' if fighter.archived else 'archived'}.")

    def _delete(self, fighter: RosterFighter) -> None:
        self._roster.delete(fighter)
        self._offer_undo(f"{shortened(fighter.title, 40)} is deleted. Their matches stay as they were played.")

    def _ask_before_erasing(self, fighter: RosterFighter) -> None:
        past = Toggles("Past matches", {"keep": "Keep the name", "anonymise": "Anonymise"})
        past.set_text("keep")
        question = f"Delete {shortened(fighter.title, 40)} and their backups, beyond undo. In past matches:"
        self._page.notice.say(
            question, {"Delete permanently": lambda: self._erase(fighter, past.text() != "keep")}, "Cancel"
        )
        self._page.notice.offer(past)

    def _erase(self, fighter: RosterFighter, anonymise: bool) -> None:
        from ringside.storage.erasing import erase_fighter

        erase_fighter(self._context.store, fighter, anonymise)
        self._context.controller.reopen()
        self._page.refresh()
        self._page.notice.say("Deleted permanently. Files that you exported or printed are not affected.")

    def _offer_undo(self, message: str) -> None:
        self._page.show_fighter("")
        self._page.notice.say(message, {"Undo": self._page.undo.click})
        self._page.editor.edited.connect(
            self._page.notice.hide, Qt.ConnectionType.SingleShotConnection
        )  # Undo now means another edit
