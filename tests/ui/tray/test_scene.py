"""Where pieces end up and how they get there, judged from their geometry."""

from itertools import combinations, pairwise
from math import acos, cos, radians

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QQuaternion, QVector3D

from ringside.engine.model.display import Span
from ringside.ui.tray.drawing.outlines import point
from ringside.ui.tray.motion import DURATION
from ringside.ui.tray.scene import Scene
from ringside.ui.tray.throw import Group, Throw

pytestmark = pytest.mark.usefixtures("qapp")

USUAL = QSize(280, 240)
FRAMES = [frame / 240 for frame in range(round(DURATION * 240) + 2)]


def dice(sides, *faces):
    return Group("A label", "#ff9b73", sides, faces)


def card(name):
    return Group("Card", "#7ab4ff", card=name)


THROWS = {
    "attack": [dice(100, 42), dice(6, 6, 6)],
    "pair": [dice(6, 1, 2)],
    "four": [dice(10, face) for face in (1, 6, 9, 10)],
    "six pairs": [dice(6, 3, 4)] * 6,
    "cards and dice": [card("10H"), card("QS"), *[dice(6, 3, 4), dice(20, 7)] * 4],
    "every kind": [*(dice(sides, 2) for sides in (2, 3, 4, 7, 8, 12)), Group("Told", "#000000", token="Hit")],
    "d4s": [dice(4, *[1, 2, 3, 4] * 6)],
    "hundred": [dice(6, *[5] * 100)],
    "hundred groups": [dice(8, 5)] * 100,
}


def scene_of(groups, size=USUAL, seed=1, animated=True):
    return Scene(Throw(tuple(groups), "Headline", (Span("Detail"),)), size, seed, animated)


def read(figure):
    """What is written on the face that points up, which must lie level and near upright."""
    turn = figure.pose.turn
    faces = zip(figure.piece.solid.faces, figure.piece.sides, strict=True)
    if len(figure.piece.sides) == 4:  # a d4 lies on a face, and is read from the tip opposite
        face, side = min(faces, key=lambda pair: turn.rotatedVector(pair[0].normal).z())
        assert turn.rotatedVector(face.normal).z() == pytest.approx(-1, abs=1e-4)
        assert side is figure.piece.sides[figure.piece.top]
        assert max(turn.rotatedVector(each.normal).y() for each in figure.piece.solid.faces) > 0.9
        return side.reads
    face, side = max(faces, key=lambda pair: turn.rotatedVector(pair[0].normal).z())
    right, down = (turn.rotatedVector(face.frame.mapVector(QVector3D(*axis))) for axis in ((1, 0, 0), (0, 1, 0)))
    assert turn.rotatedVector(face.normal).z() == pytest.approx(1, abs=1e-4)
    assert min(right.x(), down.y()) > cos(radians(15))
    assert not side.mark.isEmpty()
    return side.reads


def shown(group, seed=1):
    return [read(figure) for figure in scene_of([group], seed=seed).figures(DURATION)]


def angle(one, other):
    return 2 * acos(min(abs(QQuaternion.dotProduct(one.normalized(), other.normalized())), 1))


@pytest.mark.parametrize("sides", [2, 3, 4, 6, 7, 8, 10, 12, 20, 30])
def test_every_face_of_every_die_lands_on_top(sides):
    for face in range(1, sides + 1):
        assert shown(dice(sides, face), seed=face) == [str(face)]


def test_a_d100_is_tens_and_then_units():
    for face in range(1, 101):
        digits = f"{face:02}"[-2:]
        assert shown(dice(100, face), seed=face) == [digits[0] + "0", digits[1]]


@pytest.mark.parametrize("size", [QSize(240, 170), USUAL, QSize(240, 700)], ids=str)
def test_tens_lie_to_the_left_of_units(size):
    tens, units, *_ = scene_of(THROWS["attack"], size).figures(DURATION)
    assert units.pose.at.real - tens.pose.at.real > tens.radius


@pytest.mark.parametrize("count", range(2, 12))
def test_the_halves_of_a_d100_share_a_row(count):
    figures = scene_of([dice(100, *[42] * count)], animated=False).figures(DURATION)
    for tens, units in zip(figures[::2], figures[1::2], strict=True):
        assert units.pose.at.real - tens.pose.at.real > tens.radius > abs(units.pose.at.imag - tens.pose.at.imag)


@pytest.mark.parametrize("time", [0.1, 0.4, 0.7])
@pytest.mark.parametrize("size", [QSize(284, 240), QSize(900, 300)], ids=lambda size: str(size.width()))
def test_a_resized_roll_goes_on_from_where_it_was_to_its_new_rest(size, time):
    before = scene_of(THROWS["cards and dice"])
    after, still = (scene_of(THROWS["cards and dice"], size, animated=False) for _ in range(2))
    after.take_over(before, time)
    for old, new in zip(before.figures(time), after.figures(time), strict=True):
        assert new.pose.at.real / size.width() == pytest.approx(old.pose.at.real / USUAL.width(), abs=0.005)
        assert new.pose.at.imag / size.height() == pytest.approx(old.pose.at.imag / USUAL.height(), abs=0.005)
        assert angle(old.pose.turn, new.pose.turn) < 0.01
    for landed, laid in zip(after.figures(DURATION), still.figures(DURATION), strict=True):
        assert landed.pose.at == pytest.approx(laid.pose.at)
        assert read(landed) == read(laid)


def test_every_card_starts_face_down_and_ends_face_up():
    for name in (rank + suit for rank in [*"A23456789JQK", "10"] for suit in "CDHS"):
        scene = scene_of([card(name)])
        (dealt,), (landed,) = scene.figures(0), scene.figures(DURATION)
        assert dealt.pose.turn.rotatedVector(dealt.piece.solid.faces[dealt.piece.top].normal).z() < -0.99
        assert read(landed) == name


@pytest.mark.parametrize("size", [QSize(240, 170), USUAL, QSize(1200, 700)], ids=lambda size: str(size.width()))
@pytest.mark.parametrize("name", THROWS)
def test_pieces_rest_inside_apart_and_clear_of_the_words(name, size):
    for seed in range(4):
        scene = scene_of(THROWS[name], size, seed, animated=False)
        outlines = [figure.outline for figure in scene.figures(DURATION)]
        words = [
            scene.captions.headline.box,
            scene.captions.detail.box,
            *(box for _, box in scene.labels if not box.isEmpty()),
        ]
        assert len(outlines) >= sum(len(group.faces) or 1 for group in THROWS[name])
        assert all(scene.walls.contains(box) for box in (*words, *(outline.boundingRect() for outline in outlines)))
        assert not any(one.intersects(other) for one, other in combinations(outlines, 2))
        assert not any(outline.intersects(box.adjusted(0, 1, 0, -1)) for outline in outlines for box in words)


@pytest.mark.parametrize("name", ["attack", "four", "six pairs", "cards and dice"])
def test_each_label_lies_just_under_its_own_group(name):
    scene = scene_of(THROWS[name], QSize(240, 170))
    figures = iter(scene.figures(DURATION))
    for group, box in scene.labels:
        assert not box.isEmpty()
        for _ in range(2 if group.sides == 100 else len(group.faces) or 1):
            figure = next(figures)
            above = QRectF(box.left(), box.top() - 2 * figure.radius, box.width(), 2 * figure.radius)
            assert above.contains(point(figure.pose.at))


@pytest.mark.parametrize("name", ["attack", "six pairs", "cards and dice", "every kind"])
@pytest.mark.parametrize("seed", range(4))
def test_motion_is_continuous_and_dies_away(name, seed):
    for each in scene_of(THROWS[name], seed=seed).placed:
        steps = [
            (abs(b.at - a.at) / each.radius, abs(b.lift - a.lift) / each.radius, angle(a.turn, b.turn))
            for a, b in pairwise(map(each.track.pose, FRAMES))
        ]
        slide, rise, turn = map(max, zip(*steps, strict=True))
        assert slide < 0.7 and rise < 0.15 and turn < 0.11
        assert max(max(step) for step in steps[-5:]) < 0.012


@pytest.mark.parametrize("seed", range(8))
def test_dice_tumble_within_the_walls_and_not_through_each_other(seed):
    scene = scene_of(THROWS["attack"], seed=seed)
    radius = max(each.radius for each in scene.placed)
    for time in FRAMES:
        places = [each.track.pose(time).at for each in scene.placed]
        assert all(scene.walls.top() < at.imag < scene.walls.bottom() for at in places)
        assert all(abs(one - other) > radius for one, other in combinations(places, 2))
    for each in scene.placed:
        assert sum(angle(a.turn, b.turn) for a, b in pairwise(each.track.poses)) > radians(300)


def test_a_roll_rests_where_it_would_without_motion():
    moved, still = (scene_of(THROWS["cards and dice"], animated=flag).figures(DURATION) for flag in (True, False))
    for one, other in zip(moved, still, strict=True):
        assert one.pose.at == other.pose.at
        assert angle(one.pose.turn, other.pose.turn) < 0.01
