"""The options and state of a Rassle N Roll match."""

from typing import Annotated
lazy from fractions import Fraction

from msgspec import Struct

from ringside.engine.game.round_limit import round_limit
from ringside.engine.model.fields import Choice, Dice, Number, Switch
from ringside.engine.model.play import Play
from ringside.engine.model.state import Fighter, State
from ringside.games.rassle.rules.sheet import BASE_HP, BASE_PLEASURE, Sheet

ACTIONS = 2


def _house(title: str) -> Dice:
    return Dice(title=title, help="The rulebook gives no dice for this.", origin="house")


def _base(gauge: str, usual: int) -> Number:
    help = f"Before combat ranks. The rulebook's is {usual}."
    return Number(title=f"Base {gauge}", help=help, origin="house", low=1, high=999)


class Options(Struct, frozen=True, cache_hash=True):
    pin: Annotated[
        str,
        Choice(
            title="Pinfall",
            help="A pin in a secured hold counts 3 for each turn that it lasts.",
            choices={"off": "Off", "3": "3-count", "10": "10-count"},
        ),
    ] = "off"
    tko: Annotated[
        bool, Switch(title="Technical knockout", help="A strike of 10 or more can knock down, for a count of 10.")
    ] = False
    referee: Annotated[
        bool, Switch(title="Referee", help="An attack that lands on a downed fighter restarts their count.")
    ] = True
    submission: Annotated[
        str,
        Choice(
            title="Submission",
            help="A fighter who submits is beaten; this decides whether they stay in play.",
            choices={"continues": "Play on", "ends": "Eliminates"},
        ),
    ] = "continues"
    climaxes: Annotated[
        int, Number(title="Climax limit", help="A fighter is eliminated at this many.", low=1, high=9)
    ] = 3
    roughdamage: Annotated[str, _house("Rough: target's HP")] = "2d6"
    roughsecond: Annotated[str, _house("Rough: target's Pleasure")] = "1d6"
    roughown: Annotated[str, _house("Rough: user's Pleasure")] = "1d6"
    sexdamage: Annotated[str, _house("Sex: target's Pleasure")] = "2d6"
    sexsecond: Annotated[str, _house("Sex: target's HP")] = "1d6"
    sexown: Annotated[str, _house("Sex: user's Pleasure")] = "1d6"
    pleasure: Annotated[
        bool, Switch(title="Pleasure moves", help="Off is wrestling only: HP alone counts.", origin="ruling")
    ] = True
    holdpleasure: Annotated[
        bool,
        Switch(
            title="Pleasure attacks in a new hold",
            help="Off keeps the holder to standard actions on the turn that they take hold.",
            origin="ruling",
        ),
    ] = True
    basehp: Annotated[int, _base("HP", BASE_HP)] = BASE_HP
    basepleasure: Annotated[int, _base("Pleasure", BASE_PLEASURE)] = BASE_PLEASURE
    rounds: Annotated[int | None, round_limit("Round", "the gauge nearest to defeat")] = None


class Wrestler(Fighter, kw_only=True):
    sheet: Sheet
    hp: int = 0
    max_hp: int = 0
    pleasure: int = 0
    max_pleasure: int = 0
    climaxes: int = 0
    max_climaxes: int = 0
    climax_due: bool = False
    # The rulebook has players do a climax by hand, in two corrections. These make that the same as the automatic one.
    climax_cancelled: bool = False
    climax_counted: bool = False
    actions: int = 0
    lost_actions: int = 0
    overexerted: bool = False
    exposed: bool = False
    submitted: bool = False
    held_by: int | None = None
    secured: bool = False
    pinned: bool = False
    down: bool = False
    count: int = 0

    @property
    def standing(self) -> bool:
        return not self.out and self.hp > 0

    @property
    def next_actions(self) -> int:
        return 0 if self.climax_due or self.climax_counted else max(0, ACTIONS - self.climaxes - self.lost_actions)

    @property
    def escape_chance(self) -> int:
        return max(10, min(90, self.hp * 100 // self.max_hp))

    @property
    def reverse_chance(self) -> int:
        return max(10, 50 - (self.max_hp - self.hp) * 50 // self.max_hp)

    @property
    def share_left(self) -> Fraction:
        """Of HP, or of all the Pleasure that it would take to eliminate them, whichever is less."""
        room = self.max_climaxes * self.max_pleasure
        taken = self.climaxes * self.max_pleasure + (self.max_pleasure if self.climax_due else self.pleasure)
        return min(Fraction(self.hp, self.max_hp), Fraction(room - taken, room))

    def break_free(self) -> None:
        if self.pinned:
            self.count = 0
        self.held_by, self.secured, self.pinned = None, False, False

    def stand(self) -> None:
        if self.down:
            self.down, self.count = False, 0


class Ring(State, kw_only=True):
    options: Options
    fighters: tuple[Wrestler, ...] = ()
    order: tuple[int, ...] = ()
    turn: int | None = None
    staggered: int | None = None  # just took a strike heavy enough for a knockdown

    def held(self, holder: Wrestler) -> Wrestler | None:
        for fighter in self.fighters:
            if fighter.held_by == holder.seat:
                return fighter
        return None

    def in_hold(self, fighter: Wrestler) -> bool:
        return fighter.held_by is not None or self.held(fighter) is not None

    def part(self, fighter: Wrestler) -> None:
        """End the hold that a fighter is on either side of."""
        (self.held(fighter) or fighter).break_free()

    def after(self, seat: int) -> list[Wrestler]:
        """Everyone in the order of their coming turns, this fighter last."""
        place = self.order.index(seat) + 1
        return [self.fighters[each] for each in self.order[place:] + self.order[:place]]


Bout = Play[Ring]
