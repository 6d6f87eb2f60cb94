"""A match as one JSON file, with one step a line."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, Literal

import msgspec

from ringside.engine import wording
from ringside.engine.events import Step
from ringside.engine.fields import updated, written
from ringside.engine.game import AnyGame
from ringside.engine.history import History
from ringside.engine.log import match_title, plain, spans_of
from ringside.engine.match import Match, Pending
from ringside.engine.script import play_script, read_script
from ringside.engine.state import NO_CONTEST
from ringside.errors import RingsideError
from ringside.games import game_named
from ringside.library import documents

Outcome = Literal["won", "lost", "drew"]


class MatchHeader(documents.Document, tag="ringside-match", kw_only=True):
    """Enough to list a match without applying its steps."""

    id: str
    game: str
    created: int
    updated: int
    title: str
    result: str
    over: bool
    outcomes: dict[str, Outcome] = {}  # by roster id, once there is a result that counts


class _Head(MatchHeader, tag="ringside-match", kw_only=True):
    options: Any  # those of the first step; later changes are events
    cursor: int
    limits: tuple[str, ...] = ()
    pending: Pending | None = None
    draft: dict[str, str] = {}


class _Whole(_Head, tag="ringside-match", kw_only=True):
    steps: list[Step]


class MatchEncoder:
    """Encodes each step once, so that saving costs the interface the same at step 5,000 as at step 50."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._steps: list[Step] = []
        self._lines: list[bytes] = []

    def snapshot(self) -> Callable[[], bytes]:
        """The file as the match stands now, to be joined on any thread."""
        match, history = self._match, self._match.history
        kept = min(len(self._steps), len(history.steps))
        while kept and self._steps[kept - 1] is not history.steps[kept - 1]:
            kept -= 1
        self._steps[kept:] = history.steps[kept:]
        self._lines[kept:] = map(msgspec.json.encode, history.steps[kept:])
        head = _Head(
            **msgspec.structs.asdict(header_of(match)),
            options=history.states[0].options,
            cursor=history.cursor,
            limits=match.limits,
            pending=match.pending,
            draft=match.draft,
        )
        opening, lines = documents.encode(head).removesuffix(b"\n}\n"), self._lines.copy()
        return lambda: b"".join((opening, b',\n  "steps": [\n    ', b",\n    ".join(lines), b"\n  ]\n}\n"))


def header_of(match: Match) -> MatchHeader:
    state, steps = match.state, match.history.steps
    return MatchHeader(
        id=match.id,
        game=match.game.key,
        created=match.created,
        updated=steps[-1].at if steps else match.created,
        title=match_title(state),
        result=plain(spans_of(wording.result(match.game, state), state)),
        over=state.over,
        outcomes={
            fighter.id: "won" if fighter.seat in state.winners else "lost" if state.winners else "drew"
            for fighter in state.present
            if fighter.id and state.method not in (None, NO_CONTEST)
        },
    )


def open_match(path: Path) -> Match:
    saved = documents.load(path, _Whole)
    try:
        game = game_named(saved.game)
        match = Match(game, _typed(saved.options, game.options_type))
        for step in saved.steps:
            for event in step.events:
                for key, value in event.changes.items():
                    event.changes[key] = _typed(value, _type_at(game, key))
        if not 0 <= saved.cursor <= len(saved.steps):
            raise ValueError(f"its cursor is {saved.cursor}, and it has {len(saved.steps)} steps")
        match.history = History(match.state, saved.steps, saved.cursor)
    except (msgspec.ValidationError, RingsideError, ValueError) as error:
        raise documents.damaged(path, error) from None
    except LookupError:
        raise documents.damaged(path, "a step refers to a fighter who is not in the match") from None
    match.id, match.created, match.draft, match.limits = saved.id, saved.created, saved.draft, saved.limits
    if saved.pending:
        with suppress(RingsideError):  # the one place where opening runs the rules: a refusal must not lock the match
            match.attempt(saved.pending)
    return match


def open_match_or_script(path: Path, source: Random) -> Match:
    if path.suffix.lower() == ".json":
        return open_match(path)
    *_, (_, match) = play_script(game_named, read_script(path), source)
    return match


@cache
def _type_at(game: AnyGame, path: str) -> Any:
    seat, _, key = path.partition(".")
    if seat.isdigit() and not key:
        return game.fighter_type
    for field in msgspec.structs.fields(game.fighter_type if key else game.state_type):
        if field.name == (key or seat) != "fighters":
            return field.type
    raise ValueError(f"a step changes “{path}”, which {game.title} does not have")


def _typed(value: Any, kind: Any) -> Any:
    if type(value) is kind:
        return value
    typed = msgspec.convert(value, kind)
    if isinstance(typed, msgspec.Struct):
        updated(typed, written(typed).items(), "key")  # what could not be typed is not read either
    return typed
