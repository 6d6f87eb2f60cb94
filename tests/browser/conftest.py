from tests.ui.conftest import _themed, gm  # noqa: F401 - fixtures
