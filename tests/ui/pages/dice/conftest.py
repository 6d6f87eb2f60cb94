import pytest

from tests.ui.pages.dice.roller import Roller


@pytest.fixture
def dice(gm):
    return Roller(gm)
