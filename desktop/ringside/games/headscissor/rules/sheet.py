"""A Headscissor character sheet."""

from random import Random
from typing import Annotated

from msgspec import Struct

from ringside.engine.model.fields import Choice, Name, Number, Several, Tags, updated
from ringside.engine.model.move_words import Description
from ringside.games.headscissor.rules.dirty_moves import OFFICIAL, Custom, DirtyMove

POWERS = ("1", "3", "5", "7")
SLOTS = ("1", "2", "3", "4")
HP_PER_STA = 10
KINDS = {kind: kind.capitalize() for kind in ("strike", "grapple", "submission", "choke")}
DIRTY = {verb: move.name for verb, move in OFFICIAL.items()}
MOST_DIRTY = 2
CUSTOM_SLOTS = ("1", "2")
FEATURES = {"breasts": "Breasts", "penis": "Penis", "vulva": "Vulva"}
STAT_DICE = {"atk": 20, "def": 20, "spd": 20, "sta": 12, "res": 6}
_NAMES = {
    "strike1": ("Jab", "Chop", "Palm strike"),
    "strike3": ("Forearm smash", "Knee lift", "Snap kick"),
    "strike5": ("Clothesline", "Dropkick", "Back elbow"),
    "strike7": ("Spinning heel", "Running knee", "Haymaker"),
    "grapple1": ("Wrist lock", "Arm drag", "Trip"),
    "grapple3": ("Hammerlock", "Hip lock", "Front facelock"),
    "grapple5": ("Body scissors", "Half nelson", "Bear hug"),
    "grapple7": ("Headscissor", "Triangle", "Sleeper"),
    "specialname": ("Last Bell", "Curtain Call", "Lights Out", "Closing Time"),
}


def _stat(title: str, help: str) -> Number:
    return Number(title=title, help=help, low=1, high=99)


def _named(title: str) -> Name:
    return Name(title=title, optional=True)


def _described(title: str) -> Description:
    return Description(title=f"{title}: description")


def _among(title: str, numbers: tuple[str, ...]) -> Several:
    return Several(title=title, choices={number: number for number in numbers})


def _features(title: str) -> Several:
    return Several(title=title, choices=FEATURES)


class Sheet(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    atk: Annotated[int, _stat("ATK", "Attack, rolled on 1d20.")] = 10
    def_: Annotated[int, _stat("DEF", "Defence, rolled on 1d20.")] = 10
    spd: Annotated[int, _stat("SPD", "Speed, rolled on 1d20.")] = 10
    sta: Annotated[int, _stat("STA", "Stamina, rolled on 1d12. HP is ten times this.")] = 8
    res: Annotated[int, _stat("RES", "Resistance, rolled on 1d6.")] = 3
    tol: Annotated[
        int | None,
        Number(
            title="TOL",
            help="Pleasure tolerance: STA times the best of three d8s, or typed.",
            low=1,
            high=999,
            unset="rolled",
        ),
    ] = None
    submissions: Annotated[tuple[str, ...], _among("Submission grapples", POWERS)] = ()
    chokes: Annotated[tuple[str, ...], _among("Choke grapples", POWERS)] = ()
    special: Annotated[str, Choice(title="Special", choices=KINDS)] = "strike"
    twoway: Annotated[tuple[str, ...], _among("Two-way sexual moves", SLOTS)] = ()
    sexspecial: Annotated[str, Choice(title="Sexual special", choices={"1w": "One-way", "2w": "Two-way"})] = "1w"
    dirty: Annotated[tuple[str, ...], Several(title="Dirty moves, up to two", choices=DIRTY)] = ()
    custom1: Annotated[DirtyMove | None, Custom(title="Custom dirty move 1")] = None
    custom2: Annotated[DirtyMove | None, Custom(title="Custom dirty move 2")] = None
    features: Annotated[tuple[str, ...], _features("Features")] = ()
    strike1: Annotated[str, _named("Strike 1")] = ""
    strike3: Annotated[str, _named("Strike 3")] = ""
    strike5: Annotated[str, _named("Strike 5")] = ""
    strike7: Annotated[str, _named("Strike 7")] = ""
    grapple1: Annotated[str, _named("Grapple 1")] = ""
    grapple3: Annotated[str, _named("Grapple 3")] = ""
    grapple5: Annotated[str, _named("Grapple 5")] = ""
    grapple7: Annotated[str, _named("Grapple 7")] = ""
    sexual1: Annotated[str, _named("Sexual move 1")] = ""
    sexual2: Annotated[str, _named("Sexual move 2")] = ""
    sexual3: Annotated[str, _named("Sexual move 3")] = ""
    sexual4: Annotated[str, _named("Sexual move 4")] = ""
    specialname: Annotated[str, _named("Special")] = ""
    sexspecialname: Annotated[str, _named("Sexual special")] = ""
    sexual1tags: Annotated[tuple[str, ...], Tags(title="Tags")] = ()
    sexual1user: Annotated[tuple[str, ...], _features("Its user needs")] = ()
    sexual1target: Annotated[tuple[str, ...], _features("Its target needs")] = ()
    sexual2tags: Annotated[tuple[str, ...], Tags(title="Tags")] = ()
    sexual2user: Annotated[tuple[str, ...], _features("Its user needs")] = ()
    sexual2target: Annotated[tuple[str, ...], _features("Its target needs")] = ()
    sexual3tags: Annotated[tuple[str, ...], Tags(title="Tags")] = ()
    sexual3user: Annotated[tuple[str, ...], _features("Its user needs")] = ()
    sexual3target: Annotated[tuple[str, ...], _features("Its target needs")] = ()
    sexual4tags: Annotated[tuple[str, ...], Tags(title="Tags")] = ()
    sexual4user: Annotated[tuple[str, ...], _features("Its user needs")] = ()
    sexual4target: Annotated[tuple[str, ...], _features("Its target needs")] = ()
    sexspecialtags: Annotated[tuple[str, ...], Tags(title="Tags")] = ()
    sexspecialuser: Annotated[tuple[str, ...], _features("Its user needs")] = ()
    sexspecialtarget: Annotated[tuple[str, ...], _features("Its target needs")] = ()
    strike1about: Annotated[str, _described("Strike 1")] = ""
    strike3about: Annotated[str, _described("Strike 3")] = ""
    strike5about: Annotated[str, _described("Strike 5")] = ""
    strike7about: Annotated[str, _described("Strike 7")] = ""
    grapple1about: Annotated[str, _described("Grapple 1")] = ""
    grapple3about: Annotated[str, _described("Grapple 3")] = ""
    grapple5about: Annotated[str, _described("Grapple 5")] = ""
    grapple7about: Annotated[str, _described("Grapple 7")] = ""
    sexual1about: Annotated[str, _described("Sexual move 1")] = ""
    sexual2about: Annotated[str, _described("Sexual move 2")] = ""
    sexual3about: Annotated[str, _described("Sexual move 3")] = ""
    sexual4about: Annotated[str, _described("Sexual move 4")] = ""
    specialabout: Annotated[str, _described("Special")] = ""
    sexspecialabout: Annotated[str, _described("Sexual special")] = ""
    calmabout: Annotated[str, _described("Calm")] = ""
    headbuttabout: Annotated[str, _described("Headbutt")] = ""
    groinabout: Annotated[str, _described("Groin shot")] = ""
    gougeabout: Annotated[str, _described("Eye gouge")] = ""

    @property
    def dirty_picks(self) -> list[str]:
        return [*self.dirty, *(f"dirty {slot}" for slot in CUSTOM_SLOTS if getattr(self, f"custom{slot}"))]

    @property
    def picks(self) -> list[str]:
        numbered = (("strike", POWERS), ("grapple", POWERS), ("sexual", SLOTS))
        usual = [f"{verb} {number}" for verb, numbers in numbered for number in numbers]
        return [*usual, "special", "sexspecial", "calm", *self.dirty_picks]


def refusal(sheet: Sheet) -> str | None:
    if both := set(sheet.submissions) & set(sheet.chokes):
        return f"Grapple {min(both)} cannot be both a submission and a choke."
    return (
        "A fighter has at most two dirty moves, custom ones included." if len(sheet.dirty_picks) > MOST_DIRTY else None
    )


def random_sheet(source: Random) -> Sheet:
    pairs = {stat: str(source.randint(1, sides)) for stat, sides in STAT_DICE.items()}
    pairs |= {key: source.choice(names) for key, names in _NAMES.items()}
    pairs |= {
        "submissions": source.choice(("3", "5", "3,5")),
        "chokes": source.choice(("7", "none")),
        "special": source.choice(list(KINDS)),
        "twoway": ",".join(source.sample(SLOTS, 2)),
        "sexspecial": source.choice(("1w", "2w")),
        "dirty": ",".join(source.sample(list(DIRTY), source.randint(0, MOST_DIRTY))),
    }
    return updated(Sheet(), pairs.items(), "key")
