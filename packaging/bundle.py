"""Build a stand-alone Ringside in dist/ringside: `python3 packaging/run.py bundle`."""

import re
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from PySide6.QtCore import QSize, qVersion
from PySide6.QtGui import QImageReader

from ringside_resources import FOLDER

HERE = Path(__file__).resolve().parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"


def needed_by(name: str) -> set[str]:
    """The installed libraries that a distribution depends on, however indirectly."""
    found = set()
    for requirement in metadata.requires(name) or ():
        if "extra ==" not in requirement:
            with suppress(metadata.PackageNotFoundError):  # it is for another system or another Python
                library = metadata.distribution(re.split(r"[^\w.-]", requirement)[0]).name
                found |= {library, *needed_by(library)}
    return found


def draw_icons() -> None:
    BUILD.mkdir(exist_ok=True)
    reader = QImageReader(str(FOLDER / "icon.svg"))
    reader.setScaledSize(QSize(256, 256))
    icon = reader.read()
    for suffix in ("png", "ico", "icns"):
        icon.save(str(BUILD / f"ringside.{suffix}"))


def write_notices(folder: Path) -> None:
    """Our summary, and each bundled library's own licence."""
    folder.mkdir()
    shutil.copy(HERE / "NOTICES.md", folder)
    versions = [f"Python {sys.version.split()[0]}", f"Qt {qVersion()}"]
    for name in sorted(needed_by("ringside-companion")):
        versions.append(f"{name} {metadata.version(name)}")
        for file in metadata.files(name) or ():
            if ".dist-info" in str(file) and re.search("licen[cs]e|copying|notice", file.name, re.IGNORECASE):
                shutil.copy(str(file.locate()), folder / f"{name}-{file.name}")
    (folder / "versions.txt").write_text("\n".join(versions) + "\n", encoding="utf-8")
    for text in (HERE / "licences").iterdir():
        shutil.copy(text, folder)
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(place).glob("LICENSE*.txt"):
            shutil.copy(path, folder / "Python-LICENSE.txt")


def try_out(folder: Path) -> None:
    """A session's report rates its fighters, which takes a compiled library that PyInstaller cannot read."""
    program = folder / ("ringside-cli" if sys.platform == "win32" else "ringside")
    session = HERE / "trial-session.json"
    subprocess.run([program, "print", session, "-o", BUILD / "report.pdf"], check=True)


def main() -> None:
    draw_icons()
    places = ["--distpath", str(DIST), "--workpath", str(BUILD)]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, str(HERE / "ringside.spec")],
        check=True,
    )
    folder = DIST / "ringside"
    write_notices(folder / "licences")
    if sys.platform == "linux":
        for path in (HERE / "ringside.desktop", BUILD / "ringside.png"):
            shutil.copy(path, folder)
    if sys.platform == "darwin":
        shutil.copytree(folder / "licences", DIST / "licences", dirs_exist_ok=True)
    try_out(folder)
    print(f"Built {folder}")


if __name__ == "__main__":
    main()
