"""Rassle N Roll on paper: the character sheet and the rules card."""

from ringside.engine.model.display import Section, Track
from ringside.engine.model.text import figure
from ringside.games.rassle.rules.actions import VERBS
from ringside.games.rassle.rules.moves import ATTACKS, COMBINATIONS, GAUGE_TITLES, HEALS, SURE, TWO_D6, house_dice
from ringside.games.rassle.rules.sheet import Sheet
from ringside.games.rassle.rules.state import Options

_OTHERS = {
    "hpescape": ("HP as %", "Breaks the hold; the chance stays within 10 to 90"),
    "hpreverse": ("Up to 50%", f"Swaps the hold, and deals {TWO_D6} HP or Pleasure"),
    "hpstand": ("HP as %", "Gets up, and clears the count"),
    "pin": ("Sure", "Starts the count, in a secured hold"),
    "strip": ("Free", "The opponent is exposed for the match"),
    "knockdown": ("Free", "After a strike of 10 or more, or from a secured hold"),
    "release": ("Free", "Lets go of the hold"),
    "submit": ("Free", "Accepts defeat, while held"),
}


def _actions() -> dict[str, tuple[str, str]]:
    """Each action's chance and effect."""
    actions = {}
    for verb, attack in ATTACKS.items():
        sure = attack.chance == SURE
        effect = f"{attack.pool} {GAUGE_TITLES[attack.gauge]}"
        if attack.holds:
            effect += ", and takes hold"
        actions[verb] = ("Sure", f"{effect}, in a secured hold") if sure else (f"{attack.chance}%", effect)
    for verb, (first, other) in COMBINATIONS.items():
        damage, second, own = house_dice(Options(), verb).values()
        dice = f"{damage} {GAUGE_TITLES[first]}, {second} {GAUGE_TITLES[other]}, user {own} Pleasure"
        actions[verb] = "Sure", f"House: {dice}"
    for verb, gauge in HEALS.items():
        actions[verb] = "Sure", f"{'Restores' if gauge == 'hp' else 'Lowers'} {TWO_D6} {GAUGE_TITLES[gauge]}"
    return actions | _OTHERS


def sheet(sheet: Sheet | None) -> list[Section]:
    titles = ("Combat ranks", "On HP", "On Pleasure", "HP", "Pleasure")
    numbers = sheet and (sheet.ranks, sheet.hpranks, sheet.pleasureranks, sheet.max_hp, sheet.max_pleasure)
    own = sheet or Sheet()
    sections = [
        Section(
            "Ranks and gauges",
            dict(zip(titles, map(figure, numbers), strict=True)) if numbers else dict.fromkeys(titles, ""),
            note="HP starts at 100, and Pleasure holds 50. Each rank, spent anew for a match, adds 10 HP or 5 "
            "Pleasure.",
            tracks=(
                Track("HP", sheet.max_hp if sheet else 0, 5),
                Track("Pleasure", sheet.max_pleasure if sheet else 0, 5, rises=True),
            ),
            boxes={"Climax": Options().climaxes, "Exposed": 1},
        ),
        Section(
            "Actions",
            head=("Command", "Signature names", "Chance", "Effect"),
            shares=(15, 27, 12, 50),
            rows=[(_command(verb), ", ".join(own.signatures(verb)), *does) for verb, does in _actions().items()],
        ),
    ]
    if described := [
        (own.signature(verb) or VERBS[verb].title, text) for verb in _actions() if (text := own.description(verb))
    ]:
        sections.append(Section("Descriptions", shares=(24, 76), rows=described))
    return sections


def _command(verb: str) -> str:
    return f"!{verb}"


def rules_card() -> list[Section]:
    alike: dict[tuple[str, str], list[str]] = {}
    for verb, does in _actions().items():
        alike.setdefault(does, []).append(VERBS[verb].title)
    return [
        Section(
            "A turn",
            note="Initiative is 2d6, once; ties roll again. A turn has 2 actions, less one for each Climax so far and "
            "each critical taken since the last turn. A chance is met by a d100 at or under it. Once a turn, take 2d6 "
            "HP or Pleasure yourself for one more action.",
        ),
        Section(
            "Actions",
            head=("Action", "Chance", "Effect"),
            shares=(32, 14, 54),
            rows=[(", ".join(titles), *does) for does, titles in alike.items()],
            note="Rough and Sex need a secured hold on an exposed target. A reversal's chance is 50, less 1 for each "
            "full 2% of HP lost, and at least 10. Ruling: a move marked Free takes no action.",
        ),
        Section(
            "What follows",
            shares=(16, 84),
            rows=[
                ("Critical", "A 12 costs its target an action next turn. A 12 on healing yourself gives you one now."),
                ("Secured", "A hold is secured once the held fighter ends a turn in it."),
                ("Disabled", "At 0 HP or below you have no actions, until another fighter heals you."),
                (
                    "Climax",
                    "At full Pleasure, the next turn has no actions: Pleasure returns to 0 and Climax rises by 1.",
                ),
                (
                    "Counts",
                    "Only if agreed beforehand. Each turn ended pinned or down counts 3. Pins end at 3 or 10, and "
                    "knockdowns at 10. A reversal turns the pin. With a referee, a hit on the downed disturbs the "
                    "count (Ruling: back to 0).",
                ),
                ("Submitting", "Always a choice. Unless agreed otherwise, play goes on afterwards."),
                (
                    "Winning",
                    "Be the last team with a fighter above 0 HP, under 3 Climax, not counted out or submitted.",
                ),
            ],
        ),
    ]
