"""The few actions that tell a match's story."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ringside.control.view import View
from ringside.engine.game.game import AnyGame
from ringside.engine.model.display import Highlight, Phrase, Span
from ringside.engine.model.events import Common, Event
from ringside.engine.model.state import State, seated
from ringside.engine.model.text import figure, percent, shortened
from ringside.engine.presentation import wording
from ringside.engine.presentation.log import spans_of, team_name
lazy from ringside.analysis.forecast import estimate_of
lazy from ringside.analysis.graph import lacking

MOST = 6
BIG_SWING = 0.15
_FALL, _ENDING = 2, 4  # added to the weight of the action that brings one
_REPEAT = 0.75  # of its weight, for each one like it that is told already
Chances = Sequence[tuple[float, ...]]  # after each step, by seat; empty where unknown


class Moment(NamedTuple):
    step: int
    round: int
    spans: list[Span]
    aside: str
    weight: float
    kind: str  # of its event


class _Deed(NamedTuple):
    event: Event
    highlight: Highlight
    before: State
    after: State
    weight: float

    @property
    def victim(self) -> int | None:
        return self.event.who if self.highlight.backfires else self.event.target

    def helps(self, seat: int) -> bool:
        fighters = self.after.fighters
        return (fighters[seated(self.event.who)].side == fighters[seat].side) != self.highlight.backfires


def chances_of(match: View) -> Chances:
    """Those saved during play, and the instant estimate for the rest. Printing never simulates."""
    chances = [step.chances for step in match.history.played]
    for index, state in lacking(match.history).items():
        estimate = estimate_of(match.game, match.game.rules.unseen(state), match.limits)
        if not estimate or estimate.margin >= 1:  # a match unlike any that it was learnt from
            break
        chances[index] = estimate.chances
    return chances


def key_moments(match: View, chances: Chances, most: int = MOST) -> list[Moment]:
    """In the order of play. A swing in the chance of winning is put down only to an action that pushed that way."""
    moments = []
    for index in range(match.history.cursor):
        was = chances[index - 1] if index else ()
        if moment := _moment(match, index, was, chances[index]):
            moments.append(moment)
    chosen: list[Moment] = []
    kinds: Counter[str] = Counter()
    while moments and len(chosen) < most:
        best = max(moments, key=lambda each: (each.weight * _REPEAT ** kinds[each.kind], each.step))
        moments.remove(best)
        chosen.append(best)
        kinds[best.kind] += 1
    return sorted(chosen, key=lambda each: each.step)


def _moment(match: View, index: int, was: tuple[float, ...], now: tuple[float, ...]) -> Moment | None:
    game, start, end = match.game, match.history.states[index], match.history.states[index + 1]
    if not start.round or not (deeds := list(_deeds(match, index))):
        return None
    bonus, aside = 0.0, ""
    if start.method is None and end.method is not None:
        bonus = _ENDING
        deeds = [each for each in deeds if end.winners and each.helps(end.winners[0])] or deeds
    elif was and len(was) == len(now):
        gainer = max(range(len(now)), key=lambda seat: now[seat] - was[seat])
        swing, causes = now[gainer] - was[gainer], [each for each in deeds if each.helps(gainer)]
        if causes and swing > 0:
            deeds, bonus = causes, 10 * swing
        if causes and swing >= BIG_SWING:
            team = [each for each in end.present if each.side == end.fighters[gainer].side]
            aside = f"{shortened(team_name(team))}: {percent(was[gainer])} → {percent(now[gainer])} to win"
    deed = max(deeds, key=lambda each: each.weight)
    if (weight := deed.weight + bonus) <= 0 or not (spans := _sentence(game, deed)):
        return None
    return Moment(index, start.round, spans, aside or _cost(game, deed.victim, start, end), weight, deed.event.kind)


def _deeds(match: View, index: int) -> Iterator[_Deed]:
    game, start, end = match.game, match.history.states[index], match.history.states[index + 1]
    for event, before, after in match.history.moments(index):
        if event.who is None or not (highlight := _highlight(game, event, before, after, end)):
            continue
        deed = _Deed(event, highlight, before, after, highlight.weight + 3 * _share_lost(game, before, after))
        victim = deed.victim
        if (
            victim is not None
            and victim < len(start.fighters)
            and end.fighters[victim].out != start.fighters[victim].out
        ):
            deed = deed._replace(weight=deed.weight + _FALL)
        yield deed


def _highlight(game: AnyGame, event: Event, before: State, after: State, end: State) -> Highlight | None:
    if event.kind == Common.FORFEIT:
        return Highlight(1, backfires=True)
    if event.kind == Common.IMPROVISE:
        hurts_self = event.who == event.target and _share_lost(game, before, after) > 0
        return Highlight(backfires=hurts_self or not event.facts["landed"])
    return game.presentation.highlight(event, before, after, end)


def _sentence(game: AnyGame, deed: _Deed) -> list[Span]:
    phrase = deed.highlight.phrase or wording.phrase(game, deed.event, deed.before, deed.after)
    if not phrase:
        return []
    whole = Phrase(phrase.template + game.presentation.consequences(deed.event, deed.before, deed.after), phrase.values)
    return spans_of(whole, deed.after, deed.event)


def _share_lost(game: AnyGame, before: State, after: State) -> float:
    lost = 0.0
    for old, new in zip(before.fighters, after.fighters, strict=False):
        if old is not new:
            for gauge in game.info.gauges.values():
                lost += max(0, gauge.harm * (gauge.value(new) - gauge.value(old))) / max(1, gauge.maximum(old))
    return lost


def _cost(game: AnyGame, victim: int | None, start: State, end: State) -> str:
    if victim is None or victim >= len(start.fighters):
        return ""
    old, new = start.fighters[victim], end.fighters[victim]
    changes = ", ".join(
        f"{figure(gauge.value(old))} → {figure(gauge.value(new))} {gauge.title}"
        for gauge in game.info.gauges.values()
        if gauge.harm * (gauge.value(new) - gauge.value(old)) > 0
    )
    return f"{shortened(new.name)} {changes}" if changes else ""
