"""Play that keeps no record, and changes its state in place."""

from ringside.engine.model.events import Fact, S
from ringside.engine.model.play import Play
from ringside.engine.model.state import Fighter


class Unrecorded(Play[S]):
    def __init__(self, state: S) -> None:
        self.state = state
        self.rolls = []

    def tell(self, kind: str, who: Fighter | None = None, target: Fighter | None = None, /, **facts: Fact) -> None:
        pass

    def drop_given(self) -> None:
        pass

    def drop_waiting(self, fighter: Fighter) -> None:
        pass
