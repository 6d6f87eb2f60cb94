"""Files from outside, by menu, drop or command line: fighters, sessions, matches and scripts."""

from pathlib import Path

from msgspec.structs import replace

from ringside.dice.pool import random_source
from ringside.errors import RingsideError
from ringside.files import naming
from ringside.library import documents
from ringside.library.fighter import RosterFighter
from ringside.library.match_file import open_match_or_script
from ringside.library.session_file import SharedSession, import_match, import_session, read_session
from ringside.library.sharing import safe_id
from ringside.reports.pictures import decode_png
from ringside.ui.desk import Desk


def open_files(desk: Desk, paths: list[Path]) -> None:
    fighters, said = [], []
    for path in paths:
        try:
            kind = documents.format_of(path)
            if kind == RosterFighter.__struct_config__.tag:
                fighters.append(path)
            else:
                said.append(_session(desk, path) if kind == SharedSession.__struct_config__.tag else _match(desk, path))
        except RingsideError as error:
            said.append(naming(path, error))
    if fighters:
        desk.go("Fighters", fighters)
    desk.tell("\n".join(filter(None, said[:5])))


def _session(desk: Desk, path: Path) -> str:
    arrival = read_session(path)
    for picture in arrival.portraits:
        decode_png(picture)
    said = import_session(desk.store, arrival)
    desk.reopen()
    desk.go("Sessions", arrival.session.id)
    return said


def _match(desk: Desk, path: Path) -> str:
    match = open_match_or_script(path, random_source())
    match.id = safe_id(match.id)
    if match.billing.session not in desk.store.sessions.by_id:
        match.billing = replace(match.billing, session=desk.store.sessions.tonight().id, bout="")
    outcome = import_match(desk.store, match)
    desk.reopen()
    desk.resume(match.id)
    return {
        "known": "That match was here already.",
        "other": "That match went another way here, so it came in as an exhibition.",
    }.get(outcome, "")
