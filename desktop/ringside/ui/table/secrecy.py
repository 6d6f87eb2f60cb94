"""Whether picks are hidden from the room, or told to the GM."""

from ringside.ui.desk import Desk
from ringside.ui.widgets.basics import tip
from ringside.ui.widgets.editors import Toggles


class SecrecySwitch(Toggles):
    def __init__(self, desk: Desk) -> None:
        super().__init__("Picks", {"secret": "Secret picks", "open": "Open picks"})
        self._desk = desk
        tip(self, "Secret: players pick on this computer, and nothing shows.\nOpen: they tell the GM, who sees it all.")
        self.set_text("secret" if desk.secret_picks else "open")
        self.edited.connect(self._switch)

    def _switch(self) -> None:
        self._desk.choose("secret_picks", self.text() == "secret")
        self._desk.changed.emit(False)
