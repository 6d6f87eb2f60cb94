"""Searching a game's handicaps for the set-ups that come closest to a wanted chance."""

from collections.abc import Generator, Iterator

from msgspec import Struct

from ringside.analysis.forecast import batches, estimate, solve
from ringside.analysis.playouts import Tally
from ringside.engine.consent.limits import Limits
from ringside.engine.game.game import AnyGame
from ringside.engine.model.fields import fields_of, updated, written
from ringside.engine.model.state import State
from ringside.engine.model.text import listed

ROUGH, FINE = 150, 1200  # playouts
MOST_SHOWN = 4


class Proposal(Struct, frozen=True):
    title: str
    sheets: dict[int, dict[str, str]]  # by seat, the keys that change
    chance: float  # of the first team
    margin: float


class Search(Struct, frozen=True):
    done: float
    closest: list[Proposal]


def search(game: AnyGame, state: State, limits: Limits, wanted: float) -> Iterator[Search]:
    """Each ladder runs from weak to strong, so it is bisected; the closest rungs are then tried at length."""
    first, *others = state.teams()
    sides = [(first, 1), ([each for team in others for each in team], -1)]
    ladders = [(team, way, ladder) for team, way in sides for ladder in game.analysis.ladders(team[0].sheet)]
    parts, found = len(ladders) + 2 * MOST_SHOWN, []

    def trial(
        sheets: dict[int, dict[str, str]], title: str, matches: int, done: int
    ) -> Generator[Search, None, Proposal]:
        draft, tally = state.draft(), Tally()
        for seat, pairs in sheets.items():
            draft.fighters[seat].sheet = updated(draft.fighters[seat].sheet, pairs.items(), "key")
            game.rules.refresh(draft, draft.fighters[seat])
        for exact in solve(game, draft) if matches == FINE else ():
            if exact:
                return Proposal(title, sheets, exact.chances[first[0].seat], 0)
            yield Search(done / parts, [])
        for batch in batches(game, draft, limits, done, matches):
            tally += batch
            yield Search(done / parts, [])
        seen = estimate(tally, len(state.fighters))
        return Proposal(title, sheets, seen.chances[first[0].seat], seen.margin)

    def off(proposal: Proposal) -> float:
        return abs(proposal.chance - wanted)

    fields = fields_of(game.info.sheet_type)
    for done, (team, way, ladder) in enumerate(ladders):
        low, high, tried = 0, len(ladder), []
        while low < high:
            rung = ladder[middle := (low + high) // 2]
            pairs = {key: text for key, text in rung.items() if any(written(each.sheet)[key] != text for each in team)}
            changes = ", ".join(
                f"{fields[key].title} {fields[key].show(fields[key].read(text))}" for key, text in pairs.items()
            )
            title = f"{listed(each.name for each in team)}: {changes.replace('-', '−')}" if pairs else "As they are"
            tried.append((yield from trial({each.seat: pairs for each in team}, title, ROUGH, done)))
            low, high = (middle + 1, high) if (tried[-1].chance - wanted) * way < 0 else (low, middle)
        found += sorted(tried, key=off)[:2]
    closest = []
    for done, rough in enumerate(
        sorted({each.title: each for each in found}.values(), key=off)[: 2 * MOST_SHOWN], len(ladders)
    ):
        closest.append((yield from trial(rough.sheets, rough.title, FINE, done)))
    yield Search(1, sorted(closest, key=off)[:MOST_SHOWN])
