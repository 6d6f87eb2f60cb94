"""What a dirty move is made of. The official ones and a sheet's own are built from the same parts."""

import re
from typing import Annotated, NamedTuple

from msgspec import Struct

from ringside.engine.model.fields import Field, Name, Number, Switch, Tags, updated, written
from ringside.engine.model.text import fold, signed
from ringside.errors import Malformed

_COUNTER = Switch(title="Countered", help="The opponent's pick lands too, and the user's card adds nothing to DEF.")


def _loss(title: str) -> Number:
    return Number(title=title, low=0, high=99)


def _change(title: str) -> Number:
    return Number(title=title, help="Below 0 lowers it, and above 0 restores it.", low=-99, high=99)


class Blow(NamedTuple):
    """What one fighter takes. An SPD penalty is for the next turn."""

    hp: int
    spd: int
    tol: int

    def __str__(self) -> str:
        changes = (-self.hp, "HP"), (-self.spd, "SPD"), (self.tol, "TOL")
        return ", ".join(f"{signed(change)} {what}" for change, what in changes if change)

    @property
    def hurts(self) -> bool:
        return self.hp > 0 or self.spd > 0 or self.tol < 0


class Effect(NamedTuple):
    target: Blow
    user: Blow
    counter: bool

    def __str__(self) -> str:
        parts = [f"{who} {blow}" for who, blow in (("target", self.target), ("user", self.user)) if any(blow)]
        return "; ".join(parts + ["countered"] * self.counter) or "nothing"


class DirtyMove(Struct, frozen=True):
    name: Annotated[str, Name(title="Name")] = "Dirty move"
    cost: Annotated[int, Number(title="Cost", help="Taken from its speed.", low=0, high=20)] = 3
    parity: Annotated[bool, Switch(title="Parity roll", help="On: it works on even, and fails on odd.")] = False
    hp: Annotated[int, _loss("Target loses HP")] = 0
    spd: Annotated[int, _loss("Target loses SPD")] = 0
    tol: Annotated[int, _change("Target's TOL")] = 0
    ownhp: Annotated[int, _loss("User loses HP")] = 0
    ownspd: Annotated[int, _loss("User loses SPD")] = 0
    owntol: Annotated[int, _change("User's TOL")] = 0
    counter: Annotated[bool, _COUNTER] = False
    failhp: Annotated[int, _loss("Target loses HP")] = 0
    failspd: Annotated[int, _loss("Target loses SPD")] = 0
    failtol: Annotated[int, _change("Target's TOL")] = 0
    failownhp: Annotated[int, _loss("User loses HP")] = 0
    failownspd: Annotated[int, _loss("User loses SPD")] = 0
    failowntol: Annotated[int, _change("User's TOL")] = 0
    failcounter: Annotated[bool, _COUNTER] = False
    tags: Annotated[tuple[str, ...], Tags(title="Tags")] = ()

    def effect(self, works: bool) -> Effect:
        if works:
            return Effect(Blow(self.hp, self.spd, self.tol), Blow(self.ownhp, self.ownspd, self.owntol), self.counter)
        target = Blow(self.failhp, self.failspd, self.failtol)
        return Effect(target, Blow(self.failownhp, self.failownspd, self.failowntol), self.failcounter)

    @property
    def effects(self) -> list[Effect]:
        return [self.effect(True), *[self.effect(False)] * self.parity]

    @property
    def description(self) -> str:
        return (
            f"Even: {self.effect(True)}. Odd: {self.effect(False)}." if self.parity else f"Always: {self.effect(True)}."
        )

    @property
    def advice(self) -> str:
        """The rulebook advises both a payoff and a drawback."""
        payoff = any(each.target.hurts or each.user.tol > 0 for each in self.effects)
        drawback = any(each.user.hurts or each.target.tol > 0 or each.counter for each in self.effects)
        missing = " and no ".join(["payoff"] * (not payoff) + ["drawback"] * (not drawback))
        return missing and f"It has no {missing}. The rulebook advises both."


OFFICIAL = {
    "headbutt": DirtyMove("Headbutt", 5, True, hp=8, spd=3, failownhp=6, failownspd=3),
    # Its damage and the TOL that it gives back depend on the target, and are filled in when it lands.
    "groin": DirtyMove("Groin shot", 3, hp=3, tags=("low blow",)),
    "gouge": DirtyMove("Eye gouge", 5, True, hp=3, spd=10, failcounter=True),
}
_GROIN = "3 HP, and 2 more per eighth of TOL lost; the target regains half their TOL."


def description_of(pick: str, move: DirtyMove) -> str:
    return _GROIN if pick == "groin" else move.description


def split_custom(text: str) -> dict[str, str]:
    """The keys of a custom move, which is written `Hair pull cost=3 hp=4 ownspd=2`."""
    found = re.fullmatch(r"(.*)(?:^|\s)(cost\s*=.*)", text, re.DOTALL | re.IGNORECASE)
    if not found:
        raise Malformed("Write a custom dirty move as its name and keys, like “Hair pull cost=3 hp=4 ownspd=2”.")
    _, *parts = re.split(r"(?<!\S)(\w+)\s*=", found[2])
    return {"name": found[1]} | {fold(key): value.strip() for key, value in zip(parts[::2], parts[1::2], strict=True)}


def join_custom(pairs: dict[str, str]) -> str:
    usual = written(DirtyMove())
    keys = (
        f"{key}={text.replace('=', ' ')}"
        for key, text in pairs.items()
        if key != "name" and (key == "cost" or text != usual[key])
    )
    return " ".join((pairs["name"], *keys))


class Custom(Field, frozen=True, kw_only=True):
    def read(self, text: str) -> DirtyMove | None:
        return updated(DirtyMove(), split_custom(text).items(), "dirty move key") if text.strip() else None

    def write(self, value: DirtyMove | None) -> str:
        return join_custom(written(value)) if value else ""
