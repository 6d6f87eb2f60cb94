"""Headscissor on paper: the character sheet and the rules card."""

from ringside.engine.model.display import Section
from ringside.engine.model.fields import value_of
from ringside.games.headscissor.rules.dirty_moves import OFFICIAL, DirtyMove, description_of
from ringside.games.headscissor.rules.moves import Move, move_of
from ringside.games.headscissor.rules.options import Options
from ringside.games.headscissor.rules.sheet import FEATURES, HP_PER_STA, MOST_DIRTY, POWERS, SLOTS, STAT_DICE, Sheet


def sheet(sheet: Sheet | None) -> list[Section]:
    own = sheet or Sheet()

    def filled(*cells: str) -> tuple[str, ...]:
        return cells if sheet else ("",) * len(cells)

    def move(pick: str) -> Move:
        return move_of(pick, own, Options())

    def sexual(pick: str) -> tuple[str, ...]:
        key, name = move(pick).key, own.sexspecialname if pick == "sexspecial" else getattr(own, move(pick).key)
        needs = (f"{side}: {', '.join(of)}" for side in ("user", "target") if (of := getattr(own, key + side)))
        return filled(
            name, "2W" if move(pick).two_way else "1W", ", ".join(getattr(own, f"{key}tags")), "; ".join(needs)
        )

    titles = (*(f"{stat.upper()} · d{sides}" for stat, sides in STAT_DICE.items()), "HP", "TOL")
    stats = (*(str(value_of(own, stat)) for stat in STAT_DICE), str(own.sta * HP_PER_STA), str(own.tol or ""))
    dirty = [_dirty(pick, built) for pick in own.dirty_picks if (built := move(pick).dirty)]
    return [
        Section(
            "Stats",
            dict(zip(titles, filled(*stats), strict=True)),
            note="HP is 10 × STA. Before each match, TOL is STA × the best of three d8s"
            + (f": {own.sta} to {own.sta * 8}." if sheet else "."),
        ),
        Section(
            "Moves",
            head=("Power", "Strike", "Grapple", "Kind"),
            shares=(12, 36, 36, 16),
            rows=[
                *(
                    (
                        power,
                        *filled(
                            getattr(own, f"strike{power}"),
                            getattr(own, f"grapple{power}"),
                            move(f"grapple {power}").kind.capitalize(),
                        ),
                    )
                    for power in POWERS
                ),
                (
                    "Special",
                    *filled(*(own.specialname, "–")[:: 1 if own.special == "strike" else -1], own.special.capitalize()),
                ),
            ],
        ),
        Section(
            "Sexual moves",
            head=("", "Name", "Way", "Tags", "Needs"),
            shares=(12, 32, 8, 24, 24),
            rows=[*((slot, *sexual(f"sexual {slot}")) for slot in SLOTS), ("Special", *sexual("sexspecial"))],
        ),
        Section(
            "Dirty moves",
            head=("Name", "Cost", "When it lands"),
            shares=(24, 8, 68),
            rows=dirty + [("", "", "")] * (MOST_DIRTY - len(dirty)),
        ),
        Section("Features", ticks={title: feature in own.features for feature, title in FEATURES.items()}),
    ]


def _dirty(pick: str, move: DirtyMove) -> tuple[str, str, str]:
    return move.name, str(move.cost), description_of(pick, move)


def rules_card() -> list[Section]:
    return [
        Section(
            "A turn",
            shares=(16, 84),
            rows=[
                ("Pick", "Each draws a card and picks a move in secret; both are then revealed."),
                (
                    "Special",
                    "Offered with suit advantage, against an opponent under half HP. House: ♠ beats ♥ beats ♦ beats ♣ "
                    "beats ♠, and a special lands outright.",
                ),
                (
                    "Speed",
                    "House: SPD + card − cost − penalty; only the faster move lands. A strike or grapple costs its "
                    "power, a sexual move 3.",
                ),
                (
                    "Damage",
                    "House: power + ATK ÷ 4 − (DEF + the defender's card) ÷ 6, at least 1. A special has power 10.",
                ),
                ("Calm", "Costs 4, and restores 1d12 TOL."),
                ("Turn's end", "Each regains 1d8 TOL. Ruling: not in a sexual hold, nor a fighter who was teased."),
                ("Losing", "At 0 TOL, by submitting, or when the referee has caught you three times (a 1 on 1d4)."),
            ],
        ),
        Section(
            "Sexual holds",
            head=("TOL lost each tick", "1W", "2W", "1W special", "2W special"),
            shares=(40, 12, 12, 18, 18),
            rows=[
                ("Target", "1d8", "2d8", "2d12", "2d12 + 1d8"),
                ("Target, on every third tick", "+1d6", "+1d6", "+1d8", "+1d8"),
                ("Holder, above a third of TOL", "1d4", "1d4", "–", "–"),
                ("Holder, always", "–", "2d8", "–", "1d12"),
            ],
            note="To keep the hold both roll 1d12, and the holder must be higher. Two 1s on a 2W move's 2d8 double the "
            "holder's loss. A special ends after six ticks.",
        ),
        Section(
            "Submissions and chokes",
            note="House: escape at RES or under, on 1d8 above two thirds of HP, 1d12 above one third, otherwise 1d20. "
            "A failure costs the move's power in HP, and submits at 0; the third breaks the hold. In a choke the "
            "holder may tease for 1d20 + 1d8 TOL, and the escape is on the next smaller die; against the d8, the tease "
            "is 1d20 and the target is free.",
        ),
        Section(
            "Dirty moves",
            head=("Move", "Cost", "When it lands"),
            shares=(16, 8, 76),
            rows=[_dirty(verb, move) for verb, move in OFFICIAL.items()],
            note="Even or odd is 1d4 or a coin. An SPD penalty lasts for the next turn. When countered, the opponent's "
            "pick lands and the user's card adds nothing to DEF. House lines are Ringside's stand-in for Headlock.",
        ),
    ]
