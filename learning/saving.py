"""From a learner to the small file that ships, and back."""

from pathlib import Path

import numpy as np
from msgspec import Raw, json

from learning.judge import Judge
from learning.learner import Learner
from learning.network import Network
from learning.tables import Course
from ringside.analysis.learnt.judgement import TACTICS_FOLDER, LearntFile, Tree
from ringside.analysis.learnt.network import WEIGHT_SCALE


def save(learner: Learner, tree: Tree) -> None:
    networks = learner.judge.fighter, learner.judge.side, learner.chooser
    _file(learner.course).write_bytes(json.encode(LearntFile(*map(_written, networks), Raw(json.encode(tree)))))


def shipped(course: Course, seed: int) -> Learner:
    saved = json.decode(_file(course).read_bytes(), type=LearntFile)
    judge = Judge(_read(saved.fighter), _read(saved.side), course.encoding.shared)
    return Learner(course, _read(saved.chooser), judge, np.random.default_rng(seed))


def _file(course: Course) -> Path:
    return TACTICS_FOLDER / f"{course.encoding.name}.json"


def _written(network: Network) -> Raw:
    pairs = zip(network.layers[::2], network.layers[1::2], strict=True)
    return Raw(json.encode([np.rint(np.vstack(pair) * WEIGHT_SCALE).astype(int).tolist() for pair in pairs]))


def _read(text: Raw) -> Network:
    matrices = [np.array(layer) / WEIGHT_SCALE for layer in json.decode(text)]
    return Network([part for matrix in matrices for part in (matrix[:-1], matrix[-1])])
