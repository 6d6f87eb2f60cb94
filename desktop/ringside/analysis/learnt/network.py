"""A small neural network, run without numpy, which takes longer to import than the window does to open."""

from collections.abc import Sequence
from operator import mul
from struct import Struct as Layout

# Numbers are held as whole multiples of one over these.
INPUT_SCALE, WEIGHT_BITS = 1024, 11
WEIGHT_SCALE = 1 << WEIGHT_BITS

Weights = list[list[int]]  # a row for each input, and then a row of biases


class _Layer:
    """Each row is packed into one long integer, 32 or 64 bits to a weight, so that one product does the whole row.

    That is several times as fast as summing products, by the benchmark `odds`.
    """

    def __init__(self, weights: Weights, wide: bool) -> None:
        code, bits = ("q", 64) if wide else ("i", 32)
        self._layout = Layout(f"<{len(weights[0])}{code}")
        self._signs = self._bits([-(1 << bits - 1)] * len(weights[0]))
        # Flipping the sign bits and taking them away again lets a negative weight borrow from the next.
        *self._rows, biases = ((self._bits(row) ^ self._signs) - self._signs for row in weights)
        self._start = biases * INPUT_SCALE + self._signs

    def sums(self, inputs: Sequence[int]) -> tuple[int, ...]:
        rows = [row for row, each in zip(self._rows, inputs, strict=True) if each]
        total = sum(map(mul, filter(None, inputs), rows, strict=False), self._start)
        return self._layout.unpack((total ^ self._signs).to_bytes(self._layout.size, "little"))

    def _bits(self, row: list[int]) -> int:
        return int.from_bytes(self._layout.pack(*row), "little")


class Network:
    def __init__(self, layers: Sequence[Weights], wide: bool = False) -> None:
        """It has to be `wide` if any sum may pass 1,000, and then takes twice as long."""
        *self._hidden, self._last = (_Layer(each, wide) for each in layers)

    def outputs(self, inputs: Sequence[int]) -> list[int]:
        """Both are whole multiples of one over `INPUT_SCALE`."""
        for layer in self._hidden:
            inputs = [each >> WEIGHT_BITS if each > 0 else 0 for each in layer.sums(inputs)]
        return [each >> WEIGHT_BITS for each in self._last.sums(inputs)]
