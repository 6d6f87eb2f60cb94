"""The packed arithmetic, against plain sums of products."""

from itertools import pairwise
from random import Random

from pytest import approx

from ringside.analysis.learnt.encoding import packed, unpacked
from ringside.analysis.learnt.network import INPUT_SCALE, WEIGHT_SCALE, Network


def plainly(layers, values):
    for layer in layers:
        sums = [sum(a * b for a, b in zip([*values, 1], column, strict=True)) for column in zip(*layer, strict=True)]
        outputs = [each / WEIGHT_SCALE for each in sums]
        values = [max(0, each) for each in outputs]
    return outputs


def test_any_network_gives_what_plain_arithmetic_does():
    source = Random(1)
    for _ in range(20):
        sizes = [source.randint(1, 12) for _ in range(4)]
        layers = [
            [[source.randint(-3000, 3000) for _ in range(outputs)] for _ in range(inputs + 1)]
            for inputs, outputs in pairwise(sizes)
        ]
        features = [source.choice((0, source.uniform(-3, 3))) for _ in range(sizes[0])]
        outputs = Network(layers).outputs(unpacked(packed(*features)))
        assert [each / INPUT_SCALE for each in outputs] == approx(plainly(layers, features), abs=0.05)
