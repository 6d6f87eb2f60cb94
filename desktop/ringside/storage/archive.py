"""The whole data folder as one ZIP file, and back."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from ringside.errors import BadFile
from ringside.storage import restoring
from ringside.storage.files import documents
from ringside.storage.files.names import SINGLES, SUBFOLDERS, is_document, is_portrait, subfolder_of
from ringside.storage.restoring import Restored, Source
from ringside.storage.store import Store

MAX_BYTES = 4_000_000_000  # unpacked


def back_up(store: Store) -> bytes:
    """With whatever could not be saved yet, so that this also serves when the folder cannot be written."""
    store.saver.flush()
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in _files(store):
            if content is not None:
                archive.writestr(name, content)
    return buffer.getvalue()


def restore(store: Store, path: Path) -> Restored:
    with opened(path) as source:
        return restoring.restore(store, source)


@contextmanager
def opened(path: Path) -> Iterator[Source]:
    """The files of a backup, once it is known to be one and to be whole."""
    with _explaining(path):
        archive = ZipFile(path)
    with archive:
        members = [each for each in archive.infolist() if not each.is_dir()]
        for member in members:
            if not is_document(member.filename) and not is_portrait(member.filename):
                raise BadFile(f"{path} is not a Ringside backup: it holds “{member.filename[:80]}”.")
        sizes = [each.file_size for each in members]
        if max(sizes, default=0) > documents.MAX_BYTES or sum(sizes) > MAX_BYTES:
            raise BadFile(f"{path} unpacks to more than the limit of 30 MB a file, or 4 GB in all.")
        with _explaining(path):
            broken = archive.testzip()
        if broken:
            raise documents.damaged(path, f"{broken} fails its checksum")
        files = {each.filename: partial(_unpack, archive, path, each.filename) for each in members}
        yield Source(files, keeps_the_rest=True)


def _unpack(archive: ZipFile, path: Path, name: str) -> bytes:
    with _explaining(path):
        return archive.read(name)


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror or error}.") from None
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise documents.damaged(path, error) from None


def _files(store: Store) -> Iterator[tuple[str, bytes | None]]:
    for name in (f"{single}.json" for single in SINGLES):
        yield name, _content(store, name, None)
    for subfolder in SUBFOLDERS:
        names, conflicts = store.names(subfolder), store.disk.conflicts(subfolder)
        for name in filter(is_document, names):
            yield name, _content(store, name, conflicts.get(name, []))
    waiting = (name for name in store.outbox.names() if subfolder_of(name) == "portraits")
    for name in sorted(filter(is_portrait, {*store.disk.names("portraits"), *waiting})):
        yield name, store.outbox.read_plain(name)


def _content(store: Store, name: str, conflicts: list[str] | None) -> bytes | None:
    with suppress(BadFile):  # one that is damaged, or too new, goes in as it is
        version = store.current(name, conflicts)
        return version.content if version else None
    return store.disk.read_plain(name)
