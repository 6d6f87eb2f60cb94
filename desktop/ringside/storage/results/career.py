"""One fighter's results, ratings and honours."""

from datetime import date
from math import ceil, floor

from msgspec import Struct

from ringside.engine.model.discretion import own
from ringside.engine.model.text import counted, listed, round_steps
from ringside.errors import Malformed
from ringside.games import KEYS, game_named, game_title
from ringside.storage.matches.match_header import MatchHeader, Outcome
from ringside.storage.records.titles import Title
from ringside.storage.results.billing import occasion
from ringside.storage.results.bracket import Bracket
from ringside.storage.results.faces import Face, face_of
from ringside.storage.results.league import Standing, score, share_of, standings
from ringside.storage.results.ledger import Ledger
from ringside.storage.results.ratings import FIRST_RATING, Division, division_of, rating_text
from ringside.storage.results.reigns import Reign
from ringside.storage.roster.fighter import RosterFighter

_STREAK_LETTERS: dict[Outcome, str] = {"won": "W", "lost": "L", "drew": "D"}


class Honour(Struct, frozen=True):
    text: str
    held: bool = False  # a title that they have now


class Rival(Struct, frozen=True):
    face: Face
    outcomes: list[Outcome]

    @property
    def share(self) -> float:
        return share_of(self.outcomes)


class Appearance(Struct, frozen=True):
    match: MatchHeader
    outcome: Outcome
    day: date
    story: str  # such as "Viper, by pinfall in round 11"
    occasion: str


class RatingCourse(Struct, frozen=True):
    title: str
    values: list[float]  # before their first match, and after each
    days: list[date]  # of each match
    milestones: dict[int, str]  # by place in the values

    def levels(self, most: int) -> list[int]:
        """Round figures for an axis that holds it all, in at most so many steps."""
        low, high = min(self.values), max(self.values)
        step = next(each for each in round_steps() if each >= 10 and ceil(high / each) - floor(low / each) <= most)
        first = floor(low / step) * step
        return list(range(first, max(ceil(high / step) * step, first + step) + 1, step))


def rivals_of(ledger: Ledger, standing: Standing) -> list[Rival]:
    return [Rival(ledger.faces.of_seat(each.seat), each.outcomes) for each in standing.rivalries()]


def combat_ranks(fighter: RosterFighter | None, game_key: str) -> int | None:
    """None in a game that has none, and on a sheet that is unfinished."""
    if not fighter or game_key not in KEYS or not (game := game_named(game_key)).info.rank_key:
        return None
    try:
        return game.rules.ranks(fighter.sheet(game))
    except Malformed:
        return None


class Career:
    """The record covers every game. Rating and place are those of one game and division, at first the most played."""

    def __init__(self, ledger: Ledger, fighter: RosterFighter, chosen: tuple[str, Division] | None = None) -> None:
        self._ledger, self.fighter, self.face = ledger, fighter, face_of(fighter)
        matches = ledger.results.of_fighter(fighter.id)
        self.standing: Standing | None = self._among(standings(matches))
        played = [(each.game, division_of(each)) for each in matches]
        self.classes = sorted(dict.fromkeys(played), key=played.count, reverse=True)
        if chosen not in self.classes:
            chosen = self.classes[0] if self.classes else None
        self.game, self.division = chosen or (KEYS[0], Division.SINGLES)
        self.reigns: list[tuple[Title, Reign]] = [
            (each.title, reign) for each in ledger.lineages() for reign in each.reigns if reign.held_by(fighter.id)
        ]
        ids = {fighter.id, *(each for each in fighter.aliases if each not in ledger.roster)}
        self.tournaments: list[Bracket] = [  # latest first
            ledger.bracket(cup)
            for cup in reversed(ledger.tournaments.values())
            if any(ids.intersection(entrant.fighters) for entrant in cup.entrants)
        ]

    @property
    def about(self) -> str:
        fighter = self.fighter
        parts = (fighter.pronouns, *own(fighter.tags, ())[:3], own(fighter.style, "")[:200])
        return " · ".join(" ".join(part.split()) for part in parts if part.strip())

    def figures(self) -> dict[str, str]:
        figures = {"Record": score(self.standing.outcomes if self.standing else [])}
        if self.standing:
            figures["Rating"] = rating_text(self.rating().values[-1])
            in_class = self._among(self._ledger.results.standings(self.game, self.division))
            figures["Place"] = str(in_class.place) if in_class else "–"
        if (ranks := combat_ranks(self.fighter, self.game)) is not None:
            figures["Rank"] = str(ranks)
        if self.standing:
            figures["Streak"] = f"{_STREAK_LETTERS[self.standing.outcomes[-1]]}{self.standing.run}"
        return figures

    def record_in(self, game: str) -> str:
        """In a line, for that game's sheet."""
        own_game = [each for each in self.standing.matches if each.game == game] if self.standing else []
        if not (standing := self._among(standings(own_game))):
            return ""
        titles = [title.name for title, reign in self.reigns if title.game == game and reign.ended is None]
        cups = [each.tournament for each in self.tournaments if self._won(each)]
        return " · ".join((standing.record, *titles, *[f"{cup.name} winner" for cup in cups if cup.game == game][:3]))

    def honours(self) -> list[Honour]:
        """Titles held, then tournaments won, then titles that were held."""
        held = {title.id: reign for title, reign in self.reigns if reign.ended is None and not title.retired}
        titles = {title.id: title.name for title, _ in self.reigns}
        honours = []
        for title_id, reign in held.items():
            defences = f" · {counted(reign.defences, 'defence')}" if reign.defences else ""
            honours.append(Honour(f"{titles[title_id]}{defences}", held=True))
        honours += [Honour(f"{each.tournament.name} winner") for each in self.tournaments if self._won(each)]
        return honours + [Honour(f"Once held {name}") for key, name in titles.items() if key not in held]

    def rating(self) -> RatingCourse:
        results = self._ledger.results
        rated = results.ratings(self.game, self.division).get(self.fighter.id, []) if self.standing else []
        news = {reign.won_in.id: f"Wins {title.name}" for title, reign in self.reigns if reign.won_in}
        return RatingCourse(
            class_title(self.game, self.division),
            [FIRST_RATING, *(each.rating for each in rated)],
            [results.day_of(each.after) for each in rated],
            {place: news[each.after.id] for place, each in enumerate(rated, 1) if each.after.id in news},
        )

    def rivals(self) -> list[Rival]:
        return rivals_of(self._ledger, self.standing) if self.standing else []

    def latest(self, most: int) -> list[Appearance]:
        if not self.standing:
            return []
        both = zip(self.standing.matches[-most:], self.standing.outcomes[-most:], strict=True)
        day_of = self._ledger.results.day_of
        return [
            Appearance(header, outcome, day_of(header), self._story(header, outcome), occasion(self._ledger, header))
            for header, outcome in both
        ][::-1]

    def _story(self, header: MatchHeader, outcome: Outcome) -> str:
        opponents = listed(self._ledger.faces.of_seat(seat).name for seat in header.opponents_of(self.fighter.id))
        if outcome == "drew":
            return opponents
        if header.round and header.game in KEYS:
            round_name = game_named(header.game).info.round_name.lower()
            return f"{opponents}, by {header.worded_method} in {round_name} {header.round}"
        return f"{opponents}, by {header.worded_method}"

    def _among(self, table: list[Standing]) -> Standing | None:
        return next((each for each in table if each.seat.key == self.fighter.id), None)

    def _won(self, drawn: Bracket) -> bool:
        return any(side.has(self.fighter.id) for side in drawn.champions)


def class_title(game: str, division: Division) -> str:
    return f"{game_title(game)} {division.value.lower()}"
