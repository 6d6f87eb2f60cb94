"""Learning each player, and writing its file."""

from learning import bondage, headscissor, rassle
from learning.saving import learnt_file, shipped
from learning.self_play import learn
from ringside.analysis.learnt.judgement import TACTICS_FOLDER
from ringside.games.bondage.analysis.solving import SOLVED_FILE

COURSES = {
    course.encoding.name: course
    for course in (rassle.SINGLES, rassle.HOUSE, rassle.MELEE, headscissor.COURSE, bondage.COURSE)
}


def remake(name: str, seed: int) -> None:
    course = COURSES[name]
    parent = shipped(rassle.SINGLES.encoding.name) if course in (rassle.HOUSE, rassle.MELEE) else None
    network = learn(course, seed, parent, report=lambda done, _: print(f"{name}: {done:.0%}", end="\r", flush=True))
    (TACTICS_FOLDER / f"{name}.json").write_bytes(learnt_file(course, network, seed))
    if course is bondage.COURSE:
        SOLVED_FILE.write_bytes(bondage.solved_file())
    print(f"{name}: written")
