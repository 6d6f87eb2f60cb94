import subprocess
import sys

import pytest

from ringside.cli.main import main

COMMAND = [sys.executable, "-m", "ringside", "roll"]


@pytest.fixture
def rolled(capsys):
    def run(*arguments):
        assert main(["roll", *arguments]) == 0
        out, err = capsys.readouterr()
        assert not err
        return [int(line) for line in out.splitlines()]

    return run


def test_one_roll_is_one_line(rolled):
    (total,) = rolled("d%")
    assert 1 <= total <= 100


@pytest.mark.parametrize(
    ("dice", "low", "high"),
    [(["2d6+1"], 3, 13), (["2", "D4", "-", "9"], -7, -1), (["3d4KL1"], 1, 4), (["--", "-d4"], -4, -1)],
)
def test_many_rolls_reach_every_total_and_no_other(rolled, dice, low, high):
    totals = rolled("--times", "2000", "--seed", "1", *dice)
    assert len(totals) == 2000
    assert set(totals) == set(range(low, high + 1))


@pytest.mark.parametrize("seed", ["0", "7"])
def test_a_seed_repeats_the_rolls(rolled, seed):
    first, again, other = (rolled("d1000", "--times", "20", "--seed", each) for each in (seed, seed, "8"))
    assert first == again != other


def test_without_a_seed_no_two_runs_are_alike(rolled):
    assert rolled("d1000", "--times", "20") != rolled("d1000", "--times", "20")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["101d6"], "at most 100 dice"),
        (["999999999999d6"], "at most 100 dice"),
        (["d1001"], "2 to 1,000 sides"),
        (["2d6+"], "Cannot read"),
        (["2d6", "3"], "Cannot read"),
        ([""], "Name some dice"),
        (["d6", "--times", "0"], "1 to 1,000,000 times"),
        (["d6", "--times", "1000001"], "1 to 1,000,000 times"),
    ],
)
def test_a_refusal_gives_its_reason_and_no_totals(capsys, arguments, reason):
    assert main(["roll", *arguments]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert reason in err


def test_rolling_loads_neither_qt_nor_the_chart():
    run = subprocess.run([sys.executable, "-X", "importtime", *COMMAND[1:], "2d6"], capture_output=True, text=True)
    assert 2 <= int(run.stdout) <= 12
    assert "ringside.dice.notation" in run.stderr
    assert not any(name in run.stderr for name in ("PySide6", "icepool"))


def test_a_reader_that_stops_early_is_no_error():
    with subprocess.Popen(
        [*COMMAND, "d6", "--times", "1000000"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        assert 1 <= int(run.stdout.readline()) <= 6
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 0)
