"""A session's report, its bracket, and the league table. A session's notes never come here."""

from collections.abc import Iterator

from ringside.engine.game.game import AnyGame, methods_of
from ringside.engine.model.display import Span
from ringside.engine.model.text import counted, listed, shortened
from ringside.games import KEYS, game_named, game_title
from ringside.reports.typeset import (
    GREY,
    RULE,
    WASH,
    Block,
    Mark,
    Printable,
    Text,
    banner,
    box,
    heading,
    line,
    masthead,
    paragraph,
    table,
)
from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.records.league import Standing, standings
from ringside.storage.records.sessions import Session
from ringside.storage.records.tournament import KINDS, Bracket, Tournament, bracket

LEAGUE_HEAD = ("Fighter", "Won", "Lost", "Drawn", "Share", "Streak", "Best run", "Wins by")
_BOUT = 40.0


def league_row(game: AnyGame, place: int, standing: Standing) -> tuple[str, ...]:
    ways = ", ".join(f"{methods_of(game).get(method, method)} {times}" for method, times in standing.ways.most_common())
    figures = (*map(str, standing.tally), f"{standing.share:.0%}", standing.streak, str(standing.best_run))
    return f"{place}. {standing.seat.name}", *figures, ways or "–"


def league_table(game: AnyGame, period: str, lines: list[Standing]) -> Printable:
    def blocks(width: float) -> Iterator[Block]:
        yield from masthead(f"League table · {period}", game.info.title, width)
        yield from _standings(game, lines, width)
        yield Block(6)
        yield paragraph(
            Text("A draw counts as half a win. Exhibitions and matches with no result do not count.", width, 8, GREY)
        )

    return Printable(blocks, game.info.credit)


def session_report(session: Session, card: list[MatchHeader]) -> list[Printable]:
    games = [game_named(key) for key in KEYS if any(each.game == key for each in card)]

    def blocks(width: float) -> Iterator[Block]:
        yield from masthead(
            f"Session report · {session.day} · {counted(len(card), 'match', 'matches')}", session.name, width
        )
        rows = [
            (
                each.title,
                game_title(each.game),
                each.worded_result + " (exhibition)" * each.billing.exhibition,
                str(each.round or "–"),
            )
            for each in card
        ]
        yield from table(("Match", "Game", "Result", "Rounds"), (36, 18, 37, 9), rows, width)
        for game in games:
            if lines := standings(each for each in card if each.game == game.info.key):
                yield heading(f"Standings: {game.info.title}", width)
                yield from _standings(game, lines, width)

    report = Printable(blocks, games[0].info.credit if len(games) == 1 else "Session report")
    return [report, *([bracket_sheet(session, session.tournament, card)] if session.tournament else [])]


def champions_line(drawn: Bracket) -> str:
    names = listed(each.name for each in drawn.champions)
    return (
        ""
        if not names
        else f"{names} wins the tournament"
        if len(drawn.champions) == 1
        else f"{names} share first place"
    )


def bracket_sheet(session: Session, tournament: Tournament, card: list[MatchHeader]) -> Printable:
    game, drawn, knockout = game_named(tournament.game), bracket(tournament, card), tournament.kind == "knockout"

    def blocks(width: float) -> Iterator[Block]:
        yield from masthead(f"{KINDS[tournament.kind]} · {game.info.title} · {session.day}", session.name, width)
        if drawn.champions:
            yield banner([Span(champions_line(drawn))], width)
            yield Block(10)
        if knockout:
            yield _tree(drawn, width)
            return
        lines = [(f"{place}. {each.name}", *map(str, tally)) for place, (each, *tally) in enumerate(drawn.table, 1)]
        yield from table(("Entrant", "Won", "Lost", "Drawn"), (64, 12, 12, 12), lines, width)
        for title, bouts in drawn.rounds.items():
            yield heading(title, width, above=8)
            yield from table((), (55, 45), ((bout.title, bout.verdict) for bout in bouts), width)

    return Printable(blocks, game.info.credit, one_page=knockout)


def _standings(game: AnyGame, lines: list[Standing], width: float) -> Iterator[Block]:
    rows = (league_row(game, place, standing) for place, standing in enumerate(lines, 1))
    return table(LEAGUE_HEAD, (28, 7, 7, 8, 8, 10, 9, 23), rows, width)


def _tree(drawn: Bracket, width: float) -> Block:
    pitch = width / max(2, len(drawn.rounds))
    room, height = pitch - 14, len(next(iter(drawn.rounds.values()))) * (_BOUT + 12)
    marks: list[Mark] = []
    for column, (title, bouts) in enumerate(drawn.rounds.items()):
        x, span = column * pitch, height / len(bouts)
        marks.append(Text(title, room, 8.5, GREY).at(x, 0))
        for place, bout in enumerate(bouts):
            middle = 16 + span * (place + 0.5)
            marks += [box(x, middle - _BOUT / 2, room, _BOUT, WASH, 3), box(x + 4, middle - 0.2, room - 8, 0.4, RULE)]
            for top, side in zip((middle - 16, middle + 4), bout.sides, strict=True):
                name = side.name if side else "Bye" * bout.settled
                won = side is not None and side == bout.winner
                text = Text(
                    f"{'✓ ' * won}{shortened(name, int(room / 5.6) - 3)}{' (w/o)' * (won and bout.note == 'Walkover')}",
                    room - 8,
                    8,
                    bold=won,
                )
                marks.append(text.at(x + 4, top, range(min(1, text.lines))))
            if len(bouts) > 1:
                joint = middle + span / 2 * (-1) ** place
                marks.append(
                    line(
                        [(x + room, middle), (x + room + 7, middle), (x + room + 7, joint), (x + pitch, joint)],
                        GREY,
                        0.6,
                    )
                )
    return Block(height + 16, marks)
