"""A Headscissor character sheet."""

from typing import Annotated

from msgspec import Struct

from ringside.engine.fields import Choice, Name, Number, Several

POWERS = ("1", "3", "5", "7")
SLOTS = ("1", "2", "3", "4")
HP_PER_STA = 10
KINDS = {kind: kind.capitalize() for kind in ("strike", "grapple", "submission", "choke")}
DIRTY = {"headbutt": "Headbutt", "groin": "Groin shot", "gouge": "Eye gouge"}


def _stat(title: str, help: str) -> Number:
    return Number(title=title, help=help, low=1, high=99)


def _named(title: str) -> Name:
    return Name(title=title, optional=True)


def _among(title: str, numbers: tuple[str, ...]) -> Several:
    return Several(title=title, choices={number: number for number in numbers})


class Sheet(Struct, frozen=True):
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
    dirty: Annotated[tuple[str, ...], Several(title="Dirty moves, up to two", choices=DIRTY, most=2)] = ()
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
