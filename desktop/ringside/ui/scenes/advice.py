"""A hint or a review, for as long as the GM shares it."""

from math import ceil

from ringside.engine.model.display import Span
from ringside.ui import theme
from ringside.ui.context.advice import Advice
from ringside.ui.scenes.picture import Frame, Picture
from ringside.ui.stage.drawing.parts import Part, Plate, words

MOST_ACROSS = 3


def advice(shared: Advice, frame: Frame) -> Picture:
    unit = frame.unit
    title, body = frame.inner.take_top(120 * unit, 20 * unit)
    parts: list[Part] = [words(title, shared.title, frame.style(64, bold=True))]
    rows = ceil(len(shared.sides) / MOST_ACROSS)
    across = ceil(len(shared.sides) / rows)
    places = (box for row in body.rows(rows, 24 * unit) for box in row.columns(across, 24 * unit))
    size = 44 if rows == 1 else 28
    for side, box in zip(shared.sides, places, strict=False):
        name, rest = box.inset(28 * unit, 20 * unit).take_top(2 * size * unit)
        parts += (
            Plate(box, theme.PANEL, 20 * unit),
            words(name, [Span(side.names, side.colour, True)], frame.style(size * 1.3)),
        )
        for line, room in zip(side.lines, rest.rows(len(side.lines)), strict=True):
            parts.append(words(room, line, frame.style(size)))
    return Picture(parts, [shared.title, shared.text])
