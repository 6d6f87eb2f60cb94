"""What a dirty move is made of. The official ones and a sheet's own are built from the same parts."""

import re
from typing import Annotated, NamedTuple

from msgspec import Struct

from ringside.engine.model.fields import Field, Name, Number, Switch, Tags, updated, written
from ringside.engine.model.move_words import Description
from ringside.engine.model.text import fold, listed
from ringside.errors import Malformed
from ringside.games.headscissor.rules.amounts import HALF, Amount, AmountField, is_negative, mean_of, size_of

_COUNTER = Switch(title="Countered", help="The opponent's pick lands too, and the user's card adds nothing to DEF.")


def _loss(title: str) -> AmountField:
    return AmountField(title=title, help="A number, or dice such as 1d6.")


def _change(title: str) -> AmountField:
    return AmountField(title=title, help="A number, dice such as 1d6, or half.", of_tol=True)


_SCALING = Number(
    title="And per eighth of TOL gone",
    help="More HP, for each whole eighth of their TOL that the target has lost.",
    low=0,
    high=12,
)


class Blow(NamedTuple):
    """What one fighter takes. An SPD penalty is for the next turn."""

    hp: Amount
    spd: Amount
    tol: Amount  # below 0 harms
    hp_per_eighth: int = 0  # of TOL lost

    def __str__(self) -> str:
        parts = [f"−{self.hp} HP"] if self.hp else []
        if self.spd:
            parts.append(f"−{self.spd} SPD")
        if self.tol:
            parts.append(f"{'−' if self.lowers_tol else '+'}{size_of(self.tol)} TOL")
        return ", ".join(parts)

    def against(self, eighths_lost: int) -> Blow:
        """With the scaling worked out, to be read and not played."""
        more = self.hp_per_eighth * eighths_lost
        if isinstance(self.hp, int):
            return self._replace(hp=self.hp + more, hp_per_eighth=0)
        return self._replace(hp=f"({self.hp} + {more})" if more else self.hp, hp_per_eighth=0)

    def means(self) -> tuple[float, float, float]:
        """Of HP, SPD and TOL, for a fighter with a usual TOL who has lost half of it."""
        return mean_of(self.hp) + 4 * self.hp_per_eighth, mean_of(self.spd), mean_of(self.tol)

    @property
    def words(self) -> str:
        parts = [f"loses {self.hp} HP"] if self.hp else []
        if self.hp_per_eighth:
            parts.append(f"loses {self.hp_per_eighth} {'more' if self.hp else 'HP'} per eighth of TOL gone")
        if self.spd:
            parts.append(f"has −{self.spd} SPD")
        if self.tol:
            size = "half their" if size_of(self.tol) == HALF else size_of(self.tol)
            parts.append(f"{'loses' if self.lowers_tol else 'regains'} {size} TOL")
        return listed(parts)

    @property
    def lowers_tol(self) -> bool:
        return is_negative(self.tol)

    @property
    def restores_tol(self) -> bool:
        return bool(self.tol) and not self.lowers_tol

    @property
    def hurts(self) -> bool:
        return bool(self.hp or self.hp_per_eighth or self.spd) or self.lowers_tol


class Effect(NamedTuple):
    target: Blow
    user: Blow
    counter: bool

    def __str__(self) -> str:
        parts = [f"the {who} {blow.words}" for who, blow in (("target", self.target), ("user", self.user)) if any(blow)]
        if self.counter:
            parts.append("it is countered")
        return "; ".join(parts) or "nothing happens"


class DirtyMove(Struct, frozen=True):
    name: Annotated[str, Name(title="Name")] = "Dirty move"
    cost: Annotated[int, Number(title="Cost", help="Taken from its speed.", low=0, high=20)] = 3
    parity: Annotated[bool, Switch(title="Odd or even roll", help="On: it works on even, and fails on odd.")] = False
    hp: Annotated[Amount, _loss("Target loses HP")] = 0
    pereighth: Annotated[int, _SCALING] = 0
    spd: Annotated[Amount, _loss("Target loses SPD")] = 0
    tol: Annotated[Amount, _change("Target's TOL")] = 0
    ownhp: Annotated[Amount, _loss("User loses HP")] = 0
    ownspd: Annotated[Amount, _loss("User loses SPD")] = 0
    owntol: Annotated[Amount, _change("User's TOL")] = 0
    counter: Annotated[bool, _COUNTER] = False
    failhp: Annotated[Amount, _loss("Target loses HP")] = 0
    failpereighth: Annotated[int, _SCALING] = 0
    failspd: Annotated[Amount, _loss("Target loses SPD")] = 0
    failtol: Annotated[Amount, _change("Target's TOL")] = 0
    failownhp: Annotated[Amount, _loss("User loses HP")] = 0
    failownspd: Annotated[Amount, _loss("User loses SPD")] = 0
    failowntol: Annotated[Amount, _change("User's TOL")] = 0
    failcounter: Annotated[bool, _COUNTER] = False
    tags: Annotated[tuple[str, ...], Tags(title="Tags")] = ()
    about: Annotated[str, Description(title="Description")] = ""

    def effect(self, works: bool) -> Effect:
        if works:
            target = Blow(self.hp, self.spd, self.tol, self.pereighth)
            return Effect(target, Blow(self.ownhp, self.ownspd, self.owntol), self.counter)
        target = Blow(self.failhp, self.failspd, self.failtol, self.failpereighth)
        return Effect(target, Blow(self.failownhp, self.failownspd, self.failowntol), self.failcounter)

    @property
    def effects(self) -> list[Effect]:
        return [self.effect(True), self.effect(False)] if self.parity else [self.effect(True)]

    @property
    def description(self) -> str:
        if self.parity:
            return f"Even: {self.effect(True)}. Odd: {self.effect(False)}."
        return f"Always: {self.effect(True)}."

    @property
    def advice(self) -> str:
        """The rulebook advises both a payoff and a drawback."""
        has = {
            "payoff": any(each.target.hurts or each.user.restores_tol for each in self.effects),
            "drawback": any(each.user.hurts or each.target.restores_tol or each.counter for each in self.effects),
        }
        missing = " and no ".join(part for part, there in has.items() if not there)
        return missing and f"It has no {missing}. The rulebook advises both."


OFFICIAL = {
    "headbutt": DirtyMove("Headbutt", 5, True, hp=8, spd=3, failownhp=6, failownspd=3),
    "groin": DirtyMove("Groin shot", 3, hp=3, pereighth=2, tol=HALF, tags=("low blow",)),
    "gouge": DirtyMove("Eye gouge", 5, True, hp=3, spd=10, failcounter=True),
}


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
