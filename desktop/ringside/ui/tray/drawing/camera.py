"""The view of the felt.

The world is measured in pixels, with the felt at z = 0. The eye is above the near edge, and the picture plane is
parallel to the felt: sides show in perspective, while the faces on top stay undistorted and easy to read.
"""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMatrix4x4, QVector3D


class Camera:
    def __init__(self, view: QRectF) -> None:
        self._height = height = 3 * max(view.width(), view.height(), 1)
        self._foot = foot = complex(view.center().x(), view.center().y() + 0.25 * height)
        self.eye = QVector3D(foot.real, foot.imag, height)
        x, y, w = -foot.real / height, -foot.imag / height, -1 / height
        self.matrix = QMatrix4x4(1, 0, x, 0, 0, 1, y, 0, 0, 0, 1, 0, 0, 0, w, 1)

    def magnification(self, z: float) -> float:
        return self._height / (self._height - z)

    def beneath(self, seen: complex, z: float) -> complex:
        """Where on the felt a thing at height `z` must be, to be seen at a point."""
        return self._foot + (seen - self._foot) / self.magnification(z)
