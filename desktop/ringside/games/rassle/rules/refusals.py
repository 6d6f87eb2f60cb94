"""Why a move may not be made now. Each reason is short enough for its tile on the action panel."""

from collections.abc import Callable

from ringside.engine.model.command import Command
from ringside.engine.model.discretion import ours
from ringside.engine.model.state import seated
from ringside.games.rassle.rules.moves import barred
from ringside.games.rassle.rules.state import Ring, Wrestler

# The ring, the actor and the target; a move with no target is its actor's own.
Check = Callable[[Ring, Wrestler, Wrestler], str | None]


def on_turn(check: Check, costs_action: bool = True) -> Callable[[Ring, Command], str | None]:
    def refusal(ring: Ring, command: Command) -> str | None:
        actor = ring.fighters[seated(command.actor)]
        target = actor if command.target is None else ring.fighters[command.target]
        if actor.seat != ring.turn:
            return f"It is {ring.fighters[seated(ring.turn)].name}'s turn."
        if not ring.options.pleasure and (command.verb in barred(ring.options) or command.words == ("pleasure",)):
            return "This match is wrestling only."
        if actor is target and command.verb in ("damage", "arouse"):
            return "Already overexerted this turn." if actor.overexerted else None
        return check(ring, actor, target) or ("No actions left." if costs_action and not actor.actions else None)

    return refusal


def nothing(ring: Ring, actor: Wrestler, target: Wrestler) -> str | None:
    return None


def heal(ring: Ring, actor: Wrestler, target: Wrestler) -> str | None:
    return f"{target.name} is eliminated." if target.out else None


def strip(ring: Ring, actor: Wrestler, target: Wrestler) -> str | None:
    return f"{target.name} is not an opponent." if target.side == actor.side else heal(ring, actor, target)


def attack(ring: Ring, actor: Wrestler, target: Wrestler) -> str | None:
    return strip(ring, actor, target) or (None if target.standing else f"{target.name} is disabled.")


def pleasure_attack(ring: Ring, actor: Wrestler, target: Wrestler) -> str | None:
    if not ring.options.holdpleasure and (held := ring.held(actor)) and not held.secured:
        return "Standard actions only in a new hold."
    return attack(ring, actor, target)


def take_hold(ring: Ring, actor: Wrestler, target: Wrestler) -> str | None:
    if ring.in_hold(actor):
        return "Already in a hold."
    if actor.down:
        return "Must stand up first."
    return attack(ring, actor, target) or (f"{target.name} is in a hold." if ring.in_hold(target) else None)


def release(ring: Ring, actor: Wrestler, target: Wrestler) -> str | None:
    if not (held := ring.held(actor)):
        return "Needs a hold."
    return None if held is target else f"{target.name} is not the one held."


def in_secured_hold(ring: Ring, actor: Wrestler, target: Wrestler) -> str | None:
    return release(ring, actor, target) or (None if target.secured else "Hold not secured yet.")


def combination(ring: Ring, actor: Wrestler, target: Wrestler) -> str | None:
    return in_secured_hold(ring, actor, target) or (None if target.exposed else ours("Target not exposed."))


def pin(ring: Ring, actor: Wrestler, target: Wrestler) -> str | None:
    if ring.options.pin == "off":
        return "This match has no pinfalls."
    return in_secured_hold(ring, actor, target) or ("Already pinning." if target.pinned else None)


def knockdown(ring: Ring, actor: Wrestler, target: Wrestler) -> str | None:
    if not ring.options.tko:
        return "This match has no knockdowns."
    if ring.staggered == target.seat or not in_secured_hold(ring, actor, target):
        return attack(ring, actor, target)
    return f"{target.name} is already down." if target.down else "Needs a strike of 10+ or a secured hold."


def held(ring: Ring, actor: Wrestler, target: Wrestler) -> str | None:
    return "Not held." if actor.held_by is None else None


def stand(ring: Ring, actor: Wrestler, target: Wrestler) -> str | None:
    return None if actor.down else "Not down."


def submit(ring: Ring, actor: Wrestler, target: Wrestler) -> str | None:
    if actor.submitted:
        return "Already submitted."
    return held(ring, actor, target) or ("The result is already fixed." if ring.method else None)
