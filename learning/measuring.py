"""The figures of strength and accuracy in docs/performance.md."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from learning import challengers, rassle
from learning.accuracy import Errors, gaps
from learning.contests import chooser_of, contest, course_of, relearn_luck
from learning.learner import Learner
from learning.remaking import COURSES
from learning.saving import shipped
from learning.self_play import learn
from learning.settings import matches_for
from learning.tables import Course
from ringside.engine.game.analysis import RuledOut
from ringside.engine.model.state import State


class Effort(NamedTuple):
    decisions: int  # for a challenger to learn from
    matches: int  # for each figure of strength
    looking_ahead: int  # matches, for that challenger
    positions: int  # of each kind
    playouts: int  # of each position


EFFORT = {
    "rassle-singles": Effort(2_000_000, 300, 30, 100, 120),
    "rassle-house": Effort(1_000_000, 300, 30, 60, 90),
    "rassle-melee": Effort(1_000_000, 200, 24, 24, 45),
    "headscissor": Effort(1_500_000, 2000, 150, 80, 300),
    "bondage": Effort(400_000, 2000, 300, 60, 600),
}


def measure(name: str, seed: int, parts: list[str]) -> None:
    holder = shipped(COURSES[name], seed)
    relearn_luck(holder, seed)
    for part in parts:
        PARTS[part](name, holder, seed + 1)


def accuracy(name: str, holder: Learner, seed: int) -> None:
    effort = EFFORT[name]
    for title, course in _kinds_of_position(holder.course).items():
        found = list(islice(gaps(course, holder, effort.playouts, seed), effort.positions))
        print(f"{name}, {title}, {len(found)} positions: {Errors.of(found)}", flush=True)


def _kinds_of_position(course: Course) -> dict[str, Course]:
    def only(wanted: Callable[[Any, bool], bool]) -> Course:
        def lineup(source: Random) -> tuple[State, RuledOut]:
            while True:
                state, ruled_out = course.lineup(source)
                if wanted(state, not any(course.encoding(state, ruled_out).terms[0])):
                    return state, ruled_out

        return replace(course, lineup=lineup)

    if course is rassle.SINGLES:
        return {
            "usual terms": replace(only(lambda ring, usual: usual), vary=rassle.vary_plainly),
            "usual terms, any position": only(lambda ring, usual: usual),
            "other terms": only(lambda ring, usual: not usual),
        }
    if course is rassle.MELEE:
        return {
            "two teams, usual terms": replace(
                only(lambda ring, usual: usual and len(ring.teams()) == 2), vary=rassle.vary_plainly
            ),
            "two teams, any terms and position": only(lambda ring, usual: len(ring.teams()) == 2),
            "three sides or more": only(lambda ring, usual: len(ring.teams()) > 2),
        }
    return {"any terms": course}


def learner(kind: str, name: str, holder: Learner, seed: int) -> None:
    """A fresh one starts from nothing, and a tuned one as a copy of the tactics."""
    matches, effort = matches_for(name), EFFORT[name]
    lessons = replace(course_of(holder.course, list(matches.values())), decisions=effort.decisions, settling=0)
    rival = chooser_of(learn(lessons, seed, holder if kind == "tuned" else None, opponent=holder))
    for title, match in matches.items():
        won = contest(course_of(holder.course, [match]), rival, holder, effort.matches, seed)
        print(f"{name}, {title}. A {kind} learner: {won}", flush=True)


def styles(name: str, holder: Learner, seed: int) -> None:
    for title, match in matches_for(name).items():
        course = course_of(holder.course, [match])
        won = contest(course, challengers.best_style(course, holder, seed), holder, EFFORT[name].matches, seed + 1)
        print(f"{name}, {title}. The best simple style: {won}", flush=True)


def lookahead(name: str, holder: Learner, seed: int) -> None:
    for title, match in matches_for(name).items():
        course = course_of(holder.course, [match])
        won = contest(course, challengers.looking_ahead(holder), holder, EFFORT[name].looking_ahead, seed)
        print(f"{name}, {title}. Lookahead by playouts: {won}", flush=True)


PARTS = {
    "accuracy": accuracy,
    "fresh": partial(learner, "fresh"),
    "tuned": partial(learner, "tuned"),
    "styles": styles,
    "lookahead": lookahead,
}
