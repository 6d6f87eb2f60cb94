"""The scenes that are only words."""

from ringside.ui import theme
from ringside.ui.scenes.picture import Frame, Picture
from ringside.ui.stage.drawing.parts import Plate, words


def paused(frame: Frame) -> Picture:
    parts = notice(frame, "Play is paused", "Take all the time you need.").parts
    return Picture([Plate(frame.whole, theme.CALM, 0), *parts], ["Play is paused."])


def notice(frame: Frame, headline: str, detail: str) -> Picture:
    above, below = frame.inner.centred(frame.inner.width, 220 * frame.unit).take_top(140 * frame.unit)
    parts = words(above, headline, frame.style(100, bold=True)), words(below, detail, frame.style(44, theme.MUTED))
    return Picture(list(parts), [headline, detail])
