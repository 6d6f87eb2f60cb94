"""The optional record of what each restraint is."""

from ringside.engine.model.command import Command
from ringside.engine.model.discretion import ours
from ringside.engine.model.fields import Choice
from ringside.engine.model.state import seated
from ringside.engine.model.tagged import Tagged
from ringside.engine.model.text import fold
from ringside.games.bondage.rules.events import DuelEvent
from ringside.games.bondage.rules.state import BOND_TAGS, BONDS, HELPLESS_ONLY, Battle, Duel


def refusal(duel: Duel, command: Command) -> str | None:
    fighter = duel.fighters[seated(command.target)]
    kind = fold(command.words[0]) if command.words else ""
    if kind not in HELPLESS_ONLY:
        return (
            None
            if fighter.unrecorded > 0
            else ours("{name} has no restraint left to record.").format(name=fighter.name)
        )
    if fighter.hp:
        return ours("Arms and hoods are allowed only at 0 HP.")
    return "That is already recorded." if kind in fighter.bonds else None


def tagged(duel: Duel, command: Command) -> Tagged | None:
    kind, *note = command.words or ("",)
    return Tagged(BONDS[fold(kind)], (*BOND_TAGS.get(fold(kind), ()), " ".join(note))) if fold(kind) in BONDS else None


def record(battle: Battle, command: Command) -> None:
    fighter = battle.state.fighters[seated(command.target)]
    kind = Choice(title="The restraint", choices=BONDS).read(command.words[0] if command.words else "")
    fighter.bonds += (kind,)
    battle.tell(DuelEvent.RESTRAINT, fighter, bond=kind, note=" ".join(command.words[1:]))
