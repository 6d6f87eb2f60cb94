"""A match's summary, from the match to the PDF's bytes."""

from PySide6.QtWidgets import QApplication

from ringside.reports.pdf import pdf_without_window
from ringside.reports.summary import summarise
from ringside.reports.summary_blocks import printables
from tests.benchmarks.crowd import played
from tests.benchmarks.timing import fastest, report

if __name__ == "__main__":
    app = QApplication([])
    short, long = (
        fastest(lambda match=match: pdf_without_window("", printables(summarise(match))), 3)
        for match in map(played, (500, 5000))
    )
    report("500 commands to PDF", short, "budget", 0.5)
    report("5,000 commands to PDF", long, "500 commands", short)
