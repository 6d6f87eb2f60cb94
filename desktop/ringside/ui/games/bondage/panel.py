"""Planning a round. The picks are made, laid open if they were secret, and then rolled."""

from ringside.control.viewers import GM
from ringside.engine.model.command import Command
from ringside.engine.model.display import Offer, Phrase, Span
from ringside.engine.presentation.log import spans_of
from ringside.engine.presentation.offers import ENTER, ESCAPE
from ringside.engine.presentation.wording import seats
from ringside.games.bondage.analysis.prospects import prospects
from ringside.games.bondage.presentation.plans import next_to_pick, secret_plans
from ringside.games.bondage.rules.state import Duel
from ringside.ui.context.context import Context
from ringside.ui.games.bondage.bond_row import BondRow
from ringside.ui.games.bondage.plan_view import PlanView
from ringside.ui.games.bondage.results_table import ResultsTable
from ringside.ui.panels import panel
from ringside.ui.panels.prompt import Prompt
from ringside.ui.panels.secrecy import SecrecySwitch
from ringside.ui.panels.tiles.board import TileBoard
from ringside.ui.panels.zoom import zoom_text
from ringside.ui.widgets.basics import Button
from ringside.ui.widgets.layouts import column, row, stretching
from ringside.ui.workers.worker import Worker

LOOK_AWAY = "Everyone else looks away. Press one key: nothing on the screen will show which."
AFTER_UNDO = "After an undo it waits. The GM menu lets it move."


class Panel(panel.Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.prompt = Prompt()
        self.cover, self.plan = TileBoard(most_across=2), PlanView()
        self.cover.masked = True
        self.footer = BondRow(context)
        self.again = Button("Pick again", self._start_over, help="Take every pick back. Key: Escape")
        self.go_on = Button("", self._go_on, "primary")
        self._worker = Worker(self)
        self._worker.answered.connect(self.plan.show_prospects)
        self.cover.chosen.connect(self._pick_unseen)
        self.plan.picked.connect(self._pick)
        top = stretching(row(self.prompt, SecrecySwitch(context), self.again, self.go_on), 0)
        middle = stretching(column(self.cover, self.plan), 0, 1)
        middle.addStretch(0)
        self.setLayout(stretching(column(top, middle, ResultsTable()), 1))

    def set_zoom(self, zoom: float) -> None:
        super().set_zoom(zoom)
        self.prompt.set_zoom(zoom)
        self.cover.set_zoom(zoom)
        self.plan.zoom = zoom
        zoom_text(self, zoom)

    def refresh(self) -> None:
        duel = self._duel
        plan, hidden = duel.plan(), self._hidden()
        undecided = [each for each in duel.standing if each.seat not in plan]
        pickers = next_to_pick(duel)
        self._worker.cancel()
        self.plan.seat(duel)
        self.plan.show_prospects(None)
        self.cover.setVisible(hidden and bool(pickers))
        self.plan.setVisible(not hidden)
        self.again.setVisible(any(each.pick is not None for each in duel.standing))
        self.go_on.setText("Reveal ⏎" if hidden else "Roll ⏎")
        self.go_on.setEnabled(not undecided)
        if not hidden:
            self.prompt.say([Span("Who attacks whom?" if undecided else "The plan is set")])
            self.plan.show_plan(duel, plan)
            if not undecided and self.context.store.settings.odds:
                self._worker.ask(prospects, self.context.controller.view.game.rules.unseen(duel), plan)
        elif pickers:
            template = "{} picks in secret" if len(pickers) == 1 else "{} pick in secret"
            heading = Phrase(template.format(seats(each.seat for each in pickers)))
            self.prompt.say(spans_of(heading, duel), [Span(LOOK_AWAY)])
            self.cover.show_offers({"": secret_plans(duel, pickers)})
        elif undecided:
            self.prompt.say([Span("The sparring partner is picking")], [Span(AFTER_UNDO)] if self._undone() else [])
        else:
            self.prompt.say([Span("Both sides have picked")], [Span("Everyone can look again.")])

    def press(self, key: str) -> bool:
        behind_cover = {tile.offer.key: tile.offer for tile in self.cover.tiles.values()}
        if key == ENTER:
            self.go_on.click()
        elif key == ESCAPE:
            self._start_over()
        elif self.plan.isVisible() and key in self.plan.keys:
            self._pick(*self.plan.keys[key])
        elif self.cover.isVisible() and key in behind_cover:
            self._pick_unseen(behind_cover[key])
        else:
            return False
        return True

    def _undone(self) -> bool:
        return self.context.controller.redo_title is not None

    @property
    def _duel(self) -> Duel:
        state = self.context.controller.view.state
        assert isinstance(state, Duel)
        return state

    def _hidden(self) -> bool:
        duel = self._duel
        return self.context.controller.view.viewer is not GM and len(duel.standing) > 2 and not duel.revealed

    def _pick_unseen(self, offer: Offer) -> None:
        self.context.controller.command(*offer.choices.values())

    def _pick(self, seat: int, target: int) -> None:
        if not self.context.controller.command(Command("plan", seat, target)):
            self.refresh()  # the button that was clicked is not the pick

    def _start_over(self) -> None:
        if self.again.isVisible():
            self.context.controller.command(Command("repick"))

    def _go_on(self) -> None:
        self.context.controller.command(Command("reveal" if self._hidden() else "resolve"))
