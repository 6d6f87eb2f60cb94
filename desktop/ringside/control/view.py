"""The one place that decides who sees what. Every screen, export and forecast reads a view, and never the match."""

from collections.abc import Sequence
from functools import partial
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.structs import replace

from ringside.control.holds import within_holds
from ringside.control.viewers import EXPORT, Role, Viewer
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.limit_filter import LimitFilter
from ringside.engine.consent.limits import Limits
from ringside.engine.consent.secrecy import COVERED, Cover, is_reveal, only_what_was_revealed
from ringside.engine.game.game import AnyGame
from ringside.engine.game.rules import Secret
from ringside.engine.match.match import Billing, Match, Shown, Wait
from ringside.engine.model.command import Visibility
from ringside.engine.model.discretion import is_discreet
from ringside.engine.model.events import Narration, Step
from ringside.engine.model.history import History
from ringside.engine.model.rolls import CardRequest
from ringside.engine.model.state import State
lazy from ringside.engine.consent.redaction import faceless, with_entrant, without_prose


class View(Struct, frozen=True):
    """A match as one viewer knows it. Except in an export, its steps are numbered as the match's are."""

    viewer: Viewer
    game: AnyGame
    id: str
    created: int
    billing: Billing
    history: History  # up to the present
    wait: Wait | None
    limits: Limits  # empty for all but the GM
    limit_filter: LimitFilter  # what may be offered, without saying why not
    seen: frozenset[int]  # the seats whose cards are face up because everyone has seen them before an undo

    @property
    def state(self) -> State:
        return self.history.state

    def until(self, cursor: int) -> View:
        """An earlier moment, as for a replay."""
        history = self.history.until(cursor)
        limit_filter = LimitFilter(self.game, history.state, self.limit_filter.limits)
        return replace(self, history=history, wait=None, limit_filter=limit_filter, seen=frozenset())


def view_for(match: Match, viewer: Viewer, limits: Limits | None = None) -> View:
    """`limits` stands in for the match's own, where the referee knows of more."""
    game, wait = match.game, match.wait
    if viewer.role is Role.GM:
        history = match.history.until(match.history.cursor)
    elif viewer.role is Role.EXPORT:
        history, wait = _exported(match, viewer), None
    else:
        cover = Cover(game, viewer.seat, partial(_may_know, viewer, match.shown))
        history = _covered(match, viewer, cover)
        if wait and game.info.reveals:
            wait = _covered_wait(match, wait, cover)
    if viewer.role is Role.EXPORT:
        limits = Limits()
    elif limits is None:
        limits = match.limits
    seen = (each.seat for each in game.rules.secrets(history.state) if _was_shown(match.shown, history.state, each))
    return View(
        viewer,
        game,
        match.id,
        match.created,
        match.billing,
        history,
        wait,
        limits if viewer.is_gm else Limits(),
        LimitFilter(game, history.state, within_holds(match, limits)),
        frozenset(seen),
    )


def exported(match: Match) -> Match:
    """An export's view, as a match to write to a file."""
    view = view_for(match, EXPORT)
    copy = Match(view.game, view.history.states[0].options)
    copy.id, copy.created, copy.billing, copy.history = view.id, view.created, view.billing, view.history
    return copy


def _was_shown(shown: Sequence[Shown], state: State, secret: Secret) -> bool:
    return any(each.round == state.round and secret in each.dealt for each in shown)


def _may_know(viewer: Viewer, shown: Sequence[Shown], state: State, secret: Secret) -> bool:
    return secret.seat == viewer.seat or _was_shown(shown, state, secret)


class _Kept(Struct):
    """A viewer's history as last worked out, so that a command costs the same late in a match as early."""

    sources: list[Step]
    history: History
    shown: tuple[Shown, ...]


_kept: WeakKeyDictionary[Match, dict[Viewer, _Kept]] = WeakKeyDictionary()


def _covered(match: Match, viewer: Viewer, cover: Cover) -> History:
    source, played = match.history, match.history.played
    by_viewer = _kept.setdefault(match, {})
    kept = by_viewer.get(viewer) or _Kept([], History(source.states[0]), match.shown)
    known = _steps_in_common(kept.sources, played)
    for shown in match.shown[len(kept.shown) :]:  # a card that has now been seen is face up from its draw
        while known and source.states[known].round >= shown.round:
            known -= 1
    history = kept.history.until(known)
    for index in range(known, len(played)):
        step, after = played[index], source.states[index + 1]
        if match.game.info.reveals:
            step, after = cover.step(source.states[index], step)
        step = _without_private_words(match.game, step, viewer)
        if played[index].prose and (viewer.is_gm or viewer.prose):
            step = replace(step, prose=played[index].prose)
        history.add(step, after)
    by_viewer[viewer] = _Kept(played, history, match.shown)
    return history


def _steps_in_common(old: list[Step], new: list[Step]) -> int:
    common = min(len(old), len(new))
    if old[:common] == new[:common]:  # quick, as lists compare by identity first
        return common
    return next(index for index in range(common) if old[index] != new[index])


def _covered_wait(match: Match, wait: Wait, cover: Cover) -> Wait:
    due = tuple(replace(each, spent=()) if isinstance(each, CardRequest) else each for each in wait.due)
    events, _ = cover.events(match.state, wait.events)
    if is_reveal(match.game, wait.events):
        return Wait(due, wait.verb, events, wait.rolls)
    secret = verbs_of(match.game)[wait.verb].secret
    return Wait(due, COVERED if secret else wait.verb, events, cover.rolls(wait.rolls))


def _without_private_words(game: AnyGame, step: Step, viewer: Viewer) -> Step:
    verb = verbs_of(game).get(step.verb)
    if verb and verb.visibility is Visibility.GM and not viewer.is_gm and not viewer.notes:
        return Step("", COVERED, step.at, joined=step.joined)
    if step.prose or step.chat_line or step.copied:
        step = replace(step, prose=(), chat_line=0, copied=False)
    players_look_on = viewer.role is not Role.GM_AT_SHARED_SCREEN or game.info.reveals
    if step.narration and not step.narration.printed and players_look_on:
        return replace(step, narration=Narration("…") if viewer.is_gm else None)
    return step


def _exported(match: Match, viewer: Viewer) -> History:
    game, verbs = match.game, verbs_of(match.game)
    steps = [_without_private_words(game, step, viewer) for step in only_what_was_revealed(game, match.history)]
    steps = [step for step in steps if step.verb != COVERED]
    history = History(match.history.states[0], steps, len(steps))
    if not is_discreet():
        return history
    discreet = []
    for step, after in zip(steps, history.states[1:], strict=True):
        verb = verbs[step.verb]
        if verb.visibility is not Visibility.GM:
            discreet.append(without_prose(verb, with_entrant(verb, replace(step, narration=None), after, faceless)))
    return History(history.states[0], discreet, len(discreet))
