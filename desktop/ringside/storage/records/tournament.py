"""A tournament as it is stored: its terms, its entrants and the GM's rulings. All else follows from the matches."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from ringside.engine.model.text import MAX_NAME, shortened

MOST_ENTRANTS = 32
Kind = Literal["knockout", "roundrobin"]
KINDS: dict[Kind, str] = {"knockout": "Knockout", "roundrobin": "Round robin"}
Ruling = Literal["drawn", "struck"]  # on a bout that nobody plays

RosterId = Annotated[str, Meta(pattern=r"^[^/\\:.][^/\\:]{0,79}$")]  # it names a file


class Entrant(Struct, frozen=True):
    """A fighter, or a team. The name is the one that they entered under, for when the roster lacks them."""

    name: Annotated[str, Meta(max_length=400)]
    fighters: Annotated[tuple[RosterId, ...], Meta(min_length=1, max_length=3)]


class Tournament(Struct, frozen=True):
    id: str
    kind: Kind
    game: str
    entrants: Annotated[tuple[Entrant, ...], Meta(min_length=2, max_length=MOST_ENTRANTS)]  # top seed first
    title: str = ""
    terms: dict[str, str] = {}  # the keys of `!match`, for every bout
    best_of: Annotated[int, Meta(ge=1, le=9)] = 1  # matches to a bout
    walkovers: dict[str, int] = {}  # by bout, the seed who goes through, counted from 0
    rulings: dict[str, Ruling] = {}  # by bout
    withdrawn: tuple[int, ...] = ()  # seeds

    @property
    def name(self) -> str:
        return shortened(" ".join(self.title.split()), MAX_NAME) or KINDS[self.kind]

    def bout_key(self, round_number: int, place: int) -> str:
        return f"{self.id}-{round_number}-{place}"

    def reopened(self, bout: str) -> Tournament:
        return replace(
            self,
            walkovers={key: seed for key, seed in self.walkovers.items() if key != bout},
            rulings={key: ruling for key, ruling in self.rulings.items() if key != bout},
        )

    def walked_over(self, bout: str, seed: int) -> Tournament:
        return replace(self.reopened(bout), walkovers=self.walkovers | {bout: seed})

    def ruled(self, bout: str, ruling: Ruling) -> Tournament:
        return replace(self.reopened(bout), rulings=self.rulings | {bout: ruling})

    def without(self, seed: int) -> Tournament:
        return replace(self, withdrawn=tuple(sorted({*self.withdrawn, seed})))

    def reinstated(self, seed: int) -> Tournament:
        return replace(self, withdrawn=tuple(each for each in self.withdrawn if each != seed))


def tournament_id_of(bout: str) -> str:
    return bout.rsplit("-", 2)[0]
