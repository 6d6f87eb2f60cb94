import pytest

from ringside.storage.store import Store


@pytest.fixture
def store(tmp_path):
    made = Store(tmp_path / "dätä [1] 桜 %s")
    yield made
    made.saver.close()
