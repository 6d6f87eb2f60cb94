"""The moves that a learnt wrestler chooses among. Moves that the rules treat alike share a place."""

from collections.abc import Hashable

from ringside.engine.game.analysis import Plan, RuledOut
from ringside.engine.model.command import Command
from ringside.games.rassle.rules.actions import VERBS
from ringside.games.rassle.rules.moves import COMBINATIONS
from ringside.games.rassle.rules.state import Ring, Wrestler

STRIKES = ("punch", "kick", "knee", "attack", "throw")
AT_ANY_RIVAL = (STRIKES, ("grab",), ("caress",), ("trap",))
AT_MAIN_RIVAL = (*AT_ANY_RIVAL, *zip(("quick", "tease", "damage", "arouse", "rough", "sex", "pin", "knockdown")))


class Plans:
    """The rules' refusals are asked once for each kind of position: asking at every move is five times as slow."""

    def __init__(self, ruled_out: RuledOut) -> None:
        self._ruled_out = ruled_out
        self._known: dict[Hashable, tuple[Plan, ...]] = {}

    def own(self, ring: Ring, actor: Wrestler) -> tuple[Plan, ...]:
        """Healing oneself, getting out or up, and overexerting, which loses nothing by coming last in a turn."""
        seat, spent = actor.seat, not actor.actions
        key = seat, spent, actor.overexerted, actor.held_by, actor.down, actor.hp < actor.max_hp, actor.pleasure > 0
        if (known := self._known.get(key)) is None:
            known = self._known[key] = (
                *self._heals(ring, actor, actor),
                self._first(ring, Command("hpescape", seat)),
                self._first(ring, Command("hpreverse", seat, words=("hp",))),
                self._first(ring, Command("hpreverse", seat, words=("pleasure",))),
                self._first(ring, Command("hpstand", seat)),
                self._first(ring, Command("damage", seat, seat)) if spent else (),
                self._first(ring, Command("arouse", seat, seat)) if spent else (),
            )
        return known

    def against(self, ring: Ring, actor: Wrestler, rival: Wrestler, in_a_hold: bool) -> tuple[Plan, ...]:
        """One for each of `AT_MAIN_RIVAL`. `in_a_hold` is whether either of them is."""
        seat = actor.seat
        grip = (rival.secured, rival.pinned, rival.exposed) if rival.held_by == seat else None
        held = None if ring.options.holdpleasure else ring.held(actor)
        key = (
            seat, rival.seat, not actor.actions, actor.down, in_a_hold, grip, ring.staggered == rival.seat,
            held and held.secured,
        )  # fmt: skip
        if (known := self._known.get(key)) is None:
            known = self._known[key] = tuple(self._attack(ring, actor, rival, verbs) for verbs in AT_MAIN_RIVAL)
        return known

    def aiding(self, ring: Ring, actor: Wrestler, mate: Wrestler) -> tuple[Plan, ...]:
        key = actor.seat, mate.seat, not actor.actions, mate.hp < mate.max_hp, mate.pleasure > 0
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self._heals(ring, actor, mate)
        return known

    def _heals(self, ring: Ring, actor: Wrestler, target: Wrestler) -> tuple[Plan, Plan]:
        return (
            self._first(ring, Command("recover", actor.seat, target.seat)) if target.hp < target.max_hp else (),
            self._first(ring, Command("calm", actor.seat, target.seat)) if target.pleasure else (),
        )

    def _attack(self, ring: Ring, actor: Wrestler, rival: Wrestler, verbs: tuple[str, ...]) -> Plan:
        commands = [Command(verb, actor.seat, rival.seat) for verb in verbs]
        if verbs[0] not in COMBINATIONS or rival.exposed or rival.held_by != actor.seat:
            return self._first(ring, *commands)
        # Stripping is free, so it is done only for the move that needs it.
        stripped = ring.draft()
        stripped.fighters[rival.seat].exposed = True
        strip = self._first(ring, Command("strip", actor.seat, rival.seat))
        attack = self._first(stripped, *commands)
        return strip + attack if strip and attack else ()

    def _first(self, ring: Ring, *commands: Command) -> Plan:
        for command in commands:
            if not VERBS[command.verb].refusal(ring, command) and not self._ruled_out(command):
                return (command,)
        return ()
