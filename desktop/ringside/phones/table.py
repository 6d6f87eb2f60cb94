"""The table as phones see it and act on it. All of this runs on the controller's thread."""

import time
from collections.abc import Callable, Mapping
from itertools import count

from ringside.control import seats
from ringside.control.controller import SLOW_DOWN, X_CARD, MatchController
from ringside.control.view import View
from ringside.control.viewers import ROOM, seat_viewer
from ringside.engine.model.command import Command
from ringside.engine.model.discretion import ours
from ringside.engine.model.odds import Odds
from ringside.engine.model.tagged import Tagged
from ringside.errors import Malformed
from ringside.games import discreetly
from ringside.phones import hands, scenes
from ringside.phones.guests import guest_for
from ringside.phones.messages import (
    AgreeTap,
    AnonymousTap,
    CardTap,
    Listed,
    MoveTap,
    Outcome,
    Pause,
    Reply,
    RollTap,
    Scene,
    SeatTap,
    Update,
)
from ringside.phones.passes import Passes, Phone

MOST_RECENT = 3  # moves that the pause screen names first
SIGNAL_GAP = 2  # seconds within which the same O-card or call to slow down counts once
DONE, STALE = Reply(Outcome.DONE), Reply(Outcome.STALE)
_IMPOSSIBLE = Reply(Outcome.REFUSED, "That is not possible here. Check what you typed.")
_NOT_NOW = Reply(Outcome.REFUSED, "That cannot be played now. Choose again, or ask the GM.")
_TO_THE_GM = {
    "xcard": "Someone has used the X-card on their phone. No match is open.",
    "slow": "Someone asks to slow down.",
    "ocard": "O-card: someone is enjoying this.",
}


class PhoneTable:
    """One night's: its codes, its tokens and its wording end with it."""

    def __init__(self, controller: MatchController, odds_of: Callable[[View], Mapping[Command, Odds]]) -> None:
        self.controller, self._odds_of = controller, odds_of
        self.passes = Passes()
        self.full_wording = False
        self._tickets: dict[int, tuple[hands.Decision, int]] = {}  # by seat
        self._issued: dict[int, count[int]] = {}  # by seat, so that a gap tells nothing of another's taps
        self._terms: object = None
        self._agreed: set[int] = set()
        self._listed: list[Tagged] = []  # every move that a pause has listed, so that its number keeps its meaning
        self._signalled: dict[str, float] = {}

    def seats_of(self, phone: Phone) -> list[int]:
        return self._seats_by_phone().get(phone, [])

    def agreed(self) -> set[int]:
        """The seats that have agreed to the terms as they now stand."""
        if not self.controller.is_open:
            return set()
        room = self.controller.view_for(ROOM)
        if (terms := (room.id, room.state.options, room.state.fighters)) != self._terms:
            self._terms, self._agreed = terms, set()
        return self._agreed

    def agreement(self) -> tuple[int, int]:
        """Before the bell, how many phones have agreed to the terms, and how many are asked to."""
        if not self.controller.is_open or (state := self.controller.view_for(ROOM).state).round or state.over:
            return 0, 0
        asked, agreed = self._seats_by_phone().values(), self.agreed()
        return sum(agreed.issuperset(each) for each in asked), len(asked)

    def updates(self) -> dict[Phone, Update]:
        """Every phone's screen."""
        phones = list(self.passes.phones.values())
        with discreetly(self._is_discreet()):
            if not self.controller.is_open:
                self._tickets.clear()
                return dict.fromkeys(phones, Update([scenes.idle_scene()]))
            room = self.controller.view_for(ROOM)
            signal = scenes.signal_of(room)
            if room.state.paused:
                self._tickets.clear()
                return dict.fromkeys(phones, Update(pause=self._pause(room), signal=signal))
            seated, agreed, updates = self._seats_by_phone(), self.agreed(), {}
            for phone in phones:
                own = [self._scene(seat, agreed) for seat in seated.get(phone, [])]
                updates[phone] = Update(own or [scenes.scene_of(room, agreed)], signal=signal)
            return updates

    def take_anonymous(self, tap: AnonymousTap) -> Reply:
        """Nothing here knows whose tap it is."""
        if isinstance(tap, CardTap):
            return self._play_card(Command(tap.card))
        paused = self.controller.is_open and self.controller.view_for(ROOM).state.paused
        if not paused or not 0 <= tap.move < len(self._listed):
            return STALE
        seats.rule_out(self.controller, self._listed[tap.move])
        return DONE

    def take(self, phone: Phone, tap: SeatTap) -> Reply:
        if tap.seat not in self.seats_of(phone):
            return STALE
        view = self.controller.view_for(seat_viewer(tap.seat))
        decision = hands.decision_of(view)
        if view.state.paused or tap.ticket != self._ticket(tap.seat, decision):
            return STALE
        try:
            reply = self._do(decision, tap)
        except Malformed:
            return _IMPOSSIBLE
        if reply is DONE:
            self._tickets.pop(tap.seat, None)  # a move that changes nothing must not be made twice either
        return reply

    def _is_discreet(self) -> bool:
        return not self.full_wording or self.controller.store.settings.discreet

    def _do(self, decision: hands.Decision, tap: SeatTap) -> Reply:
        match tap:
            case MoveTap() if 0 <= tap.move < len(decision.moves):
                taken = seats.play(self.controller, tap.seat, decision.moves[tap.move])
            case RollTap() if decision.rolls:
                taken = seats.answer(self.controller, tap.seat, decision.rolls[0], tap.text)
            case AgreeTap() if not decision.state.round and not decision.state.over:
                self.agreed().add(tap.seat)
                taken = True
            case _:
                return STALE
        return DONE if taken else _NOT_NOW

    def _play_card(self, card: Command) -> Reply:
        if card != X_CARD:
            now, last = time.monotonic(), self._signalled.get(card.verb)
            if last is not None and now - last < SIGNAL_GAP:
                return DONE
            self._signalled[card.verb] = now
        if not self.controller.is_open:
            self.controller.listeners.told(_TO_THE_GM[card.verb])
            return Reply(Outcome.DONE, "No match is open. The GM has been told, and not by whom.")
        if card == SLOW_DOWN:  # the GM may be on another page, and another phone's move may follow at once
            self.controller.listeners.told(_TO_THE_GM[card.verb])
        if card == X_CARD and self.controller.view_for(ROOM).state.paused:
            return DONE
        return DONE if self.controller.command(card) else Reply(Outcome.REFUSED, "The card could not be played.")

    def _ticket(self, seat: int, decision: hands.Decision) -> int:
        if seat not in self._tickets or self._tickets[seat][0] != decision:
            self._tickets[seat] = decision, next(self._issued.setdefault(seat, count(1)))
        return self._tickets[seat][1]

    def _seats_by_phone(self) -> dict[Phone, list[int]]:
        if not self.controller.is_open:
            return {}
        phones, roster = self.passes.phones, self.controller.store.roster
        found: dict[Phone, list[int]] = {}
        for fighter in self.controller.view_for(ROOM).state.present:
            guest = guest_for(roster, fighter, phones)
            if guest and guest.key in phones:
                found.setdefault(phones[guest.key], []).append(fighter.seat)
        return found

    def _scene(self, seat: int, agreed: set[int]) -> Scene:
        view = self.controller.view_for(seat_viewer(seat))
        scene = scenes.scene_of(view, agreed)
        decision = hands.decision_of(view)
        odds = self._odds_of(view) if decision.moves else {}
        hand = hands.deal(scene, view, decision, self._ticket(seat, decision), odds)
        if scene.stage == "terms" and seat not in agreed and len(view.state.teams()) > 1:
            hand.due = hand.may_agree = True
        return scene

    def _pause(self, room: View) -> Pause:
        recent, every = seats.moves_to_rule_out(self.controller)
        others: dict[str, Listed] = {}
        for seat, move in every:
            # In discreet wording, two fighters' own moves can go by one usual name.
            title = f"{move.title} ({room.state.fighters[seat].name})" if move.named_by_user else move.title
            others.setdefault(move.name, self._list(move, title))
        latest = []
        for move in recent[:MOST_RECENT]:
            improvised = move.named_by_user and move.name not in others  # its name is the GM's own writing
            latest.append(self._list(move, ours(move.usual_name) if improvised else move.title))
        return Pause(latest, list(others.values()))

    def _list(self, move: Tagged, title: str) -> Listed:
        if move not in self._listed:
            self._listed.append(move)
        return Listed(self._listed.index(move), title)
