"""Searching a game's handicaps for the set-ups that come closest to a wanted chance."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from msgspec import Struct

from ringside.analysis.forecast import Forecast, at_a_glance, batches, combined, counted, is_settled, solve
from ringside.analysis.playouts import Tally
from ringside.engine.consent.limits import Limits
from ringside.engine.game.game import AnyGame
from ringside.engine.model.fields import fields_of, updated, written
from ringside.engine.model.state import Fighter, State
from ringside.engine.model.text import listed

ROUGH, FINE = 150, 1200  # playouts, at most
MOST_SHOWN = 4
Sheets = dict[int, dict[str, str]]  # by seat, the keys that change


class Proposal(Struct, frozen=True):
    sheets: Sheets
    chance: float  # of the first team
    forecast: Forecast


class Search(Struct, frozen=True):
    done: float
    closest: list[Proposal]


class _Ladder(NamedTuple):
    team: list[Fighter]
    helps_the_first: bool  # as it is climbed
    rungs: list[dict[str, str]]

    def sheets(self, place: int) -> Sheets:
        rung = self.rungs[place]
        changed = {
            key: text for key, text in rung.items() if any(written(each.sheet)[key] != text for each in self.team)
        }
        return {each.seat: changed for each in self.team if changed}


def title_of(game: AnyGame, state: State, proposal: Proposal) -> str:
    if not proposal.sheets:
        return "As they are"
    fields = fields_of(game.info.sheet_type)
    pairs = next(iter(proposal.sheets.values()))
    changes = ", ".join(
        f"{fields[key].title} {fields[key].show(fields[key].read(text))}" for key, text in pairs.items()
    )
    return f"{listed(state.fighters[seat].name for seat in proposal.sheets)}: {changes.replace('-', '−')}"


def search(game: AnyGame, state: State, limits: Limits, wanted: float) -> Iterator[Search | None]:
    """Each ladder runs from weak to strong, so it is bisected; the closest rungs are then tried at length."""
    first, *others = state.teams()
    rest = [each for team in others for each in team]
    ladders = [
        _Ladder(team, team is first, rungs) for team in (first, rest) for rungs in game.analysis.ladders(team[0].sheet)
    ]
    parts = len(ladders) + 2 * MOST_SHOWN

    def off(proposal: Proposal) -> float:
        return abs(proposal.chance - wanted)

    found: list[Proposal] = []
    for done, ladder in enumerate(ladders):
        yield Search(done / parts, [])
        low, high, tried = 0, len(ladder.rungs), []
        while low < high:
            middle = (low + high) // 2
            tried.append((yield from _trial(game, state, limits, ladder.sheets(middle), finely=False)))
            if (tried[-1].chance < wanted) == ladder.helps_the_first:
                low = middle + 1
            else:
                high = middle
        found += (each for each in sorted(tried, key=off)[:2] if each.sheets not in [known.sheets for known in found])
    closest = []
    for done, rough in enumerate(sorted(found, key=off)[: 2 * MOST_SHOWN], len(ladders)):
        yield Search(done / parts, [])
        closest.append((yield from _trial(game, state, limits, rough.sheets, finely=True)))
    yield Search(1, sorted(closest, key=off)[:MOST_SHOWN])


def _trial(
    game: AnyGame, state: State, limits: Limits, sheets: Sheets, finely: bool
) -> Generator[None, None, Proposal]:
    draft, tally = state.draft(), Tally()
    for seat, pairs in sheets.items():
        draft.fighters[seat].sheet = updated(draft.fighters[seat].sheet, pairs.items(), "key")
        game.rules.refresh(draft, draft.fighters[seat])
    if finely:
        yield from solve(game, draft, limits)
    found = glance = at_a_glance(game, draft, limits)
    yield None
    if not glance or (finely and not is_settled(glance)):
        for batch in batches(game, draft, limits, 0, FINE if finely else ROUGH):
            tally += batch
            found = combined(glance, counted(tally, len(state.fighters)))
            if is_settled(found):
                break
            yield None
    assert found
    return Proposal(sheets, found.chances[state.teams()[0][0].seat], found)
