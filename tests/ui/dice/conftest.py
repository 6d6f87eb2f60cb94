import pytest

from tests.ui.dice.roller import Roller


@pytest.fixture
def dice(gm):
    return Roller(gm)
