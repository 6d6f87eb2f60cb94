"""Before the bell: the fighters side by side, how they compare, and the terms."""

from ringside.engine.model.text import figure
from ringside.ui import theme
from ringside.ui.scenes.bill import Bill
from ringside.ui.scenes.picture import Frame, Picture
from ringside.ui.scenes.view import PublicView
from ringside.ui.stage.card_art import emblem_of
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.figures import Wash
from ringside.ui.stage.drawing.parts import Part, Plate, arriving, words

SAFETY = "Anyone can stop play at any time, and nobody is asked why."
Comparison = tuple[str, str, str]  # the left side's figure, what it is, and the right side's


def versus(view: PublicView, bill: Bill, frame: Frame) -> Picture:
    unit, match = frame.unit, view.match
    teams = [[fighter.seat for fighter in team] for team in match.state.teams()]
    colours = [view.faces[team[0]].colour for team in teams]
    top, rest = frame.inner.take_top(80 * unit, 20 * unit)
    foot, middle = rest.take_bottom(150 * unit, 10 * unit)
    terms_box, safety_box = foot.take_top(84 * unit)
    billing = " · ".join(filter(None, (bill.stakes, match.game.info.title)))
    terms = " · ".join(match.game.presentation.terms(match.state))
    parts: list[Part] = [
        Wash(frame.whole, colours[0], colours[-1], theme.WINDOW),
        words(top, billing.upper(), frame.style(30, theme.WARN, True)),
        words(terms_box, terms, frame.style(34)),
        words(safety_box, SAFETY, frame.style(28, theme.MUTED)),
    ]
    spoken = [billing, " versus ".join(" and ".join(view.faces[seat].name for seat in team) for team in teams)]
    if len(teams) == 2:
        left, rest = middle.take_left(middle.width * 0.35)
        right, between = rest.take_right(left.width)
        comparisons = _comparisons(view, bill, teams)
        parts += _tape(comparisons, bill.head_to_head, frame, between.inset(14 * unit, 0))
        parts += [_team(view, bill, teams[0], frame, left, -1), _team(view, bill, teams[1], frame, right, 1)]
        spoken += [f"{title}: {one} and {other}" for one, title, other in comparisons]
    else:
        parts += _all_against_all(view, bill, teams, frame, middle)
    return Picture(parts, [*spoken, bill.head_to_head, terms, SAFETY])


def _all_against_all(view: PublicView, bill: Bill, teams: list[list[int]], frame: Frame, box: Box) -> list[Part]:
    gap = 90 * frame.unit
    each = (box.width - gap * (len(teams) - 1)) / sum(map(len, teams))
    parts: list[Part] = []
    for team in teams:
        place, box = box.take_left(each * len(team))
        parts.append(_team(view, bill, team, frame, place, 1j))
        if team is not teams[-1]:
            between, box = box.take_left(gap)
            parts.append(words(between.take_top(between.height * 0.8)[0], "VS", frame.style(46, bold=True)))
    return parts


def _team(view: PublicView, bill: Bill, team: list[int], frame: Frame, box: Box, comes_from: complex) -> Part:
    unit, parts = frame.unit, list[Part]()
    for seat, place in zip(team, box.columns(len(team), 16 * unit), strict=True):
        face, side = view.faces[seat], min(480 * unit, place.width * 0.92)
        name_size = min(84, side / unit * 0.19)
        portrait, below = place.centred(place.width, side + 240 * unit).take_top(side, 10 * unit)
        name, about = below.take_top(name_size * 1.4 * unit)
        parts += [
            emblem_of(face, portrait.centred(side, side)),
            words(name, face.name, frame.style(name_size, bold=True)),
            words(about.take_top(106 * unit)[0], _about(view, bill, seat), frame.style(28, theme.MUTED)),
        ]
    return arriving(parts, comes_from * 50 * unit)


def _about(view: PublicView, bill: Bill, seat: int) -> str:
    face = view.faces[seat]
    record = bill.records.get(seat, "") if len(view.faces) > 2 else ""  # a pair's records are compared
    figures = [pips.title for pips in face.pips if pips.lasting and not pips.total]
    traits = [chip.text for chip in face.chips if chip.tone == "plain"]
    return " · ".join(filter(None, (record, bill.honours.get(seat, ""), face.caption, *figures, *traits)))


def _comparisons(view: PublicView, bill: Bill, teams: list[list[int]]) -> list[Comparison]:
    rows: dict[str, dict[int, str]] = {"Record": bill.records} if len(view.faces) == 2 else {}
    for seat, face in view.faces.items():
        for bar in face.bars:
            if bar.maximum:
                rows.setdefault(bar.title, {})[seat] = figure(bar.maximum)
    comparisons = []
    for title, figures in rows.items():
        if figures:
            left, right = (" · ".join(figures.get(seat, "–") for seat in team) for team in teams)
            comparisons.append((left, title, right))
    return comparisons


def _tape(comparisons: list[Comparison], head_to_head: str, frame: Frame, box: Box) -> list[Part]:
    unit, pitch = frame.unit, 72 * frame.unit
    large, rest = box.centred(box.width, 280 * unit + pitch * len(comparisons)).take_top(190 * unit)
    parts: list[Part] = [words(large, "VS", frame.style(144, bold=True))]
    for one, title, other in comparisons:
        row, rest = rest.take_top(pitch)
        left, others = row.take_left(row.width * 0.28)
        right, middle = others.take_right(left.width)
        parts += [
            Plate(Box(row.x, round(row.y), row.width, 1), theme.FAINT, 0),
            words(left, one, frame.style(34, bold=True)),
            words(middle, title.upper(), frame.style(23, theme.MUTED, True)),
            words(right, other, frame.style(34, bold=True)),
        ]
    return [*parts, words(rest.take_top(pitch)[0], head_to_head, frame.style(28, theme.WARN))]
