"""The summary of the open match: preview, print and PDF."""

from pathlib import Path

from PySide6.QtCore import QRectF, QStandardPaths, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog, QWidget

from ringside.engine.text import counted
from ringside.errors import BadFile
from ringside.files import write_file
from ringside.reports.pdf import Booklet, local_paper
from ringside.reports.summary import Summary, summarise
from ringside.ui.desk import Desk
from ringside.ui.widgets.basics import Button, Elided, column, frame, row, scrolled
from ringside.ui.widgets.editors import Toggles

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
GAP, WIDEST = 16, 860


class Preview(QWidget):
    """Paints only the pages in view."""

    booklet: Booklet | None = None

    def show_booklet(self, booklet: Booklet) -> None:
        self.booklet = booklet
        self._fit()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.booklet:
            return
        with QPainter(self) as painter:
            for number in range(len(self.booklet.pages)):
                sheet = self._sheet(self.booklet, number)
                if sheet.intersects(QRectF(event.rect())):
                    painter.fillRect(sheet, QColor(Qt.GlobalColor.white))
                    self.booklet.paint(painter, number, sheet)

    def _sheet(self, booklet: Booklet, number: int) -> QRectF:
        width = min(WIDEST, self.width() - 2 * GAP)
        height = round(width * booklet.size.height() / booklet.size.width())
        return QRectF((self.width() - width) // 2, GAP + number * (height + GAP), width, height)

    def _fit(self) -> None:
        if self.booklet:
            self.setMinimumHeight(max(0, round(self._sheet(self.booklet, len(self.booklet.pages)).top())))


class SummaryPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.preview, self.status = Preview(), Elided(kind="muted")
        self.preview.setAccessibleName("Preview of the summary")
        self.paper = Toggles("Paper", {name: name for name in PAPERS})
        self.paper.set_text("A4" if local_paper().id() == PAPERS["A4"] else "Letter")
        self.notes = Toggles("Notes", {"off": "Without notes", "on": "With notes"})
        self.notes.set_text("off")
        for editor in (self.paper, self.notes):
            editor.edited.connect(self.refresh)
        tools = row(
            self.paper,
            8,
            self.notes,
            8,
            self.status,
            Button("Print…", self._print),
            Button("Save PDF…", self._save, "primary"),
            margin=8,
        )
        tools.setStretch(4, 1)
        page = column(frame(tools, "panel"), frame(column(scrolled(self.preview)), "panel"), gap=10)
        page.setStretch(1, 1)
        self.setLayout(page)

    def refresh(self) -> None:
        self.booklet = Booklet(self._summary(), QPageSize(PAPERS[self.paper.text()]))
        self.preview.show_booklet(self.booklet)
        self.status.setText(counted(len(self.booklet.pages), "page"))

    def print_on(self, printer: QPrinter) -> None:
        booklet = Booklet(self._summary(), printer.pageLayout().pageSize())
        ranges = printer.pageRanges()
        numbers = [number for number in range(len(booklet.pages)) if ranges.isEmpty() or ranges.contains(number + 1)]
        self.status.setText(
            "Sent to the printer." if booklet.print_on(printer, numbers) else "The printer did not take the job."
        )

    def _summary(self) -> Summary:
        return summarise(self._desk.match, notes=self.notes.text() == "on")

    def _save(self) -> None:
        folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
        suggested = (folder if folder.is_dir() else Path.home()) / "match-summary.pdf"
        name, _ = QFileDialog.getSaveFileName(self, "Save the summary", str(suggested), "PDF (*.pdf)")
        if name:
            try:
                write_file(Path(name), self.booklet.pdf())
                self.status.setText(f"Saved as {name}")
            except BadFile as error:
                self.status.setText(str(error))

    def _print(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(self.booklet.paper)
        printer.setFullPage(True)
        printer.setDocName("Match summary")
        dialog = QPrintDialog(printer, self)
        if dialog.exec():
            self.print_on(printer)
        dialog.deleteLater()
