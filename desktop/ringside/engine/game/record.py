"""What wording and statistics need of a match. The match itself has it, and so has each viewer's view of it."""

from typing import Protocol

from ringside.engine.game.game import AnyGame
from ringside.engine.model.history import History
from ringside.engine.model.state import State


class Record(Protocol):
    @property
    def game(self) -> AnyGame: ...

    @property
    def history(self) -> History: ...

    @property
    def state(self) -> State: ...
