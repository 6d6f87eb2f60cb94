"""Where a throw's two lines go: under the dice, or beside them in a wide tray."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from ringside.engine.model.display import Span
from ringside.ui import theme
from ringside.ui.tray.drawing.lettering import NEW_LINE, Style, fitted, line_height, type_size
from ringside.ui.tray.throw import SENTENCE_GAP, Throw
from ringside.ui.widgets.paint import CENTRE

_WIDE = 2.2  # times its height


class Caption(NamedTuple):
    box: QRectF
    spans: tuple[Span, ...]
    style: Style


class Captions(NamedTuple):
    headline: Caption
    detail: Caption
    dice_area: QRectF  # what is left
    label_style: Style


def captions_for(throw: Throw, area: QRectF) -> Captions:
    beside = bool(throw.groups and (throw.headline or throw.detail)) and area.width() > _WIDE * area.height()
    room, dice_area = QRectF(area), QRectF(area)
    if beside:
        room.setLeft(area.left() + area.width() * 0.6)
        dice_area.setRight(room.left() - area.width() * 0.01)
    among_dice = bool(throw.groups) and not beside
    zoom = max(0.8, min(room.width() / 260, room.height() / 220))
    if beside:
        zoom = max(0.9, min(room.width() / 200, room.height() / 115))
    most = room.height() * (0.5 if among_dice else 1)

    large = Style(type_size((21 if among_dice else 24) * zoom**1.1), theme.CHALK, True, CENTRE, theme.FELT)
    small = Style(type_size((13 if throw.headline else 16) * zoom**0.8), theme.CHALK, False, CENTRE, theme.FELT)
    headline = (Span(" ".join(throw.headline.split())),) if throw.headline else ()
    headline_height = _height(headline, large, room.width(), min(most * 0.5, line_height(large.size) * 1.3))
    most_detail = min(most - headline_height, 4 * line_height(small.size))
    if fitted(throw.detail, small, room.width(), most_detail).cut:
        most_detail = most - headline_height
    detail = _in_lines(throw.detail, small, room.width(), most_detail)
    detail_height = _height(detail, small, room.width(), most_detail)

    both = headline_height + detail_height
    top = room.bottom() - both - 3 * zoom if among_dice else room.center().y() - both / 2
    if among_dice:
        dice_area.setBottom(top)
    return Captions(
        Caption(QRectF(room.left(), top, room.width(), headline_height), headline, large),
        Caption(QRectF(room.left(), top + headline_height, room.width(), detail_height), detail, small),
        dice_area,
        Style(type_size(12 * zoom**0.7), theme.FELT_TEXT, False, CENTRE, theme.FELT),
    )


def _in_lines(spans: tuple[Span, ...], style: Style, width: float, height: float) -> tuple[Span, ...]:
    """Each sentence starts a line, unless that would make the type smaller."""
    broken = tuple(Span(NEW_LINE) if span == SENTENCE_GAP else span for span in spans)
    return broken if fitted(broken, style, width, height).size == style.size else spans


def _height(spans: tuple[Span, ...], style: Style, width: float, most: float) -> float:
    return fitted(spans, style, width, most).height if spans else 0
