import pytest

from tests.support import SCRIPTS, play


@pytest.mark.parametrize("script", sorted(SCRIPTS.rglob("*.txt")), ids=lambda path: path.stem)
def test_example_plays_as_stated(script):
    text = script.read_text(encoding="utf-8")
    assert "#=" in text
    play(text)
