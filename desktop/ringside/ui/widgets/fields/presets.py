"""Choosing among a game's named sets of house rules."""

from ringside.engine.game.game import AnyGame
from ringside.engine.model.fields import written
from ringside.storage.store import Store
from ringside.ui.widgets.fields.editors import Dropdown


class PresetPicker(Dropdown):
    def __init__(self, store: Store) -> None:
        super().__init__("House rules preset", {})
        self._store = store
        self._presets: dict[str, dict[str, str]] = {}

    def list_for(self, game: AnyGame, chosen: str = "") -> None:
        self._presets = {"": written(game.info.options_type())} | self._store.presets.games.get(game.info.key, {})
        self.offer((name, name or "Defaults") for name in sorted(self._presets))
        self.set_text(chosen)

    def pairs(self) -> dict[str, str]:
        return self._presets[""] | self._presets[self.text()]
