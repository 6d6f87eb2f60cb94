"""The things on the felt that stand for each group of a throw."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QPainterPath

from ringside.ui import theme
from ringside.ui.tray.drawing import marks, solids
from ringside.ui.tray.drawing.felt import CRIMSON
from ringside.ui.tray.drawing.solids import Solid
from ringside.ui.tray.throw import Group

# The solid, and the width and height of the numerals on it.
_NUMBERED = {
    3: (solids.cube, 0.7, 0.62),
    8: (solids.octahedron, 0.55, 0.55),
    10: (solids.trapezohedron, 0.7, 0.5),
    12: (solids.dodecahedron, 0.62, 0.46),
    20: (solids.icosahedron, 0.46, 0.37),
}


class Side(NamedTuple):
    """How one face of a solid is painted."""

    reads: str
    mark: QPainterPath
    sketch: QPainterPath  # the mark, simplified
    colour: str
    ink: str
    tips: tuple[QPainterPath, ...] = ()  # on a d4, the numeral that this face has at each tip


class Piece(NamedTuple):
    solid: Solid
    sides: tuple[Side, ...]  # one for each face of the solid
    top: int  # the face that ends up on top; on a d4, the tip opposite that face
    dropped: bool = False

    @property
    def colour(self) -> str:
        return self.sides[self.top].colour


def pieces_of(group: Group) -> list[Piece]:
    colour, sides = group.colour, group.sides
    if group.card:
        return [_card(group.card, colour)]
    if not group.faces:
        return [_token(group.token, colour)] if group.token else []
    painted = _painted(sides, colour)
    return [
        piece._replace(dropped=place in group.dropped)
        for place, face in enumerate(group.faces)
        for piece in (_dice(painted, face) if painted and 1 <= face <= sides else [_token(str(face), colour)])
    ]


@lru_cache(maxsize=64)
def _painted(sides: int, colour: str) -> list[Piece]:
    """The dice that together make one die of this size, or none if there is no such solid."""
    if sides == 100:
        return [
            _numbered(10, [f"{digit}0" for digit in range(10)], colour),
            _numbered(10, [str(digit) for digit in range(10)], colour),
        ]
    if sides == 4:
        return [_tipped(colour)]
    if sides in _NUMBERED:
        return [_numbered(sides, [str(face + 1) for face in range(sides)] * (2 if sides == 3 else 1), colour)]
    if sides in (2, 6):
        solid, mark = (solids.disc(), marks.coin_side) if sides == 2 else (solids.cube(), marks.pips)
        return [_piece(solid, [(str(face), mark(face)) for face in range(1, sides + 1)], colour)]
    return []


def _dice(painted: Sequence[Piece], face: int) -> list[Piece]:
    tops = divmod(face % 100, 10) if len(painted) == 2 else (face - 1,)
    return [piece._replace(top=top) for piece, top in zip(painted, tops, strict=True)]


def _numbered(sides: int, texts: Sequence[str], colour: str) -> Piece:
    solid, width, height = _NUMBERED[sides]
    return _piece(solid(), [(text, marks.numeral(text, width, height)) for text in texts], colour)


def _tipped(colour: str) -> Piece:
    """A d4 lands tip up, so each tip has its number on all three faces that meet there."""
    solid = solids.tetrahedron()
    bare = _piece(solid, [(str(tip + 1), QPainterPath()) for tip in range(4)], colour)
    sides = []
    for face, side in zip(solid.faces, bare.sides, strict=True):
        flat = face.frame.inverted()[0]
        tips = [
            QPainterPath() if other is face else marks.at_tip(named.reads, flat.mapVector(-other.normal).toPointF())
            for other, named in zip(solid.faces, bare.sides, strict=True)
        ]
        sides.append(side._replace(tips=tuple(tips)))
    return bare._replace(sides=tuple(sides))


def _token(text: str, colour: str) -> Piece:
    return _piece(solids.disc(), [(text, marks.numeral(" ".join(text.split()), 1.2, 0.68))], colour)


def _piece(solid: Solid, printed: Sequence[tuple[str, QPainterPath]], colour: str) -> Piece:
    ink = theme.ink_on(colour)
    blanks = [("", QPainterPath())] * (len(solid.faces) - len(printed))
    return Piece(solid, tuple(_side(text, mark, colour, ink) for text, mark in (*printed, *blanks)), 0)


def _side(reads: str, mark: QPainterPath, colour: str, ink: str) -> Side:
    return Side(reads, mark, marks.sketched(mark), colour, ink)


def card_ink(name: str) -> str:
    return CRIMSON if name[-1] in "HD" else theme.SOOT


def _card(name: str, colour: str) -> Piece:
    front = _side(name, marks.card_front(name), theme.CHALK, card_ink(name))
    return Piece(solids.card(), (front, _side("", marks.card_back(), colour, theme.CHALK)), 0)
