"""Input past a stated limit is refused, by a process that may use 1 GB."""

import subprocess
import sys

import pytest

CAPPED = """
import sys
if sys.platform == "linux":  # no other system enforces this cap
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
from ringside.cli.main import main
sys.exit(main())
"""
START = "!match rassle\n!fighter Ana\n!fighter Bo\n"
STAMP = '{"format": "ringside-match", "version": 1, "options": '
CASES = {
    "over the limit of 5 MB": ("a.txt", "#" * 5_000_001),
    "at most 50,000 lines": ("a.txt", START + "!ocard\n" * 50_000),
    "at most 10,000 characters": ("a.txt", START + "!note " + "x" * 10_000),
    "at most 80 characters": ("a.txt", START + "!fighter " + "x" * 81),
    "at most 1,000 limits": ("a.txt", START + "".join(f"!limit word{number}\n" for number in range(1001))),
    "a whole number from": ("a.txt", START + "!set @Ana hp " + "9" * 5000),
    "over the limit of 30 MB": ("a.json", " " * 30_000_001),
    "nested too deeply": ("a.json", STAMP + "[" * 4_000_000),
}


@pytest.mark.parametrize("cause", CASES)
def test_input_past_a_limit_is_refused_with_the_cause(cause, tmp_path):
    name, text = CASES[cause]
    (tmp_path / name).write_text(text)
    ran = subprocess.run(
        [sys.executable, "-c", CAPPED, "print", name, "-o", "out.md"],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
    )
    assert ran.returncode == 2 and cause in ran.stderr and not (tmp_path / "out.md").exists()
