"""Every colour, size and font of the window."""

from functools import cache

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

RAIL = "#0f1015"
WINDOW = "#14151b"
PANEL = "#1e2029"
RAISED = "#2a2d3b"
HOVER = "#363a4c"
DIMMED = "#22242f"
LINE = "#2f3242"
CHIP = "#353950"
TEXT = "#ececf1"
MUTED = "#a3a7b8"
FAINT = "#8a8ea1"
INK = "#14151b"
FOCUS = "#8fb8ff"
GOOD = "#5fd39b"
WARN = "#f5c15c"
BAD = "#ff7b87"
PLEASURE = "#e88ad2"
FELT = "#21504a"
FELT_EDGE = "#14302d"
FELT_TEXT = "#b5d9d0"
CALM = "#18222b"

GAP = 12
PAD = 14
RADIUS = 12

STYLE = f"""
QWidget {{ color: {TEXT}; }}
QFrame[kind="panel"] {{ background: {PANEL}; border-radius: {RADIUS}px; }}
QFrame[kind="inset"] {{ background: {DIMMED}; border: 1px solid {LINE}; border-radius: 10px; }}
QFrame[kind="banner"] {{ background: {PANEL}; border: 1px solid {FOCUS}; border-radius: 10px; }}
QFrame[kind="rail"] {{ background: {RAIL}; }}
QFrame[kind="calm"] {{ background: {CALM}; }}
QLabel[kind="muted"], QLabel[kind="heading"] {{ color: {MUTED}; }}
QLabel[kind="house"] {{ color: {WARN}; }}
QLabel[kind="problem"] {{ color: {BAD}; }}
QPushButton {{ background: {RAISED}; border: 1px solid transparent; border-radius: 8px; padding: 6px 12px;
    font-weight: 600; outline: none; }}
QPushButton:hover {{ background: {HOVER}; }}
QPushButton:checked, QPushButton[kind="primary"] {{ background: {TEXT}; color: {INK}; }}
QPushButton[kind="primary"]:hover {{ background: white; }}
QPushButton[kind="quiet"] {{ background: transparent; color: {MUTED}; padding: 6px 8px; }}
QPushButton[kind="quiet"]:hover {{ color: {TEXT}; }}
QPushButton[kind="segment"] {{ background: transparent; color: {MUTED}; padding: 5px 9px; font-weight: 400; }}
QPushButton[kind="segment"]:hover {{ color: {TEXT}; }}
QPushButton[kind="segment"]:checked {{ background: {HOVER}; color: {TEXT}; }}
QPushButton[kind="face"] {{ padding: 6px 0; min-width: 28px; }}
QPushButton[kind="tag"] {{ padding: 4px 7px; font-weight: 400; font-size: 12px; }}
QPushButton[kind="limit"] {{ border-radius: 13px; padding: 5px 11px; font-weight: 400; }}
QPushButton[kind="limit"]:checked {{ background: {BAD}; color: {INK}; }}
QPushButton[kind="danger"] {{ background: transparent; color: {BAD}; border-color: {BAD}; }}
QPushButton[kind="danger"]:hover {{ background: {RAISED}; }}
QPushButton:focus {{ border-color: {FOCUS}; }}
QPushButton:disabled {{ background: {DIMMED}; color: {FAINT}; }}
QPushButton::menu-indicator {{ width: 0; }}
QLineEdit, QSpinBox, QComboBox {{ background: {RAISED}; border: 1px solid transparent; border-radius: 8px;
    padding: 5px 8px; selection-background-color: {FOCUS}; selection-color: {INK}; }}
QPlainTextEdit[kind="prose"] {{ background: {RAISED}; border: 1px solid transparent; border-radius: 8px;
    padding: 3px 5px; }}
QPlainTextEdit[kind="prose"]:focus, QLineEdit:focus, QSpinBox:focus, QComboBox:focus {{ border-color: {FOCUS}; }}
QLineEdit:disabled, QSpinBox:disabled, QComboBox:disabled {{ background: {DIMMED}; color: {FAINT}; }}
QComboBox::drop-down {{ border: none; width: 22px; }}
QAbstractItemView, QMenu {{ background: {RAISED}; border: 1px solid {HOVER}; padding: 4px; outline: none;
    selection-background-color: {HOVER}; selection-color: {TEXT}; }}
QMenu::item {{ padding: 6px 18px; border-radius: 6px; }}
QMenu::item:selected {{ background: {HOVER}; }}
QMenu::item:disabled {{ color: {FAINT}; }}
QMenu::separator {{ height: 1px; background: {HOVER}; margin: 4px 8px; }}
QListView[kind="bare"] {{ background: transparent; border: none; padding: 0; }}
QTextEdit, QPlainTextEdit, QScrollArea {{ background: transparent; border: none; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {HOVER}; border-radius: 3px; margin: 2px; min-height: 28px; min-width: 6px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QToolTip {{ background: {HOVER}; color: {TEXT}; border: none; padding: 6px; }}
"""


@cache
def font(size: int = 13, bold: bool = False) -> QFont:
    """The system font, at a size in pixels. The result is shared: copy it before changing it."""
    sized = QFont(QApplication.font())
    sized.setPixelSize(size)
    sized.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return sized


def ink_on(colour: str) -> str:
    """The text colour that reads best on a background."""
    shade = QColor(colour)
    return INK if 0.299 * shade.redF() + 0.587 * shade.greenF() + 0.114 * shade.blueF() > 0.5 else "#ffffff"


@cache
def legible(colour: str) -> str:
    """A fighter's colour, lightened if need be to read as text on a panel."""
    shade = QColor(colour)
    return QColor.fromHslF(max(shade.hslHueF(), 0), shade.hslSaturationF(), max(shade.lightnessF(), 0.68)).name()


def apply(app: QApplication) -> None:
    app.setStyle("Fusion")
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
    app.setStyleSheet(STYLE)
