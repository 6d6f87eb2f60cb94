"""Headscissor on paper: the character sheet and the rules card."""

from ringside.engine.model.display import Section, Track
from ringside.engine.model.fields import value_of
from ringside.games.headscissor.rules.dirty_moves import OFFICIAL, DirtyMove
from ringside.games.headscissor.rules.holds import holder_dice, target_dice
from ringside.games.headscissor.rules.moves import Move, description, move_of
from ringside.games.headscissor.rules.options import Options
from ringside.games.headscissor.rules.sheet import FEATURES, HP_PER_STA, MOST_DIRTY, POWERS, SLOTS, STAT_DICE, Sheet
from ringside.games.headscissor.rules.state import CATCHES, Grappler


def sheet(sheet: Sheet | None) -> list[Section]:
    own = sheet or Sheet()

    def filled(*cells: str) -> tuple[str, ...]:
        return cells if sheet else ("",) * len(cells)

    def move(pick: str) -> Move:
        return move_of(pick, own, Options())

    def plain(power: str) -> tuple[str, ...]:
        strike, grapple = move(f"strike {power}"), move(f"grapple {power}")
        return power, *filled(strike.given_name, grapple.given_name, grapple.kind.capitalize())

    def sexual(pick: str) -> tuple[str, ...]:
        made = move(pick)
        way = "Two-way" if made.two_way else "One-way"
        return f"!{pick}", *filled(made.given_name, way, *_tick_dice(made), _tags_and_needs(made, own))

    titles = (*(f"{stat.upper()} · d{sides}" for stat, sides in STAT_DICE.items()), "HP", "TOL")
    hp = own.sta * HP_PER_STA
    stats = (*(str(value_of(own, stat)) for stat in STAT_DICE), str(hp), str(own.tol or ""))
    special = (own.specialname, "–") if own.special == "strike" else ("–", own.specialname)
    dirty = [(f"!{pick}", *_dirty(built)) for pick in own.dirty_picks if (built := move(pick).dirty)]
    tol_range = f": {own.sta} to {own.sta * 8}." if sheet else "."
    sections = [
        Section(
            "Stats",
            dict(zip(titles, filled(*stats), strict=True)),
            note=f"HP is 10 × STA. Before each match, TOL is STA × the best of three d8s{tol_range}",
            tracks=(
                Track("HP", hp if sheet else 0, 5, marks=(hp // 2,) if sheet else ()),
                Track("TOL", (own.tol or own.sta * 8) if sheet else 0, 5),
            ),
            boxes={"Caught": CATCHES},
        ),
        Section(
            "Moves",
            head=("Power", "!strike", "!grapple", "Kind"),
            shares=(14, 35, 35, 16),
            rows=[*map(plain, POWERS), ("!special", *filled(*special, own.special.capitalize()))],
        ),
        Section(
            "Sexual moves",
            head=("Command", "Name", "Way", "Their TOL", "Your TOL", "Tags and needs"),
            shares=(14, 24, 11, 14, 14, 23),
            rows=[*(sexual(f"sexual {slot}") for slot in SLOTS), sexual("sexspecial")],
            note="Every third turn adds 1d6, or 1d8 for a special. Your 1d4 applies only above a third of your TOL. "
            "!calm costs 4, and restores 1d12.",
        ),
        Section(
            "Dirty moves",
            head=("Command", "Name", "Cost", "When it lands"),
            shares=(14, 20, 7, 59),
            rows=dirty + [("", "", "", "")] * (MOST_DIRTY - len(dirty)),
        ),
        Section("Features", ticks={title: feature in own.features for feature, title in FEATURES.items()}),
    ]
    moves = map(move, own.picks)
    if described := [(each.name, words) for each in moves if (words := description(each, own))]:
        sections.append(Section("Descriptions", shares=(24, 76), rows=described))
    return sections


def _tick_dice(move: Move) -> tuple[str, str]:
    """What the target and the holder lose on the first tick, at full TOL."""
    fresh = Grappler(seat=0, name="", colour="", sheet=Sheet(), tol=1, max_tol=1)
    theirs, own = (" + ".join(map(str, dice.values())) for dice in (target_dice(move, 1), holder_dice(move, fresh)))
    return theirs, own or "–"


def _tags_and_needs(move: Move, sheet: Sheet) -> str:
    parts = [", ".join(value_of(sheet, f"{move.key}tags"))]
    for side in ("user", "target"):
        if needs := value_of(sheet, move.key + side):
            parts.append(f"{side}: {', '.join(needs)}")
    return "; ".join(filter(None, parts))


def _dirty(move: DirtyMove) -> tuple[str, str, str]:
    return move.name, str(move.cost), move.description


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
                ("Losing", "At 0 TOL, or by submitting. There is no pinfall."),
                ("Consent", "Anyone may object to a move, or use the X-card, at no cost. The O-card says go on."),
            ],
        ),
        Section(
            "Sexual holds",
            head=("TOL lost each turn", "One-way", "Two-way", "One-way special", "Two-way special"),
            shares=(34, 12, 12, 21, 21),
            rows=[
                ("Target", "1d8", "2d8", "2d12", "2d12 + 1d8"),
                ("Target, on every third turn", "+1d6", "+1d6", "+1d8", "+1d8"),
                ("Holder, above a third of TOL", "1d4", "1d4", "–", "–"),
                ("Holder, always", "–", "2d8", "–", "1d12"),
            ],
            note="To keep the hold both roll 1d12, and the holder must be higher. Two 1s on a two-way move's 2d8 "
            "double the holder's loss. A special ends after six turns.",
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
            rows=[_dirty(move) for move in OFFICIAL.values()],
            note="Even or odd is 1d4 or a coin. An SPD penalty lasts for the next turn. When countered, the opponent's "
            "pick lands and the user's card adds nothing to DEF. In a double gouge, two evens or two odds both "
            "succeed. The referee is optional: with one, a dirty move is caught on a 1 on 1d4, and the third time "
            "disqualifies. House lines are Ringside's stand-in for Headlock.",
        ),
    ]
