"""What lists, records and tournaments need to know of a match, without its steps."""

from datetime import date
from itertools import islice
from typing import Literal

from msgspec import Struct

from ringside.engine.game.game import methods_of
from ringside.engine.match.match import Billing, Match
from ringside.engine.model.discretion import ours, speaking
from ringside.engine.model.events import Time
from ringside.engine.model.state import NO_CONTEST, Fighter
from ringside.engine.model.text import fold
from ringside.engine.presentation.log import match_title, result_text
from ringside.games import KEYS, game_named
from ringside.storage.files.documents import Document

Outcome = Literal["won", "lost", "drew", ""]


class Seat(Struct, frozen=True, omit_defaults=True, gc=False):
    name: str
    colour: str
    team: int
    id: str = ""
    portrait: str = ""
    outcome: Outcome = ""  # once there is a result

    @property
    def key(self) -> str:
        """The same from match to match. A fighter who is on no roster goes by their name."""
        return self.id or name_key(self.name)


def name_key(name: str) -> str:
    return f"name {fold(name)}"


class MatchHeader(Document, tag="ringside-match", kw_only=True, forbid_unknown_fields=False):
    id: str
    game: str
    created: Time
    updated: Time
    title: str
    result: str
    over: bool
    began: Time = 0  # when play started, or its result was entered
    round: int = 0
    method: str | None = None
    billing: Billing = Billing()
    fighters: tuple[Seat, ...] = ()

    @property
    def worded_result(self) -> str:
        """To show. A result that has a method ends with it, after the winners' names."""
        if self.method and self.result.endswith(self.method):
            return self.result.removesuffix(self.method) + ours(self.method)
        return self.result

    @property
    def worded_method(self) -> str:
        """As it follows "wins by"."""
        known = methods_of(game_named(self.game)) if self.game in KEYS else {}
        return known.get(self.method or "", self.method or "")

    @property
    def moment(self) -> int:
        """Its place in time, which a later amendment or note leaves as it is."""
        return self.began or self.updated

    @property
    def teams(self) -> list[list[Seat]]:
        teams: dict[int, list[Seat]] = {}
        for seat in self.fighters:
            teams.setdefault(seat.team, []).append(seat)
        return list(teams.values())

    def opponents_of(self, fighter_key: str) -> list[Seat]:
        own = {seat.team for seat in self.fighters if seat.key == fighter_key}
        return [seat for seat in self.fighters if seat.team not in own]

    @property
    def counts(self) -> bool:
        return self.method not in (None, NO_CONTEST) and not self.billing.exhibition

    @property
    def status(self) -> Literal["planned", "running", "finished"]:
        if self.over:
            return "finished"
        return "running" if self.round else "planned"

    @property
    def day(self) -> date:
        return night_of(self.updated)


def night_of(moment: float) -> date:
    """Play after midnight belongs to the evening before, until five."""
    return date.fromtimestamp(max(moment - 5 * 3600, 86_400))


def header_of(match: Match) -> MatchHeader:
    state, steps = match.state, match.history.steps
    decided = state.method not in (None, NO_CONTEST)

    def outcome(fighter: Fighter) -> Outcome:
        if not decided:
            return ""
        if not state.winners:
            return "drew"
        return "won" if fighter.seat in state.winners else "lost"

    after = zip(match.history.played, islice(match.history.states, 1, None), strict=False)
    began = next((step.at for step, then in after if then.round or then.method), 0)

    with speaking(discreet=False):  # it is saved
        result = result_text(match.game, state)
    return MatchHeader(
        id=match.id,
        game=match.game.info.key,
        created=match.created,
        updated=steps[-1].at if steps else match.created,
        title=match_title(state),
        result=result,
        over=state.over,
        began=began,
        round=state.round,
        method=state.method,
        billing=match.billing,
        fighters=tuple(
            Seat(each.name, each.colour, number, each.id, each.portrait, outcome(each))
            for number, team in enumerate(state.teams())
            for each in team
        ),
    )
