"""What a scene gives the player screen, and the measures that scenes share."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ringside.engine.model.display import Span
from ringside.engine.model.text import listed
from ringside.ui import theme
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.parts import Part
from ringside.ui.stage.faces import Face
from ringside.ui.tray.drawing.lettering import Style, type_size
from ringside.ui.widgets.paint import CENTRE

_BUTTONS = 44  # pixels at the foot, for the safety cards


class Picture(NamedTuple):
    parts: list[Part]
    spoken: list[str]  # for a screen reader
    tray: Box | None = None


class Frame(NamedTuple):
    """The window. Scenes are measured for 1920×1080, and `unit` scales those measures."""

    whole: Box

    @property
    def unit(self) -> float:
        return min(self.whole.width / 1920, self.whole.height / 1080)

    @property
    def inner(self) -> Box:
        margin = round(44 * self.unit)
        return Box(margin, margin * 0.7, self.whole.width - 2 * margin, self.whole.height - margin * 0.7 - _BUTTONS)

    def style(self, size: float, colour: str = "", bold: bool = False) -> Style:
        """For centred words."""
        return Style(type_size(size * self.unit), colour or theme.TEXT, bold, CENTRE, theme.WINDOW)


def named(faces: Iterable[Face]) -> list[Span]:
    """A list of fighters, each in their colour."""
    names = [Span(face.name, face.colour, True) for face in faces]
    pieces = listed("{}" for _ in names).split("{}")
    return [span for name, after in zip(names, pieces[1:], strict=False) for span in (name, Span(after))]


def readings(faces: Sequence[Face]) -> list[str]:
    return [f"{face.name}: {face.spoken}" for face in faces]
