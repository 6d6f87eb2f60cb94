"""Histories with secrets taken out: covered up for a screen, or left out altogether for a file."""

from collections.abc import Callable, Container, Sequence

from msgspec.structs import replace

from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.game.game import AnyGame
from ringside.engine.game.rules import Secret
from ringside.engine.model.command import VerbKind, Visibility
from ringside.engine.model.events import Common, Event, Step, differences
from ringside.engine.model.history import History, moments
from ringside.engine.model.rolls import Answer
from ringside.engine.model.state import State

COVERED = "covered"  # the verb of a step that a viewer may know of, and no more
MayKnow = Callable[[State, Secret], bool]


def is_reveal(game: AnyGame, events: Sequence[Event]) -> bool:
    return any(event.kind in game.info.reveals for event in events)


def is_unseen(game: AnyGame, step: Step) -> bool:
    """Whether a step shows the room nothing: a note, or a secret that is still one."""
    if step.verb == COVERED:
        return True
    verb = verbs_of(game)[step.verb]
    return verb.visibility is Visibility.GM or (verb.secret and not is_reveal(game, step.events))


class Cover:
    """Hides what one viewer may not know. The others' cards and picks leave a mark that they are there."""

    def __init__(self, game: AnyGame, seat: int | None, may_know: MayKnow) -> None:
        self._game, self._seat, self._may_know = game, seat, may_know

    def state(self, state: State, face_up: bool = False) -> State:
        rules = self._game.rules
        hidden = [] if face_up else [each for each in rules.secrets(state) if not self._may_know(state, each)]
        if not hidden and not state.given:
            return state
        draft = state.draft()
        draft.given = tuple(given for given in state.given if self._is_own(given.seat))  # a roll can betray a pick
        for secret in hidden:
            rules.conceal(draft, secret, True)
        return draft

    def events(self, before: State, events: Sequence[Event]) -> tuple[tuple[Event, ...], State]:
        """The events as seen, and the state that they are seen to lead to."""
        reveals = is_reveal(self._game, events)
        seen, covered = self.state(before), []
        for event, _, after in moments(before, events):
            earlier, seen = seen, self.state(after, face_up=reveals)
            rolls = event.rolls if reveals else self.rolls(event.rolls)
            changes = differences(earlier, seen)
            if event.kind != Common.QUIET or changes or rolls:
                covered.append(replace(event, rolls=rolls, changes=changes))
        return tuple(covered), seen

    def step(self, before: State, step: Step) -> tuple[Step, State]:
        events, after = self.events(before, step.events)
        secret = verbs_of(self._game)[step.verb].secret and not is_reveal(self._game, step.events)
        if secret and not self._is_own(step.actor):
            return Step("", COVERED, step.at, step.actor, step.joined, events, chances=step.chances), after
        return replace(step, events=events), after

    def rolls(self, rolls: Sequence[Answer]) -> tuple[Answer, ...]:
        labels = self._game.info.secret_rolls
        return tuple(roll for roll in rolls if roll.label not in labels or self._is_own(roll.seat))

    def _is_own(self, seat: int | None) -> bool:
        return seat is not None and seat == self._seat


def only_what_was_revealed(game: AnyGame, history: History) -> list[Step]:
    """The steps as if each pick had been made just before its reveal, and one that was never revealed, never."""
    if not game.info.reveals:
        return history.played
    verbs, steps = verbs_of(game), []
    seen = history.states[0]
    picks: dict[int | None, Step] = {}  # each fighter's latest
    dealt: dict[int | None, tuple[Answer, ...]] = {}
    for index, step in enumerate(history.played):
        before, verb = history.states[index], verbs[step.verb]
        reveals = is_reveal(game, step.events)
        if verb.secret and not reveals:
            if rolls := tuple(step.rolls):
                dealt[step.actor] = rolls
            if step.unrevealed:
                picks.pop(step.actor, None)
                picks[step.actor] = step
            continue
        if verb.kind is VerbKind.RETRACTION and not game.rules.picks(seen):
            continue
        if reveals:
            waiting = {pick.actor: pick for pick in game.rules.picks(before) if pick.actor != step.actor}
            for seat in [seat for seat in picks if seat in waiting]:
                known = {each.seat for each in game.rules.secrets(seen)} | {seat}
                earlier, seen = seen, _bare(game, before, known)
                rolls = _if_held(game, before, seat, dealt.pop(seat, ()))
                event = Event(Common.PICK.value, seat, rolls=rolls, changes=differences(earlier, seen))
                line = replace(waiting[seat], verb=picks[seat].verb).spelled(before)  # a name may have changed since
                steps.append(replace(picks[seat], line=line, events=(event,), joined=False))
        events = []
        carried = _if_held(game, before, step.actor, dealt.pop(step.actor, ())) if reveals else ()
        for event, _, after in history.moments(index):
            earlier, seen = seen, _bare(game, after, range(len(after.fighters)) if reveals else ())
            changes = differences(earlier, seen)
            if event.kind != Common.QUIET or changes or event.rolls:
                events.append(replace(event, rolls=(*carried, *event.rolls), changes=changes))
                carried = ()
        steps.append(replace(step, events=tuple(events)))
    return steps


def _if_held(game: AnyGame, state: State, seat: int | None, rolls: tuple[Answer, ...]) -> tuple[Answer, ...]:
    """The rolls that dealt a fighter's card, unless it has been put back since."""
    return rolls if any(each.seat == seat for each in game.rules.dealt(state)) else ()


def _bare(game: AnyGame, state: State, known: Container[int | None]) -> State:
    """A state with no trace of any secret, but for those of these seats."""
    draft = state.draft()
    draft.given = ()
    for secret in game.rules.secrets(state):
        if secret.seat not in known:
            game.rules.conceal(draft, secret, False)
    return draft
