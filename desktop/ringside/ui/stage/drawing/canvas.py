"""A widget that shows parts, and moves new ones into place. It runs no timer at rest."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ringside.ui.stage.drawing.parts import Part, changed_region, paint_parts

_MOTION_MS = 600


class Canvas(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.parts: Sequence[Part] = ()  # as they will be at rest
        self.shown: Sequence[Part] = ()
        self._replaced: dict[Part, Part | None] = {}  # each part in motion, and the one whose place it takes
        self._motion = QVariantAnimation(self)
        self._motion.setStartValue(0.0)
        self._motion.setEndValue(1.0)
        self._motion.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._motion.valueChanged.connect(self._move)

    @property
    def moving(self) -> bool:
        return self._motion.state() is QVariantAnimation.State.Running

    def show_parts(self, parts: Sequence[Part], speed: float = 0) -> None:
        """At a speed of 2 they move twice as fast, and at 0 not at all."""
        if speed and parts == self.parts:
            return
        old, known = {(type(part), part.box): part for part in self.shown}, set(self.parts) - self._replaced.keys()
        self._motion.stop()
        self.parts, self._replaced = parts, {}
        if speed:
            for part in set(parts) - known:
                before = old.get((type(part), part.box))
                if part.on_the_way(before, 0) != part:
                    self._replaced[part] = before
        self._move(0)
        if self._replaced:
            self._motion.setDuration(round(_MOTION_MS / speed))
            self._motion.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_parts(painter, self.shown, event.region())

    def _move(self, done: float) -> None:
        if done >= 1:
            self._replaced = {}
        frame = [part.on_the_way(self._replaced[part], done) if part in self._replaced else part for part in self.parts]
        self.update(changed_region(self.shown, frame))
        self.shown = frame
