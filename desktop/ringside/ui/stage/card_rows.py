"""The rows of a fighter's card: its gauges, and the chips and counts that wrap along its foot."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from ringside.engine.model.display import Bar, Chip, Pips
from ringside.engine.model.text import figure, signed
from ringside.ui import theme
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.parts import Dots, Part, Plate, Track, words
from ringside.ui.stage.faces import Face
from ringside.ui.tray.drawing.lettering import Style, line_height, type_size
from ringside.ui.widgets.paint import CENTRE, width_of

MOST_DOTS = 4


class Item(NamedTuple):
    """Something that is as wide as its words."""

    width: float
    parts: Callable[[Box], list[Part]]


def text_width(text: str, style: Style) -> int:
    return ceil(width_of(text, style.size, style.bold))


@lru_cache(maxsize=256)
def text_item(text: str, style: Style) -> Item:
    return Item(text_width(text, style), lambda box: [words(box, text, style)])


def chip_item(chip: Chip, size: int) -> Item:
    return _chip_item(chip.text, size, theme.tone(chip.tone), theme.CHIP)


@lru_cache(maxsize=256)
def _chip_item(text: str, size: int, colour: str, fill: str) -> Item:
    style = Style(type_size(size * 0.93), colour, align=CENTRE)

    def parts(box: Box) -> list[Part]:
        return [Plate(box, fill, box.height / 2), words(box.inset(size / 2, 0), text, style)]

    return Item(text_width(text, style) + round(size * 1.4), parts)


@lru_cache(maxsize=256)
def pips_item(pips: Pips, style: Style, colour: str) -> Item:
    if not pips.total:
        return text_item(pips.title, style)
    if pips.total > MOST_DOTS:
        return text_item(f"{pips.title} {pips.filled} / {pips.total}", style)
    side = round(style.size * 0.8)
    dots_width = (pips.total * 1.4 - 0.4) * side

    def parts(box: Box) -> list[Part]:
        dots, title = box.take_right(dots_width, side / 2)
        return [words(title, pips.title, style), Dots(dots, pips.filled, pips.total, colour, side)]

    return Item(text_width(pips.title, style) + side / 2 + dots_width, parts)


def flow(left: Sequence[Item], right: Sequence[Item], width: float, gap: float) -> list[list[tuple[float, Item]]]:
    """Rows of items, each with its distance from the left. Those of `right` end the last row, or have their own."""
    rows = _wrapped(left, width, gap)
    apart = 2 * gap
    needed = sum(item.width + apart for item in right)
    if right and (not rows or rows[-1][-1][0] + rows[-1][-1][1].width + needed > width):
        if needed - apart > width:
            return rows + _wrapped(right, width, apart)
        rows.append([])
    x = width - needed + apart
    for item in right:
        rows[-1].append((x, item))
        x += item.width + apart
    return rows


def _wrapped(items: Sequence[Item], width: float, gap: float) -> list[list[tuple[float, Item]]]:
    rows: list[list[tuple[float, Item]]] = []
    x = 0.0
    for item in items:
        if not rows or x + item.width > width:
            rows.append([])
            x = 0
        rows[-1].append((x, Item(min(item.width, width), item.parts)))
        x += item.width + gap
    return rows


def _thickness(scale: float) -> int:
    return round(10 * scale**0.8) if scale >= 1 else 6


def gauge_height(scale: float) -> int:
    return line_height(type_size(20 * scale)) + _thickness(scale) + 1


def gauge_parts(face: Face, bar: Bar, box: Box, scale: float, small: int) -> list[Part]:
    change, large = face.changes[face.bars.index(bar)], type_size(20 * scale)
    track, line = box.take_bottom(_thickness(scale), 1)
    readings = [(figure(bar.value), Style(large, theme.TEXT, bold=True))]
    if bar.maximum:
        readings.insert(0, (f"/ {bar.maximum}", Style(small, theme.MUTED)))
    if change:
        harmful = (change > 0) == bar.rises
        readings.append((signed(change), Style(type_size(large * 0.66), theme.BAD if harmful else theme.GOOD, True)))
    title = Style(small, theme.MUTED)
    needed = text_width(bar.title, title) + sum(text_width(text, style) + small * 0.6 for text, style in readings)
    if bar.maximum and needed > line.width:  # the bar's own length tells that
        del readings[0]
    parts: list[Part] = []
    for text, style in readings:
        place, line = line.take_right(text_width(text, style), small * (0.6 if style.bold else 0.35))
        parts.append(words(_on_baseline(place, style.size, large), text, style))
    place = line.take_left(min(line.width, text_width(bar.title, title)))[0]
    parts.append(words(_on_baseline(place, small, large), bar.title, title))
    whole = max(bar.maximum, 1)
    return [
        *parts,
        Track(
            track,
            max(0, bar.value / whole),
            theme.FAINT if face.fallen else theme.tone(bar.tone),
            (bar.value - min(change, 0)) / whole,
            theme.PLEASURE if bar.rises else theme.BAD,
            tuple(mark / whole for mark in bar.marks if 0 < mark < whole),
        ),
    ]


def _on_baseline(box: Box, size: int, large: int) -> Box:
    """Where smaller type stands level with the large figure."""
    return Box(box.x, box.y + round((line_height(large) - line_height(size)) * 0.8), box.width, line_height(size))
