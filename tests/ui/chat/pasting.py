from PySide6.QtGui import QGuiApplication

from ringside.ui.context.navigator import Page
from tests.ui.gm import settle


def paste(gm, text):
    QGuiApplication.clipboard().setText(text)
    gm.press("Ctrl+V")
    assert gm.window.page_name is Page.CHAT


def rows(gm):
    """The preview, as a screen reader has it."""
    settle()
    model = gm.window.pages[Page.CHAT].table.model()
    return [[model.index(row, column).data() for column in range(1, 5)] for row in range(model.rowCount())]


def go_to(gm, row, column):
    table = gm.window.pages[Page.CHAT].table
    table.setCurrentIndex(table.model().index(row, column))
    table.setFocus()


def copied():
    return QGuiApplication.clipboard().text()
