"""The window's pages. Each is built when first shown."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.shell.page_classes import page_class
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.layouts import discard, viewport_of

LEAST = QSize(800, 410)  # so that text at 150% fits a monitor of 1366 by 768


class Pages(QScrollArea):
    """On a screen that is too small for a page, as with very large text, it scrolls and nothing is cut off."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.built: dict[Page, BasePage] = {}
        self.current: BasePage | None = None
        self._typed: dict[type[BasePage], object] = {}  # of pages that are to be built again
        self._holder = QWidget()
        viewport_of(self).setAutoFillBackground(False)
        self.setWidget(self._holder)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._holder.setAutoFillBackground(False)

    def turn_to(self, name: Page) -> BasePage:
        if name not in self.built:
            self.built[name] = page_class(name)(self._context)
            self.built[name].setParent(self._holder)
        old, self.current = self.current, self.built[name]
        if old and old is not self.current:
            old.hide()
        self._fit()
        self.current.show()
        return self.current

    def restyle(self) -> None:
        for page in self.built.values():
            page.restyle()

    def build_afresh(self) -> None:
        """Each page is built again when next shown, and is given back what had been typed into it."""
        self._typed |= {type(page): page.typed() for page in self.built.values()}
        self.drop(*self.built)

    def present(self, subject: tuple[object, ...], is_arriving: bool) -> None:
        assert self.current
        if is_arriving and self._typed.get(type(self.current)) is not None:
            self.current.refresh()
            self.retype()  # first, or an old draft would replace what the page is asked to show
        self.current.present(*subject)

    def retype(self) -> None:
        if self.current and (typed := self._typed.pop(type(self.current), None)) is not None:
            self.current.retype(typed)

    def drop(self, *names: Page) -> None:
        for page in filter(None, (self.built.pop(name, None) for name in names)):
            if page is self.current:
                self.current = None
            self._context.disconnect_page(page)  # it is deleted only later, and must not answer meanwhile
            discard(page)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # the page's least size has changed
            self._fit()
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        if self.current:
            bar, room = 10, self.maximumViewportSize()
            least = LEAST.expandedTo(self.current.minimumSizeHint())
            across = room.width() - bar if room.height() < least.height() else room.width()
            down = room.height() - bar if across < least.width() else room.height()
            self._holder.resize(QSize(across, down).expandedTo(least))
            self.current.resize(self._holder.size())
