"""`ringside backup` and `ringside restore`."""

import argparse
from pathlib import Path

from ringside.cli.options import Commands
from ringside.errors import RingsideError
lazy from ringside.files import write_file
lazy from ringside.storage import archive, describing, restoring
lazy from ringside.storage.archive import back_up
lazy from ringside.storage.store import Store, data_folder
lazy from ringside.ui.shell.instance import lock


def add_to(commands: Commands) -> None:
    for name, help, run in (
        ("backup", "write the whole data folder as one ZIP file", _back_up),
        ("restore", "put a backup's files back; what they replace is kept, and no limit is removed", _restore),
    ):
        archiver = commands.add_parser(name, help=help)
        archiver.add_argument("file", type=Path, metavar="FILE.zip")
        archiver.add_argument("--data-dir", type=Path, metavar="DIR", default=argparse.SUPPRESS, help="the data folder")
        archiver.set_defaults(run=run)
        if run is _restore:
            archiver.add_argument("--preview", action="store_true", help="say what would change, and change nothing")


def _back_up(arguments: argparse.Namespace) -> None:
    if not (folder := data_folder(arguments.data_dir)).is_dir():
        raise RingsideError(f"There is no data folder at {folder}.")
    store = Store(folder)
    write_file(arguments.file, back_up(store))
    store.saver.flush()


def _restore(arguments: argparse.Namespace) -> None:
    store = Store(arguments.data_dir)
    if arguments.preview:
        with archive.opened(arguments.file) as source:
            lines = [describing.line_of(change).sentence for change in restoring.changes(store, source)]
        print("\n".join(lines) or describing.NOTHING_TO_RESTORE)
        store.saver.flush()
        return
    if not (held := lock(store.machine_folder)):
        raise RingsideError("Ringside is open on this data folder. Quit it, or restore from its Settings page.")
    restored = archive.restore(store, arguments.file)
    held.unlock()
    print(describing.outcome(restored))
    if restored.problems:
        raise RingsideError("\n".join(restored.problems))
