"""The parts that several printed documents share."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from ringside.engine.model.discretion import own
from ringside.reports.typeset import CENTRE, GREY, INK, WASH, Block, Mark, Text, box, outline, portrait, table_row
from ringside.storage.results.faces import Face

Pictures = Callable[[str], bytes]  # by digest
GAP = 8.0
GOLD, GOLD_WASH = "#9a6b00", "#fcf3dc"


def faces_at(x: float, y: float, side: float, faces: Sequence[Face], pictures: Pictures) -> list[Mark]:
    marks = []
    for place, face in enumerate(faces):
        picture = pictures(face.portrait) if own(face.portrait, "") else b""
        marks += portrait(x + place * side * 1.06, y, side, face.name, face.colour, picture)
    return marks


def faces_width(side: float, faces: Sequence[Face]) -> float:
    return side * 1.06 * len(faces)


def honour_banner(
    faces: Sequence[Face], kicker: str, title: str, detail: str, width: float, pictures: Pictures, side: float = 72
) -> Block:
    """Someone who has won something."""
    faces = faces[:4]
    left = 14 + faces_width(side, faces) + (8 if faces else 0)
    room, large = width - left - 12, side * 0.27 if len(title) < 60 else side * 0.18
    texts = [Text(kicker.upper(), room, 7.5, GOLD, True), Text(title, room, max(10, large), bold=True)]
    if detail:
        texts.append(Text(detail, room, 8.5, GREY))
    words = sum(text.height for text in texts)
    height = max(side, words) + 16
    marks = [box(0, 0, width, height, GOLD_WASH, 5), box(0, 0, 3, height, GOLD)]
    marks += faces_at(12, (height - side) / 2, side, faces, pictures)
    y = (height - words) / 2
    for text in texts:
        marks.append(text.at(left, y))
        y += text.height
    return Block(height + 6, marks)


def figure_boxes(figures: Mapping[str, str], width: float) -> Block:
    """One with no value is a space for a pencil."""
    each = (width + GAP) / len(figures) - GAP
    marks: list[Mark] = []
    for place, (title, value) in enumerate(figures.items()):
        x = place * (each + GAP)
        marks += [
            box(x, 0, each, 44, WASH, 5) if value else outline(x, 0, each, 44, 5),
            Text(title, each, 8, GREY, align=CENTRE).at(x, 4),
            Text(value, each, min(18, 1.5 * each / max(1, len(value))), INK, True, CENTRE).at(x, 16),
        ]
    return Block(45, marks)


def faces_table(
    head: Sequence[str],
    shares: Sequence[int],
    rows: Iterable[tuple[Sequence[Face], Sequence[str]]],
    width: float,
    pictures: Pictures,
    named: int = 0,
) -> Iterator[Block]:
    """A table with portraits before the names, which are in the column `named`."""
    columns = [width * share / sum(shares) for share in shares]
    yield (top := table_row(head, columns, head=True))
    for faces, cells in rows:
        block = table_row(cells, columns, named=named, indent=faces_width(17, faces) + 4, padding=5.5)
        yield block._replace(marks=[*block.marks, *faces_at(sum(columns[:named]), 2.5, 17, faces, pictures)], head=top)
