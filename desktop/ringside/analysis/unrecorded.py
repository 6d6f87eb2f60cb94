"""Play that keeps no record: many commands can change one draft."""

from random import Random

from ringside.engine.model.events import EventKind, Fact
from ringside.engine.model.play import Play, Supply
from ringside.engine.model.state import Fighter, State

_NO_TYPED_ROLLS = Supply(Random(0), "by fighter", [])


class Unrecorded[S: State](Play[S]):
    """A subclass answers every roll itself."""

    def __init__(self, state: S) -> None:
        super().__init__(state, _NO_TYPED_ROLLS)

    def tell(
        self, kind: EventKind, who: Fighter | None = None, target: Fighter | None = None, /, **facts: Fact
    ) -> None:
        pass

    def drop_given(self) -> None:
        pass

    def drop_waiting(self, fighter: Fighter) -> None:
        pass
