"""The GM's window: a rail of pages, under the X-card's pause screen, under the curtain."""

from pathlib import Path
from typing import cast

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QScreen
from PySide6.QtWidgets import QAbstractButton, QApplication, QLayout, QMenu, QMenuBar, QStackedLayout, QWidget

from ringside.control.controller import X_CARD
from ringside.games import KEYS
from ringside.storage.store import Store
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.context.watcher import Watcher
from ringside.ui.pages.first_match import FirstMatchGuide
from ringside.ui.shell import keys
from ringside.ui.shell.appearance import Appearance
from ringside.ui.shell.notices import Notices
from ringside.ui.shell.page_stack import Pages
from ringside.ui.shell.preload import preload
from ringside.ui.shell.rail import Rail
from ringside.ui.shell.top_bar import TopBar
from ringside.ui.widgets.banner import Banner
from ringside.ui.widgets.base_page import Control
from ringside.ui.widgets.curtain import Curtain, close_uncurtained_windows
from ringside.ui.widgets.layouts import column, discard, frame, row, settle_layouts, stretching
lazy from ringside.ui.players.screen import PlayerScreen
lazy from ringside.ui.shell.opening import open_files
lazy from ringside.ui.shell.pause import PauseScreen
lazy from ringside.ui.table.page import TablePage
lazy from ringside.ui.widgets.fields.limits import LimitEntry
lazy from ringside.ui.widgets.file_dialogs import choose_files, local_files

TITLE = "Ringside"
_USUAL_SIZE, _FRAME = QSize(1366, 790), QSize(16, 48)
_SHOWING_A_SUBJECT = (Page.STORY, Page.SUMMARY, Page.REPLAY, Page.REVIEW, Page.REPORT)


class Window(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self.setWindowTitle(TITLE)
        self.setMinimumSize(640, 340)
        self.setAcceptDrops(True)
        fitting = _USUAL_SIZE.boundedTo(self.screen().availableSize() - _FRAME)
        self.resize(fitting)
        # Qt brings back a window whose monitor has gone.
        if not self.restoreGeometry(store.settings.geometry) and fitting != _USUAL_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.context = context = Context(store, self)
        self._appearance = Appearance(context, self)
        self.rail, self.banner, self.question, self.notices = Rail(), Banner(), Banner(), Notices(context)
        self.top, self._pages = TopBar(context, self.x_card, self._fill_gm_menu), Pages(context)
        self.pages = self._pages.built
        self.pause: PauseScreen | None = None
        self.players: PlayerScreen | None = None
        self._subject: tuple[object, ...] = ()
        self._quitting = False
        self._lay_out()
        theme.dress(self)
        self.rail.chosen.connect(self.go)
        context.signals.opened.connect(self._opened)
        context.signals.changed.connect(self._changed)
        context.signals.undo_needs_consent.connect(self._ask_before_undo)
        context.navigator.page_wanted.connect(self._turn_to)
        context.navigator.told.connect(self.banner.say)
        context.navigator.files_given.connect(self.open_files)
        context.navigator.player_screen_wanted.connect(self.show_player_screen)
        self._appearance.restyled.connect(self._pages.restyle)
        self._appearance.reworded.connect(self._rebuild)
        context.signals.folder_replaced.connect(self._reload)
        self.watcher = Watcher(context, self)
        self.watcher.outdated.connect(self._refresh_if_in_view)
        context.controller.reopen()
        preload(self, context)

    def _lay_out(self) -> None:
        main = column(self.top, self.notices, self.banner, self.question, self._pages, gap=8, margin=10)
        self._cover, self.menu_bar, self.curtain = QStackedLayout(), QMenuBar(self), Curtain(self)
        self._private_actions = keys.install(self, self.context, self.top, self.menu_bar)
        self._contents = frame(column(self._cover))
        whole = column(self._contents)
        whole.setMenuBar(self.menu_bar)
        whole.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(whole)
        self._cover.addWidget(
            frame(row(self.rail, stretching(main, 4), FirstMatchGuide(self.context.navigator), gap=0))
        )

    @property
    def page_name(self) -> Page:
        return self.context.navigator.page

    @property
    def table(self) -> TablePage | None:
        return cast("TablePage | None", self.pages.get(Page.TABLE))

    def go(self, name: Page, *subject: object) -> None:
        if name == Page.RULES and not subject:
            subject = (self._game_in_view(),)
        if name in (Page.SUMMARY, Page.STORY) and not subject:
            subject = (self.context.controller.match,)
        is_arriving = name != self.page_name
        self.context.navigator.page, self._subject = name, subject
        self.context.navigator.turned.emit()
        page = self._pages.turn_to(name if name != Page.TABLE or self.context.controller.is_open else Page.WELCOME)
        self.context.controller.heed_limits()  # the page that was left may have added one
        if page is self.table:
            self.table.revealed.connect(self._refresh_top, Qt.ConnectionType.UniqueConnection)
        if subject:
            self._pages.present(subject, is_arriving)
        if self.page_name == name:
            page.refresh()
            self._pages.retype()
            page.setFocus()
            self.rail.mark(name)
            self._refresh_top()
            self.notices.refresh()
            settle_layouts()

    def toggle_page(self, name: Page) -> None:
        self.go(Page.TABLE if self.page_name == name else name)

    def press(self, name: Control) -> None:
        """The control of this name on the page in view, or failing that in the top bar."""
        on_page = self._pages.current.controls() if self._pages.current else {}
        control = (self.top.controls() | on_page).get(name)
        if self._cover.currentIndex() and name is not Control.UNDO:
            return
        if name is Control.NEW and not control:
            self.go(Page.NEW)
        elif isinstance(control, QAbstractButton) and (control.isVisible() or self._pages.current is self.table):
            control.click()
        elif control:
            control.setFocus()

    def x_card(self) -> None:
        if popup := QApplication.activePopupWidget():
            popup.close()
        self.context.controller.signal(X_CARD)

    def revisit(self) -> None:
        if self.context.controller.is_open:
            self.go(Page.TABLE)
            assert self.table
            self.table.revisit()

    def choose_files(self) -> None:
        self.open_files(choose_files(self, "Open", "Fighters, sessions, matches and scripts (*.json *.txt)"))

    def open_files(self, paths: list[Path]) -> None:
        if paths:
            open_files(self.context, paths)

    def come_forward(self, paths: list[Path]) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.open_files(paths)

    def show_player_screen(self, screen: QScreen | None = None) -> None:
        self.players = self.players or PlayerScreen(self.context, self.x_card)
        self.players.open_on(screen)

    def toggle_player_screen(self) -> None:
        if self.players and self.players.isVisible():
            self.players.close()
        else:
            self.show_player_screen()

    def toggle_full_screen(self) -> None:
        window = self.players if self.players and self.players.isActiveWindow() else self
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def toggle_curtain(self) -> None:
        drawn = self.curtain.isHidden()
        close_uncurtained_windows()
        for part in (self._contents, self.menu_bar):
            part.setVisible(not drawn)
        for action in self._private_actions:
            action.setEnabled(not drawn)
        if self.players:
            self.players.curtain.draw(drawn)
        self.curtain.draw(drawn)
        if not drawn:
            (self.pause if self.pause and self._cover.currentIndex() else self._pages.current or self).setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_files(local_files(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        for entry in self.findChildren(QWidget, "limit entry"):
            assert isinstance(entry, LimitEntry)
            entry.leave()
        store = self.context.store
        store.keep_geometry(bytes(self.saveGeometry().data()))
        if self._quitting or store.has_saved_everything():
            if self.players:
                self.players.close()
            return
        event.ignore()
        self._cover.setCurrentIndex(0)
        if self.curtain.isVisible():
            self.toggle_curtain()
        self.question.say(
            "The latest steps are not saved, and quitting would lose them.", {"Quit anyway": self._quit}, "Stay"
        )

    def _turn_to(self, name: Page, subject: tuple[object, ...]) -> None:
        self.go(name, *subject)

    def _game_in_view(self) -> str:
        """The game being set up or looked at, or else the one being played."""
        if self._pages.current and (shown := self._pages.current.game_shown()):
            return shown
        controller = self.context.controller
        return controller.view.game.info.key if controller.is_open else KEYS[0]

    def _refresh_if_in_view(self, outdated: set[Page]) -> None:
        if self.page_name in outdated and self._pages.current:
            self._pages.current.refresh()

    def _reload(self) -> None:
        self.context.store.reload()
        self._pages.drop(*self.pages)
        self.context.controller.reopen()
        self._appearance.restyle()
        self._appearance.reword()

    def _rebuild(self) -> None:
        self._pages.build_afresh()
        if self.pause:
            self.pause.entry.add()  # a limit that was being typed counts
            discard(self.pause)
            self._cover.removeWidget(self.pause)
            self.pause = None
        self.banner.hide()
        subject = self._subject if self.page_name in _SHOWING_A_SUBJECT else ()
        self.go(self.page_name, *subject)
        self._changed()

    def _fill_gm_menu(self, menu: QMenu) -> None:
        assert self.table
        self.table.fill_gm_menu(menu)

    def _refresh_top(self) -> None:
        self.top.refresh(self.page_name)

    def _opened(self) -> None:
        if not self.context.controller.is_open:
            self._pages.drop(Page.TABLE)
        elif self.table:
            self.table.show_match()
        if self.page_name == Page.TABLE:
            self.go(Page.TABLE)
        self._refresh_top()
        self._changed()

    def _changed(self) -> None:
        self.question.hide()
        if self.context.controller.is_open and self.context.controller.view.state.paused:
            self._show_pause()
        elif self._cover.currentIndex():
            self._cover.setCurrentIndex(0)
            self.go(Page.TABLE)

    def _show_pause(self) -> None:
        if not self.pause:
            self.pause = PauseScreen(self.context)
            self._cover.addWidget(self.pause)
        self.pause.refresh()
        self._cover.setCurrentWidget(self.pause)
        self.pause.setFocus()

    def _ask_before_undo(self) -> None:
        self._cover.setCurrentIndex(0)
        self.question.say(
            "This would undo an X-card, and bring back what it stopped. Is everyone at the table happy with that?",
            {"Undo the X-card": self.context.controller.undo_x_card},
            "Keep it",
        )

    def _quit(self) -> None:
        self._quitting = True
        self.close()
