"""How far each roll of a move fell from what was to be expected. Every such figure is 0 on average."""

from collections.abc import Sequence
from functools import cache
from random import Random
from statistics import fmean

from ringside.analysis.playouts import Playout
from ringside.dice.pool import Pool
from ringside.engine.model.play import Each, Together
from ringside.engine.model.rolls import Answer, CardRequest, DiceRequest, Request
from ringside.engine.model.state import Fighter, State

# A move's chance roll; its first other roll, that roll's square and whether it was the highest; and three more rolls.
SURPRISES = 7
_FIRST, _LATER = 1, 4
Surprise = tuple[float, float, float]


@cache
def _by_value(request: Request) -> dict[int, Surprise]:
    answers, ways = zip(*request.outcomes(), strict=True)
    values = [answer.value for answer in answers]
    mean, highest = fmean(values, ways), max(values)
    spread = fmean([(value - mean) ** 2 for value in values], ways) ** 0.5
    if not spread:
        return dict.fromkeys(values, (0.0, 0.0, 0.0))
    top = fmean([value == highest for value in values], ways)
    sizes = {value: (value - mean) / spread for value in values}
    return {value: (size, (size**2 - 1) / 2, 3 * ((value == highest) - top)) for value, size in sizes.items()}


@cache
def _by_total(pool: Pool) -> dict[int, Surprise]:
    return _by_value(DiceRequest(None, "", pool))


_DECK = CardRequest(None, "card")
_BY_CARD = {answer.word: _by_value(_DECK)[answer.value] for answer, _ in _DECK.outcomes()}


def _of_card(answer: Answer, request: CardRequest) -> Surprise:
    """The whole deck's surprises come to 0, so the mean of those that were left follows from those that were spent."""
    size, square, top = _BY_CARD[answer.word]
    if request.spent:
        left = len(_BY_CARD) - len(request.spent)
        sizes, squares, tops = map(sum, zip(*map(_BY_CARD.__getitem__, request.spent), strict=True))
        return size + sizes / left, square + squares / left, top + tops / left
    return size, square, top


class WatchedPlayout(Playout[State]):
    def __init__(self, state: State, source: Random) -> None:
        super().__init__(state, source)
        self.next_move()

    def next_move(self) -> None:
        self.surprises, self._place = [0.0] * SURPRISES, _FIRST

    def chance(self, fighter: Fighter, percent: int) -> bool:
        hit = super().chance(fighter, percent)
        self.surprises[0] += 2 * (hit - percent / 100)
        return hit

    def roll(self, fighter: Fighter, label: str, pool: Pool) -> int:
        total = super().roll(fighter, label, pool)
        self._note(_by_total(pool)[total])
        return total

    def ask_about(self, requests: Sequence[Request], together: Together, each: Each | None = None) -> list[Answer]:
        answers = super().ask_about(requests, together, each)
        for request, answer in zip(requests, answers, strict=True):
            self._note(_of_card(answer, request) if type(request) is CardRequest else _by_value(request)[answer.value])
        return answers

    def _note(self, surprise: Surprise) -> None:
        if self._place == _FIRST:
            self.surprises[_FIRST:_LATER], self._place = surprise, _LATER
        elif self._place < SURPRISES:
            self.surprises[self._place] = surprise[0]
            self._place += 1
