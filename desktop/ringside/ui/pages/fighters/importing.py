"""Fighters coming onto the roster from files, one question at a time."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Signal

from ringside.engine.model.text import counted, listed, shortened
from ringside.errors import RingsideError
from ringside.files import naming
from ringside.reports.pictures import decode_png, portrait_png, read_picture
from ringside.storage.restoring import keep_before_import
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.roster import fighter_file
from ringside.storage.roster.sharing import SharedFighter, import_fighter, read_fighter
from ringside.storage.store import Store
from ringside.ui.widgets.banner import Banner
from ringside_resources import FOLDER

SAMPLES = ("iron-rose", "viper", "duke-granite", "comet", "moonfall", "riptide")
MOST_NAMED = 5


def sample_fighter(store: Store, name: str) -> RosterFighter:
    sheet, drawing = FOLDER / "fighters" / f"{name}.json", FOLDER / "fighters" / f"{name}.svg"
    return replace(read_fighter(sheet).fighter, portrait=store.portraits.add(portrait_png(read_picture(drawing))))


class Importer(Banner):
    imported = Signal(str)

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._waiting: list[SharedFighter] = []
        self._done: list[SharedFighter] = []
        self._problems: list[str] = []

    def take(self, paths: Iterable[Path]) -> None:
        for path in paths:
            try:
                shared = read_fighter(path)
                # Another table's picture is stripped like any other.
                self._waiting.append(
                    replace(shared, picture=shared.picture and portrait_png(decode_png(shared.picture)))
                )
            except RingsideError as error:
                self._problems.append(naming(path, error))
        self._go_on()

    def _go_on(self) -> None:
        roster = self._store.roster
        while self._waiting:
            shared = self._waiting[0]
            if known := roster.by_id(shared.id) or roster.named(shared.name):
                answers: dict[str, Callable[[], object]] = {
                    "Replace": partial(self._add_next, known),
                    "Keep both": partial(self._add_next, None),
                }
                question = (
                    f"{shortened(known.title, 40)} is already here. Replacing keeps their player, limits, notes and "
                    "record."
                )
                self.say(question, answers, "Skip", self._skip)
                return
            self._add(self._waiting.pop(0), None)
        self._report()

    def _add_next(self, replacing: RosterFighter | None) -> None:
        self._add(self._waiting.pop(0), replacing)
        self._go_on()

    def _skip(self) -> None:
        del self._waiting[0]
        self._go_on()

    def _add(self, shared: SharedFighter, replacing: RosterFighter | None) -> None:
        portrait = self._store.portraits.add(shared.picture) if shared.picture else ""
        try:
            if replacing:
                keep_before_import(self._store, [fighter_file(replacing.id)])
            fighter_id = import_fighter(self._store.roster, shared, portrait, replacing)
        except RingsideError as error:
            self._problems.append(str(error))
        else:
            self._done.append(shared)
            self.imported.emit(fighter_id)

    def _report(self) -> None:
        lines = [f"Imported {_names(self._done)}."] if self._done else []
        if bare := [each for each in self._done if each.limits is None]:
            lines[0] += f" No limits came with {_names(bare)}: ask before you play."
        lines += self._problems[:MOST_NAMED]
        if (more := len(self._problems) - MOST_NAMED) > 0:
            lines.append(f"{counted(more, 'more file')} could not be read.")
        self._done, self._problems = [], []
        if lines:
            self.say("\n".join(lines))


def _names(fighters: list[SharedFighter]) -> str:
    many = len(fighters) > MOST_NAMED
    return f"{len(fighters)} fighters" if many else listed(shortened(each.title, 40) for each in fighters)
