"""A fighter's card laid out in a box of any size, at the table and on the player screen."""

from functools import cache, lru_cache
from typing import NamedTuple

from ringside.engine.model.display import Pips, Span
from ringside.ui import theme
from ringside.ui.stage.card_rows import Item, chip_item, flow, gauge_height, gauge_parts, pips_item, text_item
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.parts import Emblem, Outline, Part, TintedPlate, words
from ringside.ui.stage.faces import Face
from ringside.ui.tray.drawing.lettering import Style, fitted, line_height, type_size

_SCALES = (3.4, 2.9, 2.5, 2.2, 1.9, 1.65, 1.45, 1.3, 1.15, 1.0, 0.88, 0.76)
_NARROWEST = 220  # for a card at a scale of 1
_NARROWEST_GAUGE = 135
_TALL_PORTRAIT = 0.9  # of the card's height


class Plan(NamedTuple):
    scale: float
    pad: int
    gap: int
    name: int  # the sizes of type
    small: int
    head: int  # at its lowest
    gauge: int
    line: int  # the height of a row of chips
    abreast: bool  # the gauges share a row
    tall_portrait: bool  # it has the card's whole height, with all else beside it
    foot_rows: int = 1  # the most that any of the cards needs


@cache
def plan_at(scale: float, abreast: bool, tall_portrait: bool = False) -> Plan:
    name, small = type_size(18 * scale), max(11, type_size(13 * scale**0.65))
    pad, gap = (round(13 * scale**0.6), round(5 * scale)) if scale >= 1 else (9, 2)
    head, line = line_height(name) + line_height(small), round(line_height(small) * 1.4)
    return Plan(scale, pad, gap, name, small, head, gauge_height(scale), line, abreast, tall_portrait)


@cache
def _plans() -> list[Plan]:
    """The best first. A tall portrait is worth somewhat smaller type."""
    plans = [plan_at(scale, abreast) for scale in _SCALES for abreast in (False, True)]
    plans += [plan_at(plan.scale, plan.abreast, True) for plan in plans if plan.scale > 1]
    return sorted(plans, key=lambda plan: plan.scale * 1.2 if plan.tall_portrait else plan.scale, reverse=True)


class CardArt(NamedTuple):
    parts: tuple[Part, ...]
    gauges: dict[str, Box]


@lru_cache(maxsize=64)
def least_height(face: Face, width: float) -> int:
    plans = [plan_at(_SCALES[-1], abreast) for abreast in (False, True)]
    return min(_height(face, plan, width) for plan in plans if not plan.abreast or _is_wide_enough(face, plan, width))


def plan_for(faces: list[Face], width: float, height: float) -> Plan:
    """The largest at which all these cards fit, so that cards of one size look alike."""
    for plan in _plans():
        room = width - height * _TALL_PORTRAIT if plan.tall_portrait else width
        if _fits(faces, plan, room, height):
            return _with_rows(faces, plan, room)
    plan = plan_at(_SCALES[-1], True)
    return plan._replace(abreast=all(_is_wide_enough(face, plan, width) for face in faces))


def card_art(face: Face, box: Box, plan: Plan, ring: str = "") -> CardArt:
    """`ring` is the colour of its edge, in place of the usual one."""
    return _card_art(face, box, plan, ring, theme.TEXT)


@lru_cache(maxsize=64)
def _card_art(face: Face, box: Box, plan: Plan, ring: str, theme_text: str) -> CardArt:
    """The colour of text stands for the theme, which the parts' colours come from."""
    inner = box.inset(plan.pad + 2, plan.pad)
    tint = "" if face.fallen or theme.EDGE != "transparent" else face.colour
    parts: list[Part] = [TintedPlate(box, theme.DIMMED if face.fallen else theme.PANEL, tint)]
    if plan.tall_portrait:
        side = round(box.height * _TALL_PORTRAIT - plan.pad)
        portrait, inner = inner.take_left(side, plan.pad)
        parts.append(emblem_of(face, portrait.centred(side, side)))
    head_height, foot_rows = _share_out(face, plan, inner.width, box.height)
    head, rest = inner.take_top(head_height)
    parts += _head(face, plan, head)

    gauges, bars = {}, face.bars
    foot = _foot(face, plan, inner.width, head_height)
    _, middle = rest.take_bottom(max(foot_rows, len(foot)) * plan.line)
    places = middle.columns(len(bars), 12 * plan.scale) if plan.abreast else middle.rows(len(bars))
    for bar, place in zip(bars, places, strict=True):
        gauges[bar.gauge] = place.centred(place.width, plan.gauge)
        parts += gauge_parts(face, bar, gauges[bar.gauge], plan.scale, plan.small)

    for row, line in zip(foot, rest.take_bottom(len(foot) * plan.line)[0].rows(len(foot)), strict=True):
        for x, item in row:
            parts += item.parts(Box(line.x + x, line.y + 3, item.width, line.height - 3))
    edge = ring or (theme.legible(face.colour) if face.role else theme.EDGE)
    if edge != "transparent":
        parts.append(Outline(box, edge, theme.RADIUS, max(2, round(1.4 * plan.scale))))
    return CardArt(tuple(parts), gauges)


def _share_out(face: Face, plan: Plan, width: float, height: float) -> tuple[int, int]:
    """The head's height, and the foot's rows: two where there is room, so that a new chip moves nothing."""
    spare = height - _bare_height(face, plan)
    rows = max(plan.foot_rows, 2 if spare >= 2 * plan.line else 1)
    head = plan.head
    if not plan.tall_portrait:
        head = round(max(head, min(head + (spare - (rows - 1) * plan.line) * 0.8, width * 0.4)))
    if len(_foot(face, plan, width, head)) > rows:  # the portrait has pushed the caption down there
        head = plan.head
    return head, rows


def _with_rows(faces: list[Face], plan: Plan, width: float) -> Plan:
    return plan._replace(foot_rows=max(_foot_rows(face, plan, width) for face in faces))


@lru_cache(maxsize=256)
def _foot_rows(face: Face, plan: Plan, width: float) -> int:
    return max(1, len(_foot(face, plan, width - 2 * plan.pad - 4, plan.head)))


def _fits(faces: list[Face], plan: Plan, width: float, height: float) -> bool:
    # Large type leaves room for a portrait to match, and for more chips, so that it seldom has to change.
    spare = 0.0
    if plan.scale > 1:
        spare = plan.line if plan.tall_portrait else max(plan.line, 0.23 * height * min(plan.scale - 1, 1))
    if not _is_wide_enough(faces[0], plan, width) or _bare_height(faces[0], plan) + spare > height:
        return False
    return all(_height(face, plan, width) <= height for face in faces)


def _is_wide_enough(face: Face, plan: Plan, width: float) -> bool:
    if plan.abreast:
        return width >= max(_NARROWEST, _NARROWEST_GAUGE * len(face.bars) + 30) * plan.scale
    return width >= _NARROWEST * plan.scale


def _bare_height(face: Face, plan: Plan) -> int:
    """With one row of chips, which is always allowed for."""
    gauges = 1 if plan.abreast else len(face.bars)
    return 2 * plan.pad + plan.head + gauges * (plan.gauge + plan.gap) + plan.gap + plan.line


def _height(face: Face, plan: Plan, width: float) -> int:
    return _bare_height(face, plan) + (_foot_rows(face, plan, width) - 1) * plan.line


def turn_pips(face: Face) -> Pips | None:
    return next((pips for pips in face.pips if pips.total and not pips.lasting), None)


def status_item(face: Face, size: int) -> Item | None:
    """The line under the name: whose turn it is, and how many actions they have."""
    colour = theme.legible(face.colour) if face.role else theme.MUTED
    style = Style(size, colour, bold=bool(face.role))
    if (pips := turn_pips(face)) and not face.fallen:
        return pips_item(Pips(face.role or pips.title, pips.filled, pips.total), style, colour)
    return text_item(face.role, style) if face.role else None


def emblem_of(face: Face, box: Box) -> Emblem:
    return Emblem(box, face.name, face.colour, face.portrait, dimmed=face.fallen)


def _room_beside(plan: Plan, width: float, side: float) -> float:
    return width if plan.tall_portrait else width - side - round(11 * plan.scale)


def _has_three_lines(plan: Plan, side: float) -> bool:
    return side >= plan.head + line_height(plan.small) + 2 * plan.gap


def _caption_fits_head(face: Face, plan: Plan, width: float, side: float) -> bool:
    room = _room_beside(plan, width, side)
    if not _has_three_lines(plan, side) and (status := status_item(face, plan.small)):
        room -= status.width + plan.small
    return text_item(face.caption, Style(plan.small, theme.MUTED)).width <= room


def _head(face: Face, plan: Plan, head: Box) -> list[Part]:
    side = head.height
    beside, _ = head.take_right(_room_beside(plan, head.width, side))
    parts: list[Part] = [] if plan.tall_portrait else [emblem_of(face, head.take_left(side)[0])]
    items = [status] if (status := status_item(face, plan.small)) else []
    if face.caption and _caption_fits_head(face, plan, head.width, side):
        items.append(text_item(face.caption, Style(plan.small, theme.MUTED)))
    if _has_three_lines(plan, side):
        line = line_height(plan.small) + plan.gap
        rows = [[item] for item in reversed(items)]
        while len(rows) < 2:  # so that the name stays where it is
            rows.append([])
    else:
        line, rows = line_height(plan.small), [items]
    style, spans = Style(plan.name, theme.TEXT, bold=True), (Span(face.name),)
    room = side - len(rows) * line
    name_height = fitted(spans, style, beside.width, room).height
    name, below = beside.centred(beside.width, name_height + len(rows) * line).take_top(name_height)
    parts.append(words(name, spans, style))
    for row, place in zip(rows, below.rows(len(rows)), strict=True):
        for item in row:
            own, place = place.take_left(min(item.width, place.width), plan.small)
            parts += item.parts(own)
    return parts


def _foot(face: Face, plan: Plan, width: float, side: float) -> list[list[tuple[float, Item]]]:
    plain = Style(plan.small, theme.MUTED)
    chips = [chip_item(chip, plan.small) for chip in face.chips]
    if face.caption and not _caption_fits_head(face, plan, width, side):
        chips.insert(0, text_item(face.caption, plain))
    counts = [pips_item(pips, plain, theme.TEXT) for pips in face.pips if pips is not turn_pips(face)]
    return flow(chips, counts, width, plan.small * 0.45)
