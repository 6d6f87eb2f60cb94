"""Learning each player, and writing its file."""

from learning import bondage, headscissor, rassle
from learning.saving import save, shipped
from learning.self_play import learn
from learning.tree import tree_for
from ringside.analysis.learnt.judgement import Tree
from ringside.games.bondage.analysis.solving import SOLVED_FILE

COURSES = {
    course.encoding.name: course
    for course in (rassle.SINGLES, rassle.HOUSE, rassle.MELEE, headscissor.COURSE, bondage.COURSE)
}


def remake(name: str, seed: int) -> None:
    course = COURSES[name]
    parent = shipped(rassle.SINGLES, seed) if course in (rassle.HOUSE, rassle.MELEE) else None
    learner = learn(course, seed, parent, report=lambda done: print(f"{name}: {done:.0%}", end="\r", flush=True))
    save(learner, Tree([], []))
    if course.leaves:  # from the weights as they were rounded, which are what the tree stands in for
        save(learner, tree_for(shipped(course, seed), seed))
    if course is bondage.COURSE:
        SOLVED_FILE.write_bytes(bondage.solved_file())
    print(f"{name}: written")
