from tests.crashing import kill_and_check


def test_a_killed_app_reopens_with_all_that_it_showed_as_saved(tmp_path):
    moments, _ = kill_and_check(tmp_path / "data", 6)
    assert moments >= 6
