"""Preview, print and PDF of anything printable."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ringside.engine.model.text import counted
from ringside.errors import RingsideError
from ringside.reports.pdf import Booklet, local_paper
from ringside.reports.typeset import Printable
from ringside.ui import theme
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.basics import Button, Elided, label
from ringside.ui.widgets.fields.editors import Editor, Toggles
from ringside.ui.widgets.file_dialogs import save_as
from ringside.ui.widgets.layouts import column, pane, row, scrolled, stretching

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
GAP, WIDEST = 16, 860
_READABLE = Qt.TextInteractionFlag.TextSelectableByKeyboard | Qt.TextInteractionFlag.TextSelectableByMouse


class Preview(QWidget):
    """Paints only the pages in view."""

    booklet: Booklet | None = None

    def show_booklet(self, booklet: Booklet) -> None:
        self.booklet = booklet
        self.setAccessibleDescription(booklet.text(0) if booklet.pages else "")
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
                edge = sheet.adjusted(-1, -1, 1, 1)  # or white paper is lost on a light theme's white pane
                if edge.intersects(QRectF(event.rect())):
                    painter.fillRect(edge, QColor(theme.FAINT))
                    painter.fillRect(sheet, QColor(Qt.GlobalColor.white))
                    self.booklet.paint(painter, number, sheet)

    def _sheet(self, booklet: Booklet, number: int) -> QRectF:
        width = min(WIDEST, self.width() - 2 * GAP)
        height = round(width * booklet.size.height() / booklet.size.width())
        return QRectF((self.width() - width) // 2, GAP + number * (height + GAP), width, height)

    def _fit(self) -> None:
        if self.booklet:
            self.setMinimumHeight(max(0, round(self._sheet(self.booklet, len(self.booklet.pages)).top())))


class PrintView(BasePage):
    """A subclass says what to print, and gives the editors that choose it."""

    title = ""

    def __init__(self, *choices: Editor) -> None:
        super().__init__()
        self.preview, self.status = Preview(), Elided(kind="muted")
        self.preview.setAccessibleName("Preview")
        self.paper = Toggles("Paper", {name: name for name in PAPERS})
        self.paper.set_text("A4" if local_paper().id() == PAPERS["A4"] else "Letter")
        self.problem = label(kind="problem", wrap=True)
        self.problem.setContentsMargins(GAP, GAP, GAP, GAP)
        self.reader, self.as_text = QPlainTextEdit(readOnly=True), Button("As text", self._show_pages, "segment")
        self.reader.setAccessibleName("The pages as text")
        self.reader.setTextInteractionFlags(_READABLE)
        self.as_text.setCheckable(True)
        self._pages = scrolled(self.preview)
        self._pages.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # for the arrow keys
        self._pages.setAccessibleName("Pages")
        self._buttons = Button("Print…", self._print), Button("Save PDF…", self._save, "primary")
        tools = row(gap=6, margin=8)
        for editor in (*choices, self.paper):
            editor.edited.connect(self.refresh)
            tools.addWidget(editor)
        self.foot = stretching(row(8, self.status, self.as_text, margin=4), 1)
        tools.addStretch(1)
        tools.addLayout(row(*self._buttons, gap=6))
        page = column(pane(tools), pane(column(self.problem, self._pages, self.reader, self.foot, gap=0)), gap=10)
        page.setStretch(1, 1)
        self.setLayout(page)

    def parts(self) -> list[Printable]:
        raise NotImplementedError

    def refresh(self) -> None:
        try:
            parts, problem = self.parts(), ""
        except RingsideError as error:
            parts, problem = [], str(error)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        for button in self._buttons:
            button.setEnabled(not problem)
        self.booklet = Booklet(self.title, parts, QPageSize(PAPERS[self.paper.text()]))
        self.preview.show_booklet(self.booklet)
        self.status.setText(counted(len(self.booklet.pages), "page"))
        self._show_pages()

    def _show_pages(self) -> None:
        as_text = self.as_text.isChecked()
        numbers = range(len(self.booklet.pages) if as_text else 0)
        self.reader.setPlainText("\n\n".join(map(self.booklet.text, numbers)))
        self.reader.setVisible(as_text)
        self._pages.setVisible(not as_text)

    def print_on(self, printer: QPrinter) -> None:
        booklet = Booklet(self.title, self.parts(), printer.pageLayout().pageSize())
        ranges = printer.pageRanges()
        numbers = [number for number in range(len(booklet.pages)) if ranges.isEmpty() or ranges.contains(number + 1)]
        sent = booklet.print_on(printer, numbers)
        self.status.setText("Sent to the printer." if sent else "The printer did not take the job.")

    def _save(self) -> None:
        name = f"{self.title.lower().replace(' ', '-')}.pdf"
        if outcome := save_as(self, name, "PDF (*.pdf)", self.booklet.pdf):
            self.status.setText(outcome)

    def _print(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(self.booklet.paper)
        printer.setFullPage(True)
        printer.setDocName(self.title)
        dialog = QPrintDialog(printer, self)
        if dialog.exec():
            self.print_on(printer)
        dialog.deleteLater()
