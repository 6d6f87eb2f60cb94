"""Each game's options and House numbers, kept as named presets."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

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
from ringside.ui.widgets.rules_text import RulesText

GROUPS = {
    "rulebook": "Options in the rulebook",
    "ruling": "Rulings: where the rulebook can be read either way",
    "house": "House numbers: ours, where the rulebook has none",
}
CARD_WIDTH = 380  # at the least
RULES_BESIDE_FROM = 1600  # of the page's width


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
        self._groups = column(gap=theme.GAP)
        self._cards: dict[QGridLayout, list[QWidget]] = {}
        self._across = 0
        tools = row(self.games, STRETCH, label("Preset", kind="muted"), self.presets, self.delete, margin=10)
        foot = row(self.status, self.restore, self.name, Button("Save preset", self._save, "primary"))
        foot.setStretch(0, 1)
        self._rules = RulesText()
        self._rules_pane, self._rules_shown = pane(column(self._rules, margin=theme.PAD)), ""
        body = row(scrolling_pane(column(self._groups, STRETCH, margin=theme.PAD)), self._rules_pane, gap=theme.GAP)
        body.setStretch(0, 5)
        body.setStretch(1, 3)
        page = column(pane(tools), body, foot, gap=10)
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
        empty(self._groups)
        self.forms, self._cards, self._across = [], {}, 0
        fields = fields_of(game.info.options_type)
        for origin, title in GROUPS.items():
            keys = [key for key, field in fields.items() if field.origin == origin]
            if keys:
                grid = QGridLayout()
                grid.setSpacing(theme.GAP)
                self._cards[grid] = [self._card(key) for key in keys]
                self._groups.addLayout(column(heading(title), grid, 8))
        self.resizeEvent()
        self.presets.list_for(game)
        self._load()

    def _card(self, key: str) -> QWidget:
        form = OptionsForm(self._game.info.options_type(), [key], origins=True)
        form.edited.connect(self._edited)
        self.forms.append(form)
        return frame(column(form, STRETCH, gap=0, margin=12), "inset")

    def resizeEvent(self, event: QResizeEvent | None = None) -> None:
        beside = self.width() * 3 // 8 if self.width() >= RULES_BESIDE_FROM else 0
        self._rules_pane.setVisible(bool(beside))
        if beside and self._rules_shown != self._game.info.key:
            self._rules_shown = self._game.info.key
            self._rules.show_game(self._rules_shown)
        cards = [card for group in self._cards.values() for card in group]
        widest = max([CARD_WIDTH, *(card.minimumSizeHint().width() for card in cards if card.parentWidget())])
        across = max(1, (self.width() - beside - 2 * theme.PAD) // (widest + theme.GAP))
        if across == self._across:
            return
        self._across = across
        for grid, group in self._cards.items():
            for place, card in enumerate(group):
                grid.addWidget(card, *divmod(place, across))
            for place in range(max(across, grid.columnCount())):
                grid.setColumnStretch(place, 1 if place < across else 0)

    def restyle(self) -> None:
        self._rules.restyle()

    def typed(self) -> tuple[str, str, str, dict[str, str]]:
        return self.games.text(), self.presets.text(), self.name.text(), self._pairs()

    def retype(self, typed: tuple[str, str, str, dict[str, str]]) -> None:
        game, preset, name, pairs = typed
        self.games.set_text(game)
        self._choose_game()
        self.presets.set_text(preset)
        self._load()
        self.name.set_text(name)
        for form in self.forms:
            form.load(pairs)

    def _pairs(self) -> dict[str, str]:
        return {key: text for form in self.forms for key, text in form.pairs().items()}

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
            pairs = self._pairs().items()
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
