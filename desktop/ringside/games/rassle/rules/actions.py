"""What each move does."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from ringside.engine.model.command import Command, Verb, VerbKind
from ringside.engine.model.rolls import DiceRequest, Request
from ringside.engine.model.state import seat_of, seated
from ringside.engine.model.tagged import Tagged
from ringside.games.rassle.rules import refusals, signatures, turns
from ringside.games.rassle.rules.events import RingEvent
from ringside.games.rassle.rules.gauges import eliminate, hit, shift
from ringside.games.rassle.rules.moves import (
    ATTACKS,
    COMBINATIONS,
    CRITICAL,
    HEALS,
    KNOCKDOWN,
    SURE,
    TWO_D6,
    house_dice,
)
from ringside.games.rassle.rules.state import Bout, Options, Ring, Wrestler

Effect = Callable[[Bout, Command, Wrestler, Wrestler], None]


def _attack(bout: Bout, command: Command, actor: Wrestler, target: Wrestler) -> None:
    attack = ATTACKS[command.verb]
    if target is actor:
        _overexert(bout, actor, attack.gauge)
    elif attack.chance == SURE or bout.chance(actor, attack.chance):
        amount = bout.roll(actor, "damage", attack.pool)
        critical = hit(bout, target, attack.gauge, amount)
        if holds := attack.holds and target.standing:
            target.stand()
            target.held_by = actor.seat
        if attack.strike and amount >= KNOCKDOWN and not target.down and bout.state.options.tko:
            bout.state.staggered = target.seat
        bout.tell(RingEvent.ATTACK, actor, target, move=command.verb, critical=critical, holds=holds)
    else:
        bout.tell(RingEvent.MISS, actor, target, move=command.verb)


def _overexert(bout: Bout, actor: Wrestler, gauge: str) -> None:
    actor.actions += 2  # the action charged for the command, and the one gained
    actor.overexerted = True
    shift(bout, actor, gauge, bout.roll(actor, "damage", TWO_D6))
    bout.tell(RingEvent.OVEREXERT, actor)


@lru_cache(maxsize=64)
def _house_rolls(options: Options, verb: str, seat: int) -> list[Request]:
    return [DiceRequest(seat, label, pool) for label, pool in house_dice(options, verb).items()]


def _combination(bout: Bout, command: Command, actor: Wrestler, target: Wrestler) -> None:
    *dealt, own = bout.ask(*_house_rolls(bout.state.options, command.verb, actor.seat))
    criticals = [
        hit(bout, target, gauge, roll.value) for gauge, roll in zip(COMBINATIONS[command.verb], dealt, strict=True)
    ]
    shift(bout, actor, "pleasure", own.value)
    bout.tell(RingEvent.ATTACK, actor, target, move=command.verb, critical=any(criticals), holds=False)


def _heal(bout: Bout, command: Command, actor: Wrestler, target: Wrestler) -> None:
    amount = bout.roll(actor, "heal", TWO_D6)
    shift(bout, target, HEALS[command.verb], -amount)
    if critical := amount >= CRITICAL and target is actor:
        actor.actions += 1
    bout.tell(RingEvent.HEAL, actor, target, move=command.verb, critical=critical)


def _escape(bout: Bout, command: Command, actor: Wrestler, target: Wrestler) -> None:
    if freed := bout.chance(actor, actor.escape_chance):
        actor.break_free()
    bout.tell(RingEvent.ESCAPE, actor, landed=freed)


def _reverse(bout: Bout, command: Command, actor: Wrestler, target: Wrestler) -> None:
    holder, pins = bout.state.fighters[seated(actor.held_by)], actor.pinned
    if not bout.chance(actor, actor.reverse_chance):
        bout.tell(RingEvent.REVERSE, actor, holder, landed=False)
        return
    gauge = command.words[0] if command.words else "hp"
    critical = hit(bout, holder, gauge, bout.roll(actor, "damage", TWO_D6))
    actor.break_free()
    holder.held_by, holder.pinned = actor.seat, pins
    bout.tell(RingEvent.REVERSE, actor, holder, landed=True, gauge=gauge, critical=critical, pins=pins)


def _stand(bout: Bout, command: Command, actor: Wrestler, target: Wrestler) -> None:
    if up := bout.chance(actor, actor.escape_chance):
        actor.stand()
    bout.tell(RingEvent.STAND, actor, landed=up)


def _pin(bout: Bout, command: Command, actor: Wrestler, target: Wrestler) -> None:
    target.pinned = True
    bout.tell(RingEvent.PIN, actor, target)


def _release(bout: Bout, command: Command, actor: Wrestler, target: Wrestler) -> None:
    target.break_free()
    bout.tell(RingEvent.RELEASE, actor, target)


def _strip(bout: Bout, command: Command, actor: Wrestler, target: Wrestler) -> None:
    target.exposed = True
    bout.tell(RingEvent.STRIP, actor, target)


def _knockdown(bout: Bout, command: Command, actor: Wrestler, target: Wrestler) -> None:
    bout.state.part(target)
    target.down = True
    bout.tell(RingEvent.KNOCKDOWN, actor, target)


def _submit(bout: Bout, command: Command, actor: Wrestler, target: Wrestler) -> None:
    actor.submitted = True
    bout.state.last_fall = "submission"
    bout.tell(RingEvent.SUBMIT, actor)
    if bout.state.options.submission == "ends":
        eliminate(bout, actor, "submission")


def _end(bout: Bout, command: Command, actor: Wrestler, target: Wrestler) -> None:
    turns.end_turn(bout, actor)


def _held_seat(ring: Ring, actor: int) -> int | None:
    return seat_of(ring.held(ring.fighters[actor]))


def _tagged(ring: Ring, command: Command) -> Tagged | None:
    return signatures.tagged(ring, command, VERBS[command.verb].plain_title)


def _note_name(bout: Bout, number: int) -> None:
    """A move's own event is the first of its command."""
    bout.events[:1] = [replace(event, facts=event.facts | {signatures.KEY: number}) for event in bout.events[:1]]


def _move(title: str, help: str, effect: Effect, check: refusals.Check, free: bool = False, **more: Any) -> Verb:
    def run(bout: Bout, command: Command) -> None:
        ring = bout.state
        actor = ring.fighters[seated(command.actor)]
        ring.staggered = None
        if not free:
            actor.actions -= 1
        target = actor if command.target is None else ring.fighters[command.target]
        effect(bout, command, actor, target)
        if command.pairs:
            _note_name(bout, signatures.number_in(actor.sheet, command))
        if not free:
            bout.drop_given()
        if not ring.over and (effect in (_reverse, _submit) or actor.hp <= 0 or target.hp <= 0):  # else nobody fell
            turns.settle(bout)

    more |= {"own_keys": (signatures.KEY,), "alternatives": signatures.alternatives}
    usage = more.pop("usage", "[@Name]" if "target" in more else "")
    return Verb(
        title, help, run, refusals.on_turn(check, not free), usage, _tagged, more.pop("kind", VerbKind.MOVE), **more
    )


def _at_opponent(title: str, help: str, check: refusals.Check = refusals.attack) -> Verb:
    return _move(title, help, _attack, check, target="opponent")


def _at_held(title: str, help: str, effect: Effect, check: refusals.Check, free: bool = False) -> Verb:
    return _move(title, help, effect, check, free, target="opponent", aim=_held_seat)


_STRIKE = "A strike. With technical knockouts on, 10 or more can knock down."
_HOLD = "Starts a hold, which is secured once the held fighter ends a turn in it."
_SECURED = "Cannot miss, in a secured hold. At one's own name, it overexerts for one more action."
_EXPOSED = "In a secured hold on an exposed target: hits both gauges, and the user's Pleasure. House dice."
_HEAL = "A 12 on oneself gives one more action."

VERBS: dict[str, Verb] = {
    **{name: _at_opponent(name.capitalize(), _STRIKE) for name in ("punch", "kick", "knee", "attack")},
    "throw": _at_opponent("Throw", "A throw. It cannot knock down."),
    "quick": _at_opponent("Quick", "A light, accurate strike."),
    "grab": _at_opponent("Grab", _HOLD, refusals.take_hold),
    "caress": _at_opponent("Caress", "Raises Pleasure. At the maximum, a climax is due.", refusals.pleasure_attack),
    "tease": _at_opponent("Tease", "A light, accurate Pleasure attack.", refusals.pleasure_attack),
    "trap": _at_opponent("Trap", _HOLD, refusals.take_hold),
    "damage": _at_held("Damage", _SECURED, _attack, refusals.in_secured_hold),
    "arouse": _at_held("Arouse", _SECURED, _attack, refusals.in_secured_hold),
    "rough": _at_held("Rough", _EXPOSED, _combination, refusals.combination),
    "sex": _at_held("Sex", _EXPOSED, _combination, refusals.combination),
    "pin": _at_held("Pin", "Each turn that the held fighter ends pinned counts 3.", _pin, refusals.pin),
    "release": _at_held("Release", "Let go of the hold.", _release, refusals.release, free=True),
    "recover": _move(
        "Recover", f"Restores HP, even of a disabled fighter. {_HEAL}", _heal, refusals.heal, target="actor"
    ),
    "calm": _move("Calm", f"Lowers Pleasure; a due climax stays due. {_HEAL}", _heal, refusals.heal, target="actor"),
    "hpescape": _move(
        "Escape", "Break the hold. The chance is HP as a percentage, within 10 to 90.", _escape, refusals.held
    ),
    "hpreverse": _move(
        "Reverse",
        "Swap places in the hold, and deal 2d6. The chance is 50, less 1 per 2% of HP lost.",
        _reverse,
        refusals.held,
        words=("hp", "pleasure"),
        usage="[hp|pleasure]",
    ),
    "hpstand": _move("Stand", "Get up and clear the count, at the chance of an escape.", _stand, refusals.stand),
    "strip": _move(
        "Strip",
        "Mark an opponent exposed, when the story allows.",
        _strip,
        refusals.strip,
        free=True,
        target="opponent",
    ),
    "knockdown": _move(
        "Knockdown",
        "Start a count of 10: straight after a strike of 10 or more, or from a secured hold.",
        _knockdown,
        refusals.knockdown,
        free=True,
        target="opponent",
        aim=lambda ring, actor: ring.staggered,
    ),
    "submit": _move("Submit", "Accept defeat while held.", _submit, refusals.submit, free=True),
    "end": _move(
        "End turn", "Pass play to the next fighter.", _end, refusals.nothing, free=True, kind=VerbKind.PASSING
    ),
}
