"""The league table, and the titles of its game."""

from collections.abc import Iterator, Sequence

from ringside.engine.model.text import counted
from ringside.games import game_named
from ringside.reports.parts.figures import Pictures, faces_table, honour_banner
from ringside.reports.typeset import GREY, Block, Printable, Text, heading, masthead, paragraph
from ringside.storage.results.career import class_title
from ringside.storage.results.league_rows import LeagueRow
from ringside.storage.results.ledger import Ledger
from ringside.storage.results.ratings import Division
from ringside.storage.results.reigns import Lineage

_SHARES = {
    "Place": 7,
    "Fighter": 27,
    "Rating": 9,
    "Rank": 7,
    "Won": 7,
    "Lost": 7,
    "Drawn": 8,
    "Streak": 10,
    "Wins by": 21,
}
_NOTE = (
    "Places go by wins, with a draw as half, and then by fewest losses. Exhibitions and stopped matches do not count."
)


def league_report(
    ledger: Ledger, game: str, division: Division, period: str, rows: Sequence[LeagueRow], pictures: Pictures
) -> Printable:
    info = game_named(game).info
    shares = {title: share for title, share in _SHARES.items() if info.rank_key or title != "Rank"}
    lines = [([each.face], [_cells(each)[title] for title in shares]) for each in rows]
    lineages = [each for each in ledger.lineages() if each.title.game == game and each.reigns]

    def blocks(width: float) -> Iterator[Block]:
        yield from masthead(f"League table · {period}", class_title(game, division), width)
        for each in lineages:
            if (reign := each.current) and not each.title.retired:
                detail = f"Held since {reign.began}, with {counted(reign.defences, 'defence')}."
                yield honour_banner(reign.holders, each.title.name, reign.name, detail, width, pictures, 46)
        yield Block(4)
        yield from faces_table(list(shares), list(shares.values()), lines, width, pictures, named=1)
        yield Block(6)
        yield paragraph(Text(_NOTE, width, 8, GREY))
        for each in lineages:
            yield from _reigns(each, width, pictures)

    return Printable(blocks, info.credit, fills_pages=len(rows) < 100)


def _cells(row: LeagueRow) -> dict[str, str]:
    standing = row.standing
    figures = (row.rating_text, row.ranks_text, *map(str, standing.tally), standing.streak, row.ways_text or "–")
    return dict(zip(_SHARES, (str(standing.place), row.face.name, *figures), strict=True))


def _reigns(lineage: Lineage, width: float, pictures: Pictures) -> Iterator[Block]:
    rows = [
        (each.holders, (each.name, str(each.began), str(each.ended or "Now"), str(each.defences), each.how))
        for each in reversed(lineage.reigns)
    ]
    yield heading(lineage.title.name, width)
    head = ("Champion", "From", "To", "Defences", "How it was won")
    yield from faces_table(head, (28, 14, 14, 11, 33), rows, width, pictures)
