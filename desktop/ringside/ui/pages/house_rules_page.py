"""Each game's options and House numbers, kept as named presets."""

from ringside.engine.model.fields import fields_of, updated, written
from ringside.engine.model.text import clean_name
from ringside.errors import RingsideError
from ringside.games import KEYS, game_named, game_titles
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.basics import Button, heading, label
from ringside.ui.widgets.fields.editors import Entry, Toggles
from ringside.ui.widgets.fields.forms import OptionsForm
from ringside.ui.widgets.fields.presets import PresetPicker
from ringside.ui.widgets.layouts import STRETCH, column, empty, frame, pane, row, scrolling_pane


class HouseRulesPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._store = context.store
        self.games = Toggles("Game", game_titles())
        self.games.set_text(context.controller.view.game.info.key if context.controller.is_open else KEYS[0])
        self.presets = PresetPicker(context.store)
        self.name = Entry("Preset's name", 200, "Name these rules")
        self.delete = Button("Delete", self._delete)
        self.status = label(kind="muted", wrap=True)
        self.forms: list[OptionsForm] = []
        self._deleted: tuple[str, str, dict[str, str]] | None = None
        self.restore = Button("Undo", self._restore)
        self._columns = row(gap=theme.GAP)
        tools = row(self.games, STRETCH, label("Preset", kind="muted"), self.presets, self.delete, margin=10)
        foot = row(self.status, self.restore, self.name, Button("Save preset", self._save, "primary"))
        foot.setStretch(0, 1)
        page = column(pane(tools), self._columns, foot, gap=10)
        page.setStretch(1, 1)
        self.setLayout(page)
        self.games.edited.connect(self._choose_game)
        self.presets.edited.connect(self._load)
        self.name.box.returnPressed.connect(self._save)
        self._choose_game()

    def game_shown(self) -> str:
        return self.games.text()

    def _choose_game(self) -> None:
        self._game = game = game_named(self.games.text())
        empty(self._columns)
        self.forms = []
        fields = fields_of(game.info.options_type)
        for title, ours in (("Options", False), ("House numbers: ours, where the rulebook has none", True)):
            keys = [key for key, field in fields.items() if (field.origin == "house") == ours]
            self.forms.append(OptionsForm(game.info.options_type(), keys, origins=True))
            self.forms[-1].edited.connect(self._edited)
            body = (
                self.forms[-1]
                if keys
                else frame(column(self.forms[-1], label(f"{game.info.title} needs none.", kind="muted")))
            )
            content = column(heading(title), body, STRETCH, gap=theme.GAP, margin=theme.PAD)
            self._columns.addWidget(scrolling_pane(content), 1)
        self.presets.list_for(game)
        self._load()

    def _load(self) -> None:
        for form in self.forms:
            form.load(self.presets.pairs())
        self.name.set_text(self.presets.text())
        self.delete.setVisible(bool(self.presets.text()))
        self._say("Choose a preset under New. A match keeps its own copy, so nothing here changes one already begun.")

    def _edited(self) -> None:
        self._say("Changed. Save these rules as a preset to use them.")

    def _save(self) -> None:
        try:
            pairs = [pair for form in self.forms for pair in form.pairs().items()]
            self._keep(
                self._game.info.key,
                clean_name(self.name.text()),
                written(updated(self._game.info.options_type(), pairs, "option")),
            )
        except RingsideError as error:
            self._say(str(error))

    def _keep(self, game: str, name: str, pairs: dict[str, str]) -> None:
        self._store.keep_preset(game, name, pairs)
        self.presets.list_for(self._game, name)
        self._load()
        self._say(f"Saved as “{name}”.")

    def _delete(self) -> None:
        self._deleted = deleted = self._game.info.key, self.presets.text(), self.presets.pairs()
        self._store.keep_preset(deleted[0], deleted[1], None)
        self.presets.list_for(self._game)
        self._load()
        self._say(f"Deleted “{deleted[1]}”.", undoable=True)

    def _restore(self) -> None:
        if self._deleted:
            self._keep(*self._deleted)

    def _say(self, text: str, undoable: bool = False) -> None:
        self.status.setText(text)
        self.restore.setVisible(undoable)
