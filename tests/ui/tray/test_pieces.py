from itertools import combinations

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform, QVector3D

from ringside.ui import theme
from ringside.ui.tray.drawing import marks
from ringside.ui.tray.drawing.solids import dot
from ringside.ui.tray.pieces import pieces_of
from ringside.ui.tray.throw import Group

pytestmark = pytest.mark.usefixtures("qapp")


def die(sides, face=1, colour="#ff9b73"):
    return pieces_of(Group("", colour, sides, (face,)))[0]


@pytest.mark.parametrize(("sides", "corners"), [(6, 4), (8, 3), (10, 4), (12, 5), (20, 3)])
def test_a_die_is_a_true_solid_whose_opposite_faces_add_up(sides, corners):
    piece = die(sides)
    assert len(piece.solid.faces) == sides
    for face, side in zip(piece.solid.faces, piece.sides, strict=True):
        depths = [dot(corner, face.normal) for corner in piece.solid.core]
        assert sum(depth > max(depths) - 1e-4 for depth in depths) == corners
        (opposite,) = (i for i, other in enumerate(piece.solid.faces) if dot(other.normal, face.normal) < -0.999)
        assert int(side.reads) + int(piece.sides[opposite].reads) == sides + 1


def test_a_d4_is_a_tetrahedron_with_each_tips_number_in_the_corners_that_meet_there():
    piece = die(4)
    assert len(piece.solid.core) == len(piece.solid.faces) == 4
    for face, side in zip(piece.solid.faces, piece.sides, strict=True):
        for opposite, named, mark in zip(piece.solid.faces, piece.sides, side.tips, strict=True):
            if opposite is face:
                assert mark.isEmpty()
                continue
            printed_at = face.frame.map(QVector3D(mark.boundingRect().center()))
            nearest = min(piece.solid.core, key=printed_at.distanceToPoint)
            assert dot(nearest.normalized(), opposite.normal) == pytest.approx(-1, abs=1e-4)
            assert mark.length() == pytest.approx(marks.at_tip(named.reads, QPointF(0, -1)).length(), rel=0.02)


def test_both_halves_of_a_dropped_d100_are_dropped():
    pieces = pieces_of(Group("", "#ff9b73", 100, (42, 7, 90), dropped=(1,)))
    assert [piece.dropped for piece in pieces] == [False, False, True, True, False, False]


def test_a_d6_has_as_many_pips_as_it_reads():
    assert [(side.reads, len(side.mark.toSubpathPolygons())) for side in die(6).sides] == [
        (str(face), face) for face in range(1, 7)
    ]


@pytest.mark.parametrize("sides", [3, 8, 10, 12, 20, 100])
def test_each_face_bears_its_own_number(sides):
    piece = die(sides)
    for one, other in combinations(piece.sides, 2):
        assert (one.mark == other.mark) == (one.reads == other.reads)


@pytest.mark.parametrize(("digit", "lines"), [("6", 1), ("9", 1), ("8", 0), ("16", 0)])
def test_only_six_and_nine_are_underlined(digit, lines):
    def strokes(shape):
        return len(QTransform.fromScale(100, 100).map(shape).toSubpathPolygons())

    assert strokes(marks.numeral(digit, 1, 1)) - strokes(marks.lettering(digit, 1, 1)) == lines


@pytest.mark.parametrize("colour", ["#ffffff", "#101060"])
def test_numerals_stand_out_from_the_die(colour):
    assert {(side.colour, side.ink) for side in die(20, colour=colour).sides} == {(colour, theme.ink_on(colour))}


def test_the_four_suits_are_solid_and_differ():
    suits = [marks.suit(letter) for letter in "CDHS"]
    assert all(suit.contains(QPointF(0, 0.2)) for suit in suits)
    assert all(one != other for one, other in combinations(suits, 2))


def test_hearts_and_diamonds_are_red():
    inks = {suit: pieces_of(Group("", "#ff9b73", card=f"7{suit}"))[0].sides[0].ink for suit in "CDHS"}
    assert inks["H"] == inks["D"] != inks["C"] == inks["S"] == theme.INK


def test_a_face_that_the_die_lacks_is_shown_on_a_token():
    piece = die(6, face=9)
    assert piece.sides[piece.top].reads == "9"
