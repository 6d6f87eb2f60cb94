"""Choosing the square of a picture that becomes a portrait."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from ringside.reports.pictures import portrait_png, usual_crop
from ringside.ui import theme
from ringside.ui.widgets.basics import ENTER_KEYS, Button, label
from ringside.ui.widgets.layouts import column, pane, row
from ringside.ui.widgets.paint import rounded

STEP, MOST_ZOOM, PREVIEW = 1.15, 10, 1400
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class _Picture(QWidget):
    def __init__(self, image: QImage) -> None:
        super().__init__()
        self.setAccessibleName("Picture to crop")
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.crop, self._whole = QRectF(usual_crop(image)), QRectF(image.rect())
        smooth = Qt.TransformationMode.SmoothTransformation
        self._preview = image.scaled(PREVIEW, PREVIEW, Qt.AspectRatioMode.KeepAspectRatio, smooth)
        self._grip = QPointF()

    def place(self, centre: QPointF, zoom: float = 1) -> None:
        whole = self._whole
        largest = min(whole.width(), whole.height())
        side = max(1, largest / MOST_ZOOM, min(largest, self.crop.width() / zoom))
        left = max(0, min(whole.width() - side, centre.x() - side / 2))
        self.crop = QRectF(left, max(0, min(whole.height() - side, centre.y() - side / 2)), side, side)
        self.update()

    def zoom(self, by: float) -> None:
        self.place(self.crop.center(), by)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = self.crop.center() - event.position() / self._scale

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.place(self._grip + event.position() / self._scale)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(STEP ** (event.angleDelta().y() / 120))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self._scale
        shown = QRectF(QPointF(), self._whole.size() * scale)
        square = QRectF(self.crop.topLeft() * scale, self.crop.size() * scale)
        outside = QPainterPath()
        outside.addRect(shown)
        outside.addRoundedRect(square, square.width() * 0.2, square.width() * 0.2)
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center() - shown.center())
            painter.drawImage(shown, self._preview)
            painter.fillPath(outside, QColor(0, 0, 0, 160))
            rounded(painter, square, square.width() * 0.2, "transparent", theme.TEXT, 2)

    @property
    def _scale(self) -> float:
        return min(self.width() / self._whole.width(), self.height() / self._whole.height())


class Cropper(QWidget):
    finished = Signal(object)  # the portrait, or nothing

    def __init__(self, image: QImage) -> None:
        super().__init__()
        self._image, self.picture = image, _Picture(image)
        advice = label(
            "Drag the square, or use the arrow keys. Scroll, or press + and −, to zoom.", kind="muted", wrap=True
        )
        closer, wider = (
            Button("Closer", lambda: self.picture.zoom(STEP)),
            Button("Wider", lambda: self.picture.zoom(1 / STEP)),
        )
        tools = row(
            advice, closer, wider, 8, Button("Cancel", self._cancel), Button("Use this ⏎", self._use, "primary")
        )
        tools.setStretch(0, 1)
        body = column(tools, self.picture, margin=theme.PAD)
        body.setStretch(1, 1)
        self.setLayout(column(pane(body)))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        crop = self.picture.crop
        if event.key() in ENTER_KEYS:
            self._use()
        elif event.key() == Qt.Key.Key_Escape:
            self._cancel()
        elif way := _ARROWS.get(Qt.Key(event.key())):
            self.picture.place(crop.center() + QPointF(*way) * crop.width() / 20)
        elif event.text() in ("+", "=", "-"):
            self.picture.zoom(1 / STEP if event.text() == "-" else STEP)

    def _use(self) -> None:
        crop = self.picture.crop
        self.finished.emit(
            portrait_png(self._image, QRect(int(crop.x()), int(crop.y()), int(crop.width()), int(crop.width())))
        )

    def _cancel(self) -> None:
        self.finished.emit(b"")
