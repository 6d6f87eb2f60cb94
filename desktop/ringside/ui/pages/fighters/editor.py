"""One fighter's editor: a tab for who they are, one for each game, their player's limits, and printing."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QStackedLayout, QWidget

from ringside.engine.game.game import AnyGame
from ringside.engine.model.discretion import is_discreet
from ringside.engine.model.fields import written
from ringside.errors import RingsideError
from ringside.games import KEYS, game_named, game_titles
from ringside.storage.roster.fighter import RosterFighter
from ringside.ui import games, theme
from ringside.ui.context.context import Context
from ringside.ui.pages.careers.career_view import CareerView
from ringside.ui.pages.fighters.identity import IdentityForm
from ringside.ui.pages.fighters.limits_form import LimitsForm
from ringside.ui.pages.fighters.player_choice import PlayerChoice
from ringside.ui.pages.fighters.print_form import SheetPrinter
from ringside.ui.widgets.banner import Banner
from ringside.ui.widgets.basics import label
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.fields.forms import Form
from ringside.ui.widgets.layouts import STRETCH, column, pane, row, scrolling_pane

_WHOLE_PAGES = ("career", "print")  # tabs that are not editors
_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class FighterEditor(QWidget):
    """Each tab is built when first shown, and then serves every fighter."""

    edited = Signal()

    def __init__(self, context: Context, notice: Banner) -> None:
        super().__init__()
        self._context, self._roster, self._notice = context, context.store.roster, notice
        self.fighter_id = ""
        self.tabs = Toggles(
            "Tab", {"career": "Career", "identity": "Identity", **game_titles(), "limits": "Limits", "print": "Print"}
        )
        self.tabs.set_text("career")
        self.identity = IdentityForm(PlayerChoice(self._roster, notice))
        self.identity.player.edited.connect(self._player_chosen)
        self.identity.edited.connect(self._identity_edited)
        self.forms: dict[str, QWidget] = {}
        self._stack = QStackedLayout(self)
        advice = label("Sheets are hidden in discreet mode. Leave it under View to edit them.", kind="muted")
        self._veil = pane(row(STRETCH, advice, STRETCH))
        self._stack.addWidget(self._veil)
        self._pages: dict[str, QWidget] = {}
        self._last_game = KEYS[0]

    @property
    def fighter(self) -> RosterFighter | None:
        return self._roster.fighters.get(self.fighter_id)

    def load(self) -> None:
        tab, fighter = self.tabs.text(), self.fighter
        if is_discreet() and tab not in _WHOLE_PAGES:  # an editor can only show what was typed
            self._stack.setCurrentWidget(self._veil)
            return
        if tab not in self.forms:
            self._build(tab)
        form = self.forms[tab]
        self._stack.setCurrentWidget(self._pages[tab])
        if isinstance(form, SheetPrinter):
            if self._last_game:
                form.game.set_text(self._last_game)
            form.fighter, self._last_game = fighter, ""
            form.refresh()
        elif fighter and isinstance(form, CareerView):
            form.show_fighter(fighter.id)
        elif fighter and isinstance(form, LimitsForm):
            form.load(fighter.id)
        elif fighter and form is self.identity:
            self.identity.load_fighter(fighter)
            self.identity.show_face(fighter, self._context.portrait(fighter.portrait))
        elif fighter and isinstance(form, Form):
            self._last_game = tab
            form.load(fighter.sheet_pairs(game_named(tab)))

    def put(self, title: str, fighter: RosterFighter, limits: Iterable[str] | None = None, field: str = "") -> None:
        try:
            self._roster.put(title, fighter, limits, field, self.tabs.text())
        except RingsideError as error:
            self._notice.say(str(error))
        self.identity.show_face(fighter, self._context.portrait(fighter.portrait))
        self.edited.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Undo is the roster's even in a text box, so that there is one history and not one a box."""
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and any(map(event.matches, _HISTORY_KEYS))
        )

    def _build(self, tab: str) -> None:
        form: QWidget = self.identity
        if tab == "print":
            form = SheetPrinter(self._context)
        elif tab == "career":
            form = CareerView(self._context)
        elif tab == "limits":
            form = LimitsForm(self._context, self._notice)
            form.edited.connect(self.edited)
        elif tab in KEYS:
            form = games.sheet_editor(game_named(tab), self._context)
            form.edited.connect(partial(self._sheet_edited, game_named(tab), form))
        for box in (*form.findChildren(QLineEdit), *form.findChildren(QPlainTextEdit)):
            box.installEventFilter(self)
        self.forms[tab] = form
        self._pages[tab] = form if tab in _WHOLE_PAGES else scrolling_pane(column(form, margin=theme.PAD + 4))
        self._stack.addWidget(self._pages[tab])

    def _identity_edited(self, key: str) -> None:
        assert self.fighter
        self.put(key.capitalize(), self.identity.applied_to(self.fighter, key), field=key)

    def _sheet_edited(self, game: AnyGame, form: Form, key: str) -> None:
        assert self.fighter
        usual = written(game.info.sheet_type())
        sheet = {name: text for name, text in form.pairs().items() if text != usual[name]}
        fighter = replace(self.fighter, sheets=self.fighter.sheets | {game.info.key: sheet})
        self.put("Sheet", fighter, field=key and f"{game.info.key} {key}")

    def _player_chosen(self) -> None:
        self._context.controller.heed_limits()
        self.edited.emit()
