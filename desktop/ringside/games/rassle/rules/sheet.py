"""A Rassle N Roll character sheet: combat ranks, and signature names for actions."""

from random import Random
from typing import Annotated

from msgspec import Struct

from ringside.engine.model.fields import Name, Number

BASE_HP, HP_PER_RANK = 100, 10
BASE_PLEASURE, PLEASURE_PER_RANK = 50, 5
LEAST_RANKS, MOST_RANKS = -9, 99  # nine negative ranks leave each maximum just above 0


def _named(title: str) -> Name:
    return Name(title=title, optional=True)


class Sheet(Struct, frozen=True, omit_defaults=True):
    hpranks: Annotated[int, Number(title="Ranks on HP", low=LEAST_RANKS, high=MOST_RANKS)] = 0
    pleasureranks: Annotated[int, Number(title="Ranks on Pleasure", low=LEAST_RANKS, high=MOST_RANKS)] = 0
    punchname: Annotated[str, _named("Punch")] = ""
    kickname: Annotated[str, _named("Kick")] = ""
    kneename: Annotated[str, _named("Knee")] = ""
    attackname: Annotated[str, _named("Attack")] = ""
    throwname: Annotated[str, _named("Throw")] = ""
    quickname: Annotated[str, _named("Quick")] = ""
    grabname: Annotated[str, _named("Grab")] = ""
    recovername: Annotated[str, _named("Recover")] = ""
    caressname: Annotated[str, _named("Caress")] = ""
    teasename: Annotated[str, _named("Tease")] = ""
    trapname: Annotated[str, _named("Trap")] = ""
    calmname: Annotated[str, _named("Calm")] = ""
    stripname: Annotated[str, _named("Strip")] = ""
    damagename: Annotated[str, _named("Damage")] = ""
    arousename: Annotated[str, _named("Arouse")] = ""
    roughname: Annotated[str, _named("Rough")] = ""
    sexname: Annotated[str, _named("Sex")] = ""
    pinname: Annotated[str, _named("Pin")] = ""
    releasename: Annotated[str, _named("Release")] = ""
    knockdownname: Annotated[str, _named("Knockdown")] = ""
    hpescapename: Annotated[str, _named("Escape")] = ""
    hpreversename: Annotated[str, _named("Reverse")] = ""
    hpstandname: Annotated[str, _named("Stand")] = ""
    submitname: Annotated[str, _named("Submit")] = ""

    @property
    def ranks(self) -> int:
        return self.hpranks + self.pleasureranks

    @property
    def max_hp(self) -> int:
        return BASE_HP + HP_PER_RANK * self.hpranks

    @property
    def max_pleasure(self) -> int:
        return BASE_PLEASURE + PLEASURE_PER_RANK * self.pleasureranks

    def signature(self, verb: str) -> str:
        return getattr(self, f"{verb}name", "")


def random_sheet(source: Random) -> Sheet:
    on_hp = source.randint(0, 2)
    return Sheet(
        on_hp,
        2 - on_hp,
        kickname=source.choice(("Dropkick", "Roundhouse", "Spinning heel", "Big boot")),
        throwname=source.choice(("Suplex", "Hip toss", "Body slam", "Arm drag")),
        grabname=source.choice(("Bear hug", "Full nelson", "Body scissors", "Hammerlock")),
    )
