"""A fighter's career on paper."""

from collections.abc import Iterator
from functools import partial

from ringside.engine.model.text import shortened
from ringside.games import game_title
from ringside.reports.parts.charts import FOOT, TITLE, Plot
from ringside.reports.parts.figures import GOLD, Pictures, faces_at, faces_table, figure_boxes
from ringside.reports.typeset import GREY, Block, Printable, Text, box, heading, line, one_line, print_colour, table
from ringside.storage.results.career import Career, RatingCourse
from ringside.storage.results.league import OUTCOME_WORDS, tally
from ringside.storage.results.ratings import rating_text

MOST_RIVALS, MOST_MATCHES, MOST_HONOURS = 10, 12, 8
_PORTRAIT, _CHART = 92.0, 96.0


def career_report(career: Career, pictures: Pictures) -> Printable:
    return Printable(partial(_blocks, career, pictures), "A career", fills_pages=True)


def _blocks(career: Career, pictures: Pictures, width: float) -> Iterator[Block]:
    yield _head(career, pictures, width)
    yield figure_boxes(career.figures(), width)
    if not career.standing:
        return
    yield Block(10)
    yield _rating(career.rating(), career.face.colour, width)
    if career.reigns:
        reigns = [
            (title.name, str(reign.began), str(reign.ended or "Now"), str(reign.defences), reign.how)
            for title, reign in career.reigns
        ]
        yield heading("Titles", width, above=8)
        yield from table(("Title", "From", "To", "Defences", "How it was won"), (28, 14, 14, 11, 33), reigns, width)
    rivals = [
        ([each.face], (each.face.name, *map(str, tally(each.outcomes)))) for each in career.rivals()[:MOST_RIVALS]
    ]
    yield heading("Head to head", width, above=10)
    yield from faces_table(("Opponent", "Won", "Lost", "Drawn"), (64, 12, 12, 12), rivals, width, pictures)
    latest = [
        (OUTCOME_WORDS[each.outcome], each.story, game_title(each.match.game), each.occasion or "–", str(each.day))
        for each in career.latest(MOST_MATCHES)
    ]
    yield heading("Latest matches", width, above=10)
    yield from table(("Result", "Against", "Game", "Billing", "Date"), (9, 43, 19, 15, 14), latest, width)


def _head(career: Career, pictures: Pictures, width: float) -> Block:
    left, room, name = _PORTRAIT + 14, width - _PORTRAIT - 14, career.face.name
    texts = [
        Text("Career", room, 9.5, GREY),
        Text(shortened(name, 80), room, 22 if len(name) < 30 else 14, bold=True),
        Text(career.about, room, 9, GREY),
        Text("  ·  ".join(each.text for each in career.honours()[:MOST_HONOURS]), room, 10, GOLD, True),
    ]
    marks, y = faces_at(0, 0, _PORTRAIT, [career.face], pictures), 0.0
    for text in texts:
        marks.append(text.at(left, y))
        y += text.height + 2
    return Block(max(y, _PORTRAIT) + 12, marks)


def _rating(course: RatingCourse, colour: str, width: float) -> Block:
    levels, last = course.levels(4), len(course.days)
    plot = Plot(0, width - 14, _CHART, max(1, last), levels[0], levels[-1])
    ticks: dict[float, str] = {place: str(course.days[place - 1]) for place in (1, last) if last}
    marks = plot.frame(f"Rating, {course.title}", {level: rating_text(level) for level in levels}, ticks)
    marks.append(line([plot.point(*each) for each in enumerate(course.values)], print_colour(colour), 1.5))
    for place in course.milestones:
        x, y = plot.point(place, course.values[place])
        marks.append(box(x - 3, y - 3, 6, 6, GOLD, 3))
        if place == max(course.milestones):
            said = one_line(course.milestones[place], 170, 7.5, GOLD, True)
            marks.append(said.at(min(x + 2, width - said.natural_width), y + 4 if y < TITLE + _CHART - 16 else y - 15))
    return Block(TITLE + _CHART + FOOT, marks)
