"""A rectangle that can be divided, and that can be compared and hashed as QRectF cannot."""

from typing import NamedTuple

from PySide6.QtCore import QRectF


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> complex:
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    @property
    def rect(self) -> QRectF:
        return QRectF(*self)

    def inset(self, across: float, down: float) -> Box:
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: float, height: float) -> Box:
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def take_top(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        """The strip, and what is left; likewise for the other sides."""
        left_over = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Box(self.x, self.y, self.width, height), left_over

    def take_bottom(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        left_over, strip = self.take_top(self.height - height - gap, gap)
        return strip, left_over

    def take_left(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        left_over = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), left_over

    def take_right(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        left_over, strip = self.take_left(self.width - width - gap, gap)
        return strip, left_over

    def rows(self, count: int, gap: float = 0) -> list[Box]:
        height = (self.height + gap) / max(count, 1) - gap
        return [Box(self.x, self.y + place * (height + gap), self.width, height) for place in range(count)]

    def columns(self, count: int, gap: float = 0) -> list[Box]:
        width = (self.width + gap) / max(count, 1) - gap
        return [Box(self.x + place * (width + gap), self.y, width, self.height) for place in range(count)]
