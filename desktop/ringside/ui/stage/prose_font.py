"""The type in which prose is set on the screen."""

from PySide6.QtGui import QFont

from ringside.ui import theme


def prose_font(size: int, italic: bool = False) -> QFont:
    font = QFont(theme.font(size))
    font.setFamilies(["Georgia", "serif"])
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setItalic(italic)
    return font
