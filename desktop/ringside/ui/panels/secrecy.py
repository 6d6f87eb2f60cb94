"""Whether picks are hidden from the room, or told to the GM."""

from ringside.ui.context.context import Context
from ringside.ui.context.preferences import Setting
from ringside.ui.widgets.basics import tip
from ringside.ui.widgets.fields.editors import Toggles


class SecrecySwitch(Toggles):
    def __init__(self, context: Context) -> None:
        super().__init__("Picks", {"secret": "Secret picks", "open": "Open picks"})
        self._context = context
        tip(self, "Secret: players pick on this computer, and nothing shows.\nOpen: they tell the GM, who sees it all.")
        self.set_text("secret" if context.store.settings.secret_picks else "open")
        self.edited.connect(self._switch)

    def _switch(self) -> None:
        self._context.preferences.choose(Setting.SECRET_PICKS, self.text() == "secret")
        self._context.signals.changed.emit(False)
