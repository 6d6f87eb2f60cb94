"""Saved files, restores and restore points in the GM's words."""

import time
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict

from ringside.engine.model.text import counted, listed
from ringside.errors import BadFile
from ringside.storage import kinds
from ringside.storage.files.names import MATCHES, subfolder_of
from ringside.storage.files.restore_points import Reason
from ringside.storage.matches.match_file import SavedMatch
from ringside.storage.records.sessions import Session
from ringside.storage.restoring import Change, Effect, Restored
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.players import Players

NOTHING_TO_RESTORE = "Everything in it is here already."
REASONS = {
    Reason.RESTORE: "Before a restore",
    Reason.IMPORT: "Before an import",
    Reason.CONFLICT: "Changed in two places",
    Reason.UPGRADE: "Before the upgrade",
}
_EFFECTS = {
    Effect.NEWER_HERE: "Newer here",
    Effect.DIFFERS: "Different here",
    Effect.REMOVED: "Goes away",
    Effect.SKIPPED: "Left out",
    Effect.COMES_BACK: "Comes back",
    Effect.OLDER_HERE: "Older here",
}


class Glance(NamedTuple):
    title: str
    detail: str = ""


class ChangeLine(NamedTuple):
    name: str
    title: str
    effect: str
    here: str
    after: str
    rank: int  # what the GM stands to lose comes first

    @property
    def sentence(self) -> str:
        parts = [f"{self.effect}: {self.title}."]
        if self.here:
            parts.append(f"Now: {self.here.removesuffix('.')}.")
        if self.after:
            parts.append(f"Afterwards: {self.after}.")
        return " ".join(parts)


def glance(name: str, content: bytes) -> Glance:
    kind = kinds.kind_title(name)
    try:
        document = kinds.parse(Path(), name, content)
    except BadFile:
        return Glance(kind, "It cannot be read")
    match document:
        case SavedMatch():
            return Glance(document.title, f"{document.worded_result} · {counted(document.cursor, 'step')}")
        case RosterFighter():
            return Glance(document.title)
        case Session():
            return Glance(f"{document.name}, {document.day}")
        case Players():
            limits = sum(len(player.limits) for player in document.players)
            return Glance(kind, f"{counted(len(document.players), 'player')}, {counted(limits, 'limit')}")
    return Glance(kind)


def line_of(change: Change) -> ChangeLine:
    name, effect, rank = change.name, _EFFECTS[change.effect], list(_EFFECTS).index(change.effect)
    if change.effect is Effect.SKIPPED:
        return ChangeLine(name, kinds.kind_title(name), effect, change.problem, "", rank)
    here, after = glance(name, change.here), glance(name, change.after)
    if change.effect is Effect.COMES_BACK:
        return ChangeLine(name, after.title, effect, "", after.detail, rank)
    if change.effect is Effect.REMOVED:
        return ChangeLine(name, here.title, effect, here.detail, "", rank)
    if here.title != after.title and subfolder_of(name) != MATCHES:
        return ChangeLine(name, here.title, effect, here.title, after.title, rank)
    if not here.detail:
        return ChangeLine(name, here.title, effect, "", _what_differs(change), rank)
    return ChangeLine(name, here.title, effect, here.detail, after.detail, rank)


def _what_differs(change: Change) -> str:
    """By the names of the fields, as their text may be private."""
    here, after = (asdict(kinds.parse(Path(), change.name, content)) for content in (change.here, change.after))
    fields = [field.replace("_", " ") for field, value in here.items() if value != after[field]]
    return f"Changes to {listed(fields)}" if fields else ""


def outcome(restored: Restored) -> str:
    if not restored.files:
        return "Nothing was restored." if restored.problems else f"Nothing was restored. {NOTHING_TO_RESTORE}"
    return f"Restored {counted(restored.files, 'file')}. Every limit stays, and what was replaced is under Backups."


def moment(seconds: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(min(seconds, 2**34)))
