"""Two histories of one match: whether one extends the other, and what the longer takes from the shorter."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec.structs import asdict, replace

from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.secrecy import only_what_was_revealed
from ringside.engine.match.match import Billing, Match
from ringside.engine.model.command import VerbKind, Visibility
from ringside.engine.model.events import Narration, Step
from ringside.engine.model.history import History
from ringside.storage.matches.strikes import strike_marked

Key = tuple[object, ...]
_NOTHING = Step("", "", 0)
_PLAYED = ("line", "verb", "at", "actor", "joined", "events")  # a step's other fields are what it carries


def keys_of(match: Match) -> list[Key]:
    """What tells its steps from any others. Names are left out, as a fighter may be anonymous in one copy."""
    keys: list[Key] = []
    for step in match.history.played:
        words = step.line if _is_private(match, step) else ""
        keys.append((step.at, step.verb, step.actor, step.rolls, _numbers(step), words))
    return keys


def public_steps(match: Match) -> list[Step]:
    """Those that an export would have, so that a match can be compared with one that has travelled."""
    return [step for step in only_what_was_revealed(match.game, match.history) if not _is_private(match, step)]


def public_keys(match: Match) -> list[Key]:
    secrets = match.game.info.reveals  # and so an export words its changes differently
    return [
        (step.at, step.verb, step.actor, step.rolls, () if secrets else _numbers(step)) for step in public_steps(match)
    ]


def in_common(ours: Sequence[Key], theirs: Sequence[Key]) -> int:
    pairs = enumerate(zip(ours, theirs, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(ours), len(theirs)))


def share_consent(one: Match, other: Match) -> bool:
    """Give each the other's limits, seen cards and struck moves. Say whether a move was struck from either."""
    struck = [strike_marked(one, other.struck), strike_marked(other, one.struck)]
    one.limits = other.limits = one.limits.united(other.limits)
    one.shown = other.shown = tuple(dict.fromkeys((*one.shown, *other.shown)))
    return any(struck)


def carry_over(source: Match, target: Match, steps: int) -> None:
    """Give the target's first steps the narration and prose that the source has on them."""
    for index in range(steps):
        target.history.steps[index] = _carrying(target.history.steps[index], source.history.steps[index])


def branch_id(match_id: str, keys: Sequence[Key], parted_at: int) -> str:
    """The same on every computer, and however far the branch has gone, so that it is only ever made once."""
    return sha256(repr((match_id, parted_at, keys[parted_at])).encode()).hexdigest()[:16]


def make_branch(match: Match, new_id: str) -> None:
    """An exhibition, so that no record counts the match twice."""
    match.branch_of, match.id = match.branch_of or match.id, new_id
    match.billing = Billing(session=match.billing.session, exhibition=True)


def play_on(here: Match, travelled: Match) -> None:
    """Take up what was played elsewhere. The notes, narration and sheets that never travelled stay."""
    game, theirs = here.game, travelled.history.played
    if not game.info.reveals:
        public = [index for index, step in enumerate(theirs) if not _is_private(travelled, step)]
        steps = [*here.history.played, *theirs[public[len(public_steps(here))] :]]
    else:
        # An export has only the picks that were revealed, so its steps are the ones that fit together.
        steps, ours = public_steps(travelled), public_steps(here)
        for index, step in enumerate(ours):
            is_entry = verbs_of(game)[step.verb].kind is VerbKind.ENTRY
            steps[index] = step if is_entry else _carrying(steps[index], step)
        for index, step in enumerate(only_what_was_revealed(game, here.history)):
            if _is_private(here, step):
                steps.insert(index, step)
        _keep_prose(here.history.played, steps)
    here.history, here.draft = History(here.history.states[0], steps, len(steps)), {}
    here.drop_pending()


def _keep_prose(old: Sequence[Step], steps: list[Step]) -> None:
    """That of draws and withdrawn picks, which have no step of their own now, moves to the step that came next."""
    kept = {passage for step in steps for passage in step.prose}
    for step in old:
        prose = [passage for passage in step.prose if passage not in kept]
        if step.unrevealed:  # it may give away a pick that was never shown
            prose = [replace(passage, left_out=True) for passage in prose]
        if prose:
            later = (index for index, each in enumerate(steps) if each.at >= step.at and each.actor is not None)
            index = next(later, len(steps) - 1)
            steps[index] = replace(steps[index], prose=(*steps[index].prose, *prose))


def _carrying(step: Step, other: Step) -> Step:
    if step == other:
        return step
    own, usual = asdict(step), asdict(_NOTHING)
    gained = {key: value for key, value in asdict(other).items() if key not in _PLAYED and own[key] == usual[key]}
    gained["prose"] = tuple(dict.fromkeys((*step.prose, *other.prose)))
    if step.narration and other.narration and other.narration.text not in step.narration.text:
        texts = [other.narration.text]
        if step.narration.text not in other.narration.text:
            texts.insert(0, step.narration.text)
        gained["narration"] = Narration("\n\n".join(texts), step.narration.printed and other.narration.printed)
    return replace(step, **gained)


def _numbers(step: Step) -> Key:
    return tuple(
        (event.target, sorted((path, value) for path, value in event.changes.items() if isinstance(value, int)))
        for event in step.events
    )


def _is_private(match: Match, step: Step) -> bool:
    verb = verbs_of(match.game).get(step.verb)
    return verb is not None and verb.visibility is Visibility.GM
