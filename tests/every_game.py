"""The three games and Standoff, for the tests that must hold of any game."""

import pytest

from ringside import games
from tests.games import standoff

KEYS = [*games.KEYS, standoff.INFO.key]


@pytest.fixture
def with_standoff():
    games.add_game(standoff.GAME)
    yield
    games.KEYS.remove(standoff.INFO.key)
