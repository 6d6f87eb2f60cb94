"""The figures of strength and accuracy in docs/performance.md."""

from dataclasses import replace

from learning import challengers
from learning.accuracy import errors
from learning.remaking import COURSES
from learning.saving import shipped
from learning.self_play import learn
from learning.settings import matches_for

# Decisions for a challenger to learn from, and matches for each figure.
EFFORT = {
    "rassle-singles": (4_000_000, 1000),
    "rassle-melee": (2_000_000, 400),
    "headscissor": (2_000_000, 2000),
    "bondage": (600_000, 4000),
}


def measure(name: str, seed: int) -> None:
    learners(name, seed)
    styles(name, seed)
    lookahead(name, seed)
    accuracy(name, seed)


def learners(name: str, seed: int) -> None:
    course, network, matches = COURSES[name], shipped(name), matches_for(name)
    lessons = replace(challengers.course_of(course, list(matches.values())), decisions=EFFORT[name][0])
    for kind, parent in (("A fresh learner", None), ("A learner that starts from the tactics", network)):
        rival = learn(lessons, seed + 1, parent, opponent=network)
        sides = [challengers.chooser(course, each, seed) for each in (rival, network)]
        for title, match in matches.items():
            won = challengers.contest(challengers.course_of(course, [match]), *sides, EFFORT[name][1], seed)
            print(f"{name}, {title}. {kind}: {won:.1%} of {EFFORT[name][1]}", flush=True)


def styles(name: str, seed: int) -> None:
    network = shipped(name)
    for title, match in matches_for(name).items():
        course = challengers.course_of(COURSES[name], [match])
        sides = challengers.best_style(course, network, seed), challengers.chooser(course, network, seed)
        won = challengers.contest(course, *sides, EFFORT[name][1], seed + 1)
        print(f"{name}, {title}. The best simple style: {won:.1%} of {EFFORT[name][1]}", flush=True)


def lookahead(name: str, seed: int) -> None:
    title, match = next(iter(matches_for(name).items()))
    for kind, challenger, count in (
        ("Lookahead by the estimate", challengers.looking_ahead, 300),
        ("Lookahead by playouts", challengers.playing_out, 100),
    ):
        won = challengers.against_the_tactics(match, challenger, count, seed)
        print(f"{name}, {title}. {kind}: {won:.1%} of {count}", flush=True)


def accuracy(name: str, seed: int) -> None:
    course = COURSES[name]
    print(name, errors(course, challengers.chooser(course, shipped(name), seed), 60, 500, seed + 1), flush=True)
