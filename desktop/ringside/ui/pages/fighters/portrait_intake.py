"""A picture from a file, a drop or the clipboard, on its way through the cropper to a portrait."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QImage, QImageReader
from PySide6.QtWidgets import QStackedLayout, QWidget

from ringside.errors import BadFile
from ringside.reports.pictures import read_picture
from ringside.ui.context.context import Context
from ringside.ui.pages.fighters.editor import FighterEditor
from ringside.ui.widgets.banner import Banner
from ringside.ui.widgets.file_dialogs import choose_files, local_files
from ringside.ui.widgets.layouts import discard
lazy from ringside.ui.pages.fighters.cropper import Cropper


class PortraitIntake(QObject):
    finished = Signal()

    def __init__(self, context: Context, editor: FighterEditor, notice: Banner, stack: QStackedLayout) -> None:
        super().__init__(editor)
        self._context, self.editor, self.notice, self._stack = context, editor, notice, stack
        self._cropper: QWidget | None = None
        editor.identity.choose_portrait.connect(self._choose_portrait)
        editor.identity.paste_portrait.connect(self.paste)
        editor.identity.remove_portrait.connect(partial(self._set_portrait, ""))

    def _choose_portrait(self) -> None:
        kinds = " ".join(f"*.{bytes(each.data()).decode()}" for each in QImageReader.supportedImageFormats())
        self._crop_files(choose_files(self.editor, "Choose a portrait", f"Pictures ({kinds})"))

    def paste(self) -> None:
        self.receive(QGuiApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        if data and (paths := local_files(data)):
            self._context.navigator.files_given.emit([path for path in paths if path.suffix.lower() == ".json"])
            self._crop_files([path for path in paths if path.suffix.lower() != ".json"])
        elif data and data.hasImage():
            self._crop(QImage(data.imageData()))
        else:
            self.notice.say("There is no picture on the clipboard.")

    def _crop_files(self, paths: list[Path]) -> None:
        try:
            for path in paths[:1]:
                self._crop(read_picture(path))
        except BadFile as error:
            self.notice.say(str(error))

    def _crop(self, image: QImage) -> None:
        if not self.editor.fighter or image.isNull():
            self.notice.say(
                "That picture is empty." if image.isNull() else "Make a fighter first, then give them the portrait."
            )
            return
        self.drop_cropper()
        self.notice.hide()
        self._cropper = cropper = Cropper(image)
        cropper.finished.connect(self._cropped)
        self._stack.addWidget(cropper)
        self._stack.setCurrentWidget(cropper)
        cropper.setFocus()

    def _cropped(self, picture: bytes) -> None:
        self.editor.tabs.set_text("identity")
        if picture:
            self._set_portrait(self._context.store.portraits.add(picture))
        self.finished.emit()

    def _set_portrait(self, digest: str) -> None:
        assert self.editor.fighter
        self.editor.put("Portrait", replace(self.editor.fighter, portrait=digest))

    def drop_cropper(self) -> None:
        if self._cropper:
            self._stack.removeWidget(self._cropper)
            discard(self._cropper)
            self._cropper = None
