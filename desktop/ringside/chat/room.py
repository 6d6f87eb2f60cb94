"""What the data folder knows of a chat's people, and remembering what the GM says of them."""

from functools import partial

from msgspec.structs import replace

from ringside.chat.paste import Paste, Room
from ringside.chat.reading.names import Role, checksum, name_key
from ringside.engine.game.game import AnyGame
from ringside.engine.match.match import Match
from ringside.engine.model.state import Fighter, State
from ringside.storage.store import Store


def room_of(store: Store, game: AnyGame) -> Room:
    roles = {mark: Role(role) for mark, role in store.settings.chat_speakers.items()}
    return Room(partial(_handles, store), roles, store.settings.safewords, partial(_entry, store, game))


def remember_speakers(store: Store, match: Match, paste: Paste) -> None:
    """A fighter's handle goes on the roster, and anyone else's role in the settings, so that nobody is asked twice."""
    names = {checksum(said.speaker): said.speaker for said in paste.lines if said.speaker}
    roles = store.settings.chat_speakers.copy()
    for mark, who in paste.told.items():
        if mark not in names:
            continue
        if isinstance(who, Role):
            roles[mark] = who.value
            continue
        roles.pop(mark, None)
        known = store.roster.by_id(match.state.fighters[who].id) if who < len(match.state.fighters) else None
        if known and name_key(names[mark]) not in map(name_key, (known.name, *known.handles)):
            store.roster.put("Chat handle", replace(known, handles=(*known.handles, names[mark])))
    if roles != store.settings.chat_speakers:
        store.settings.chat_speakers = roles
        store.save_settings()


def _handles(store: Store, fighter: Fighter) -> tuple[str, ...]:
    known = store.roster.by_id(fighter.id)
    return known.handles if known else ()


def _entry(store: Store, game: AnyGame, name: str, state: State) -> tuple[str, dict[str, str]]:
    """A name from a chat enters as the one fighter on the roster who goes by it, with their player's limits."""
    key = name_key(name)
    alike = [each for each in store.roster.active() if key in map(name_key, (each.name, *each.handles))]
    if len(alike) != 1:
        return name, {}
    known = alike[0]
    pairs = {"id": known.id, "portrait": known.portrait}
    if known.colour not in [fighter.colour for fighter in state.present]:
        pairs["colour"] = known.colour
    return known.title, pairs | known.sheets.get(game.info.key, {})
