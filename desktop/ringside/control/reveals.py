"""What the table has seen cannot be unseen: going back past a reveal takes every pick back, and no card is hidden."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from ringside.engine.commands import dispatch
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.secrecy import is_reveal
from ringside.engine.game.game import AnyGame
from ringside.engine.match.match import Match, Shown
from ringside.engine.model.command import VerbKind
from ringside.engine.model.events import Event, Step
from ringside.engine.model.history import moments
from ringside.engine.model.syntax import parse


def note_what_was_shown(match: Match, new_steps: int) -> None:
    """Remember what the latest steps, or the command that is waiting, turned face up."""
    game, history = match.game, match.history
    if not game.info.reveals:
        return
    told = [history.moments(index) for index in range(history.cursor - new_steps, history.cursor)]
    if match.wait:
        told.append(moments(match.state, match.wait.events))
    for event, before, _ in chain(*told):
        if event.kind in game.info.reveals and (dealt := game.rules.dealt(before)):
            shown = Shown(before.round, tuple(dealt))
            if shown not in match.shown:
                match.shown += (shown,)


def undo(match: Match) -> None:
    history = match.history
    start = history.group_start(history.cursor - 1)
    if any(_plays_picks(match.game, step.verb, step.events) for step in history.steps[start : history.cursor]):
        start = _gather_picks(match, start)
        history.join(start, history.cursor)  # or a redo would bring back one pick alone
    history.cursor = start


def undo_picks(match: Match) -> None:
    """Go back to before the picks that are waiting. A redo brings them back together with what followed them."""
    history = match.history
    end = history.cursor + len(history.to_redo())
    history.cursor = _gather_picks(match, history.cursor)
    history.join(history.cursor, end)


def forget_undone_picks(match: Match) -> None:
    """Picks that were undone unrevealed cannot be redone under a new limit: a refusal would say what they were."""
    history = match.history
    end = len(history.steps)
    if end > history.cursor and any(secret.pick for secret in match.game.rules.secrets(history.states[end])):
        history.cut(max(history.cursor, first_pick(match, end)))


def cancel_pending(match: Match) -> None:
    revealed = match.wait and _plays_picks(match.game, match.wait.verb, match.wait.events)
    match.drop_pending()
    if revealed:
        first = _gather_picks(match, match.history.cursor)
        written = [replace(passage, place="after") for step in match.history.played[first:] for passage in step.prose]
        match.history = match.history.until(first)
        if written:  # the picks go, and what was written with them stays
            match.history.annotate(-1, prose=(*match.history.steps[-1].prose, *written))


def first_pick(match: Match, end: int) -> int:
    """The index of the step that made the earliest of the picks waiting at this point."""
    game, history, first = match.game, match.history, end
    while game.rules.picks(history.states[first]):
        first = history.group_start(first - 1)
    return first


def _plays_picks(game: AnyGame, verb: str, events: Sequence[Event]) -> bool:
    return is_reveal(game, events) or verbs_of(game)[verb].kind is VerbKind.WAY_ON


def _gather_picks(match: Match, end: int) -> int:
    """Move what the GM did between the picks ahead of them, so that it stays. Give where the picks then begin."""
    game, history, first = match.game, match.history, first_pick(match, end)
    verbs, between = verbs_of(game), history.steps[first:end]
    picks_change = {path for step in between if verbs[step.verb].is_play for path in _paths(step)}
    stay, go = [], []
    for index, step in enumerate(between, first):
        if verbs[step.verb].is_play:
            command = dispatch.look_up(game, history.states[index], parse(step.line))
            go.append(replace(step, line=command.spelled(history.states[end])))  # a name may have changed since
        elif _paths(step) & picks_change:  # steps can change places only if they change different things
            go.append(step)
        else:
            stay.append(step)
    if stay:
        history.reorder(first, stay + go)
    return first + len(stay)


def _paths(step: Step) -> set[str]:
    return {path for event in step.events for path in event.changes}
