import pytest

from ringside.ui import theme
from tests.ui.gm import Gm


@pytest.fixture(scope="session", autouse=True)
def _themed(qapp):
    theme.apply(qapp)


@pytest.fixture
def gm(qtbot, tmp_path):
    """A game master at a window on an empty data folder."""
    driver = Gm(qtbot, tmp_path / "data")
    yield driver
    driver.quit()
