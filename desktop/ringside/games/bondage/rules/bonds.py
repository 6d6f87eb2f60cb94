"""The optional record of what each restraint is."""

from ringside.engine.consent.limits import Limits
from ringside.engine.model.command import Command
from ringside.engine.model.discretion import ours
from ringside.engine.model.fields import Choice
from ringside.engine.model.state import seated
from ringside.engine.model.tagged import Tagged
from ringside.engine.model.text import fold
from ringside.games.bondage.rules.events import DuelEvent
from ringside.games.bondage.rules.state import BOND_TAGS, BONDS, HELPLESS_ONLY, Battle, Duel

ANYWAY = ("anyway", "yes")  # the GM's word that a note is not what it sounds like
_ONLY_WHEN_HELPLESS = {"arm binding": Limits(("arm binding",)), "a hood": Limits(("hood",))}


def refusal(duel: Duel, command: Command) -> str | None:
    fighter = duel.fighters[seated(command.target)]
    kind = fold(command.words[0]) if command.words else ""
    if kind not in HELPLESS_ONLY:
        if fighter.unrecorded <= 0:
            return ours("{name} has no restraint left to record.").format(name=fighter.name)
        return early_note(duel, command)
    if fighter.hp:
        return ours("Arms and hoods are allowed only at 0 HP.")
    return "That is already recorded." if kind in fighter.bonds else None


def early_note(duel: Duel, command: Command) -> str | None:
    """The question to put when a note seems to put on what is allowed only at 0 HP."""
    note = Tagged(" ".join(command.words[1:]))
    if not note.name or not duel.fighters[seated(command.target)].hp or ANYWAY in _pairs(command):
        return None
    for what, words in _ONLY_WHEN_HELPLESS.items():
        if words.stops(note) and not words.doubts(note):
            return ours(
                f"Is that {what}? Arms and hoods are allowed only at 0 HP. If it is something else, record it with "
                "anyway=yes."
            )
    return None


def _pairs(command: Command) -> list[tuple[str, str]]:
    return [(key, fold(text)) for key, text in command.pairs]


def tagged(duel: Duel, command: Command) -> Tagged | None:
    kind, *note = command.words or ("",)
    if fold(kind) not in BONDS:
        return None
    title = BONDS[fold(kind)]
    return Tagged(" ".join(note) or title, BOND_TAGS.get(fold(kind), ()), title)


def record(battle: Battle, command: Command) -> None:
    fighter = battle.state.fighters[seated(command.target)]
    kind = Choice(title="The restraint", choices=BONDS).read(command.words[0] if command.words else "")
    fighter.bonds += (kind,)
    battle.tell(DuelEvent.RESTRAINT, fighter, bond=kind, note=" ".join(command.words[1:]))
