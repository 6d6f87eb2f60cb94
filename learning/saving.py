"""From a network that has learnt to the small file that ships, and back."""

from random import Random

import numpy as np
from msgspec import Raw, json
from sklearn.tree import DecisionTreeRegressor

from learning.network import Array, Network, shares
from learning.self_play import TABLES, choices
from learning.tables import Course, Table, drawn, positions
from ringside.analysis.learnt.judgement import TACTICS_FOLDER, LearntFile, Tree
from ringside.analysis.learnt.network import WEIGHT_SCALE

EXAMPLES_PER_LEAF = 200
STRAYING = 0.05  # how often the examples' matches leave the best line, as the tree's will
MOST_IN_A_LEAF, LEAST_WEIGHT = 5, 2


def learnt_file(course: Course, network: Network, seed: int) -> bytes:
    pairs = zip(network.layers[::2], network.layers[1::2], strict=True)
    layers = [np.rint(np.vstack(pair) * WEIGHT_SCALE).astype(int).tolist() for pair in pairs]
    tree = _tree(course, network, seed) if course.leaves else Tree([], [])
    return json.encode(LearntFile(layers, Raw(json.encode(tree))))


def shipped(name: str) -> Network:
    saved = json.decode((TACTICS_FOLDER / f"{name}.json").read_bytes(), type=LearntFile)
    matrices = [np.array(layer) / WEIGHT_SCALE for layer in saved.layers]
    return Network([part for matrix in matrices for part in (matrix[:-1], matrix[-1])])


def _examples(course: Course, network: Network, seed: int) -> tuple[Array, Array]:
    source, random = Random(seed), np.random.default_rng(seed)
    tables = [Table(course, source) for _ in range(TABLES)]
    seen, wanted = [], []
    for _ in range(course.leaves * EXAMPLES_PER_LEAF // TABLES):
        features, allowed = positions(tables)
        output = network.forward(features)[-1]
        seen.append(features)
        wanted.append(shares(output, allowed))
        strays = random.random(TABLES) < STRAYING
        chosen = np.where(strays, drawn(allowed, random), choices(course, output, allowed, random))
        for table, place in zip(tables, chosen.tolist(), strict=True):
            if not table.do(place):
                table.begin()
    return np.concatenate(seen), np.concatenate(wanted)


def _tree(course: Course, network: Network, seed: int) -> Tree:
    fitting = DecisionTreeRegressor(max_leaf_nodes=course.leaves, min_samples_leaf=10, random_state=seed)
    fitted = fitting.fit(*_examples(course, network, seed)).tree_
    tree = Tree([], [])

    def add(node: int) -> int:
        if fitted.children_left[node] < 0:
            weights = np.rint(100 * fitted.value[node, :, 0]).astype(int).tolist()
            likeliest = sorted(enumerate(weights), key=lambda each: -each[1])[:MOST_IN_A_LEAF]
            tree.leaves.append([each for each in likeliest if each[1] >= LEAST_WEIGHT])
            return ~(len(tree.leaves) - 1)
        at = len(tree.forks)
        tree.forks.append((0, 0, 0, 0))
        below, above = add(fitted.children_left[node]), add(fitted.children_right[node])
        tree.forks[at] = int(fitted.feature[node]), round(float(fitted.threshold[node]), 4), below, above
        return at

    add(0)
    return tree
