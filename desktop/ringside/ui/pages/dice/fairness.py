"""For the player who feels cursed: how everyone's dice have fallen."""

from PySide6.QtWidgets import QWidget

from ringside.dice.fairness import Tally, Verdict, judge
from ringside.engine.model.text import counted, fold
from ringside.storage.dice_box import DiceBox
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.pages.dice import tallies
from ringside.ui.pages.dice.fairness_cards import Card, FairnessCards
from ringside.ui.pages.dice.tallies import Tallies
from ringside.ui.pages.dice.wording import overall
from ringside.ui.widgets.basics import label
from ringside.ui.widgets.fields.editors import Dropdown, Toggles
from ringside.ui.widgets.layouts import STRETCH, column, pane, row
from ringside.ui.workers.worker import Worker

_EVERYONE = "everyone"
_PLACES = {Verdict.UNUSUAL: -1, Verdict.TOO_FEW: 1}
_KEY = "Bars are faces rolled, the dashes what is expected, and the band where a fair bar ends about 19 times in 20."


class FairnessView(QWidget):
    def __init__(self, context: Context, box: DiceBox) -> None:
        super().__init__()
        self._context, self._box = context, box
        self._cards: list[Card] = []
        self.scope = Toggles("Rolls", {"match": "This match", "all": "All matches", "page": "Unlogged rolls"})
        self._scope_chosen = False
        self.who = Dropdown("Whose dice", {_EVERYONE: "Everyone"})
        self.verdict, self.reason = label(size=20, bold=True), label(kind="muted", wrap=True)
        self.cards, self.small_print = FairnessCards(), label(size=12, kind="muted", wrap=True)
        self.small_print.setContentsMargins(6, 0, 6, 0)
        top = column(row(self.verdict, STRETCH, self.who, self.scope), self.reason, gap=2, margin=6)
        whole = column(top, self.cards, self.small_print, gap=4, margin=10)
        whole.setStretch(1, 1)
        self.setLayout(column(pane(whole)))
        self._worker = Worker(self)
        self._worker.answered.connect(self._add_saved)
        self.scope.edited.connect(self._choose_scope)
        self.who.edited.connect(self._filter)

    def refresh(self) -> None:
        context = self._context
        self._worker.cancel()
        self.scope.buttons["match"].setVisible(context.controller.is_open)
        if not self._scope_chosen:
            without_match = "page" if self._box.rolls else "all"
            self.scope.set_text("match" if context.controller.is_open else without_match)
        match self.scope.text():
            case "match":
                self._show(tallies.of_match(context.controller.view))
            case "page":
                self._show(tallies.of_box(self._box))
            case _:
                # The open match is counted as it stands, for its file may lag.
                open_id = context.controller.view.id if context.controller.is_open else ""
                self._worker.ask(tallies.of_folder, context.store.folder, open_id)
                self._say("Counting…", "Reading the saved matches.")

    def _choose_scope(self) -> None:
        self._scope_chosen = True
        self.refresh()

    def _add_saved(self, saved: Tallies | None) -> None:
        if saved is None:
            self._say("No count", "The saved matches could not be read.")
            return
        if self._context.controller.is_open:
            saved.add(tallies.of_match(self._context.controller.view))
        self._show(saved)

    def _say(self, verdict: str, reason: str) -> None:
        self.verdict.setText(verdict)
        self.reason.setText(reason)
        self.cards.fill([])
        self.who.hide()
        self.small_print.clear()

    def _show(self, found: Tallies) -> None:
        dice = sorted(found.faces, key=lambda die: (fold(found.rollers[die.roller][0]), die))
        counts = [Tally(die.sides, found.faces[die]) for die in dice]
        self._cards = []
        for die, tally, finding in zip(dice, counts, judge(counts), strict=True):
            name, colour = found.rollers[die.roller]
            self._cards.append(Card(die, name, colour or theme.TEXT, tally, finding))
        rollers, chosen = {card.die.roller: card.name for card in self._cards}, self.who.text()
        self.who.offer([(_EVERYONE, "Everyone"), *rollers.items()])
        self.who.set_text(chosen)
        self.who.setVisible(len(rollers) > 1)
        notes = [_KEY] if dice else []
        if found.faceless:
            notes.append(f"Left out: {counted(found.faceless, 'roll')} given only as a total, a hit or a miss.")
        if found.unreadable:
            notes.append(f"Left out: {counted(found.unreadable, 'match', 'matches')} that cannot be read.")
        self.small_print.setText(" ".join(notes))
        self._filter()

    def _filter(self) -> None:
        cards = [card for card in self._cards if self.who.text() in (_EVERYONE, card.die.roller)]
        self.cards.fill(sorted(cards, key=lambda card: _PLACES.get(card.finding.verdict, 0)))
        verdict, reason = overall([card.finding for card in cards], [card.die.source for card in cards])
        self.verdict.setText(verdict)
        self.reason.setText(reason)
