"""A match read as a story: what people wrote, with the rolls between. Ringside adds no prose of its own."""

import time
from enum import Enum

from msgspec import Struct

from ringside.control.view import View, view_for
from ringside.control.viewers import STORY
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.match.match import Match
from ringside.engine.model.command import VerbKind
from ringside.engine.model.display import Span
from ringside.engine.model.events import Common
from ringside.engine.model.prose import Passage
from ringside.engine.presentation import wording
from ringside.engine.presentation.log import Entry, entries_at, match_title, plain, spans_of


class Rolls(Enum):
    """How much of the play stands between the passages."""

    NONE = "none"
    MOVES = "moves"
    DICE = "dice"


class Written(Struct, frozen=True):
    step: int
    nth: int | None  # among the step's passages; None is its narration, which is edited at the table
    passage: Passage
    name: str  # empty for the narrator
    colour: str


class Rolled(Struct, frozen=True):
    step: int
    spans: list[Span]
    working: str

    @property
    def text(self) -> str:
        return f"{plain(self.spans)} ({self.working})" if self.working else plain(self.spans)


class Story(Struct, frozen=True):
    title: str
    byline: str
    credit: str
    parts: list[Written | Rolled]
    result: list[Span]  # empty while it is open


def own_title(match: Match) -> str:
    titles = (each.text for step in match.history.played for each in step.prose if each.place == "title")
    return next(titles, "")


def story_of(match: Match, rolls: Rolls = Rolls.DICE, with_left_out: bool = False) -> Story:
    view = view_for(match, STORY)
    game, state = view.game, view.state
    parts: list[Written | Rolled] = []
    for index, step in enumerate(view.history.played):
        passages = [
            _written(view, index, nth, passage)
            for nth, passage in enumerate(step.prose)
            if with_left_out or not (passage.left_out or not passage.text.strip())
        ]
        parts += [each for each in passages if each.passage.place == "before"]
        if rolls is not Rolls.NONE:
            parts += [
                Rolled(index, each.spans, each.working if rolls is Rolls.DICE else "") for each in _told(view, index)
            ]
        if step.narration:
            parts.append(_written(view, index, None, Passage(step.narration.text)))
        parts += [each for each in passages if each.passage.place == "after"]
    title, day = own_title(match), time.strftime("%Y-%m-%d", time.localtime(view.created))
    about = [match_title(state), game.info.title, day] if title else [game.info.title, day]
    result = spans_of(wording.result(game, state), state) if state.method else []
    return Story(title or match_title(state), " · ".join(about), game.info.credit, parts, result)


def _written(view: View, step: int, nth: int | None, passage: Passage) -> Written:
    author = passage.author(view.state)
    return Written(step, nth, passage, author.name if author else "", author.colour if author else "")


def _told(view: View, index: int) -> list[Entry]:
    """A step's entries, without the setting up of gauges, the safety cards, and the result that ends the story."""
    verb = verbs_of(view.game).get(view.history.steps[index].verb)
    if verb is None or verb.kind is VerbKind.SAFETY_CARD:
        return []
    if verb.kind is VerbKind.CORRECTION and not view.history.states[index].round:
        return []
    return [entry for entry in entries_at(view, index) if entry.public and entry.event.kind != Common.RESULT]
