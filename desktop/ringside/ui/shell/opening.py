"""Files from outside, by menu, drop or command line: fighters, sessions, matches and scripts."""

from pathlib import Path

from msgspec.structs import replace

from ringside.control.opening import is_script, open_match_or_script
from ringside.control.questions import Subject, near_misses, open_questions
from ringside.control.scripts import read_script
from ringside.dice.pool import random_source
from ringside.engine.match.match import Match
from ringside.errors import RingsideError
from ringside.files import naming
from ringside.reports.pictures import decode_png
from ringside.storage.files import documents
from ringside.storage.importing import Outcome, import_match, import_session
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.roster import Roster
from ringside.storage.roster.sharing import safe_id
from ringside.storage.session_file import SharedSession, read_session
from ringside.ui.chat.queue import queue_of
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page


def open_files(context: Context, paths: list[Path]) -> None:
    fighters, said = [], []
    for path in paths:
        try:
            kind = documents.format_of(path)
            if kind == RosterFighter.__struct_config__.tag:
                fighters.append(path)
            elif kind == SharedSession.__struct_config__.tag:
                said.append(_session(context, path))
            else:
                said.append(_match(context, path))
        except RingsideError as error:
            said.append(naming(path, error))
    if fighters:
        context.navigator.go(Page.FIGHTERS, fighters)
    context.navigator.tell("\n".join(filter(None, said[:5])))


def _session(context: Context, path: Path) -> str:
    arrival = read_session(path)
    for picture in arrival.portraits:
        decode_png(picture)
    said = import_session(context.store, arrival)
    context.controller.reopen()
    context.navigator.go(Page.SESSIONS, arrival.session.id)
    return said


def _match(context: Context, path: Path) -> str:
    match = open_match_or_script(path, random_source(), context.controller.limits_of)
    if is_script(path) and _has_questions(match, context.store.roster):
        queue_of(context).take(read_script(path))  # played as a paste is, it waits at the bell for the answer
        return ""
    match.id = safe_id(match.id)
    if match.billing.session not in context.store.sessions.by_id:
        match.billing = replace(match.billing, session=context.store.sessions.tonight().id, bout="")
    outcome = import_match(context.store, match)
    context.controller.reopen()
    context.controller.resume(match.id)
    return {
        Outcome.KNOWN: "That match was here already.",
        Outcome.PARTED: "That match went another way here, so it came in as an exhibition.",
    }.get(outcome, "")


def _has_questions(match: Match, roster: Roster) -> bool:
    """Whether the table owes an answer on who is playing or, in a match that goes on, on what its limits stop."""
    if near_misses(match.state, match.limits, roster):
        return True
    if not match.state.running:
        return False
    at_the_bell = [state for state in match.history.states if not state.round][-1]
    questions = open_questions(match.game, at_the_bell, match.limits, roster)
    return any(question.subject is not Subject.AGREEMENT for question in questions)
