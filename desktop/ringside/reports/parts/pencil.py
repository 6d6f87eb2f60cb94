"""The parts of a sheet that are played on with a pencil."""

from collections.abc import Iterator, Mapping
from math import ceil

from ringside.engine.model.display import Track
from ringside.reports.typeset import CENTRE, GREY, INK, RULE, Block, Mark, Text, box, line, outline

TITLE = 52.0
_MOST_CELLS, _IN_A_ROW, _FEW = 200, 40, 20
_BLANK_STEPS = {True: 12, False: 24}  # the length of a track on a blank sheet, by whether it counts in ones


def track_blocks(track: Track, width: float) -> Iterator[Block]:
    """A cell for each point, with a number at every step. In a very long one, a cell is several points."""
    most = track.most or _BLANK_STEPS[track.step == 1] * track.step
    unit = ceil(most / _MOST_CELLS)
    values = [*range(unit, most, unit), most]
    if not track.rises:
        values.reverse()
    few = len(values) <= _FEW
    across = len(values) if few else _IN_A_ROW
    cell, height = (min(26, (width - TITLE) / across), 19.0) if few else ((width - TITLE) / across, 11.5)
    for first in range(0, len(values), across):
        row, marks = values[first : first + across], []
        if not first:
            marks.append(Text(track.title, TITLE, 8.5, bold=True).at(0, height / 2 - 4))
        for place, value in enumerate(row):
            numbered = few or value % (track.step * unit) == 0 or value == most
            marks += _cell(TITLE + place * cell, cell, height, value, numbered, value in track.marks)
        marks.append(outline(TITLE, 2, cell * len(row), height))
        yield Block(height + (2 if first + across < len(values) else 6), marks)


def _cell(x: float, width: float, height: float, value: int, numbered: bool, threshold: bool) -> list[Mark]:
    marks = [box(x, 2, width, height, RULE)] if threshold else []
    marks.append(line([(x, 2), (x, 2 + height)], GREY, 0.25))
    if numbered:
        size = 9 if height > 12 else min(7, 1.5 * width / len(str(value)))
        figure = Text(str(value), width + 4, size, INK, threshold, CENTRE)
        marks.append(figure.at(x - 2, 2 + height / 2 - size * 0.64, spoken=False))
    return marks


def tick_boxes(boxes: Mapping[str, int]) -> Block:
    marks: list[Mark] = []
    x = 0.0
    for title, count in boxes.items():
        marks.append(Text(title, TITLE, 8.5, bold=True).at(x, 2.5))
        marks += [outline(x + TITLE + 16 * place, 2, 12, 12, 2) for place in range(count)]
        x += TITLE + 16 * count + 22
    return Block(17, marks)
