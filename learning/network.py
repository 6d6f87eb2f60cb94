"""A neural network while it learns."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]


class Network:
    def __init__(self, layers: list[Array]) -> None:
        """Each layer is a matrix and then its biases."""
        self.layers = [each.astype(np.float32) for each in layers]
        self._means = [np.zeros_like(each) for each in self.layers]
        self._squares = [np.zeros_like(each) for each in self.layers]
        self._steps = 0

    @classmethod
    def fresh(cls, sizes: Sequence[int], random: np.random.Generator, parent: Network | None, last: float) -> Network:
        """A parent has the first of the inputs and of the outputs. The last layer's weights are scaled by `last`."""
        layers = []
        for inputs, outputs in pairwise(sizes):
            layers += [random.normal(0, (1.5 / inputs) ** 0.5, (inputs, outputs)), np.zeros(outputs)]
        layers[-2] *= last
        if parent:
            layers[0] *= 0.1
            for layer, old in zip(layers, parent.layers, strict=True):
                layer[tuple(map(slice, old.shape))] = old
        return cls(layers)

    def forward(self, inputs: Array) -> list[Array]:
        """Each layer's input, and then the output."""
        passed = [inputs]
        for at in range(0, len(self.layers), 2):
            sums = passed[-1] @ self.layers[at]
            sums += self.layers[at + 1]
            passed.append(sums if at + 2 == len(self.layers) else np.maximum(sums, 0, out=sums))
        return passed

    def descend(self, passed: list[Array], slope: Array, rate: float) -> Array:
        """One step of Adam, given the slope of the loss at the output. It gives the slope at the first layer's sums."""
        slope = slope.astype(np.float32)
        slopes: list[Array] = []
        for depth in reversed(range(len(passed) - 1)):
            slopes[:0] = passed[depth].T @ slope, slope.sum(0)
            if depth:
                slope = slope @ self.layers[2 * depth].T
                slope *= passed[depth] > 0
        self._steps += 1
        rate *= (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for layer, mean, square, each in zip(self.layers, self._means, self._squares, slopes, strict=True):
            # The small constants keep an unused weight's averages from becoming subnormal, which is very slow.
            mean += 0.1 * (each - mean) + 1e-20
            square += 0.005 * (each * each - square) + 1e-20
            layer -= rate * mean / (np.sqrt(square) + 1e-7)
        return slope


def shares(output: Array, allowed: Array) -> Array:
    """From outputs to shares of 1, among the places that are allowed."""
    weights = np.where(allowed, output, np.float32(-1e4))
    weights = np.exp((weights - weights.max(1, keepdims=True)).clip(-20, 0)) * allowed
    found: Array = weights / weights.sum(1, keepdims=True)
    return found


def drawn(shares: Array, random: np.random.Generator) -> Array:
    sums = shares.cumsum(1)
    found: Array = (sums > random.random((len(shares), 1)) * sums[:, -1:]).argmax(1)
    return found
