"""What the window has to say about the data folder: failed saves, damaged files, and the index being rebuilt."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from ringside.engine.model.text import counted
from ringside.ui.context.context import Context
from ringside.ui.widgets.banner import Banner
from ringside.ui.widgets.basics import label
from ringside.ui.widgets.layouts import column, frame, row
lazy from ringside.ui.pages.settings.archiving import back_up_everything


class Notices(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._problem = context, ""
        self.saving, self.files = Banner(), Banner()
        self.progress, self._indexing = QProgressBar(textVisible=False), label(kind="muted")
        self.progress.setAccessibleName("Indexing")
        self._bar = frame(row(self._indexing, self.progress))
        self._bar.hide()
        self.setLayout(column(self.saving, self.files, self._bar))
        context.signals.saving_changed.connect(self.refresh)
        context.signals.indexing.connect(self._show_progress)
        self.hide()

    def refresh(self) -> None:
        store = self._context.store
        if self.isHidden() and not (store.saver.problem or store.notices or self._problem) and self._bar.isHidden():
            return
        if (problem := store.saver.problem) and not self._problem:
            advice = "Play can go on: Ringside keeps trying, and the last saved file is whole."
            self.saving.say(f"{problem} {advice}", {"Save elsewhere…": self._save_elsewhere}, dismissed=self.refresh)
        elif not problem:
            self.saving.hide()
        self._problem = problem
        if store.notices and self.files.isHidden():
            self._show_next_notice()
        self.setVisible(not (self.saving.isHidden() and self.files.isHidden() and self._bar.isHidden()))

    def _show_next_notice(self) -> None:
        waiting = self._context.store.notices
        notice = waiting.popleft()
        text = notice.text
        if waiting:
            text += f" {counted(len(waiting), 'more notice')} to come."
        answers: dict[str, Callable[[], object]] = {}
        if notice.restorable:
            answers["Restore its backup"] = partial(self._restore, notice.restorable)
        self.files.say(text, answers, dismissed=self.refresh)

    def _show_progress(self, done: int, whole: int) -> None:
        self._indexing.setText(f"Indexing matches: {done:,} of {whole:,}")
        self.progress.setRange(0, max(1, whole))
        self.progress.setValue(done)
        self._bar.setVisible(done < whole)
        self.refresh()

    def _save_elsewhere(self) -> None:
        back_up_everything(self._context, self)
        self._problem = ""
        self.refresh()

    def _restore(self, name: str) -> None:
        store = self._context.store
        found = store.recover(name)
        self._context.signals.folder_replaced.emit()
        if not found:
            self._context.navigator.tell(f"None of the backups of {name} is whole.")
        self.refresh()
