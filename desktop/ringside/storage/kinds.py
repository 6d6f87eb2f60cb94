"""What each file of the data folder holds, and how two versions of it that were saved apart become one."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ringside.storage import dice_box
from ringside.storage.dice_box import DiceBox
from ringside.storage.files import documents
from ringside.storage.files.documents import Document
from ringside.storage.files.folder import Folder, Notice
from ringside.storage.files.names import FIGHTERS, MATCHES, SESSIONS, original_of, subfolder_of
from ringside.storage.files.restore_points import Reason, new_point
from ringside.storage.matches.match_file import SavedMatch, parse_match
from ringside.storage.records.merging import Merged, merge_sessions, merge_titles
from ringside.storage.records.sessions import Session
from ringside.storage.records.titles import TITLES, Titles
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.limits_file import LIMITS
from ringside.storage.roster.players import Players, united
from ringside.storage.roster.roster import MOVES, Moves
from ringside.storage.settings import PRESETS, SETTINGS, Presets, Settings

# By a file's name or its subfolder's: its document, and what the GM calls it.
_KINDS: dict[str, tuple[type[Document], str]] = {
    MATCHES: (SavedMatch, "Match"),
    FIGHTERS: (RosterFighter, "Fighter"),
    SESSIONS: (Session, "Session"),
    LIMITS: (Players, "Players and limits"),
    TITLES: (Titles, "Titles"),
    MOVES: (Moves, "Custom moves"),
    PRESETS: (Presets, "House rules"),
    SETTINGS: (Settings, "Settings"),
    dice_box.FILE: (DiceBox, "Dice page"),
}


def kind_title(name: str) -> str:
    return _KINDS[subfolder_of(name) or original_of(name)][1]


def parse(folder: Path, name: str, content: bytes) -> Document:
    return documents.parse(content, _KINDS[subfolder_of(name) or original_of(name)][0], folder / name)


def check(folder: Path, name: str, content: bytes) -> None:
    if subfolder_of(name) == MATCHES:
        parse_match(content, folder / name)
    else:
        parse(folder, name, content)


def merge_documents(folder: Folder, name: str, contents: Sequence[bytes]) -> bytes:
    """Where they disagree the first stands, and the one that gave way is kept as a restore point."""
    document = parse(folder.folder, name, contents[0])
    for content in contents[1:]:
        document, left_out = _merged(document, parse(folder.folder, name, content))
        if left_out:
            folder.saver.add(partial(folder.disk.points.keep, new_point(Reason.CONFLICT), name, content))
            said = "Changes were made in two places at once. {losses} The other copy is under Backups."
            folder.notices.append(Notice(said.format(losses=" ".join(left_out[:3]))))
    return documents.encode(document)


def keeping_consent(arriving: Document, here: Document) -> Document:
    """A version that is to replace another, with every limit and safeword of both. Discreet mode stays on."""
    match arriving, here:
        case Players(), Players():
            return united(here, arriving)
        case Settings(), Settings():
            safewords = list(dict.fromkeys((*arriving.safewords, *here.safewords)))
            return replace(arriving, safewords=safewords, discreet=arriving.discreet or here.discreet)
    return arriving


def keeping_the_rest(arriving: Document, here: Document) -> Document:
    """A version from a ZIP, with the tournaments, titles, moves, House rules and favourites that it lacks."""
    match arriving, here:
        case Session(), Session():
            cups = {cup.id: cup for cup in (*here.tournaments, *arriving.tournaments)}
            return replace(arriving, tournaments=tuple(cups.values()))
        case Titles(), Titles():
            return Titles(tuple({title.id: title for title in (*here.titles, *arriving.titles)}.values()))
        case Moves(), Moves():
            return Moves(_by_game_and_name(arriving.games, here.games).value)
        case Presets(), Presets():
            return Presets(_by_game_and_name(arriving.games, here.games).value)
        case DiceBox(), DiceBox():
            return replace(arriving, favourites=list(dict.fromkeys((*here.favourites, *arriving.favourites))))
    return arriving


def _merged(ours: Document, theirs: Document) -> Merged[Document]:
    match ours, theirs:
        case Players(), Players():
            return Merged(united(ours, theirs), [])
        case Session(), Session():
            return Merged(*merge_sessions(ours, theirs))
        case Titles(), Titles():
            return Merged(*merge_titles(ours, theirs))
        case RosterFighter(), RosterFighter():
            both = replace(ours, aliases=tuple(dict.fromkeys((*ours.aliases, *theirs.aliases))))
            if replace(theirs, id=ours.id, aliases=ours.aliases) == ours:
                return Merged(both, [])
            return Merged(both, [f"{ours.title} is as last saved."])
        case Moves(), Moves():
            moves, left_out = _by_game_and_name(ours.games, theirs.games)
            return Merged(Moves(moves), left_out)
        case Presets(), Presets():
            presets, left_out = _by_game_and_name(ours.games, theirs.games)
            return Merged(Presets(presets), left_out)
        case DiceBox(), DiceBox():
            rolls = sorted(dict.fromkeys((*ours.rolls, *theirs.rolls)), key=lambda roll: roll.at)
            favourites = list(dict.fromkeys((*ours.favourites, *theirs.favourites)))
            return Merged(DiceBox(favourites, rolls[-dice_box.MOST_ROLLS :]), [])
    return Merged(keeping_consent(ours, theirs), [])


def _by_game_and_name[T](
    ours: Mapping[str, dict[str, T]], theirs: Mapping[str, dict[str, T]]
) -> Merged[dict[str, dict[str, T]]]:
    games = {game: theirs.get(game, {}) | ours.get(game, {}) for game in (*ours, *theirs)}
    clashes = (name for game, named in theirs.items() for name, value in named.items() if games[game][name] != value)
    return Merged(games, [f"“{name}” is as last saved." for name in clashes])
