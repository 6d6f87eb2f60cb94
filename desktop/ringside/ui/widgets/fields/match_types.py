"""A game's usual sets of terms, a click each."""

from functools import partial

from PySide6.QtCore import Signal

from ringside.engine.game.game import AnyGame
from ringside.engine.game.rules import MatchType
from ringside.engine.model.discretion import ours
from ringside.engine.model.fields import written
from ringside.ui.widgets.basics import Button
from ringside.ui.widgets.flow import Flow

STANDARD = MatchType("Standard", "The game's usual terms.", {})


def keys_of_match_types(game: AnyGame) -> set[str]:
    return {key for kind in game.rules.match_types for key in kind.options}


class MatchTypes(Flow):
    chosen = Signal(object)  # the options that it sets, with those of the other types put back

    def __init__(self) -> None:
        super().__init__()
        self._terms: dict[Button, dict[str, str]] = {}

    def list_for(self, game: AnyGame) -> None:
        usual = written(game.info.options_type())
        self._terms = {}
        for kind in (STANDARD, *game.rules.match_types):
            terms = {key: usual[key] for key in keys_of_match_types(game)} | kind.options
            button = Button(kind.title, partial(self.chosen.emit, terms), "tag", ours(kind.help))
            button.setCheckable(True)
            button.setAccessibleName(f"Match type: {kind.title}")
            self._terms[button] = terms
        self.hold(self._terms if game.rules.match_types else ())

    def mark(self, pairs: dict[str, str]) -> None:
        """Show which type these terms are, if any."""
        for button, terms in self._terms.items():
            button.setChecked(terms.items() <= pairs.items())
