import os
import time

import pytest

from ringside.storage.store import Store
from tests.storage.computers import Computer


@pytest.fixture
def store(tmp_path):
    made = Store(tmp_path / "dätä [1] 桜 %s")
    yield made
    made.saver.close()


@pytest.fixture
def computers(tmp_path, monkeypatch):
    """A desktop and a laptop, each with its own data folder."""
    monkeypatch.setattr(os, "fsync", lambda handle: None)  # no test here cuts the power, and it is slow
    made = Computer(tmp_path / "desktop"), Computer(tmp_path / "laptop")
    yield made
    for computer in made:
        computer.store.saver.close()


@pytest.fixture
def clock(monkeypatch):
    """A list of one number, which is the time."""
    now = [1_800_000_000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now
