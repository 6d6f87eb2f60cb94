"""The one renderer behind preview, print and PDF."""

import sys
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QGuiApplication, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from ringside.reports.pages import PageBlocks, laid_out
from ringside.reports.typeset import DOTS, DPI, GREY, RIGHT, Printable, Text, Words, one_line

MARGIN, FOOTER = 48.0, 20.0
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE")


def local_paper() -> QPageSize:
    letter = QLocale.territoryToCode(QLocale().territory()) in _LETTER_COUNTRIES
    return QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)


class _Leaf(NamedTuple):
    page: PageBlocks
    scale: float
    credit: str


class Booklet:
    """Printables laid out on pages of one size."""

    def __init__(self, title: str, parts: Iterable[Printable], paper: QPageSize) -> None:
        self.title, self.paper = title, paper
        self.size = paper.size(QPageSize.Unit.Point)
        self._width = self.size.width() - 2 * MARGIN
        self._height = self.size.height() - 2 * MARGIN - FOOTER
        self.pages = [leaf for part in parts for leaf in self._lay_out(part)]

    def _lay_out(self, part: Printable) -> list[_Leaf]:
        pages, scale = laid_out(part, self._width, self._height)
        return [_Leaf(page, scale, part.credit) for page in pages]

    def text(self, number: int) -> str:
        """A page's words, with a line for each block."""
        lines = []
        for _, block in self.pages[number].page:
            lines.append(" · ".join(mark.text for mark in block.marks if isinstance(mark, Words) and mark.text))
        return "\n".join(filter(None, lines))

    def paint(self, painter: QPainter, number: int, target: QRectF) -> None:
        """Draw a page, counted from 0, as large as fits."""
        leaf = self.pages[number]
        scale = min(target.width() / self.size.width(), target.height() / self.size.height()) / DOTS
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(target.topLeft())
        painter.scale(scale, scale)
        painter.translate(MARGIN * DOTS, MARGIN * DOTS)
        painter.save()
        painter.scale(leaf.scale, leaf.scale)
        for top, block in leaf.page:
            painter.translate(0, top * DOTS)
            for mark in block.marks:
                mark(painter)
            painter.translate(0, -top * DOTS)
        painter.restore()
        foot = self._height + FOOTER - 4
        one_line(f"Ringside · {leaf.credit}", self._width - 60, 7.5, GREY).at(0, foot)(painter)
        Text(f"Page {number + 1} of {len(self.pages)}", self._width, 7.5, GREY, align=RIGHT).at(0, foot)(painter)
        painter.restore()

    def print_on(self, device: QPagedPaintDevice, numbers: list[int] | None = None) -> bool:
        painter = QPainter()
        if not painter.begin(device):
            return False
        for place, number in enumerate(range(len(self.pages)) if numbers is None else numbers):
            if place:
                device.newPage()
            self.paint(painter, number, QRectF(0, 0, device.width(), device.height()))
        return painter.end()

    def pdf(self) -> bytes:
        # Qt only logs a warning for a bad path, so the caller writes the file.
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setResolution(DPI)
        writer.setPageSize(self.paper)
        writer.setPageMargins(QMarginsF())
        writer.setTitle(self.title)
        writer.setCreator("Ringside")
        self.print_on(writer)
        return bytes(buffer.data().data())


def pdf_without_window(title: str, parts: Iterable[Printable]) -> bytes:
    if not QGuiApplication.instance():
        # Only Linux needs a display for its own platform plugin; elsewhere offscreen would not find the system's fonts.
        QGuiApplication(["ringside", "-platform", "offscreen"] if sys.platform == "linux" else ["ringside"])
    return Booklet(title, parts, local_paper()).pdf()
