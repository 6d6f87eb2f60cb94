"""The names of the data folder's files, and of the copies that sync clients make of them."""

import re
from zlib import adler32, crc32

SINGLES = ("settings", "presets", "limits", "moves", "dice", "titles")
FIGHTERS, SESSIONS, MATCHES = SUBFOLDERS = ("fighters", "sessions", "matches")

_OURS = rf"[0-9a-f]{{16}}|{'|'.join(SINGLES)}|index"
_CONFLICTS = (
    # Syncthing, ownCloud, and Dropbox or Nextcloud, whose words are translated but always come with a date.
    r"(.+?)(?:\.sync-conflict-.*|_conflict-\d.*| \(.*(?:conflict|\d{4}-\d\d-\d\d).*\).*)\.json",
    # OneDrive adds the computer's name, and Google Drive and iCloud a number. A copy made by hand is no conflict.
    rf"({_OURS})(?:-(?!(?:copy|backup|bak|old)\b).+| ?\(\d+\)| \d+)\.json",
)
_USUAL_LENGTH = len("0123456789abcdef.json")


def original_of(name: str) -> str:
    """The file that this is a conflict copy of, or else the same name."""
    folder, slash, file = name.rpartition("/")
    if len(file) == _USUAL_LENGTH and file[:-5].isalnum():  # as nearly all of 50,000 are
        return name
    for pattern in _CONFLICTS:
        if found := re.fullmatch(pattern, file, re.IGNORECASE):
            return f"{folder}{slash}{found[1]}.json"
    return name


def is_document(name: str) -> bool:
    """Whether the data folder may hold a document of this name."""
    if re.search(r"[\\:\0]", name):
        return False
    folder, _, file = original_of(name).rpartition("/")
    if folder:
        return folder in SUBFOLDERS and file.endswith(".json") and not file.startswith(".")
    return file.endswith(".json") and file.removesuffix(".json") in SINGLES and "/" not in name


def is_portrait(name: str) -> bool:
    return re.fullmatch(r"portraits/[0-9a-f]{64}\.png", name) is not None


def id_in(name: str) -> str:
    return name.rpartition("/")[2].removesuffix(".json")


def subfolder_of(name: str) -> str:
    return name.rpartition("/")[0]


def within(subfolder: str, file: str) -> str:
    return f"{subfolder}/{file}" if subfolder else file


def checksum_of(name: str) -> str:
    """To stand for a name that may itself be someone's."""
    return f"{crc32(name.encode()):08x}{adler32(name.encode()):08x}"
