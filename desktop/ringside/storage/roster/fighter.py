"""A fighter on the roster. Sheets hold what was typed, right or not, so that an unfinished one is kept."""

import unicodedata
from datetime import date
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from ringside.engine.game.game import AnyGame
from ringside.engine.match.match import new_id
from ringside.engine.model.fields import updated, value_of, written
from ringside.engine.model.state import COLOURS
from ringside.engine.model.text import fold
from ringside.errors import Malformed
from ringside.games import KEYS, game_named
from ringside.storage.files.documents import Document
lazy from ringside.engine.consent.redaction import neutral

_FIRST = ("Iron", "Velvet", "Scarlet", "Midnight", "Silver", "Wild", "Golden", "Storm", "Crimson", "Lucky", "Jade")
_LAST = ("Falcon", "Lynx", "Comet", "Orchid", "Cobra", "Duke", "Raven", "Jackal", "Ember", "Mantis", "Baron", "Tigress")
_STYLES = ("Brawler", "Technician", "High flyer", "Powerhouse", "Trickster", "Submission specialist")


class Award(Struct, frozen=True):
    """Combat ranks given, or taken away, by the GM."""

    game: str
    day: date
    ranks: int
    reason: str


class RosterFighter(Document, tag="ringside-fighter", kw_only=True):
    id: str
    name: str
    pronouns: str = ""
    player: str = ""  # the name in their player's record, which the roster keeps in step
    colour: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}$")] = COLOURS[0]
    portrait: Annotated[str, Meta(pattern=r"^([0-9a-f]{64})?$")] = ""
    appearance: str = ""
    style: str = ""
    notes: str = ""
    tags: tuple[str, ...] = ()
    archived: bool = False
    awards: tuple[Award, ...] = ()
    sheets: dict[str, dict[str, str]] = {}  # by game, the keys of `!fighter`
    aliases: tuple[str, ...] = ()  # their ids at other tables, by which an imported session knows them
    handles: tuple[str, ...] = ()  # the names that they go by in chats

    @property
    def title(self) -> str:
        return unicodedata.normalize("NFC", " ".join(self.name.split())) or "Unnamed fighter"

    def matches(self, words: list[str]) -> bool:
        return not words or all(word in fold(" ".join((self.title, self.player, *self.tags))) for word in words)

    def sheet_pairs(self, game: AnyGame) -> dict[str, str]:
        return written(game.info.sheet_type()) | self.sheets.get(game.info.key, {})

    def sheet(self, game: AnyGame) -> Struct:
        try:
            sheet = updated(game.info.sheet_type(), self.sheets.get(game.info.key, {}).items(), "key")
            if reason := game.rules.sheet_refusal(sheet):
                raise Malformed(reason)
        except Malformed as error:
            raise Malformed(f"The {game.info.title} sheet of {self.title} is unfinished. {error}") from None
        return sheet


def awarded(fighter: RosterFighter, game: AnyGame, award: Award) -> RosterFighter:
    """The ranks go on the sheet, where they can be split anew."""
    sheet = fighter.sheet(game)
    sheet = updated(sheet, [(game.info.rank_key, str(value_of(sheet, game.info.rank_key) + award.ranks))], "key")
    sheets = fighter.sheets | {game.info.key: written(sheet, game.info.sheet_type())}
    return replace(fighter, awards=(*fighter.awards, award), sheets=sheets)


def discreet(fighter: RosterFighter) -> RosterFighter:
    """Without the portrait, the prose and the names of moves."""
    games = map(game_named, fighter.sheets)
    sheets = {game.info.key: written(neutral(fighter.sheet(game)), game.info.sheet_type()) for game in games}
    return replace(fighter, portrait="", appearance="", style="", tags=(), handles=(), sheets=sheets)


def random_fighter(source: Random) -> RosterFighter:
    return RosterFighter(
        id=new_id(),
        name=f"{source.choice(_FIRST)} {source.choice(_LAST)}",
        colour=source.choice(COLOURS),
        style=source.choice(_STYLES),
        sheets={
            game.info.key: written(game.rules.random_sheet(source), game.info.sheet_type())
            for game in map(game_named, KEYS)
        },
    )
