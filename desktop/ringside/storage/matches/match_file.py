"""A match as one JSON file, with one step a line."""

import re
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import msgspec

from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.limits import Allowance, Limits
from ringside.engine.game.game import AnyGame
from ringside.engine.match.match import Match, Pending, Shown
from ringside.engine.model.events import Step
from ringside.engine.model.fields import Field, fields_of, updated, written
from ringside.engine.model.history import History, Revision
from ringside.engine.model.prose import ChatMemory
from ringside.engine.model.state import Fighter
from ringside.errors import RingsideError
from ringside.games import game_named
from ringside.storage.files import documents
from ringside.storage.matches.match_header import MatchHeader, header_of
from ringside.storage.matches.validation import check_match, check_state
lazy from ringside.storage.files.as_typed import converted
lazy from ringside.storage.matches.version_1 import with_plan_pending, without_chances


class _Head(MatchHeader, tag="ringside-match", kw_only=True):
    options: Any  # those of the first step; later changes are events
    cursor: int
    limits: tuple[str, ...] = ()
    allowed: tuple[Allowance, ...] = ()
    answered: tuple[str, ...] = ()
    shown: tuple[Shown, ...] = ()
    struck: tuple[Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{8} [0-9]{1,6}$")], ...] = ()
    branch_of: str = ""
    pending: Pending | None = None
    draft: dict[str, str] = {}
    chat: ChatMemory = ChatMemory()


class SavedMatch(_Head, tag="ringside-match", kw_only=True, forbid_unknown_fields=True):
    amended: list[Revision] = []
    unamended: list[Revision] = []
    steps: list[Step]

    @classmethod
    def from_version_1(cls, old: dict[str, Any]) -> dict[str, Any]:
        return with_plan_pending(without_chances(old))


class MatchEncoder:
    """Encodes each step once, so that saving costs the interface the same at step 5,000 as at step 50."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._steps: list[Step] = []
        self._lines: list[bytes] = []
        self._lock = threading.Lock()

    def snapshot(self) -> Callable[[], bytes]:
        """The file as the match stands now, to be put together on any thread."""
        match, history = self._match, self._match.history
        opening = documents.encode(_head(match)).removesuffix(b"\n}\n")
        revisions = {"amended": history.amended.copy(), "unamended": history.unamended.copy()}
        return partial(self._join, opening, revisions, history.steps.copy())

    def _join(self, opening: bytes, revisions: dict[str, list[Revision]], steps: list[Step]) -> bytes:
        encode = msgspec.json.encode
        with self._lock:
            known = min(len(steps), len(self._steps))
            if steps[:known] != self._steps[:known]:
                known = next(index for index, step in enumerate(steps) if step != self._steps[index])
            self._steps, self._lines = steps, [*self._lines[:known], *map(encode, steps[known:])]
            lines = b",\n    ".join(self._lines)
        middle = [b',\n  "%s": %s' % (key.encode(), encode(each)) for key, each in revisions.items() if each]
        return b"".join((opening, *middle, b',\n  "steps": [\n    ', lines, b"\n  ]\n}\n"))


def _head(match: Match) -> _Head:
    return _Head(
        **msgspec.structs.asdict(header_of(match)),
        options=match.history.states[0].options,
        cursor=match.history.cursor,
        limits=match.limits.ruled_out,
        allowed=match.limits.allowed,
        answered=match.limits.answered,
        shown=match.shown,
        struck=match.struck,
        branch_of=match.branch_of,
        pending=match.pending,
        draft=match.draft,
        chat=match.chat,
    )


def as_saved(match: Match) -> SavedMatch:
    return SavedMatch(**msgspec.structs.asdict(_head(match)), steps=match.history.steps)


def encoded(match: Match) -> bytes:
    return MatchEncoder(match).snapshot()()


def parse_match(content: bytes, path: Path) -> Match:
    return restored(documents.parse(content, SavedMatch, path), path)


def open_match(path: Path) -> Match:
    return restored(documents.load(path, SavedMatch), path)


def restored(saved: SavedMatch, path: Path, foreign: bool = False) -> Match:
    """A `foreign` match, from outside the data folder, has every step checked and not only where it stands."""
    try:
        game = game_named(saved.game)
        match = Match(game, _typed(saved.options, game.info.options_type))
        revisions = [] if foreign else [*saved.amended, *saved.unamended]
        _type_steps(game, list(chain(saved.steps, *(revision.steps for revision in revisions))))
        if not 0 <= saved.cursor <= len(saved.steps):
            raise ValueError(f"its cursor is {saved.cursor}, and it has {len(saved.steps)} steps")
        match.history = History(match.state, saved.steps, saved.cursor)
        if foreign:
            check_match(match)
        else:
            match.history.amended, match.history.unamended = saved.amended, saved.unamended
            check_state(game, match.state)
        match.limits, match.shown = Limits(saved.limits, saved.allowed, saved.answered), saved.shown
    except (msgspec.ValidationError, RingsideError, ValueError) as error:
        raise documents.damaged(path, error) from None
    except LookupError:
        raise documents.damaged(path, "a step refers to a fighter who is not in the match") from None
    match.id, match.created, match.draft, match.billing = saved.id, saved.created, saved.draft, saved.billing
    match.chat, match.struck, match.branch_of = saved.chat, saved.struck, saved.branch_of
    if saved.pending and saved.pending.lines and not foreign:
        with suppress(RingsideError):  # the one place where opening runs the rules: a refusal must not lock the match
            match.attempt(saved.pending)
    return match


def _type_steps(game: AnyGame, steps: list[Step]) -> None:
    numbers_are_text = False
    for step in steps:
        for event in step.events:
            for key, value in event.changes.items():
                typed = event.changes[key] = _typed_change(game, key, value)
                if type(value) is str and type(typed) is int:
                    numbers_are_text = True
    if numbers_are_text:
        for step in steps:
            _unquote_facts(game, step)


def _unquote_facts(game: AnyGame, step: Step) -> None:
    """Facts have no declared types. What a user typed stays text, even if it is all digits."""
    verb = verbs_of(game).get(step.verb)
    typed_by_user = ("value", "expression", verb.prose_fact if verb else "")
    for event in step.events:
        for key, fact in event.facts.items():
            if isinstance(fact, str) and key not in typed_by_user and re.fullmatch(r"-?[0-9]{1,9}", fact):
                event.facts[key] = int(fact)


def _typed_change(game: AnyGame, path: str, value: Any) -> Any:
    kind, field = _type_at(game, path)
    value = _typed(value, kind)
    return field.read(field.write(value)) if field else value


@cache
def _type_at(game: AnyGame, path: str) -> tuple[Any, Field | None]:
    seat, _, key = path.partition(".")
    if seat.isdigit() and not key:
        return game.info.fighter_type, None
    for field in msgspec.structs.fields(game.info.fighter_type if key else game.info.state_type):
        if field.name == (key or seat) != "fighters":
            return field.type, fields_of(game.info.fighter_type).get(key)
    raise ValueError(f"a step changes “{path}”, which {game.info.title} does not have")


def _typed(value: Any, kind: Any) -> Any:
    if type(value) is kind:
        return value
    try:
        typed = msgspec.convert(value, kind)
    except msgspec.ValidationError:
        typed = converted(value, kind)
    if isinstance(typed, msgspec.Struct):
        typed = updated(typed, written(typed).items(), "key")  # what could not be typed is not read either
        if isinstance(typed, Fighter):
            sheet = updated(typed.sheet, written(typed.sheet, type(typed.sheet)()).items(), "key")
            typed = msgspec.structs.replace(typed, sheet=sheet)
    return typed
