"""Painting a tournament, for the GM's pages and for the player screen."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from ringside.reports.records.bracket_layout import Layout, Link, Measures, knockout_layout, remark
from ringside.storage.results.bouts import Bout
from ringside.storage.results.bracket import Bracket
from ringside.storage.results.faces import Face, names_of
from ringside.ui import theme
from ringside.ui.widgets.fitting import write_fitted
from ringside.ui.widgets.paint import CENTRE, RIGHT, emblem, rounded, width_of, write

Portraits = Callable[[str], QImage | None]  # by digest
MEASURES = Measures(height=72, narrowest=160, widest=260, across=34, down=12, heading=24, champion=112)
_LINE, _TABLE_WIDTH = 40, 420


def paint_bracket(
    painter: QPainter, box: QRectF, drawn: Bracket, portraits: Portraits, marked: str = "", largest: float = 3
) -> None:
    """The whole of a knockout, or a round robin's table, scaled to fit. `marked` is a bout's key or a fighter's."""
    if drawn.tournament.kind == "knockout":
        measures = MEASURES._replace(narrowest=215)
        height = knockout_layout(drawn, 0, measures).height
        layout = knockout_layout(drawn, box.width() / min(largest, box.height() / height), measures)
        width = layout.width
    else:
        layout, width, height = None, _TABLE_WIDTH, len(drawn.table) * _LINE
    scale = min(largest, box.width() / width, box.height() / height)
    painter.save()
    painter.translate(box.center() - QPointF(width, height) * scale / 2)
    painter.scale(scale, scale)
    if layout:
        paint_frame(painter, layout, drawn, portraits, marked)
        for bout, area in layout.bouts:
            paint_bout(painter, QRectF(*area), bout, portraits, theme.FOCUS if bout.key == marked else theme.EDGE)
    else:
        _paint_table(painter, drawn, portraits, marked)
    painter.restore()


def paint_frame(painter: QPainter, layout: Layout, drawn: Bracket, portraits: Portraits, fighter: str = "") -> None:
    """All but the bouts. The way that a fighter took, or else the champion, is in their colour."""

    def colour_of(link: Link) -> str:
        side = link.carries
        followed = side and (side.has(fighter) or (side in drawn.champions and not _has(drawn, fighter)))
        return theme.legible(side.faces[0].colour) if side and followed else ""

    for title, area in layout.headings:
        write(painter, QRectF(*area).adjusted(2, 0, 0, -6), title, 12, theme.MUTED)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for link in sorted(layout.links, key=colour_of):
        colour = colour_of(link)
        painter.setPen(QPen(QColor(colour or theme.FAINT), 2 if colour else 1, c=Qt.PenCapStyle.FlatCap))
        painter.drawPolyline([QPointF(*point) for point in link.points])
    if layout.champion:
        _paint_champion(painter, QRectF(*layout.champion), drawn, portraits)


def paint_bout(
    painter: QPainter, box: QRectF, bout: Bout, portraits: Portraits, edge: str = "", hovered: bool = False
) -> None:
    fill = theme.HOVER if hovered else theme.RAISED
    rounded(painter, box, 10, fill if all(bout.sides) else theme.DIMMED, edge if all(bout.sides) else theme.LINE)
    for place, side in enumerate(bout.sides):
        line = QRectF(box.left() + 8, box.top() + 3 + place * (box.height() - 6) / 2, box.width() - 18, 33)
        won, said = side is not None and side is bout.winner, remark(bout, place)
        room = width_of(said, 11, True) + 6 if said else 0
        if side and len(said) > 3 and _team_width(side.faces) + room > line.width():
            said, room = ("✓", 16) if won else ("", 0)  # the name matters more
        ink = theme.GOOD if won and all(bout.sides) else theme.FOCUS if bout.playable else theme.MUTED
        write(painter, line.adjusted(line.width() - room, 0, 0, 0), said, 11, ink, True, RIGHT)
        if side:
            ink = theme.MUTED if bout.settled and not won else theme.TEXT
            paint_team(painter, line.adjusted(0, 0, -room, 0), side.faces, portraits, 26, ink, won)
        elif not bout.settled:
            write(painter, line.adjusted(4, 0, 0, 0), "To come", 12, theme.FAINT)


def paint_team(
    painter: QPainter, box: QRectF, faces: Sequence[Face], portraits: Portraits, side: int, ink: str, bold: bool = True
) -> None:
    """Portraits in a row, and the names after them."""
    right = paint_faces(painter, box, faces, portraits, side)
    write_fitted(painter, box.adjusted(right - box.left() + 8, 0, 0, 0), names_of(faces), 13, ink, bold)


def paint_faces(painter: QPainter, box: QRectF, faces: Sequence[Face], portraits: Portraits, side: float) -> float:
    """Overlapping, from the left. Give where they end."""
    square = QRectF(box.left(), box.center().y() - side / 2, side, side)
    for place, face in enumerate(faces):
        emblem(painter, square.translated(place * side * 0.7, 0), face.name, face.colour, portraits(face.portrait))
    return box.left() + side * (0.3 + 0.7 * len(faces))


def _team_width(faces: Sequence[Face]) -> float:
    return 16 + 18 * len(faces) + width_of(names_of(faces), 13, True)


def _has(drawn: Bracket, fighter: str) -> bool:
    return any(side.has(fighter) for side in drawn.sides)


def _paint_champion(painter: QPainter, square: QRectF, drawn: Bracket, portraits: Portraits) -> None:
    under = QRectF(square.center().x() - MEASURES.champion / 2, square.bottom() + 3, MEASURES.champion, 19)
    if not drawn.champions:
        rounded(painter, square, square.width() * 0.22, theme.DIMMED, theme.LINE)
        write(painter, square, "–" if drawn.finished else "?", 28, theme.FAINT, True, CENTRE)
        return
    faces = drawn.champions[0].faces
    paint_faces(painter, square, faces, portraits, square.width() / (0.3 + 0.7 * len(faces)))
    if len(faces) > 1:  # smaller portraits leave room for a line each
        under.translate(0, -16)
    for face in faces:
        write(painter, under, face.name, 14 if len(face.name) < 13 else 12, theme.TEXT, True, CENTRE)
        under.translate(0, 17)
    write(painter, under, "WINNER", 11, theme.WARN, True, CENTRE)


def _paint_table(painter: QPainter, drawn: Bracket, portraits: Portraits, fighter: str) -> None:
    for number, each in enumerate(drawn.table):
        line = QRectF(0, number * _LINE, _TABLE_WIDTH, _LINE - 4)
        rounded(painter, line, 9, theme.RAISED, theme.FOCUS if each.side.has(fighter) else theme.EDGE)
        write(painter, QRectF(0, line.top(), 34, line.height()), str(each.place), 13, theme.MUTED, True, CENTRE)
        paint_team(painter, line.adjusted(34, 0, -140, 0), each.side.faces, portraits, 26, theme.TEXT)
        write(painter, line.adjusted(0, 0, -12, 0), each.score, 13, theme.TEXT, align=RIGHT)
        if each.side in drawn.champions:
            write(painter, line.adjusted(0, 0, -76, 0), "WINNER", 11, theme.WARN, True, RIGHT)
        elif each.side.withdrawn:
            write(painter, line.adjusted(0, 0, -76, 0), "Withdrew", 11, theme.MUTED, align=RIGHT)
