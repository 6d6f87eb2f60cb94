"""The state of a Headscissor match."""

from msgspec import Struct

from ringside.engine.model.play import Play
from ringside.engine.model.rolls import card_rank
from ringside.engine.model.state import LEFT, Fighter, State
from ringside.games.headscissor.rules.options import Options
from ringside.games.headscissor.rules.sheet import Sheet

CATCHES = 3
FACE_DOWN = "?"  # stands for a card or a pick, in the view of someone who may not know it


class Grappler(Fighter, kw_only=True):
    sheet: Sheet
    hp: int = 0
    max_hp: int = 0
    tol: int = 0
    max_tol: int = 0
    caught: int = 0
    slowed: int = 0  # the SPD penalty for the coming turn
    card: str = ""
    pick: str = ""  # a command, such as "strike 7"


class Hold(Struct, frozen=True):
    holder: int
    move: str
    turns: int = 0  # ticks of a sexual hold; failed escapes from any other


class Mat(State, kw_only=True):
    options: Options
    fighters: tuple[Grappler, ...] = ()
    hold: Hold | None = None
    offer: int | None = None  # who is choosing whether to use a special
    spent: tuple[str, ...] = ()  # cards drawn since the last shuffle

    @property
    def pair(self) -> list[Grappler]:
        return [fighter for fighter in self.fighters if fighter.out != LEFT]

    def other(self, fighter: Grappler) -> Grappler:
        return (
            self.fighters[1 - fighter.seat]
            if len(self.fighters) == 2
            else next(each for each in self.pair if each.seat != fighter.seat)
        )

    def card_value(self, fighter: Grappler) -> int:
        rank = card_rank(fighter.card)
        return int(self.options.ace) if rank == 1 else rank


Contest = Play[Mat]
