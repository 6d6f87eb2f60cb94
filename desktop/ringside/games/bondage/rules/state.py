"""The options, sheet and state of a Bondage Battle."""

from typing import Annotated

from msgspec import Struct

from ringside.engine.game.round_limit import round_limit
from ringside.engine.model.fields import Choice, Number, Several, Switch, Tags
from ringside.engine.model.play import Play
from ringside.engine.model.state import Fighter, State

USUAL_HP, MOST_HP = 8, 99
FACE_DOWN = -1  # stands for a pick, in the view of someone who may not know it
THRESHOLDS = (5, 3, 2, 1)  # the HP at which each restraint goes on
TRAITS = {
    "plus1": "+1 to rolls",
    "nofumble": "No fumbles",
    "minimum": "Always hurts",
    "regen": "Regenerates",
    "minus1": "−1 to rolls",
    "nocrit": "No criticals",
    "clumsy": "Clumsy",
    "drain": "Drains",
}
TRAIT_HELP = {
    "plus1": "+1 to the result.",
    "nofumble": "A result below 2 counts as 2.",
    "minimum": "The target loses at least 1 HP, even on a fumble.",
    "regen": "+1 HP at the end of each even round.",
    "minus1": "−1 to the result.",
    "nocrit": "A result above 9 counts as 9.",
    "clumsy": "A result of 2 counts as 1.",
    "drain": "−1 HP in each even round.",
}
BONDS = {"piece": "Bondage", "garment": "Garment", "kneeling": "Kneeling", "arms": "Arms", "hood": "Hood"}
BOND_TAGS = {
    "garment": ("stripping", "strip"),
    "kneeling": ("kneel",),
    "arms": ("bondage", "arm binding"),
    "hood": ("bondage",),
}
HELPLESS_ONLY = ("arms", "hood")


class Options(Struct, frozen=True):
    capcapture: Annotated[
        bool,
        Switch(
            title="Restraints stop a capture",
            help="A restrained fighter's 13 deals 2 damage, in place of capturing outright.",
            origin="ruling",
        ),
    ] = True
    tie: Annotated[
        str,
        Choice(
            title="A tie goes to the higher",
            help="The die as it was rolled, or the result with position, restraints and handicaps.",
            choices={"natural": "Natural die", "modified": "Result"},
            origin="ruling",
        ),
    ] = "natural"
    overheal: Annotated[
        bool,
        Switch(
            title="Regeneration above the start",
            help="A fighter who regenerates can rise above their starting HP.",
            origin="ruling",
        ),
    ] = False
    rounds: Annotated[int | None, round_limit("Round", "HP")] = None


class Sheet(Struct, frozen=True):
    hp: Annotated[int, Number(title="Starting HP", low=1, high=MOST_HP)] = USUAL_HP
    traits: Annotated[tuple[str, ...], Several(title="Handicaps", choices=TRAITS)] = ()
    prefers: Annotated[tuple[str, ...], Several(title="Preferred restraints", choices=BONDS)] = ()
    favourites: Annotated[
        tuple[str, ...], Tags(title="Favourite restraints", help="Offered as notes when a restraint is recorded.")
    ] = ()


def restraints_at(hp: int) -> int:
    return sum(hp <= threshold for threshold in THRESHOLDS)


class Duellist(Fighter, kw_only=True):
    sheet: Sheet
    hp: int = 0
    max_hp: int = 0
    restraints: int = 0
    bonds: tuple[str, ...] = ()  # what the restraints are, where the GM has said
    pick: int | None = None

    @property
    def standing(self) -> bool:
        return not self.out and self.hp > 0

    @property
    def penalty(self) -> int:
        return (0, 0, -1, -1, -2)[self.restraints]

    @property
    def unrecorded(self) -> int:
        return self.restraints - sum(bond not in HELPLESS_ONLY for bond in self.bonds)


class Duel(State, kw_only=True):
    options: Options
    fighters: tuple[Duellist, ...] = ()
    revealed: bool = False  # the plan is laid open, and waits to be rolled

    @property
    def standing(self) -> list[Duellist]:
        return [fighter for fighter in self.fighters if fighter.hp > 0 and not fighter.out]

    def clear_picks(self) -> None:
        self.revealed = False
        for fighter in self.fighters:
            fighter.pick = None

    def plan(self) -> dict[int, int]:
        """Each fighter's target so far. One who has a single opponent need not say."""
        plan = {}
        for fighter in self.standing:
            opponents = self.opponents(fighter)
            if len(opponents) == 1:
                plan[fighter.seat] = opponents[0].seat
            elif fighter.pick is not None:
                plan[fighter.seat] = fighter.pick
        return plan

    def standing_teams(self) -> list[list[Duellist]]:
        return [[each for each in self.standing if each.side == team[0].side] for team in self.teams()]

    def opponents(self, fighter: Duellist) -> list[Duellist]:
        return [each for each in self.standing if each.side != fighter.side]


Battle = Play[Duel]
