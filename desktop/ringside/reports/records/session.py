"""A session's report. Its notes never come here."""

from collections.abc import Iterable, Iterator

from ringside.control.view import view_for
from ringside.control.viewers import EXPORT
from ringside.engine.match.match import Match
from ringside.engine.model.text import counted, fold, signed
from ringside.engine.presentation.log import length_of, plain, round_title
from ringside.games import KEYS, game_named, game_title
from ringside.reports.moments import Moment, chances_of, key_moments
from ringside.reports.parts.figures import Pictures, faces_at, faces_table, faces_width, honour_banner
from ringside.reports.records.tournament import champion_banner, tournament_blocks
from ringside.reports.typeset import GREY, RULE, Block, Printable, Text, box, heading, masthead
from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.records.sessions import Session
from ringside.storage.results.billing import billing_words, result_words
from ringside.storage.results.career import class_title
from ringside.storage.results.faces import face_of, names_of
from ringside.storage.results.league import standings
from ringside.storage.results.ledger import Ledger
from ringside.storage.results.ratings import FIRST_RATING, Division, division_of, rating_text
from ringside.storage.results.reigns import Effect, Lineage, Reign

MOST_TOLD = 40  # on a longer card, no match is opened for its key moment
_FACE = 30.0


def session_report(ledger: Ledger, session: Session, matches: Iterable[Match], pictures: Pictures) -> Printable:
    """Brackets, titles and ratings are as that night left them. Each of `matches` gets its key moments."""
    report = _Report(ledger.until(session), session, pictures)
    # A short night has room to tell more of each match.
    most = 1 if ledger.brackets_played_at(session) else max(1, min(4, 8 // max(1, len(report.card))))
    on_card = {each.id for each in report.card}
    for match in (each for each in matches if each.id in on_card):
        view = view_for(match, EXPORT)
        report.moments[match.id] = key_moments(view, chances_of(view), most)
    credits = dict.fromkeys(game_named(each.game).info.credit for each in report.card if each.game in KEYS)
    return Printable(report.blocks, " · ".join(credits) or "Session report", fills_pages=True)


class _Report:
    def __init__(self, ledger: Ledger, session: Session, pictures: Pictures) -> None:
        self._ledger, self._session, self._pictures = ledger, session, pictures
        self.card = ledger.results.by_session.get(session.id, [])
        self.moments: dict[str, list[Moment]] = {}

    def blocks(self, width: float) -> Iterator[Block]:
        session, brackets = self._session, self._ledger.brackets_played_at(self._session)
        about = f"Session report · {session.day} · {counted(len(self.card), 'match', 'matches')}"
        yield from masthead(about, session.name, width)
        for drawn in brackets:
            if drawn.champions:
                yield champion_banner(drawn, width, self._pictures)
        for drawn in brackets:
            yield from tournament_blocks(drawn, width, self._pictures)
        for title, blocks in (
            ("Titles", self._titles(width)),
            ("Results", (self._result(header, width) for header in self.card)),
            ("Awards", self._awards(width)),
        ):
            if found := list(blocks):
                yield heading(title, width, above=10)
                yield from found
        for game, division in dict.fromkeys((each.game, division_of(each)) for each in self.card if each.counts):
            ranked = all(drawn.tournament.game != game for drawn in brackets)
            yield from self._records(game, division, ranked, width)

    def _titles(self, width: float) -> Iterator[Block]:
        """Each that is held or was fought for, with what the night did to it."""
        for lineage in self._ledger.lineages():
            reign = lineage.current
            fought_for = any(each.id in lineage.matches for each in self.card)
            if not fought_for and (lineage.title.retired or not reign):
                continue
            kicker, side = f"{lineage.title.name} · {game_title(lineage.title.game)}", 46 if fought_for else 30
            if reign:
                yield honour_banner(
                    reign.holders, kicker, reign.name, self._story(lineage, reign), width, self._pictures, side
                )
            else:
                yield honour_banner((), kicker, "Vacant", "", width, self._pictures, side)

    def _story(self, lineage: Lineage, reign: Reign) -> str:
        tonight = [lineage.matches[each.id] for each in self.card if each.id in lineage.matches]
        defended = any(each.effect is Effect.DEFENDED and each.reign is reign for each in tonight)
        if reign.won_in and reign.won_in.billing.session == self._session.id:
            said = f"New champion. {reign.how}."
        else:
            said = f"Held since {reign.began}, with {counted(reign.defences, 'defence')}."
        return f"{said} Defended on the night." if defended else said

    def _result(self, header: MatchHeader, width: float) -> Block:
        teams = self._ledger.faces.of_teams(header)
        faces = [face for team in teams for face in team]
        side = min(_FACE, 2 * _FACE / max(1, (len(faces) + 1) // 2))
        left = 8 + faces_width(_FACE, faces[:2])
        room = (width - left) / 2
        about = [billing_words(self._ledger, header.billing, header.id), game_title(header.game)]
        if header.game in KEYS:
            about.append(length_of(game_named(header.game), header.round, header.over))
        who = Text(" vs ".join(map(names_of, teams)), room - 8, 10, bold=True)
        what = Text(result_words(self._ledger, header), room, 9.5)
        told = [Text(" · ".join(filter(None, about)), 2 * room, 8, GREY)]
        for moment in self.moments.get(header.id, ()):
            told.append(
                Text(f"{round_title(game_named(header.game), moment.round)}: {plain(moment.spans)}", 2 * room, 8, GREY)
            )
        if len(faces) > 2:
            side, half = side * 2 / 3 if len(faces) < 5 else side, (len(faces) + 1) // 2
            marks = faces_at(0, 4, side, faces[:half], self._pictures)
            marks += faces_at(0, 5 + side, side, faces[half:], self._pictures)
            height = 2 * side
        else:
            marks, height = faces_at(0, 4, side, faces, self._pictures), side
        marks += [who.at(left, 6), what.at(left + room, 6.5)]
        y = 6 + max(who.height, what.height)
        for text in told:
            marks.append(text.at(left, y))
            y += text.height + 1
        height = max(height, y - 5)
        return Block(height + 9, [*marks, box(0, height + 8.6, width, 0.4, RULE)])

    def _awards(self, width: float) -> Iterator[Block]:
        rows = [
            ([face_of(fighter)], (fighter.title, game_title(award.game), signed(award.ranks), award.reason))
            for fighter in sorted(self._ledger.roster.values(), key=lambda each: fold(each.title))
            for award in fighter.awards
            if award.day == self._session.day
        ]
        if rows:
            yield from faces_table(("Fighter", "Game", "Ranks", "For"), (30, 20, 10, 40), rows, width, self._pictures)

    def _records(self, game: str, division: Division, ranked: bool, width: float) -> Iterator[Block]:
        """Where a tournament has placed the fighters, they are listed by name, and not ranked a second way."""
        ledger = self._ledger
        table = standings(each for each in self.card if (each.game, division_of(each)) == (game, division))
        faces = {each.seat.key: ledger.faces.of_seat(each.seat) for each in table}
        if not ranked:
            table.sort(key=lambda each: fold(faces[each.seat.key].name))
        rows = []
        for each in table:
            course = ledger.results.ratings(game, division).get(each.seat.key, [])
            earlier = (one.rating for one in reversed(course) if one.after.billing.session != self._session.id)
            now = course[-1].rating if course else FIRST_RATING
            change = signed(round(now) - round(next(earlier, FIRST_RATING)))
            cells = [faces[each.seat.key].name, *map(str, each.tally), rating_text(now), change]
            rows.append(([faces[each.seat.key]], [str(each.place), *cells] if ranked else cells))
        head, shares = ["Fighter", "Won", "Lost", "Drawn", "Rating", "Change"], [44, 10, 10, 10, 13, 13]
        if ranked:
            head, shares = ["Place", *head], [9, *shares]
        yield heading(f"The night in {class_title(game, division)}", width, above=10)
        yield from faces_table(head, shares, rows, width, self._pictures, named=1 if ranked else 0)
