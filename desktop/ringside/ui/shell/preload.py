"""Loading, once the table is up, what a page or a first roll would otherwise wait for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from ringside.games import KEYS, game_named
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.shell.page_classes import page_class
lazy from ringside.ui.pages.careers.preload import ResultsPreload
lazy from ringside.ui.tray.pieces import pieces_of
lazy from ringside.ui.tray.throw import Group

_AFTER_MS, _APART_MS = 400, 30
_SHAPES = (4, 6, 8, 100, 12, 20)


def preload(parent: QObject, context: Context) -> None:
    """A little at a time, so that no key waits for long."""
    jobs: list[Callable[[], object]] = [
        *(partial(_carve, sides) for sides in _SHAPES),
        *(partial(game_named, key) for key in KEYS),
        *(partial(page_class, page) for page in Page if page is not Page.PHONES),  # that waits to be asked for
        partial(_read_results, context),
    ]
    for place, job in enumerate(jobs):
        QTimer.singleShot(_AFTER_MS + place * _APART_MS, parent, job)


def _read_results(context: Context) -> None:
    ResultsPreload(context)


def _carve(sides: int) -> None:
    pieces_of(Group("", theme.CHALK, sides, (1,)))
