from tests.crashing import kill_and_check


def test_a_killed_app_reopens_with_all_that_it_showed_as_saved(tmp_path):
    assert kill_and_check(tmp_path, 6) >= 6
