"""A Rassle N Roll character sheet: combat ranks, and signature names for actions."""

from random import Random
from typing import Annotated

from msgspec import Struct

from ringside.engine.model.fields import Number
from ringside.engine.model.move_words import Description, Names, split_names

BASE_HP, HP_PER_RANK = 100, 10
BASE_PLEASURE, PLEASURE_PER_RANK = 50, 5
LEAST_RANKS, MOST_RANKS = -9, 99  # nine negative ranks leave each maximum just above 0


def _named(title: str) -> Names:
    return Names(title=title)


def _described(title: str) -> Description:
    return Description(title=f"{title}: description")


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
    punchabout: Annotated[str, _described("Punch")] = ""
    kickabout: Annotated[str, _described("Kick")] = ""
    kneeabout: Annotated[str, _described("Knee")] = ""
    attackabout: Annotated[str, _described("Attack")] = ""
    throwabout: Annotated[str, _described("Throw")] = ""
    quickabout: Annotated[str, _described("Quick")] = ""
    grababout: Annotated[str, _described("Grab")] = ""
    recoverabout: Annotated[str, _described("Recover")] = ""
    caressabout: Annotated[str, _described("Caress")] = ""
    teaseabout: Annotated[str, _described("Tease")] = ""
    trapabout: Annotated[str, _described("Trap")] = ""
    calmabout: Annotated[str, _described("Calm")] = ""
    stripabout: Annotated[str, _described("Strip")] = ""
    damageabout: Annotated[str, _described("Damage")] = ""
    arouseabout: Annotated[str, _described("Arouse")] = ""
    roughabout: Annotated[str, _described("Rough")] = ""
    sexabout: Annotated[str, _described("Sex")] = ""
    pinabout: Annotated[str, _described("Pin")] = ""
    releaseabout: Annotated[str, _described("Release")] = ""
    knockdownabout: Annotated[str, _described("Knockdown")] = ""
    hpescapeabout: Annotated[str, _described("Escape")] = ""
    hpreverseabout: Annotated[str, _described("Reverse")] = ""
    hpstandabout: Annotated[str, _described("Stand")] = ""
    submitabout: Annotated[str, _described("Submit")] = ""

    @property
    def ranks(self) -> int:
        return self.hpranks + self.pleasureranks

    @property
    def max_hp(self) -> int:
        return BASE_HP + HP_PER_RANK * self.hpranks

    @property
    def max_pleasure(self) -> int:
        return BASE_PLEASURE + PLEASURE_PER_RANK * self.pleasureranks

    def signatures(self, verb: str) -> list[str]:
        return split_names(getattr(self, f"{verb}name")) if verb in NAMED_VERBS else []

    def signature(self, verb: str, number: int = 1) -> str:
        """Counted from 1. Empty where there is no such name."""
        names = self.signatures(verb)
        return names[number - 1] if 0 < number <= len(names) else ""

    def description(self, verb: str) -> str:
        return getattr(self, f"{verb}about") if verb in NAMED_VERBS else ""


NAMED_VERBS = dict.fromkeys(key.removesuffix("name") for key in Sheet.__struct_fields__ if key.endswith("name")).keys()


def random_sheet(source: Random) -> Sheet:
    on_hp = source.randint(0, 2)
    return Sheet(
        on_hp,
        2 - on_hp,
        kickname=source.choice(("Dropkick", "Roundhouse", "Spinning heel", "Big boot")),
        throwname=source.choice(("Suplex", "Hip toss", "Body slam", "Arm drag")),
        grabname=source.choice(("Bear hug", "Full nelson", "Body scissors", "Hammerlock")),
    )
