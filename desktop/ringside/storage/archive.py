"""The whole data folder as one ZIP file, and back."""

import io
import re
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from ringside.errors import BadFile
from ringside.storage.files import documents
from ringside.storage.store import Store

MAX_BYTES = 4_000_000_000  # unpacked
_NAME = re.compile(
    r"(settings|presets|titles|limits|moves|dice|(fighters|matches|sessions)/[^/\\:.][^/\\:]*)\.json|portraits/[0-9a-f]{64}\.png"
)


def back_up(store: Store) -> bytes:
    """With whatever could not be saved yet, so that this also serves when the folder cannot be written."""
    store.saver.flush()
    unsaved, buffer = store.unsaved.copy(), io.BytesIO()
    names = {
        path.relative_to(store.folder).as_posix() for pattern in ("*", "*/*") for path in store.folder.glob(pattern)
    }
    with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name in sorted(filter(_NAME.fullmatch, {*names, *unsaved})):
            try:
                content = unsaved[name]() if name in unsaved else (store.folder / name).read_bytes()
            except OSError as error:
                raise BadFile(f"Cannot read {store.folder / name}: {error.strerror}.") from None
            if content is not None:
                archive.writestr(name, content)
    return buffer.getvalue()


def restore(store: Store, path: Path) -> int:
    """Say how many files were put back. What they replace goes to the backups, and other files stay."""
    try:
        with ZipFile(path) as archive:
            members = [each for each in archive.infolist() if not each.is_dir()]
            if stray := next((each.filename for each in members if not _NAME.fullmatch(each.filename)), None):
                raise BadFile(f"{path} is not a Ringside backup: it holds “{stray[:80]}”.")
            sizes = [each.file_size for each in members]
            if max(sizes, default=0) > documents.MAX_BYTES or sum(sizes) > MAX_BYTES:
                raise BadFile(f"{path} unpacks to more than the limit of 30 MB a file, or 4 GB in all.")
            if broken := archive.testzip():
                raise documents.damaged(path, f"{broken} fails its checksum")
            store.saver.flush()
            for member in members:
                store.require_whole(member.filename)
                store.disk.note(member.filename)
                store.disk.write(member.filename, archive.read(member))
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror or error}.") from None
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise documents.damaged(path, error) from None
    finally:
        store.reload()
    return len(members)
