"""Every colour, size and font of the window."""

import sys
from functools import cache, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from ringside.ui.style_sheet import STYLE

# The tray is the same in every theme.
FELT, FELT_EDGE, FELT_TEXT = "#21504a", "#14302d", "#b5d9d0"
CHALK, SOOT, GOLD, ROSE = "#ececf1", "#14151b", "#f5c15c", "#ff7b87"
GAP, PAD, RADIUS = 12, 14, 12

THEMES = {"dark": "Dark", "light": "Light", "contrast": "High contrast"}
COLOURS = {
    "RAIL": ("#0f1015", "#e3e5ec", "#000000"),
    "WINDOW": ("#14151b", "#edeef3", "#000000"),
    "PANEL": ("#1e2029", "#ffffff", "#000000"),
    "RAISED": ("#2a2d3b", "#e4e6ee", "#1f1f1f"),
    "HOVER": ("#363a4c", "#d6d9e4", "#3a3a3a"),
    "DIMMED": ("#22242f", "#f5f6f9", "#000000"),
    "CHIP": ("#30344a", "#e9ebf2", "#262626"),
    "CALM": ("#18222b", "#e6eff5", "#000000"),
    "LINE": ("#2f3242", "#dadce6", "#b0b0b0"),
    "EDGE": ("transparent", "transparent", "#d0d0d0"),
    "TEXT": ("#ececf1", "#191b23", "#ffffff"),
    "MUTED": ("#a8acbc", "#4d5264", "#e6e6e6"),
    "FAINT": ("#9296a8", "#5f6476", "#bdbdbd"),
    "INK": ("#14151b", "#ffffff", "#000000"),
    "FOCUS": ("#8fb8ff", "#1f56c2", "#66d9ff"),
    "GOOD": ("#5fd39b", "#0c6b40", "#6dff9e"),
    "WARN": ("#f5c15c", "#7d5200", "#ffe14d"),
    "BAD": ("#ff8a95", "#b01c30", "#ff9e9e"),
    "PLEASURE": ("#e88ad2", "#9c2683", "#ffa6f0"),
}
# `use` sets these, so they are read when painting and never kept.
RAIL = WINDOW = PANEL = RAISED = HOVER = DIMMED = CHIP = CALM = LINE = EDGE = ""
TEXT = MUTED = FAINT = INK = FOCUS = GOOD = WARN = BAD = PLEASURE = ""
_in_use: dict[str, str] = {}
AA = 4.5  # the contrast that WCAG asks of text


@cache
def font(size: int = 13, bold: bool = False) -> QFont:
    """The system font, at a size in pixels. The result is shared: copy it before changing it."""
    sized = QFont(QApplication.font())
    sized.setPixelSize(size)
    sized.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return sized


def tone(name: str) -> str:
    return {"plain": TEXT, "muted": MUTED, "good": GOOD, "warn": WARN, "bad": BAD, "pleasure": PLEASURE}[name]


def contrast(one: str, other: str) -> float:
    def luminance(colour: str) -> float:
        shade = QColor(colour)
        parts = zip((0.2126, 0.7152, 0.0722), (shade.redF(), shade.greenF(), shade.blueF()), strict=True)
        return sum(
            share * (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4) for share, part in parts
        )

    darker, lighter = sorted(map(luminance, (one, other)))
    return float((lighter + 0.05) / (darker + 0.05))


@cache
def ink_on(colour: str) -> str:
    """The text colour that reads best on a background."""
    return max(("#000000", "#ffffff") if contrast(SOOT, colour) < AA else (SOOT,), key=partial(contrast, colour))


def legible(colour: str, background: str = "") -> str:
    """A fighter's colour, lightened or darkened until it reads as text."""
    return _legible(colour, background or HOVER)


@cache
def _legible(colour: str, background: str) -> str:
    shade = QColor(colour)
    hue, saturation, lightness = max(shade.hslHueF(), 0), shade.hslSaturationF(), shade.lightnessF()
    step = 0.02 if ink_on(background) == "#ffffff" else -0.02
    while contrast(colour, background) < AA and 0 <= (lightness := lightness + step) <= 1:
        colour = QColor.fromHslF(hue, saturation, lightness).name()
    return colour


def of_system() -> str:
    hints = QGuiApplication.styleHints()
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return "contrast"
    return "light" if hints.colorScheme() == Qt.ColorScheme.Light else "dark"


def use(name: str) -> None:
    for role, shades in COLOURS.items():
        _in_use[role] = shades[list(THEMES).index(name)]
        setattr(sys.modules[__name__], role, _in_use[role])


use("dark")


def apply(app: QApplication, name: str = "dark") -> None:
    name = of_system() if name == "system" else name
    if app.property("theme") == name:
        return
    app.setProperty("theme", name)
    use(name)
    palette = QPalette(QColor(RAISED), QColor(WINDOW))
    role = QPalette.ColorRole
    for part, colour in (
        (role.Base, PANEL),
        (role.Text, TEXT),
        (role.PlaceholderText, FAINT),
        (role.Highlight, FOCUS),
        (role.HighlightedText, INK),
        (role.Link, FOCUS),
    ):
        palette.setColor(part, QColor(colour))
    app.setPalette(palette)
    app.setFont(font())


def dress(window: QWidget) -> None:
    """A sheet for the whole application would have Qt restyle each part of a page every time that it is nested."""
    if (sheet := STYLE.format(**_in_use)) != window.styleSheet():
        window.setStyleSheet(sheet)
