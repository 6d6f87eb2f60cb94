"""Line charts for paper. Each fighter has a dash of their own, so that a chart reads in greyscale."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from ringside.engine.model.text import round_steps
from ringside.reports.summary import Course, Summary
from ringside.reports.typeset import CENTRE, GREY, INK, RIGHT, RULE, Block, Mark, Text, box, line, print_colour

DASHES = ((), (4, 1.5), (1, 1.2), (5, 1.2, 1, 1.2), (9, 2), (3, 1, 1, 1, 1, 1))
AXIS, GAP, TITLE, FOOT = 26.0, 14.0, 16.0, 14.0
Points = Sequence[tuple[float, float]]


class Plot(NamedTuple):
    """An area on the page, and the values at its edges."""

    x: float
    width: float
    height: float
    across: float  # from 0
    low: float
    high: float

    def point(self, at: float, value: float) -> tuple[float, float]:
        up = (value - self.low) / (self.high - self.low)
        return self.x + AXIS + (self.width - AXIS - 6) * at / self.across, TITLE + self.height * (1 - up)

    def frame(self, title: str, levels: Mapping[float, str], ticks: Mapping[float, str]) -> list[Mark]:
        marks = [Text(title, self.width - AXIS, 8, GREY).at(self.x + AXIS, 0)]
        for value, text in levels.items():
            left, y = self.point(0, value)
            marks.append(box(left, y - 0.2, self.width - AXIS - 6, 0.4, RULE))
            marks.append(Text(text, AXIS - 3, 6.5, GREY, align=RIGHT).at(self.x, y - 4.5, spoken=False))
        for at, text in ticks.items():
            x, y = self.point(at, self.low)
            marks.append(Text(text, 50, 6.5, GREY, align=CENTRE).at(x - 25, y + 3, spoken=False))
        return marks


def stroke(points: Points, seat: int, colour: str) -> Mark:
    return line(points, print_colour(colour), 1.3, DASHES[seat % len(DASHES)])


def numbered_dot(x: float, y: float, number: int) -> list[Mark]:
    figure = Text(str(number), 10, 6.5, "#ffffff", True, CENTRE)
    return [box(x - 5, y - 5, 10, 10, INK, 5), figure.at(x - 5, y - 4.2, spoken=False)]


def chance_chart(summary: Summary, course: Course, width: float, height: float) -> Block:
    """With each key moment numbered on the first line."""
    plot = _plot(course, 0, width, height)
    marks = _chart(summary, course, plot, "{}%")
    for number, moment in enumerate(summary.moments, 1):
        if point := course.steps.get(moment.step):
            marks += numbered_dot(*plot.point(*point), number)
    return Block(TITLE + height + FOOT, marks)


def gauge_charts(summary: Summary, width: float, height: float) -> Block:
    each, marks = (width + GAP) / len(summary.courses) - GAP, []
    for place, course in enumerate(summary.courses):
        marks += _chart(summary, course, _plot(course, place * (each + GAP), each, height), "{}")
    return Block(TITLE + height + FOOT, marks)


def _plot(course: Course, x: float, width: float, height: float) -> Plot:
    rounds = max(1, ceil(max(points[-1][0] for points in course.lines.values() if points)))
    return Plot(x, width, height, rounds, 0, max(1, course.most))


def _chart(summary: Summary, course: Course, plot: Plot, form: str) -> list[Mark]:
    rounds, most = int(plot.across), int(plot.high)
    step = next(step for step in round_steps() if rounds <= step * plot.width / 24)
    levels: dict[float, str] = {value: form.format(value) for value in (0, most // 2, most)}
    title = f"{course.title}, by {summary.round_name.lower()}"
    marks = plot.frame(title, levels, {number: str(number) for number in range(0, rounds + 1, step)})
    for seat, values in course.lines.items():
        marks.append(stroke(_corners([plot.point(*each) for each in values]), seat, summary.fighters[seat].colour))
    return marks


def _corners(points: Points) -> Points:
    """Without the points along a level stretch."""
    triples = zip(points, points[1:], points[2:], strict=False)
    return [*points[:1], *(now for was, now, then in triples if not was[1] == now[1] == then[1]), *points[-1:]]
