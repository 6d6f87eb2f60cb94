"""Headscissor on the player screen: on either side of the tray, a fighter's pick, and its part in the speed contest."""

from typing import NamedTuple

from ringside.engine.model.events import Event
from ringside.engine.model.rolls import card_name
from ringside.engine.model.text import figure
from ringside.games.headscissor.rules import house
from ringside.games.headscissor.rules.events import MatEvent
from ringside.games.headscissor.rules.moves import move_of
from ringside.games.headscissor.rules.state import FACE_DOWN, Grappler, Mat
from ringside.ui import theme
from ringside.ui.scenes.picture import Frame, Picture
from ringside.ui.scenes.play import play
from ringside.ui.scenes.view import PublicView
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.parts import Outline, Part, Plate, arriving, words


class Corner(NamedTuple):
    """What one fighter has brought to the turn."""

    heading: str
    move: str
    speed: str = ""
    working: str = ""
    lands: bool = False


def scene(view: PublicView, frame: Frame) -> Picture:
    picture, mat = play(view, frame), view.match.state
    assert isinstance(mat, Mat) and picture.tray
    if len(mat.pair) != 2:
        return picture
    left, rest = picture.tray.take_left(picture.tray.width * 0.19, 20 * frame.unit)
    right, tray = rest.take_right(left.width, 20 * frame.unit)
    parts, spoken = list(picture.parts), list(picture.spoken)
    for fighter, box, toward_tray in zip(mat.pair, (left, right), (1, -1), strict=True):
        corner = _corner(view, mat, fighter)
        parts += _corner_parts(corner, fighter.colour, frame, box, toward_tray)
        said = filter(None, (corner.heading, corner.move, corner.speed, corner.working))
        spoken.append(f"{fighter.name}: {', '.join(said)}")
    return Picture(parts, spoken, tray)


def _corner(view: PublicView, mat: Mat, fighter: Grappler) -> Corner:
    if not mat.round:
        return Corner("Before the bell", "Rolling…")
    if view.rolling and not mat.hold:
        return Corner("Revealing", "…")
    next_turn_has_begun = any(each.pick == FACE_DOWN for each in mat.pair) and not view.match.wait
    if not next_turn_has_begun and not view.rolling:
        for told in reversed(view.told):
            if isinstance(told.after, Mat) and told.entry.event.kind in (MatEvent.LANDS, MatEvent.REVEAL):
                return _contested(told.after, told.after.fighters[fighter.seat], told.entry.event)
    if mat.over:
        won = fighter.seat in mat.winners
        return Corner("The match is over", "Winner" if won else "", lands=won)
    if mat.hold:
        move = move_of(mat.hold.move, mat.fighters[mat.hold.holder].sheet, mat.options)
        holding = mat.hold.holder == fighter.seat
        return Corner("Holding" if holding else "Held in", move.name, lands=holding)
    return Corner("Face down", "Ready") if fighter.pick else Corner("In secret", "Choosing…")


def _contested(mat: Mat, fighter: Grappler, event: Event) -> Corner:
    move = move_of(fighter.pick, fighter.sheet, mat.options)
    if event.kind == MatEvent.REVEAL:
        return Corner(f"Shows {card_name(fighter.card)}", move.name)
    lands = event.who == fighter.seat
    specials = any(move_of(each.pick, each.sheet, mat.options).special for each in mat.pair)
    if event.rolls or specials:  # the GM's ruling, or a special: speed played no part
        return Corner("Lands" if lands else "Does not land", move.name, lands=lands)
    working = f"SPD {fighter.sheet.spd} + card {mat.card_value(fighter)} − cost {move.cost}"
    if fighter.slowed:
        working += f" − penalty {fighter.slowed}"
    heading = "Faster" if lands else "Slower"
    if event.who is None:
        heading = "Equal speed"
    return Corner(heading, move.name, figure(house.speed(mat, fighter, move)), f"{working} (House)", lands)


def _corner_parts(corner: Corner, colour: str, frame: Frame, box: Box, toward_tray: int) -> list[Part]:
    unit, ink = frame.unit, theme.legible(colour)
    parts: list[Part] = [Plate(box, theme.PANEL, theme.RADIUS)]
    edge = ink if corner.lands else theme.EDGE
    if edge != "transparent":
        parts.append(Outline(box, edge, theme.RADIUS, max(2, 4 * unit)))
    inner = box.inset(26 * unit, 16 * unit)
    lines = [
        (corner.heading.upper(), 36, frame.style(23, ink if corner.lands else theme.MUTED, True)),
        (corner.move, 88, frame.style(40, bold=True)),
        (corner.speed, 120, frame.style(100, ink, True)),
        (corner.working, 62, frame.style(21, theme.MUTED)),
    ]
    lines = [line for line in lines if line[0]]
    rest = inner.centred(inner.width, sum(height for _, height, _ in lines) * unit)
    written = []
    for text, height, style in lines:
        place, rest = rest.take_top(height * unit)
        written.append(words(place, text, style))
    return [*parts, arriving(written, -20 * unit * toward_tray)]
