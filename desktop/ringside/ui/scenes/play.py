"""Play, for any game: the fighters, the tray, and what comes next."""

from functools import lru_cache

from ringside.engine.model.display import Span
from ringside.engine.model.text import percent
from ringside.ui import theme
from ringside.ui.scenes.choice import choice
from ringside.ui.scenes.picture import Frame, Picture, readings
from ringside.ui.scenes.view import PublicView
from ringside.ui.stage.card_art import card_art, emblem_of, plan_for, status_item, turn_pips
from ringside.ui.stage.card_rows import Item, chip_item, flow, gauge_height, gauge_parts, pips_item
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.parts import Part, words
from ringside.ui.stage.faces import Face, sides
from ringside.ui.tray.drawing.lettering import SIZES, Style, line_height, type_size
from ringside.ui.widgets.paint import LEFT


def play(view: PublicView, frame: Frame) -> Picture:
    """With two fighters, the tray spans the screen, and a game's own scene may take part of it."""
    unit = frame.unit
    foot, above = frame.inner.take_bottom(156 * unit, 16 * unit)
    shown = list(view.faces.values())
    if len(shown) == 2:
        gauges = max(len(face.bars) for face in shown)
        top, tray = above.take_top((190 + 100 * gauges) * unit, 46 * unit)
        left, right = top.columns(2, 230 * unit)
        parts = _banner(shown[0], left, unit, theme.TEXT) + _banner(shown[1], right, unit, theme.TEXT)
        parts += _round(view, frame, top.centred(200 * unit, top.height).take_top(170 * unit)[0].inset(0, 22 * unit))
    else:
        left, rest = above.take_left(above.width * 0.29, 22 * unit)
        right, middle = rest.take_right(above.width * 0.29, 22 * unit)
        title, tray = middle.take_top(110 * unit, 40 * unit)
        places: dict[int, Box] = {}
        for seats, side in zip(sides(view.match.state), (left, right), strict=True):
            places.update(zip(seats, side.rows(len(seats), 16 * unit), strict=True))
        parts = cards(view.faces, places) + _round(view, frame, title)
    asked = choice(view, frame, foot)
    return Picture(parts + asked.parts + chances(view, frame), readings(shown) + asked.spoken, tray)


def cards(faces: dict[int, Face], places: dict[int, Box], ringed: bool = False) -> list[Part]:
    parts: list[Part] = []
    boxes = {seat: Box(round(x), round(y), int(width), int(height)) for seat, (x, y, width, height) in places.items()}
    for height in dict.fromkeys(box.height for box in boxes.values()):
        alike = [seat for seat, box in boxes.items() if box.height == height]
        plan = plan_for([faces[seat] for seat in alike], boxes[alike[0]].width, height)
        for seat in alike:
            ring = theme.legible(faces[seat].colour) if ringed and not faces[seat].fallen else ""
            parts += card_art(faces[seat], boxes[seat], plan, ring).parts
    return parts


def chances(view: PublicView, frame: Frame) -> list[Part]:
    state = view.match.state
    if len(view.chances) != len(state.fighters) or not state.running:
        return []
    spans = [Span("Win chance")]
    for first, *_ in state.teams():
        spans += [Span("   "), Span(f"{first.name} {percent(view.chances[first.seat])}", first.colour, True)]
    box = Box(frame.inner.x, frame.inner.bottom, frame.inner.width - 300, frame.whole.bottom - frame.inner.bottom - 6)
    return [words(box, spans, frame.style(26, theme.MUTED)._replace(align=LEFT))]


def _round(view: PublicView, frame: Frame, box: Box) -> list[Part]:
    if not view.match.state.round:
        return []
    title, number = box.take_top(box.height * 0.27)
    return [
        words(title, view.match.game.info.round_name.upper(), frame.style(23, theme.MUTED, True)),
        words(number, str(view.match.state.round), frame.style(84, bold=True)),
    ]


@lru_cache(maxsize=8)
def _banner(face: Face, box: Box, unit: float, theme_text: str) -> list[Part]:
    """The colour of text stands for the theme."""
    head, rest = box.take_top(round(186 * unit), 4 * unit)
    portrait, beside = head.take_left(head.height, 26 * unit)
    name, tags = beside.take_top(beside.height * 0.46)
    parts: list[Part] = [
        emblem_of(face, portrait),
        words(name, face.name, Style(type_size(56 * unit), theme.TEXT, True)),
    ]
    parts += _tags(face, tags, type_size(27 * unit))
    for place, (bar, row) in enumerate(zip(face.bars, rest.rows(len(face.bars)), strict=True)):
        scale = (2.9 if place else 3.3) * unit
        parts += gauge_parts(face, bar, row.take_bottom(gauge_height(scale))[0], scale, type_size(28 * unit))
    return parts


def _tags(face: Face, box: Box, largest: int) -> list[Part]:
    """Whose turn it is, the counts and the chips, as large as lets them all show."""
    for size in reversed(SIZES[: SIZES.index(largest) + 1]):
        pitch = round(line_height(size) * 1.45)
        rows = flow(_items(face, size), [], box.width, size * 0.7)
        if len(rows) * pitch <= box.height:
            break
    parts: list[Part] = []
    for place, row in enumerate(rows):
        for x, item in row:
            parts += item.parts(Box(box.x + x, box.y + place * pitch, item.width, pitch - size * 0.2))
    return parts


def _items(face: Face, size: int) -> list[Item]:
    items = [status] if (status := status_item(face, size)) else []
    plain = Style(size, theme.MUTED)
    items += [pips_item(pips, plain, theme.TEXT) for pips in face.pips if pips is not turn_pips(face)]
    return items + [chip_item(chip, size) for chip in face.chips]
