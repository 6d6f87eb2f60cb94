"""Set up whatever is missing, then open Ringside or run its tests.

python3 packaging/run.py [ARGUMENTS OF RINGSIDE]
python3 packaging/run.py test [ARGUMENTS OF PYTEST]
python3 packaging/run.py browser | tactics | lint | bench | screenshots | bundle
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
LINTERS = (
    [PYTHON, "-m", "ruff", "check"],
    [PYTHON, "-m", "ruff", "format", "--check"],
    [PYTHON, "-m", "mypy"],
    [str(PROGRAMS / "lint-imports")],
)

TASKS = {  # what each needs installed, and what it runs
    "browser": ("browser", ["-m", "pytest", "tests/browser"]),
    "tactics": ("learn", ["-m", "pytest", "tests/tactics"]),
    "bench": ("bench", ["-m", "tests.benchmarks"]),
    "screenshots": ("browser", ["-m", "tests.screenshots"]),
    "bundle": ("bundle", ["packaging/bundle.py"]),
}


def is_this_python() -> bool:
    """An environment that another Python made has to be made again."""
    made_by = ENVIRONMENT / "pyvenv.cfg"
    return made_by.exists() and f"version = {sys.version_info[0]}.{sys.version_info[1]}." in made_by.read_text()


def install(extra: str) -> None:
    """Install the project, unless that was done in this place for this pyproject.toml."""
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extra or 'app'}"
    usable = Path(PYTHON).exists() and any(PROGRAMS.glob("pip*")) and is_this_python()
    if usable and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up Ringside. This downloads Qt the first time, and takes a minute.", flush=True)
    if not usable and subprocess.call([sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)]):
        sys.exit("Could not make a virtual environment. On Debian and Ubuntu: sudo apt install python3-venv")
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "-e", f".[{extra}]" if extra else "."], cwd=ROOT):
        sys.exit("Could not install Ringside's dependencies; pip's reason is above. Set-up needs the network once.")
    stamp.write_text(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 15):
        sys.exit(f"Ringside needs Python 3.15 or newer; this is {sys.version.split()[0]}.")
    task = arguments[0] if arguments else ""
    extra = TASKS[task][0] if task in TASKS else task if task in ("test", "lint") else ""
    install(extra)
    if task in TASKS:
        return subprocess.call([PYTHON, *TASKS[task][1], *arguments[1:]], cwd=ROOT)
    if extra == "test":
        # pytest-qt loads Qt before any test can explain a missing library.
        missing = subprocess.call([PYTHON, "-m", "ringside.system_libraries"])
        return missing or subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    if extra == "lint":
        return max(subprocess.call(linter, cwd=ROOT) for linter in LINTERS)
    return subprocess.call([PYTHON, "-m", "ringside", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
