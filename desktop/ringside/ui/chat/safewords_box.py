"""The room's own safewords, typed in the Chat menu."""

from PySide6.QtWidgets import QMenu, QWidgetAction

from ringside.storage.store import Store
from ringside.ui.widgets.basics import label
from ringside.ui.widgets.fields.editors import Entry
from ringside.ui.widgets.layouts import column, frame


class SafewordsBox(QWidgetAction):
    def __init__(self, store: Store, menu: QMenu) -> None:
        super().__init__(menu)
        self._store = store
        self.entry = Entry("Safewords", placeholder="Separated by commas")
        self.entry.set_text(", ".join(store.settings.safewords))
        self.entry.edited.connect(self._save)
        box = frame(column(label("Safewords, beside X-card and red", 12, kind="muted"), self.entry, gap=4, margin=8))
        box.setFocusProxy(self.entry)
        box.setFocusPolicy(self.entry.box.focusPolicy())
        self.setDefaultWidget(box)

    def _save(self) -> None:
        self._store.settings.safewords = [word.strip() for word in self.entry.text().split(",") if word.strip()]
        self._store.save_settings()
