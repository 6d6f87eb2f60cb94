"""Finding text that overlaps or is cut, whether Qt's own widgets show it or ours paint it."""

from contextlib import contextmanager
from functools import cache
from itertools import combinations
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPixmapCache, QTextLayout, QTextOption
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QTableView,
    QWidget,
)

import ringside
from ringside.ui.panels.tiles import art
from ringside.ui.widgets.basics import Elided
from tests.ui.gm import settle

SLACK = 2  # pixels


def faults(window, names):
    """A sentence for each. `names` are short enough to be shown whole anywhere."""
    for _ in range(3):
        settle()
    widgets = [each for each in window.findChildren(QWidget) if each.isVisible()]
    return sorted({*_in_painted_text(window), *_in_widgets(widgets, names), *_overlapping_widgets(widgets)})


def _in_painted_text(window):
    art.picture.cache_clear()
    QPixmapCache.clear()
    with _recording() as pictures:
        window.grab()
    for where, bounds, texts in pictures.values():
        for text, box in texts:
            if text.rstrip().endswith("…") and f'{text}"' not in _our_source():
                yield f"{where} cuts “{text}”"
            elif not bounds.adjusted(-SLACK, -SLACK, SLACK, SLACK).contains(box) and bounds.contains(box.center()):
                yield f"“{text}” runs off {where}"
        for (one, here), (other, there) in combinations(texts, 2):
            common = here.intersected(there)
            if one != other and min(common.width(), common.height()) > SLACK:
                yield f"{where} paints “{other}” over “{one}”"


@cache
def _our_source():
    """Some of our own wording ends in an ellipsis."""
    return "".join(path.read_text(encoding="utf-8") for path in Path(ringside.__file__).parent.glob("ui/**/*.py"))


@contextmanager
def _recording():
    """By painter: what it paints on, that thing's bounds, and each text with the box of its ink."""
    pictures, draw_static, draw_text = {}, QPainter.drawStaticText, QPainter.drawText
    draw_layout = QTextLayout.draw

    def note(painter, text, box):
        device = painter.device()
        bounds = QRectF(0, 0, device.width(), device.height())
        if text.strip():
            texts = pictures.setdefault(painter, (type(device).__name__, bounds, []))[2]
            texts.append((text, painter.worldTransform().mapRect(box)))

    def note_line(painter, text, baseline):
        note(painter, text, QFontMetricsF(painter.font()).tightBoundingRect(text).translated(baseline))

    def static(painter, corner, line):
        note_line(painter, line.text(), QPointF(corner) + QPointF(0, QFontMetricsF(painter.font()).ascent()))
        draw_static(painter, corner, line)

    def plain(painter, place, *rest):
        if isinstance(place, QRect | QRectF) and not isinstance(rest[-1], QTextOption) and len(rest) == 2:
            box = painter.boundingRect(QRectF(place), int(rest[0]), rest[1])
            note(painter, rest[1], box.adjusted(0, SLACK, 0, -SLACK))
        elif isinstance(place, QPointF):
            note_line(painter, rest[0], place)
        return draw_text(painter, place, *rest)

    def laid_out(layout, painter, corner, *rest):
        for line in map(layout.lineAt, range(layout.lineCount())):
            text = layout.text()[line.textStart() : line.textStart() + line.textLength()]
            ink = line.naturalTextRect().translated(corner)
            note(painter, text, ink.adjusted(0, ink.height() / 5, 0, -ink.height() / 5))
        draw_layout(layout, painter, corner, *rest)

    with (
        patch.object(QPainter, "drawStaticText", static),
        patch.object(QPainter, "drawText", plain),
        patch.object(QTextLayout, "draw", laid_out),
    ):
        yield pictures


def _in_widgets(widgets, names):
    cut_names = [f"{name[:length]}…" for name in names for length in range(3, len(name))]
    for widget in widgets:
        text = _text_of(widget)
        if any(cut in text for cut in cut_names):
            yield f"a name is shortened in “{text}”"
        if isinstance(widget, QLabel) and widget.wordWrap():
            if text and widget.heightForWidth(widget.width()) > widget.height() + SLACK:
                yield f"the last lines of “{text[:60]}” are hidden"
        elif isinstance(widget, QLabel | QPushButton) and not isinstance(widget, Elided) and "<" not in text:
            if widget.fontMetrics().size(0, text.replace("&&", "&")).width() > widget.width() + SLACK:
                yield f"“{text}” is wider than its place"
        elif isinstance(widget, QTableView):
            yield from _in_table(widget)
        elif type(widget) is QScrollArea and widget.widget().width() > widget.viewport().width():
            yield "a pane scrolls sideways"


def _in_table(table):
    model, header = table.model(), table.horizontalHeader()
    for column in range(model.columnCount()):
        title = model.headerData(column, Qt.Orientation.Horizontal)
        needed = max(table.sizeHintForColumn(column) - 4 * SLACK, header.fontMetrics().horizontalAdvance(title))
        if not table.isColumnHidden(column) and needed > table.columnWidth(column):
            yield f"the column “{title}” is too narrow"


def _text_of(widget):
    if isinstance(widget, QComboBox):
        return widget.currentText()
    return widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""


def _overlapping_widgets(widgets):
    leaves = [each for each in widgets if isinstance(each, QAbstractButton | QLabel | QLineEdit | QComboBox)]
    for one, other in combinations(leaves, 2):
        if one.parent() is other.parent() and one.geometry().intersects(other.geometry()):
            yield f"“{_text_of(one) or one.accessibleName()}” overlaps “{_text_of(other) or other.accessibleName()}”"
