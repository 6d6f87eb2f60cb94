"""What lies over any scene: a moment, the count, or a safety card's signal."""

from ringside.ui import theme
from ringside.ui.scenes.picture import Frame
from ringside.ui.scenes.view import Ribbon
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.parts import Outline, Part, Plate, arriving, words
from ringside.ui.tray.drawing.lettering import fitted


def ribbon_parts(ribbons: list[Ribbon], frame: Frame, tray: Box | None) -> list[Part]:
    """They lie across the top edge of the tray, or else at the foot of the screen."""
    height, gap = round(72 * frame.unit), 20 * frame.unit
    strip = frame.inner.take_bottom(height)[0]
    if tray:
        strip = Box(tray.x, round(tray.y - height / 2), tray.width, height)
    styles = [frame.style(46, theme.tone(ribbon.tone), True) for ribbon in ribbons]
    most = strip.columns(max(len(ribbons), 1), gap)[0].width - height
    widths = [
        fitted(ribbon.spans, style, most, height - gap / 2).width + height + 2
        for ribbon, style in zip(ribbons, styles, strict=True)
    ]
    rest = strip.centred(sum(widths) + gap * (len(widths) - 1), height)
    parts: list[Part] = []
    for ribbon, style, width in zip(ribbons, styles, widths, strict=True):
        box, rest = rest.take_left(width, gap)
        pieces = [
            Plate(box, theme.PANEL, height / 2),
            Outline(box, style.colour, height / 2, max(2, 4 * frame.unit)),
            words(box.inset(height / 2, gap / 4), ribbon.spans, style),
        ]
        parts.append(arriving(pieces, 0.5j * height))
    return parts
