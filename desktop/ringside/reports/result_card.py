"""A match's result as one picture, for a chat."""

from PySide6.QtGui import QColor, QImage, QPainter

from ringside.engine.model.display import Span
from ringside.engine.model.text import figure
from ringside.reports.summary import FighterSummary, Summary
from ringside.reports.typeset import CENTRE, DOTS, RIGHT, Mark, Text, box, one_line, portrait

WIDTH, HEIGHT, PIXELS = 600, 338, 2  # in points, and the pixels to each
_GROUND, _PANEL, _TRACK, _INK, _MUTED, _GOLD = "#14151b", "#1e2029", "#363a4c", "#ececf1", "#a8acbc", "#f5c15c"
_MARGIN, _GAP, _TOP, _TALL = 20, 10, 84, 196


def result_card(summary: Summary) -> QImage:
    """The same in every theme."""
    image = QImage(WIDTH * PIXELS, HEIGHT * PIXELS, QImage.Format.Format_RGB32)
    image.fill(QColor(_GROUND))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(PIXELS / DOTS, PIXELS / DOTS)
        for mark in _marks(summary):
            mark(painter)
    return image


def _marks(summary: Summary) -> list[Mark]:
    room, result = WIDTH - 2 * _MARGIN, _plain(summary.result)
    marks = [
        one_line(summary.subtitle, room, 10, _MUTED, align=CENTRE).at(_MARGIN, 16),
        one_line(result, room, 25 if len(result) < 38 else 15, _INK, True, CENTRE).at(_MARGIN, 36),
    ]
    fighters = [each for each in summary.fighters if each.present]
    each = min(220, (room + _GAP) / max(1, len(fighters)) - _GAP)
    left = (WIDTH - len(fighters) * (each + _GAP) + _GAP) / 2
    for place, fighter in enumerate(fighters):
        marks += _fighter(fighter, left + place * (each + _GAP), each)
    if summary.news:
        marks.append(one_line(" ".join(summary.news), room, 12, _GOLD, True, CENTRE).at(_MARGIN, _TOP + _TALL + 12))
    elif summary.moments:
        best = max(summary.moments, key=lambda moment: moment.weight)
        marks.append(one_line(_plain(best.spans), room, 11, _INK, align=CENTRE).at(_MARGIN, _TOP + _TALL + 12))
    marks.append(one_line(f"Ringside · {summary.credit}", room, 7.5, _MUTED, align=CENTRE).at(_MARGIN, HEIGHT - 19))
    return marks


def _fighter(fighter: FighterSummary, x: float, width: float) -> list[Mark]:
    bars, inner = fighter.card.bars[:3], width - 20
    side = min(inner, _TALL - 62 - 21 * len(bars), 120)
    marks = [box(x, _TOP, width, _TALL, _PANEL, 9)]
    if fighter.won:
        marks.insert(0, box(x - 1.5, _TOP - 1.5, width + 3, _TALL + 3, _GOLD, 10.5))
    marks += portrait(x + (width - side) / 2, _TOP + 12, side, fighter.name, fighter.colour, fighter.picture)
    y = _TOP + side + 16
    marks.append(one_line(fighter.name, inner + 10, 14 if width > 130 else 10, _INK, True, CENTRE).at(x + 5, y))
    if fighter.won:
        marks.append(Text("WINNER", inner, 7.5, _GOLD, True, CENTRE).at(x + 10, y + 19))
    y = _TOP + _TALL - 8 - 21 * len(bars)
    for bar in bars:
        filled = inner * max(0, min(1, bar.value / max(1, bar.maximum)))
        marks += [
            one_line(bar.title, inner * 0.55, 8, _MUTED).at(x + 10, y),
            Text(f"{figure(bar.value)}/{bar.maximum}", inner, 8, _INK, align=RIGHT).at(x + 10, y),
            box(x + 10, y + 12, inner, 4, _TRACK, 2),
            box(x + 10, y + 12, filled, 4, fighter.colour, 2),
        ]
        y += 21
    return marks


def _plain(spans: list[Span]) -> str:
    return "".join(span.text for span in spans)
