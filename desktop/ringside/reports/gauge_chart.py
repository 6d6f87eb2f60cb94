"""The gauges through a match. Each fighter has a dash of their own, so that it reads in greyscale."""

from collections.abc import Sequence
from math import ceil

from ringside.engine.model.text import round_steps
from ringside.reports.summary import Course, Summary
from ringside.reports.typeset import CENTRE, GREY, RIGHT, RULE, Block, Mark, Text, box, line, print_colour

DASHES = ((), (4, 1.5), (1, 1.2), (5, 1.2, 1, 1.2), (9, 2), (3, 1, 1, 1, 1, 1))
HEIGHT, AXIS, GAP = 84.0, 20.0, 14.0


def stroke(points: Sequence[tuple[float, float]], seat: int, colour: str) -> Mark:
    return line(points, print_colour(colour), 1.3, DASHES[seat % len(DASHES)])


def charts(summary: Summary, width: float) -> Block:
    each, marks = (width + GAP) / len(summary.courses) - GAP, []
    for place, course in enumerate(summary.courses):
        marks += _chart(summary, course, place * (each + GAP), each)
    return Block(HEIGHT + 28, marks)


def _chart(summary: Summary, course: Course, x: float, width: float) -> list[Mark]:
    left, room, top = x + AXIS, width - AXIS - 4, 16.0
    rounds, most = max(1, ceil(max(at for each in course.lines for at, _ in each[-1:]))), max(1, course.most)
    marks = [Text(f"{course.title}, by {summary.round_name.lower()}", room, 8, GREY).at(left, 0)]
    for value in {0, most // 2, most}:
        y = top + HEIGHT * (1 - value / most)
        marks += [
            box(left, y - 0.2, room, 0.4, RULE),
            Text(str(value), AXIS - 3, 6.5, GREY, align=RIGHT).at(x, y - 4.5),
        ]
    for number in range(0, rounds + 1, next(step for step in round_steps() if rounds <= 10 * step)):
        marks.append(
            Text(str(number), 30, 6.5, GREY, align=CENTRE).at(left + room * number / rounds - 15, top + HEIGHT + 2)
        )
    for seat, (fighter, values) in enumerate(zip(summary.fighters, course.lines, strict=True)):
        points = [(left + room * at / rounds, top + HEIGHT * (1 - value / most)) for at, value in values]
        corners = [
            now
            for was, now, then in zip([None, *points], points, [*points[1:], None], strict=False)
            if not (was and then and was[1] == now[1] == then[1])
        ]
        marks.append(stroke(corners, seat, fighter.colour))
    return marks
