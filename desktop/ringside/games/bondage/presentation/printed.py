"""Bondage Battles on paper: the character sheet and the rules card."""

from ringside.engine.model.display import Section, Track
from ringside.games.bondage.presentation.wording import EFFECTS, RESULTS
from ringside.games.bondage.rules.state import BONDS, THRESHOLDS, TRAIT_HELP, TRAITS, Sheet

_RESULTS = Section(
    "Results",
    head=("Result", "Effect"),
    shares=(16, 84),
    rows=list(
        zip(
            RESULTS,
            (
                "Your whole team is captured",
                "You lose 2 HP, and a standing teammate loses 1",
                "You lose 1 HP",
                "Nothing",
                *(f"Your target loses {hp} HP" for hp in (1, 2, 3, 4)),
                "Your target is captured outright",
            ),
            strict=True,
        )
    ),
    note="A result is 1d10 + position + restraints + handicaps. Position is +3 if nobody targets you, 0 if one "
    "opponent does, and −2 if two do.",
)
_THRESHOLDS = [(f"{hp} HP", str(number), EFFECTS[number].capitalize()) for number, hp in enumerate(THRESHOLDS, 1)]


def sheet(sheet: Sheet | None) -> list[Section]:
    traits, prefers = (sheet.traits, sheet.prefers) if sheet else ((), ())
    return [
        Section(
            "HP",
            {"Starting HP": str(sheet.hp) if sheet else "", "HP now": "", "Lowest held": ""},
            note="Each round, pick with !attack @Name and roll 1d10. Record a restraint with !restraint.",
            tracks=(Track("HP", sheet.hp if sheet else 0, marks=THRESHOLDS),),
        ),
        Section(
            "Usual handicaps",
            ticks={title: trait in traits for trait, title in TRAITS.items()},
            note=" ".join(
                f"{TRAITS[trait]}: {TRAIT_HELP[trait][0].lower()}{TRAIT_HELP[trait][1:]}" for trait in traits
            ),
        ),
        Section(
            "Preferred restraints",
            ticks={title: bond in prefers for bond, title in BONDS.items()},
            note=f"Favourites: {', '.join(sheet.favourites)}." if sheet and sheet.favourites else "",
        ),
        Section(
            "Restraints",
            head=("Goes on at", "Restraint", "Effect", "What it is"),
            shares=(16, 14, 24, 46),
            rows=[(*threshold, "") for threshold in _THRESHOLDS],
        ),
        _RESULTS,
    ]


def rules_card() -> list[Section]:
    return [
        Section(
            "A round",
            note="Everyone starts on 8 HP. Each standing fighter picks a standing opponent; all roll at once, and all "
            "results apply together. Then come ties, new restraints and regeneration. A fighter at 0 HP is captured, "
            "and a team wins when all its opponents are.",
        ),
        _RESULTS,
        Section(
            "Restraints",
            head=("Lowest HP held", "Restraints", "Effect"),
            shares=(20, 16, 64),
            rows=[*_THRESHOLDS],
            note="The cap on damage stays from the first restraint on. The opponents choose each one: bondage, a "
            "garment or kneeling. Arms and hoods wait for 0 HP. Ruling: healing takes none off, and the "
            "cap holds even for a 13.",
        ),
        Section(
            "Ties",
            note="When two would fall in the same round, one who was double-teamed loses; otherwise the higher roll "
            "wins, and equal rolls are made again. Ruling: only fighters of opposite sides tie. Ruling: the roll is "
            "the natural die. Ruling: the winner stays on 1 HP.",
        ),
        Section(
            "Handicaps",
            shares=(20, 80),
            rows=[(title, TRAIT_HELP[trait]) for trait, title in TRAITS.items()],
            note="A fighter may also start on more or less HP. Ruling: the exact numbers and timing are "
            "Ringside's, and regeneration stops at the starting HP.",
        ),
    ]
