"""Qt's own widgets, in the colours of whichever theme fills this in."""

STYLE = """
QWidget {{ color: {TEXT}; placeholder-text-color: {FAINT}; }}
QFrame[kind="inset"] {{ background: {DIMMED}; border: 1px solid {LINE}; border-radius: 10px; }}
QFrame[kind="banner"] {{ background: {PANEL}; border: 1px solid {FOCUS}; border-radius: 10px; }}
QFrame[kind="rail"] {{ background: {RAIL}; }}
QFrame[kind="calm"] {{ background: {CALM}; }}
QLabel[kind="muted"], QLabel[kind="heading"] {{ color: {MUTED}; }}
QLabel[kind="house"] {{ color: {WARN}; }}
QLabel[kind="problem"] {{ color: {BAD}; }}
QPushButton {{ background: {RAISED}; border: 1px solid {EDGE}; border-radius: 8px; padding: 6px 12px;
    font-weight: 600; outline: none; }}
QPushButton:hover {{ background: {HOVER}; }}
QPushButton:checked, QPushButton[kind="primary"] {{ background: {TEXT}; color: {INK}; }}
QPushButton[kind="primary"]:hover {{ background: {MUTED}; }}
QPushButton[kind="quiet"] {{ background: transparent; color: {MUTED}; padding: 6px 8px; }}
QPushButton[kind="quiet"]:hover {{ color: {TEXT}; }}
QPushButton[kind="segment"] {{ background: transparent; color: {MUTED}; padding: 5px 9px; font-weight: 400; }}
QPushButton[kind="segment"]:hover {{ color: {TEXT}; }}
QPushButton[kind="segment"], QPushButton[kind="quiet"] {{ border-color: transparent; }}
QPushButton[kind="segment"]:checked {{ background: {HOVER}; color: {TEXT}; border-color: {EDGE}; }}
QPushButton[kind="face"] {{ padding: 6px 0; min-width: 28px; }}
QPushButton[kind="sized"] {{ padding: 6px 0; }}
QPushButton[kind="tag"] {{ padding: 4px 7px; font-weight: 400; font-size: 12px; }}
QPushButton[kind="limit"] {{ border-radius: 13px; padding: 5px 11px; font-weight: 400; }}
QPushButton[kind="limit"]:checked {{ background: {BAD}; color: {INK}; }}
QPushButton[kind="danger"] {{ background: transparent; color: {BAD}; border-color: {BAD}; }}
QPushButton[kind="danger"]:hover {{ background: {RAISED}; }}
QPushButton:focus, QPushButton[kind="segment"]:focus, QPushButton[kind="quiet"]:focus {{ border-color: {FOCUS}; }}
QPushButton:disabled {{ background: {DIMMED}; color: {FAINT}; }}
QPushButton::menu-indicator {{ width: 0; }}
QLineEdit, QSpinBox, QComboBox {{ background: {RAISED}; border: 1px solid {EDGE}; border-radius: 8px;
    padding: 5px 8px; selection-background-color: {FOCUS}; selection-color: {INK}; }}
QPlainTextEdit[kind="prose"] {{ background: {RAISED}; border: 1px solid {EDGE}; border-radius: 8px;
    padding: 3px 5px; }}
QPlainTextEdit[kind="prose"]:focus, QLineEdit:focus, QSpinBox:focus, QComboBox:focus {{ border-color: {FOCUS}; }}
QLineEdit:disabled, QSpinBox:disabled, QComboBox:disabled {{ background: {DIMMED}; color: {FAINT}; }}
QComboBox::drop-down {{ border: none; width: 22px; }}
QAbstractItemView, QMenu {{ background: {RAISED}; border: 1px solid {HOVER}; padding: 4px; outline: none;
    selection-background-color: {HOVER}; selection-color: {TEXT}; }}
QHeaderView {{ border: none; padding: 0; }}
QMenu::item {{ padding: 6px 18px; border-radius: 6px; }}
QMenu::item:selected {{ background: {HOVER}; }}
QMenu::item:disabled {{ color: {FAINT}; }}
QMenu::separator {{ height: 1px; background: {HOVER}; margin: 4px 8px; }}
QListView[kind="bare"], QTableView[kind="bare"], QTableView[kind="bare"] QHeaderView {{
    background: transparent; border: none; padding: 0; }}
QTextEdit, QPlainTextEdit, QScrollArea {{ background: transparent; border: none; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {HOVER}; border-radius: 3px; margin: 2px; min-height: 28px; min-width: 6px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QMenuBar {{ background: {RAIL}; color: {MUTED}; }}
QMenuBar::item {{ padding: 2px 10px; background: transparent; }}
QMenuBar::item:selected {{ background: {HOVER}; color: {TEXT}; }}
QProgressBar {{ background: {RAISED}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {FOCUS}; border-radius: 3px; }}
QSlider::groove {{ background: {HOVER}; height: 6px; border-radius: 3px; }}
QSlider::sub-page {{ background: {FOCUS}; border-radius: 3px; }}
QSlider::handle {{ background: {TEXT}; width: 16px; margin: -5px 0; border-radius: 8px; }}
QSlider::handle:focus {{ background: {FOCUS}; }}
QAbstractScrollArea::corner {{ background: transparent; }}
QToolTip {{ background: {HOVER}; color: {TEXT}; border: none; padding: 6px; }}
"""
