"""What screens and pages ask of Rassle N Roll."""

from collections.abc import Sequence

from ringside.engine.game.presentation import Presentation
from ringside.engine.model.display import Span
from ringside.engine.model.events import Event
from ringside.engine.model.state import name_at
from ringside.games.rassle.presentation import highlights, menu, printed, statistics, table, wording
from ringside.games.rassle.rules import turns
from ringside.games.rassle.rules.state import Ring, Wrestler


class RasslePresentation(Presentation[Ring, Wrestler]):
    phrase = staticmethod(wording.phrase)
    consequences = staticmethod(wording.consequences)
    correction = staticmethod(wording.correction)
    roll_title = staticmethod(wording.roll_title)
    highlight = staticmethod(highlights.highlight)
    card = staticmethod(table.card)
    menu = staticmethod(menu.menu)
    terms = staticmethod(table.terms)
    statistics = staticmethod(statistics.statistics)
    printed_sheet = staticmethod(printed.sheet)
    rules_card = staticmethod(printed.rules_card)

    def statistics_in_play(self, ring: Ring, events: Sequence[Event], fighter: Wrestler, /) -> dict[str, str]:
        return statistics.statistics(events, fighter, with_pleasure=ring.options.pleasure)

    def count(self, ring: Ring, /) -> list[Span]:
        counted_on = max(ring.fighters, key=lambda each: (each.pinned or each.down, each.count), default=None)
        if not counted_on or not (counted_on.pinned or counted_on.down):
            return []
        words = (
            f" is pinned: {counted_on.count} of {ring.options.pin}"
            if counted_on.pinned
            else f" is down: {counted_on.count} of {turns.FULL_COUNT}"
        )
        return [Span(counted_on.name, counted_on.colour), Span(words)]

    def report(self, ring: Ring, fighter: Wrestler, /) -> dict[str, object]:
        return {
            "hp": fighter.hp,
            "pleasure": fighter.pleasure,
            "climaxes": fighter.climaxes,
            "actions": 0 if ring.over else fighter.actions,
            "held_by": name_at(ring, fighter.held_by),
            "count": fighter.count,
        }

    def report_match(self, ring: Ring, /) -> dict[str, object]:
        return {"turn": None if ring.over else name_at(ring, ring.turn)}
