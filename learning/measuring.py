"""The figures of strength and accuracy in docs/performance.md."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from learning import challengers, rassle
from learning.accuracy import errors
from learning.remaking import COURSES
from learning.saving import shipped
from learning.self_play import learn
from learning.settings import matches_for
from learning.tables import Course
from ringside.analysis.learnt.player import changed_options
from ringside.engine.game.analysis import RuledOut
from ringside.engine.model.state import State
from ringside.games.rassle.analysis.player import HOUSE_DICE


class Effort(NamedTuple):
    decisions: int  # for a challenger to learn from
    matches: int  # for each figure of strength
    looking_ahead: int  # matches, each with lookahead by the estimate
    playing_out: int  # the same, by playouts
    positions: int
    playouts: int  # of each position


EFFORT = {
    "rassle-singles": Effort(4_000_000, 1000, 200, 40, 40, 600),
    "rassle-house": Effort(1_500_000, 1000, 0, 0, 30, 400),
    "rassle-melee": Effort(1_000_000, 300, 0, 0, 24, 160),
    "headscissor": Effort(2_000_000, 2000, 600, 40, 40, 400),
    "bondage": Effort(500_000, 3000, 0, 200, 40, 800),
}


def measure(name: str, seed: int) -> None:
    for part in (accuracy, learners, styles, lookahead):
        part(name, seed)


def accuracy(name: str, seed: int) -> None:
    course, effort = COURSES[name], EFFORT[name]
    courses = {"any terms": course}
    if course is rassle.SINGLES:
        courses = {"any terms": _only(course, lambda ring: not changed_options(ring.options).keys() & set(HOUSE_DICE))}
    if course is rassle.MELEE:
        courses["two teams"] = _only(course, lambda ring: len(ring.teams()) == 2)
    if usual := matches_for(name).get("Usual terms"):
        courses["usual terms"] = replace(challengers.course_of(course, [usual]), vary=course.vary)
    for title, each in courses.items():
        found = errors(
            each, challengers.chooser(each, shipped(name), seed), effort.positions, effort.playouts, seed + 1
        )
        print(f"{name}, {title}: {found}", flush=True)


def _only(course: Course, wanted: Callable[[State], bool]) -> Course:
    def lineup(source: Random) -> tuple[State, RuledOut]:
        while not wanted((found := course.lineup(source))[0]):
            pass
        return found

    return replace(course, lineup=lineup)


def learners(name: str, seed: int) -> None:
    course, network, matches, effort = COURSES[name], shipped(name), matches_for(name), EFFORT[name]
    lessons = replace(challengers.course_of(course, list(matches.values())), decisions=effort.decisions)
    for kind, parent in (("A fresh learner", None), ("A learner that starts from the tactics", network)):
        rival = learn(lessons, seed + 1, parent, opponent=network)
        own, holder = (challengers.chooser(course, each, seed) for each in (rival, network))
        for title, match in matches.items():
            won = challengers.contest(challengers.course_of(course, [match]), own, holder, effort.matches, seed)
            print(f"{name}, {title}. {kind}: {won:.1%} of {effort.matches}", flush=True)


def styles(name: str, seed: int) -> None:
    network, (title, match) = shipped(name), next(iter(matches_for(name).items()))
    course, count = challengers.course_of(COURSES[name], [match]), EFFORT[name].matches
    own, holder = challengers.best_style(course, network, seed), challengers.chooser(course, network, seed)
    won = challengers.contest(course, own, holder, count, seed + 1)
    print(f"{name}, {title}. The best simple style: {won:.1%} of {count}", flush=True)


def lookahead(name: str, seed: int) -> None:
    (title, match), effort = next(iter(matches_for(name).items())), EFFORT[name]
    for kind, challenger, count in (
        ("The quick tactics", challengers.quick, effort.matches),
        ("Lookahead by the estimate", challengers.looking_ahead, effort.looking_ahead),
        ("Lookahead by playouts", challengers.playing_out, effort.playing_out),
    ):
        if count:
            won = challengers.against_the_tactics(match, challenger, count, seed)
            print(f"{name}, {title}. {kind}: {won:.1%} of {count}", flush=True)
