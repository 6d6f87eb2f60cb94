"""Between matches: the tournament's bracket, or the night's card."""

from functools import partial

from ringside.engine.model.display import Span
from ringside.engine.presentation.log import plain
from ringside.storage.results.bracket import Bracket
from ringside.storage.results.introductions import CardLine
from ringside.ui import theme
from ringside.ui.scenes.bill import Bill, pairing
from ringside.ui.scenes.notices import notice
from ringside.ui.scenes.picture import Frame, Picture
from ringside.ui.stage.bracket_art import paint_bracket
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.figures import Painting
from ringside.ui.stage.drawing.parts import Emblem, Outline, Part, Plate, arriving, words
from ringside.ui.stage.faces import Portraits, portrait_of
from ringside.ui.widgets.paint import LEFT, RIGHT

MOST_LINES = 7


def interval(bill: Bill, portraits: Portraits, frame: Frame) -> Picture:
    if bill.bracket:
        return _bracket(bill, bill.bracket, portraits, frame)
    if bill.card:
        return _card(bill.card, portraits, frame)
    return notice(frame, "Ringside", "No match is open")


def _bracket(bill: Bill, drawn: Bracket, portraits: Portraits, frame: Frame) -> Picture:
    title, rest = frame.inner.take_top(120 * frame.unit, 10 * frame.unit)
    foot, middle = rest.take_bottom(80 * frame.unit, 10 * frame.unit)
    said = [Span("Next: "), *bill.next_bout] if bill.next_bout and not drawn.finished else [Span(drawn.outcome)]
    paint = partial(paint_bracket, drawn=drawn, portraits=portraits, marked=bill.next_bout_key, largest=3 * frame.unit)
    parts: list[Part] = [
        words(title, drawn.tournament.name, frame.style(72, bold=True)),
        Painting(middle, paint),
        words(foot, said, frame.style(40)),
    ]
    return Picture(parts, [drawn.tournament.name, *(f"{bout.name}: {bout.title}" for bout in drawn.bouts), plain(said)])


def _card(card: tuple[CardLine, ...], portraits: Portraits, frame: Frame) -> Picture:
    """A long card shows the bouts around the next one."""
    unit = frame.unit
    coming = next((place for place, line in enumerate(card) if not line.over), len(card))
    first = max(0, min(coming - 2, len(card) - MOST_LINES))
    shown = card[first : first + MOST_LINES]
    title, rest = frame.inner.take_top(130 * unit, 16 * unit)
    block = rest.inset(80 * unit, 0).take_top(min(rest.height, 170 * unit * len(shown)))[0]
    parts: list[Part] = [words(title, "Tonight's card", frame.style(72, bold=True))]
    spoken = ["Tonight's card"]
    for place, (line, box) in enumerate(zip(shown, block.rows(len(shown), 14 * unit), strict=True), first):
        status = line.result or ("Next" if place == coming else "To come")
        parts.append(arriving(_bout(line, status, place == coming, portraits, frame, box), 30j * unit))
        spoken.append(f"{plain(pairing(line.teams))}: {status}")
    return Picture(parts, spoken)


def _bout(line: CardLine, status: str, is_next: bool, portraits: Portraits, frame: Frame, box: Box) -> list[Part]:
    unit = frame.unit
    parts: list[Part] = [Plate(box, theme.PANEL, theme.RADIUS)]
    edge = theme.WARN if is_next else theme.EDGE
    if edge != "transparent":
        parts.append(Outline(box, edge, theme.RADIUS, 2))
    result, rest = box.inset(20 * unit, 12 * unit).take_right(box.width * 0.3, 20 * unit)
    faces = [face for team in line.teams for face in team]
    side = round(min(rest.height, rest.width * 0.3 / max(len(faces), 1)))
    for face in faces:
        place, rest = rest.take_left(side, 10 * unit)
        parts.append(Emblem(place.centred(side, side), face.name, face.colour, portrait_of(face.portrait, portraits)))
    names = rest.inset(12 * unit, 0)
    if line.billing:
        billing, names = names.take_bottom(names.height * 0.36)
        parts.append(words(billing, line.billing, frame.style(24, theme.WARN)._replace(align=LEFT)))
    parts.append(words(names, pairing(line.teams), frame.style(46)._replace(align=LEFT)))
    style = frame.style(30, theme.WARN if is_next else theme.MUTED, is_next)._replace(align=RIGHT)
    return [*parts, words(result, status, style)]
