"""Reading and writing whole files, with errors that name the cause."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from stat import S_ISREG

from ringside.errors import BadFile, Damaged

# On Windows a virus scanner or a sync client holds a file for a moment, and nobody else may touch it meanwhile.
FILES_GET_HELD = os.name == "nt"
_READ_TRIES, _WRITE_TRIES, _PAUSE_SECONDS = 20, 80, 0.05


def read_bytes(path: Path | str, most_bytes: int) -> bytes:
    """The data folder gives its paths as text, as making a `Path` takes longer than reading a small file."""

    def read() -> bytes:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            return file.readall()

    try:
        facts = os.stat(path)  # noqa: PTH116
        if not S_ISREG(facts.st_mode):
            raise BadFile(f"Cannot read {path}: it is not a file.")
        if facts.st_size > most_bytes:
            raise BadFile(f"{path} is over the limit of {most_bytes // 1_000_000} MB.")
        return _patiently(read, _READ_TRIES)
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}.") from None


def as_text(content: bytes, path: Path) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Damaged(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


def read_text(path: Path, most_bytes: int) -> str:
    return as_text(read_bytes(path, most_bytes), path).replace("\r\n", "\n").replace("\r", "\n")


def write_file(path: Path, content: bytes) -> None:
    """Replace a file in one step, readable by its owner alone. On failure the old one stays whole."""
    try:
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise BadFile(f"Cannot write {path}: it is not a file.")
        # Not `mkstemp`, which on Windows tries name after name in a folder that it may not write.
        draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
        file = open(draft, "xb", opener=_for_owner_alone)  # noqa: SIM115 - closed below, before it is moved
        try:
            with file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            _patiently(lambda: draft.replace(target), _WRITE_TRIES)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadFile(f"Cannot write {path}: {error.strerror}.") from None


def remove_file(path: Path) -> None:
    try:
        _patiently(lambda: path.unlink(missing_ok=True), _WRITE_TRIES)
    except OSError as error:
        raise BadFile(f"Cannot remove {path}: {error.strerror}.") from None


def make_folder(folder: Path) -> None:
    """With any missing parents, each for its owner alone."""
    if not folder.is_dir():
        for each in reversed((folder, *folder.parents)):
            if not each.is_dir():
                each.mkdir(mode=0o700, exist_ok=True)


def write_in_folder(path: Path, content: bytes) -> None:
    """Write a file, and first make its folder if need be."""
    try:
        make_folder(path.parent)
    except OSError as error:
        raise BadFile(f"Cannot write in {path.parent}: {error.strerror}.") from None
    write_file(path, content)


def names_in(folder: Path | str) -> list[str]:
    """Without hidden ones, which drafts are. A folder that is not there has none."""
    try:
        return [name for name in os.listdir(folder) if not name.startswith(".")]  # noqa: PTH208 - Paths cost ten times more
    except OSError:
        return []


def naming(path: Path, error: Exception) -> str:
    """The error, sure to say which of several files it is about."""
    return str(error) if str(path) in str(error) else f"{path}: {error}"


def _for_owner_alone(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _patiently[T](action: Callable[[], T], tries: int) -> T:
    if FILES_GET_HELD:
        for _ in range(tries):
            try:
                return action()
            except PermissionError:
                time.sleep(_PAUSE_SECONDS)
    return action()
