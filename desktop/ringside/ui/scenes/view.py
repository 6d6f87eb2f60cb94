"""All that the player screen is given of a match. It is made from the room's view, so no secret gets in here."""

from collections.abc import Sequence
from typing import NamedTuple

from ringside.control.view import View
from ringside.engine.consent.secrecy import is_unseen
from ringside.engine.model.display import Span, Tone
from ringside.engine.model.events import SIGNALS
from ringside.engine.model.state import LEFT
from ringside.engine.presentation.log import entries_at
from ringside.ui.stage.faces import Face, Portraits, faces
from ringside.ui.stage.throws import Told, latest

MOST_MOMENTS = 3


class Ribbon(NamedTuple):
    """Something that the whole room should notice."""

    spans: tuple[Span, ...]
    tone: Tone


class PublicView(NamedTuple):
    match: View
    faces: dict[int, Face]
    told: list[Told]  # the latest step that had something to tell
    chances: Sequence[float]  # by seat, where the GM lets the players see them
    secret_picks: bool  # the players take turns at the GM's keyboard
    rolling: bool = False  # dice are in the air, and all else is as it was before them


def public_view(match: View, portraits: Portraits, chances: Sequence[float], secret_picks: bool) -> PublicView:
    return PublicView(match, faces(match, portraits), latest(match).told, chances, secret_picks)


def ribbons(view: PublicView, in_play: bool) -> list[Ribbon]:
    state = view.match.state
    if state.paused:
        return []
    if signal := _signal(view.match):
        return [signal]
    if not in_play:
        return []
    found = [] if view.rolling else _moments(view)[:MOST_MOMENTS]
    if state.running and (count := view.match.game.presentation.count(state)):
        found.append(Ribbon(tuple(count), "bad"))
    return found


def last_seen_step(match: View) -> int | None:
    steps = match.history.steps
    return next((index for index in reversed(range(len(steps))) if not is_unseen(match.game, steps[index])), None)


def _signal(match: View) -> Ribbon | None:
    index = last_seen_step(match)
    if index is None or match.history.steps[index].verb not in SIGNALS:
        return None
    return Ribbon(tuple(entries_at(match, index)[0].spans), "warn")


def _moments(view: PublicView) -> list[Ribbon]:
    """The falls, else the counts on cards that have gone up, such as a climax, else the criticals."""
    if not view.told or not view.told[0].before.round:
        return []
    card = view.match.game.presentation.card
    before, after = view.told[0].before, view.told[-1].after
    falls, counts, criticals = [], [], []
    for old, new in zip(before.fighters, after.fighters, strict=False):
        if old == new:
            continue
        now, was = card(after, new), {pips.title: pips.filled for pips in card(before, old).pips if pips.lasting}
        if old.standing and not new.standing and new.out != LEFT:
            how = next((chip.text for chip in now.chips if chip.tone == "bad"), "Out")
            falls.append(_about(view, new.seat, how, "bad"))
        risen = (pips for pips in now.pips if pips.filled > was.get(pips.title, pips.filled))
        counts += [_about(view, new.seat, pips.reading, "pleasure") for pips in risen]
    for entry, _, _ in view.told:
        if entry.phrase.flourish == "critical" and entry.event.who is not None:
            criticals.append(_about(view, entry.event.who, "Critical", "warn"))
    return falls or counts or criticals


def _about(view: PublicView, seat: int, what: str, tone: Tone) -> Ribbon:
    fighter = view.match.state.fighters[seat]
    return Ribbon((Span(fighter.name, fighter.colour), Span(f": {what}")), tone)
