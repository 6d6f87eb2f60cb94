from collections import Counter
from itertools import product
from random import Random, SystemRandom

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringside.dice.pool import Pool, random_source


class Counting(Random):
    """Gives every possible draw in turn, from the highest down to 0."""

    last = None

    def getrandbits(self, bits):
        self.last = (self.last or 2**bits) - 1
        return self.last


def test_the_system_is_the_source_unless_a_seed_is_given():
    assert isinstance(random_source(), SystemRandom)


@pytest.mark.parametrize("seed", [0, 7])
def test_a_seed_repeats_its_rolls(seed):
    pool = Pool(20, 20)
    assert pool.throw(random_source(seed)) == pool.throw(random_source(seed)) != pool.throw(random_source(seed + 1))


@pytest.mark.parametrize("pool", [Pool(1, 100), Pool(2, 6), Pool(3, 5), Pool(5, 2)], ids=str)
def test_over_every_possible_draw_all_outcomes_are_equally_common(pool):
    source, seen = Counting(), Counter()
    while source.last != 0:
        seen[pool.throw(source)] += 1
    assert set(seen) == set(product(range(1, pool.sides + 1), repeat=pool.dice))
    assert len(set(seen.values())) == 1


def test_the_last_die_of_the_largest_pool_is_as_free_as_the_first():
    source = random_source(1)
    throws = [Pool(100, 1000).throw(source) for _ in range(400)]
    for die in (0, 99):
        assert sum(faces[die] for faces in throws) / 400 == pytest.approx(500.5, abs=50)


@settings(derandomize=True, deadline=None, database=None)
@given(st.integers(1, 100), st.integers(2, 1000), st.integers())
def test_every_die_shows_one_of_its_faces(dice, sides, seed):
    faces = Pool(dice, sides).throw(random_source(seed))
    assert len(faces) == dice
    assert all(1 <= face <= sides for face in faces)
