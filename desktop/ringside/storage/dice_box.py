"""The Dice page's favourites, and the rolls made there that are in no match's log."""

from msgspec import Struct

from ringside.dice.notation import Expression, Roll, parse
from ringside.engine.model.events import Time
from ringside.errors import Illegal, Malformed
from ringside.storage.files.documents import Document

FILE = "dice.json"
MOST_ROLLS = 200
MOST_FAVOURITES = 50


def _expression(notation: str) -> Expression:
    try:
        return parse(notation)
    except Malformed as error:
        raise ValueError(error) from None  # which msgspec reports as damage, with the place


class Favourite(Struct, frozen=True):
    notation: str
    name: str = ""

    def __post_init__(self) -> None:
        _expression(self.notation)


class KeptRoll(Struct, frozen=True):
    notation: str
    faces: tuple[tuple[int, ...], ...]
    at: Time
    steps: int = 0  # played in the open match by then, which orders it among that match's rolls of the same second
    name: str = ""  # of the favourite

    def __post_init__(self) -> None:
        pools = [term.pool for term in _expression(self.notation).terms]
        if [pool.dice for pool in pools] != list(map(len, self.faces)) or any(
            min(own) < 1 or max(own) > pool.sides for pool, own in zip(pools, self.faces, strict=True)
        ):
            raise ValueError(f"{self.notation} cannot roll these faces")

    @property
    def roll(self) -> Roll:
        expression = parse(self.notation)
        return Roll(expression, self.faces, expression.total(self.faces))


class DiceBox(Document, tag="ringside-dice"):
    favourites: list[Favourite] = []
    rolls: list[KeptRoll] = []  # oldest first

    def record(self, roll: KeptRoll) -> None:
        self.rolls = [*self.rolls, roll][-MOST_ROLLS:]

    def keep(self, favourite: Favourite) -> None:
        """Add a favourite. One of the same name, or the same dice with no name, gives it its place."""
        for place, old in enumerate(self.favourites):
            if old.name == favourite.name != "" or old == Favourite(favourite.notation):
                self.favourites[place] = favourite
                return
        if len(self.favourites) >= MOST_FAVOURITES:
            raise Illegal(f"There is room for {MOST_FAVOURITES} favourites. Remove one first.")
        self.favourites.append(favourite)
