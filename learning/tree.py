"""The decision tree that stands in for the chooser in playouts, wherever it can do so at little cost."""

from dataclasses import replace
from math import floor
from random import Random

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from learning.learner import Learner
from learning.network import Array, drawn
from learning.tables import Promoter, Table, positions
from ringside.analysis.learnt.judgement import Tree
from ringside.analysis.learnt.network import INPUT_SCALE

TABLES, EXAMPLES_PER_LEAF = 1000, 150
STRAYING = 0.05  # how often the examples' matches leave the best line, as the tree's will
MOST_COST = 6  # of a plan: the logarithm of how many times likelier the chooser is to make its best
LEFT_TO_THE_CHOOSER = 0.12  # the share of decisions, from the leaves that would cost the most
MOST_IN_A_LEAF, LEAST_WEIGHT = 5, 2


def tree_for(learner: Learner, seed: int) -> Tree:
    features, shares = _examples(learner, seed)
    allowed = shares > 0
    costs = np.minimum(np.log(shares.max(1, keepdims=True) / (shares + 1e-9)), MOST_COST)
    fitting = DecisionTreeRegressor(max_leaf_nodes=learner.course.leaves, min_samples_leaf=10, random_state=seed)
    fitted, reached = fitting.fit(features, costs).tree_, fitting.apply(features)
    by_node = {node: np.flatnonzero(reached == node) for node in np.unique(reached)}
    leaves = {node: _leaf(shares[rows], costs[rows], allowed[rows]) for node, rows in by_node.items()}
    left = LEFT_TO_THE_CHOOSER * len(features)
    for node in sorted(leaves, key=lambda each: -leaves[each][1]):
        left -= len(by_node[node])
        if left < 0:
            break
        leaves[node] = [], 0
    tree = Tree([], [])

    def add(node: int) -> int:
        if node in leaves:
            tree.leaves.append(leaves[node][0])
            return ~(len(tree.leaves) - 1)
        at = len(tree.forks)
        tree.forks.append((0, 0, 0, 0))
        below, above = add(fitted.children_left[node]), add(fitted.children_right[node])
        tree.forks[at] = int(fitted.feature[node]), floor(fitted.threshold[node] * INPUT_SCALE), below, above
        return at

    add(0)
    return tree


def _leaf(shares: Array, costs: Array, allowed: Array) -> tuple[list[tuple[int, int]], float]:
    """Its plans, the cheapest first, each with its weight; and what always making the first allowed would cost."""
    usual_costs = ((costs * allowed).sum(0) + MOST_COST) / (allowed.sum(0) + 1)
    weights = np.rint(100 * shares.mean(0)).astype(int).tolist()
    plans = [(place, weights[place]) for place in usual_costs.argsort().tolist() if weights[place] >= LEAST_WEIGHT]
    made = np.where(allowed, usual_costs, np.inf).argmin(1)
    return plans[:MOST_IN_A_LEAF], float(costs[np.arange(len(made)), made].mean())


def _examples(learner: Learner, seed: int) -> tuple[Array, Array]:
    promoter = Promoter(replace(learner.course, matches_per_lineup=4), Random(seed))
    tables, random = [Table(promoter) for _ in range(TABLES)], np.random.default_rng(seed)
    features, shares = [], []
    for _ in range(learner.course.leaves * EXAMPLES_PER_LEAF // TABLES):
        seen = positions(tables)
        features.append(seen.features)
        shares.append(learner.shares(seen))
        chosen = np.where(random.random(TABLES) < STRAYING, drawn(seen.allowed, random), learner.choose(seen))
        for table, place in zip(tables, chosen.tolist(), strict=True):
            if not table.do(table.plans[place]):
                table.begin()
    return np.concatenate(features), np.concatenate(shares)
