from collections import Counter
from itertools import product

import pytest

from ringside.dice.distribution import check_size, distribution
from ringside.dice.notation import parse
from ringside.errors import Illegal


@pytest.mark.parametrize(
    "text", ["d2", "d%", "2d6+1d8-2", "4d6kh3", "2d20kl1", "2d20kh1", "4d4kl2+3", "d4-3d4kh2", "-2d6-5", "d6-d6"]
)
def test_the_distribution_is_that_of_trying_every_throw(text):
    expression = parse(text)
    throws = [product(range(1, term.pool.sides + 1), repeat=term.pool.dice) for term in expression.terms]
    tried = Counter(map(expression.total, product(*throws)))
    chances = distribution(expression)
    assert dict(enumerate(chances.ways, chances.lowest)) == tried


def test_its_figures():
    chances = distribution(parse("2d6-3"))
    assert (chances.lowest, chances.mean, chances.highest) == (-1, 4, 9)
    assert [chances.ways_between(*span) for span in ((4, 4), (-1, 1), (9, 99))] == [6, 6, 1]


@pytest.mark.parametrize("text", ["d1000", "2d500kh1", "3d333kh2", "10d100"])
def test_the_largest_dice_within_the_limit_are_exact(text):
    ((_, (dice, sides), _, _),) = parse(text).terms
    assert sum(distribution(parse(text)).ways) == sides**dice


@pytest.mark.parametrize("text", ["100d100", "51d20", "d1000+d2", "100d1000kh1"])
@pytest.mark.parametrize("ask", [check_size, distribution])
def test_more_is_refused_with_the_limit(text, ask):
    with pytest.raises(Illegal, match="1,000 faces"):
        ask(parse(text))
