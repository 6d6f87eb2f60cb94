"""Rassle N Roll as it is played on ChatFighters, whose bot rolls the dice and knows no rule."""

from ringside.chat.refereeing.customs import Customs, Remedy
from ringside.chat.refereeing.rulings import Foul
from ringside.engine.game.record import Record
from ringside.engine.model.command import Command
from ringside.engine.model.discretion import ours
from ringside.engine.model.state import seated
from ringside.engine.model.syntax import Line
from ringside.engine.model.text import counted
from ringside.games.rassle.rules.events import RingEvent
from ringside.games.rassle.rules.moves import ATTACKS, COMBINATIONS, HEALS
from ringside.games.rassle.rules.state import Ring, Wrestler

_ANSWERED = {*ATTACKS, *COMBINATIONS, *HEALS, "hpescape", "hpreverse", "hpstand"}
_IN_A_SECURED_HOLD = ("damage", "arouse", "pin", *COMBINATIONS)
LOOK_BACK = 12  # steps, for the start of a turn


class RassleCustoms(Customs):
    other_names = {
        **Customs.other_names,
        "hold": "grab",
        "grap": "grab",  # as the rulebook once spells it
        "escape": "hpescape",
        "reverse": "hpreverse",
        "stand": "hpstand",
        "heal": "recover",
        "pain": "damage",
    }
    opening_roll = "initiative"

    def who_is_next(self, match: Record) -> str:
        ring = match.state
        assert isinstance(ring, Ring)
        current = ring.fighters[seated(ring.turn)]
        if current.actions:
            return f"It is {current.name}'s turn, with {counted(current.actions, 'action')} left."
        following = next(fighter for fighter in ring.after(current.seat) if fighter.standing)
        return f"{following.name} is next, with {counted(following.next_actions, 'action')}."

    def is_answered(self, verb: str) -> bool:
        return verb in _ANSWERED

    def turns_ended(self, ring: Ring, move: Command) -> list[Command]:
        if ring.turn is None or ring.fighters[ring.turn].actions:
            return []
        if move.actor == ring.turn and not _costs_an_action(move):
            return []
        ends = [Command("end", ring.turn)]
        for fighter in ring.after(ring.turn):
            if fighter.seat == move.actor:
                is_own_turn_again = fighter.seat == ring.turn
                return [] if is_own_turn_again and not fighter.next_actions else ends
            if fighter.standing and fighter.next_actions:
                break
            if fighter.standing:
                ends.append(Command("end", fighter.seat))
        return []

    def remedy(self, match: Record, move: Command) -> Remedy | None:
        ring = match.state
        assert isinstance(ring, Ring)
        actor = ring.fighters[seated(move.actor)]
        if not ring.running or not actor.standing:
            return None
        fouls = [each for each in (self._turn(match, ring, actor, move), _hold(ring, actor, move)) if each]
        if not fouls:
            return None
        return fouls[0]._replace(corrections=[command for each in fouls for command in each.corrections])

    def _turn(self, match: Record, ring: Ring, actor: Wrestler, move: Command) -> Remedy | None:
        ends = self.turns_ended(ring, move)
        on_turn = actor.seat == ring.turn and not ends
        actions = actor.actions if on_turn else actor.next_actions
        extra = [_set(actor, "actions", "1")] if _costs_an_action(move) and not actions else []
        if not on_turn and not ends:
            reason = f"It is {ring.fighters[seated(ring.turn)].name}'s turn, not {actor.name}'s."
            return Remedy(Foul.OUT_OF_TURN, reason, [*_turn_given_to(ring, actor), *extra])
        if not extra:
            return None
        counted = _has_just_climaxed(match, actor) if on_turn else actor.climax_counted
        if counted or (actor.climax_due and not on_turn):
            reason = ours("{name}'s climax takes this turn, which has no actions.").format(name=actor.name)
            by_hand = _by_hand(actor, actor.climaxes if counted else actor.climaxes + 1)
            return Remedy(Foul.FORGOTTEN_CLIMAX, reason, [*ends, *extra], by_hand)
        return Remedy(Foul.ONE_TOO_MANY, f"{actor.name} has no action left this turn.", [*ends, *extra])

    def completed_by(self, line: Line, following: Line) -> Line | None:
        """The rulebook has a fighter who reverses a hold deal the damage by a second command."""
        if line.verb != "hpreverse" or following.verb not in ("damage", "arouse"):
            return None
        return line._replace(words=(ATTACKS[following.verb].gauge,), pairs=(*line.pairs, *following.pairs))

    def as_answered(self, line: Line, reply: str) -> Line:
        if line.verb == "hpreverse" and not line.words and "pleasure" in reply.lower():
            return line._replace(words=("pleasure",))
        return line

    def expects(self, ring: Ring, seat: int, gauge: str, value: int) -> bool | None:
        fighter = ring.fighters[seat]
        if fighter.climax_due and gauge == "pleasure" and value == 0:
            return False  # by itself it would cancel the climax
        if fighter.climax_due and gauge == "climax" and value == fighter.climaxes + 1:
            return True
        return None

    def reminder(self, match: Record, steps: range) -> tuple[int, str, Remedy] | None:
        for event in (event for index in steps for event in match.history.steps[index].events):
            if event.kind == RingEvent.CLIMAX:
                fighter = match.state.fighters[seated(event.who)]
                assert isinstance(fighter, Wrestler)
                reason = ours("{name} has had a climax, which the chat has not counted.").format(name=fighter.name)
                return (
                    fighter.seat,
                    "climax",
                    Remedy(Foul.FORGOTTEN_CLIMAX, reason, [], _by_hand(fighter, fighter.climaxes)),
                )
        return None


def _costs_an_action(move: Command) -> bool:
    overexerts = move.verb in ("damage", "arouse") and move.target == move.actor
    return (move.verb in _ANSWERED or move.verb == "pin") and not overexerts


def _set(fighter: Wrestler, *words: str) -> Command:
    return Command("set", target=fighter.seat, words=words)


def _turn_given_to(ring: Ring, actor: Wrestler) -> list[Command]:
    """The next fighter gets the turn as usual, so that holds are secured and counts run."""
    following = next(fighter for fighter in ring.after(seated(ring.turn)) if fighter.standing)
    return [Command("end", ring.turn)] if following is actor else [_set(actor, "turn")]


def _hold(ring: Ring, actor: Wrestler, move: Command) -> Remedy | None:
    held = ring.held(actor)
    if move.verb not in _IN_A_SECURED_HOLD or held is None or move.target not in (None, held.seat):
        return None
    secured = held.secured or ring.turn == held.seat  # by the end of this turn
    corrections = [] if secured else [_set(held, "secured")]
    if move.verb in COMBINATIONS and not held.exposed:
        corrections.append(_set(held, "exposed"))
    if not corrections:
        return None
    if secured:
        return Remedy(Foul.NOT_EXPOSED, ours("{name} is not marked exposed.").format(name=held.name), corrections)
    reason = f"The hold is not secured until {held.name} has ended a turn in it."
    return Remedy(Foul.UNSECURED_HOLD, reason, corrections)


def _has_just_climaxed(match: Record, fighter: Wrestler) -> bool:
    history = match.history
    for step in reversed(history.steps[max(0, history.cursor - LOOK_BACK) : history.cursor]):
        for event in reversed(step.events):
            if event.kind in (RingEvent.CLIMAX, RingEvent.TURN):
                return event.kind == RingEvent.CLIMAX and event.who == fighter.seat
    return False


def _by_hand(fighter: Wrestler, climaxes: int) -> tuple[str, ...]:
    return (
        f"!set @{fighter.name} pleasure 0/{fighter.max_pleasure}",
        f"!set @{fighter.name} climax {climaxes}/{fighter.max_climaxes}",
    )
