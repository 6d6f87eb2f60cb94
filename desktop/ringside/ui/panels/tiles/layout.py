"""Where each tile, heading and minor move goes on a board."""

from functools import lru_cache
from itertools import groupby
from math import ceil
from typing import NamedTuple

from ringside.ui.panels.tiles.art import Look, Shape, Sizes, chip_width, family_top, least_height
from ringside.ui.widgets.paint import width_of

Box = tuple[int, int, int, int]  # left, top, width and height


class Item(NamedTuple):
    """A move, with only what bears on its size."""

    look: Look
    family: str
    minor: bool


class Text(NamedTuple):
    place: Box
    text: str
    is_heading: bool


class Arrangement(NamedTuple):
    places: dict[int, Box]  # by the move's number in the menu; a dimmed minor move is only named
    families: dict[tuple[int, ...], Box]  # by their moves' numbers
    texts: list[Text]
    least_height: int


class _Cell(NamedTuple):
    moves: tuple[int, ...]
    left: int
    width: int
    height: int
    chips: list[Box]  # of a family, from its first chip's corner


Groups = tuple[tuple[str, tuple[Item, ...]], ...]


@lru_cache(maxsize=32)
def arrange(groups: Groups, width: int, height: int, most_across: int, sizes: Sizes) -> Arrangement:
    """Tiles share out any height beyond the least, up to a limit."""
    items = [item for _, own in groups for item in own]
    rows: list[tuple[str, list[_Cell]]] = []
    minor: list[tuple[str, list[int]]] = []
    first = 0
    for title, own in groups:
        numbers = range(first, first + len(own))
        first += len(own)
        if in_footer := [number for number in numbers if items[number].minor]:
            minor.append((title, in_footer))
        tiled = [number for number in numbers if not items[number].minor]
        for line, cells in enumerate(_rows(items, tiled, width, most_across, sizes)):
            rows.append(("" if line else title, cells))

    heights = [max(cell.height for cell in cells) for _, cells in rows]
    foot = _footer(items, minor, width, 0, sizes).least_height
    least = sum(heights) + sum(sizes.heading for title, _ in rows if title) + sizes.gap * len(rows) + foot
    if not foot:
        least = max(0, least - sizes.gap)
    heights = _grown(heights, height - least, tallest=2 * sizes.rim + round(4.3 * sizes.line))

    made, y = Arrangement({}, {}, [], least), 0
    for (title, cells), tall in zip(rows, heights, strict=True):
        if title:
            made.texts.append(Text((0, y, width, sizes.heading - 2), title.upper(), True))
            y += sizes.heading
        for cell in cells:
            _place(made, cell, y, tall, sizes)
        y += tall + sizes.gap
    footer = _footer(items, minor, width, y, sizes)
    made.places.update(footer.places)
    made.texts.extend(footer.texts)
    return made


def _grown(heights: list[int], spare: int, tallest: int) -> list[int]:
    """The lowest rows grow first, so that all come to be alike."""
    for level in range(tallest, 0, -1):
        if sum(max(0, level - height) for height in heights) <= spare:
            return [max(level, height) for height in heights]
    return heights


def _place(made: Arrangement, cell: _Cell, y: int, tall: int, sizes: Sizes) -> None:
    if not cell.chips:
        made.places[cell.moves[0]] = cell.left, y, cell.width, tall
        return
    made.families[cell.moves] = cell.left, y, cell.width, tall
    block = cell.chips[-1][1] + sizes.chip
    top = y + tall - block - min(family_top(tall, sizes), sizes.rim + (tall - cell.height) // 3)
    for number, (left, down, wide, high) in zip(cell.moves, cell.chips, strict=True):
        made.places[number] = cell.left + sizes.pad + left, top + down, wide, high


def _rows(items: list[Item], numbers: list[int], width: int, most_across: int, sizes: Sizes) -> list[list[_Cell]]:
    across = max(1, min(most_across, (width + sizes.gap) // (sizes.narrowest + sizes.gap)))
    pitch = (width + sizes.gap) / across
    rows: list[list[_Cell]] = []
    column = across
    for _, alike in groupby(numbers, key=lambda number: items[number].family or number):
        moves = tuple(alike)
        looks = [items[number].look for number in moves]
        shared, span = looks[0].shape is Shape.CHIP, 1
        if shared:
            wanted = sum(chip_width(look, sizes) + sizes.gap for look in looks) + 2 * sizes.pad
            span = min(across, max(ceil(wanted / pitch), across // 2, 2))
        if column + span > across:
            rows.append([])
            column = 0
        wide = int(span * pitch - sizes.gap)
        if shared:
            chips = _flow([chip_width(look, sizes) for look in looks], wide - 2 * sizes.pad, sizes)
            tall = 2 * sizes.rim + sizes.line + 3 + chips[-1][1] + sizes.chip
        else:
            chips, tall = [], least_height(looks[0], wide, sizes)
        rows[-1].append(_Cell(moves, round(column * pitch), wide, tall, chips))
        column += span
    return rows


def _flow(widths: list[int], room: int, sizes: Sizes) -> list[Box]:
    places: list[Box] = []
    x = y = 0
    for width in widths:
        if x and x + width > room:
            x, y = 0, y + sizes.chip + 3
        places.append((x, y, min(width, room), sizes.chip))
        x += width + sizes.gap
    return places


def _footer(items: list[Item], groups: list[tuple[str, list[int]]], width: int, top: int, sizes: Sizes) -> Arrangement:
    """A minor move that can be made is a chip. The rest are only named, after the title that says when they can."""
    parts: list[str | int] = []
    for title, numbers in groups:
        if allowed := [number for number in numbers if not items[number].look.dimmed]:
            parts += [f"{title}:", *allowed]
        else:
            parts.append(f"{title}: {', '.join(items[number].look.title for number in numbers)}.")
    widths = [
        chip_width(items[part].look, sizes) if isinstance(part, int) else ceil(width_of(part, sizes.text))
        for part in parts
    ]
    places = _flow(widths, width, sizes)
    footer = Arrangement({}, {}, [], places[-1][1] + sizes.chip if places else 0)
    for part, (left, down, wide, high) in zip(parts, places, strict=True):
        if isinstance(part, int):
            footer.places[part] = left, top + down, wide, high
        else:
            footer.texts.append(Text((left, top + down, wide, high), part, False))
    return footer
