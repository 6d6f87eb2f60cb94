"""How the controller tells its clients what has happened."""

from collections.abc import Callable

from msgspec import Struct

from ringside.control.questions import Question


def _unheard(*news: object) -> None:
    pass


class Listeners(Struct, frozen=True, kw_only=True):
    opened: Callable[[], object] = _unheard  # or closed
    changed: Callable[[bool], object] = _unheard  # with whether the app has just thrown dice
    refused: Callable[[str], object] = _unheard
    told: Callable[[str], object] = _unheard
    annotated: Callable[[], object] = _unheard
    struck: Callable[[], object] = _unheard  # a move, which no client may go on showing
    limits_added: Callable[[], object] = _unheard
    asked: Callable[[Question], object] = _unheard  # play waits for the answer
    undo_needs_consent: Callable[[], object] = _unheard
    saving_changed: Callable[[], object] = _unheard
    table_wanted: Callable[[], object] = _unheard
