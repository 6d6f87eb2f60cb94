"""Going back: to a file's earlier version, to before a restore or an import, or to a whole backup."""

from pathlib import Path

from PySide6.QtWidgets import QStackedLayout, QWidget

from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.pages.settings.restore_views import ArchiveView, KeptView
from ringside.ui.pages.settings.versions_view import VersionsView
from ringside.ui.widgets.base_page import BasePage, Control
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.layouts import STRETCH, column, row, stretching


class BackupsPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.versions, self.kept, self.archive = VersionsView(context), KeptView(context), ArchiveView(context)
        self.shelf = Toggles("Show", {"versions": "Earlier versions", "kept": "Restore points"})
        self.shelf.set_text("versions")
        self._views = QStackedLayout()
        self.setLayout(stretching(column(row(self.shelf, STRETCH), self._views, gap=theme.GAP), 1))
        for view in (self.versions, self.kept, self.archive):
            self._views.addWidget(view)
        self.shelf.edited.connect(self.refresh)
        self.archive.cancelled.connect(self.refresh)
        self._archive_path: Path | None = None

    def controls(self) -> dict[Control, QWidget]:
        return {Control.SEARCH: self.versions.search}

    def present(self, archive: Path) -> None:
        self._archive_path = archive

    def refresh(self) -> None:
        path, self._archive_path = self._archive_path, None
        previewing = path is not None and self.archive.preview(path)
        self.shelf.setVisible(not previewing)
        if previewing:
            self._views.setCurrentWidget(self.archive)
        elif self.shelf.text() == "kept":
            self._views.setCurrentWidget(self.kept)
            self.kept.refresh()
        else:
            self._views.setCurrentWidget(self.versions)
            self.versions.refresh()
