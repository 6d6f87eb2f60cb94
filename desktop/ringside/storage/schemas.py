"""A JSON Schema for each kind of file: `python -m ringside.storage.schemas docs/schemas` writes them."""

import json
import sys
from pathlib import Path
from typing import Any

import msgspec

from ringside.storage.dice_box import DiceBox
from ringside.storage.files.documents import Document
from ringside.storage.matches.match_file import SavedMatch
from ringside.storage.records.sessions import Session
from ringside.storage.records.titles import Titles
from ringside.storage.roster.players import Players
from ringside.storage.roster.roster import Moves
from ringside.storage.roster.sharing import SharedFighter
from ringside.storage.session_file import SharedSession
from ringside.storage.settings import Presets, Settings

_DOCUMENTS = (SavedMatch, SharedFighter, Session, SharedSession, Settings, Presets, Players, Moves, DiceBox, Titles)
KINDS: dict[str, type[Document]] = {str(kind.__struct_config__.tag): kind for kind in _DOCUMENTS}


def schema(kind: str) -> Any:
    return json.loads(msgspec.json.encode(msgspec.json.schema(KINDS[kind])))


if __name__ == "__main__":
    for name in KINDS:
        Path(sys.argv[1], f"{name}.json").write_text(json.dumps(schema(name), indent=1) + "\n", encoding="utf-8")
