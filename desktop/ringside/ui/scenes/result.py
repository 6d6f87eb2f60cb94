"""The result: the winners, how they won, and the course of the match."""

from itertools import pairwise
from math import ceil
from statistics import fmean
from typing import NamedTuple

from PySide6.QtGui import QColor

from ringside.control.view import View
from ringside.engine.consent.secrecy import is_reveal
from ringside.engine.game.game import methods_of
from ringside.engine.model.display import Span
from ringside.engine.model.state import State
from ringside.engine.presentation import wording
from ringside.engine.presentation.log import entries_at, plain, round_title, spans_of
from ringside.ui import theme
from ringside.ui.scenes.bill import Bill
from ringside.ui.scenes.picture import Frame, Picture
from ringside.ui.scenes.view import PublicView
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.figures import AreaChart, Glow
from ringside.ui.stage.drawing.parts import Emblem, Part, arriving, words
from ringside.ui.stage.faces import Face
from ringside.ui.tray.drawing.lettering import NEW_LINE, fitted
from ringside.ui.widgets.paint import LEFT

MOST_POINTS = 60


class Course(NamedTuple):
    """How the winners stood after each of some steps."""

    steps: list[int]
    shares: list[float]
    title: str


def result(view: PublicView, bill: Bill, frame: Frame) -> Picture:
    unit, match, state = frame.unit, view.match, view.match.state
    winners = [view.faces[seat] for seat in state.winners if seat in view.faces]
    foot, above = frame.inner.take_bottom(90 * unit)
    left, right = above.inset(60 * unit, 0).take_left(above.width * 0.36, 80 * unit)
    parts = _portraits(winners or list(view.faces.values()), frame, left, glow=bool(winners))
    occasion = bill.settled or bill.stakes
    headline, how = _verdict(match)
    lines = [
        ([Span(occasion.upper())], frame.style(30, theme.WARN, True), 80),
        ([Span(headline)], frame.style(120, bold=True), 230),
        ([Span(how)], frame.style(54), 130),
    ]
    course = course_of(match) if winners else None
    turn = turning_point(match, course) if course else []
    lines = [(spans, style._replace(align=LEFT), most) for spans, style, most in lines if plain(spans)]
    heights = [fitted(tuple(spans), style, right.width, most * unit).height for spans, style, most in lines]
    rest = right.centred(right.width, sum(heights) + (370 * unit if course else 0))
    written = []
    for (spans, style, _), height in zip(lines, heights, strict=True):
        place, rest = rest.take_top(height)
        written.append(words(place, spans, style))
    parts.append(arriving(written, 50 * unit))
    if course:
        title, rest = rest.take_top(70 * unit)
        chart, rest = rest.take_top(190 * unit, 16 * unit)
        loser = next((face for face in view.faces.values() if face not in winners), winners[0])
        parts += [
            words(
                title.take_bottom(36 * unit)[0],
                course.title.upper(),
                frame.style(20, theme.MUTED, True)._replace(align=LEFT),
            ),
            AreaChart(chart, tuple(course.shares), winners[0].colour, QColor(loser.colour).darker(250).name()),
            words(rest, turn, frame.style(32)._replace(align=LEFT)),
        ]
    following = [Span("Next: "), *bill.next_bout] if bill.next_bout else []
    parts.append(words(foot, following, frame.style(40)))
    return Picture(parts, [occasion, " ".join(f"{headline} {how}".split()), plain(turn), plain(following)])


def _verdict(match: View) -> tuple[str, str]:
    game, state = match.game, match.state
    if not state.winners or state.method is None:
        return plain(spans_of(wording.result(game, state), state)), ""
    template = "wins by {method}" if len(state.winners) == 1 else "win by {method}"
    if state.round:
        template += " in {round}"
    method = methods_of(game).get(state.method, state.method)
    how = template.format(method=method, round=round_title(game, state.round).lower())
    return f" &{NEW_LINE}".join(state.fighters[seat].name for seat in state.winners), how


def _portraits(faces: list[Face], frame: Frame, box: Box, glow: bool) -> list[Part]:
    across = 1 if len(faces) == 1 else 2
    down, gap = ceil(len(faces) / across), 20 * frame.unit
    side = min(600 * frame.unit, (box.width - gap) / across, box.height / max(down, 1) - gap)
    block = box.centred(across * (side + gap) - gap, down * (side + gap) - gap)
    places = [place for row in block.rows(down, gap) for place in row.columns(across, gap)]
    parts: list[Part] = []
    if glow:
        parts.append(Glow(block.inset(-290 * frame.unit, -230 * frame.unit), faces[0].colour, theme.WINDOW))
    emblems = [Emblem(place, face.name, face.colour, face.portrait) for face, place in zip(faces, places, strict=False)]
    return [*parts, *emblems]


def course_of(match: View) -> Course | None:
    """By their chance of winning where that was worked out as they played, and else by what each side had left."""
    history, seat = match.history, match.state.winners[0]
    rolled = [index for index, step in enumerate(history.steps) if step.rolls or is_reveal(match.game, step.events)]
    rolled = [index for index in rolled if history.states[index + 1].round]
    rolled = [index for index in rolled if len(history.states[index + 1].fighters) > seat]
    steps = rolled[:: len(rolled) // MOST_POINTS + 1]
    if len(steps) < 3:
        return None
    forecast = [index for index in steps[:-1] if len(history.steps[index].chances) > seat]
    if len(forecast) >= 0.75 * len(steps):
        chances = [history.steps[index].chances[seat] for index in forecast]
        return Course([*forecast, rolled[-1]], [*chances, 1], "Chance of winning")
    leads = [_lead(match, history.states[index + 1], seat) for index in steps[:-1]]
    return Course([*steps[:-1], rolled[-1]], [*leads, 1], "Who was ahead")


def _lead(match: View, state: State, seat: int) -> float:
    """From 0 to 1: a half where both sides are as near to defeat, on the gauge where each is nearest."""
    gauges = [gauge for gauge in match.game.rules.gauges_in_play(state).values() if gauge.harm]
    ours, theirs = list[float](), list[float]()
    for fighter in state.fighters:
        shares = [(gauge.harm, gauge.value(fighter) / max(gauge.maximum(fighter), 1)) for gauge in gauges]
        left = min((share if harm < 0 else 1 - share for harm, share in shares), default=1)
        side = ours if fighter.side == state.fighters[seat].side else theirs
        side.append(min(max(left, 0), 1) if fighter.standing else 0)
    return 0.5 + (fmean(ours) - fmean(theirs or [0])) / 2


def turning_point(match: View, course: Course) -> list[Span]:
    """The step that gained the winners most, short of the last."""
    gains = [after - before for before, after in pairwise(course.shares[:-1])]
    index = course.steps[gains.index(max(gains)) + 1]
    entries = [entry for entry in entries_at(match, index) if entry.public]
    if not entries or max(gains) <= 0:
        return []
    entry = next((entry for entry in reversed(entries) if entry.phrase.headline), entries[0])
    return [Span(f"The turning point, in {round_title(match.game, entry.round).lower()}: "), *entry.spans]
