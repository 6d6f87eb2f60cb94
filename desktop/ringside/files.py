"""Reading and writing whole files, with errors that name the cause."""

import os
from pathlib import Path

from ringside.errors import BadFile, Damaged


def read_text(path: Path, most_bytes: int) -> str:
    try:
        if not path.is_file() and path.exists():
            raise BadFile(f"Cannot read {path}: it is not a file.")
        if path.stat().st_size > most_bytes:
            raise BadFile(f"{path} is over the limit of {most_bytes // 1_000_000} MB.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Damaged(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


def write_file(path: Path, content: bytes) -> None:
    """Replace a file in one step, readable by its owner alone. On failure the old one stays whole."""
    import tempfile  # `ringside play` never writes, and should not pay for this

    try:
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise BadFile(f"Cannot write {path}: it is not a file.")
        handle, name = tempfile.mkstemp(dir=target.parent, prefix=".", suffix=".tmp")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(handle)
            Path(name).replace(target)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise BadFile(f"Cannot write {path}: {error.strerror}.") from None


def make_folder(folder: Path) -> None:
    """With any missing parents, each for its owner alone."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)


def naming(path: Path, error: Exception) -> str:
    """The error, sure to say which of several files it is about."""
    return str(error) if str(path) in str(error) else f"{path}: {error}"
