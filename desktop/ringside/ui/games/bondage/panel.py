"""Planning a round. The picks are made, laid open if they were secret, and then rolled."""

from itertools import product

from ringside.control.viewers import GM
from ringside.engine.model.command import Command
from ringside.engine.model.display import Offer, Span
from ringside.engine.model.text import shortened
from ringside.games.bondage.analysis.prospects import prospects
from ringside.games.bondage.presentation.wording import RESULTS
from ringside.games.bondage.rules.state import Duel, Duellist
from ringside.ui.context.context import Context
from ringside.ui.games.bondage.bond_row import BondRow
from ringside.ui.games.bondage.plan_view import PlanView
from ringside.ui.table.panels import panel
from ringside.ui.table.panels.prompt import Prompt
from ringside.ui.table.secrecy import SecrecySwitch
from ringside.ui.table.tiles.board import TileBoard
from ringside.ui.widgets.basics import Button, heading, label
from ringside.ui.widgets.layouts import STRETCH, column, frame, row
from ringside.ui.workers.worker import Worker


class Panel(panel.Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.prompt, self.advice = Prompt(), label(kind="muted", wrap=True)
        self.cover, self.plan = TileBoard(most_across=2), PlanView()
        self.cover.masked = True
        self.footer = BondRow(context)
        self.again = Button("Pick again", self._start_over, help="Take every pick back. Key: Escape")
        self.go_on = Button("", self._go_on, "primary")
        self._worker = Worker(self)
        self._worker.answered.connect(self.plan.show_prospects)
        self.cover.chosen.connect(self._pick_unseen)
        self.plan.picked.connect(self._pick)
        top = row(self.prompt, SecrecySwitch(context), self.again, self.go_on)
        top.setStretch(0, 1)
        results = row(gap=4)
        for rolls, effect in RESULTS.items():
            results.addWidget(
                frame(column(label(rolls, 12, True), label(effect, 11, kind="muted"), gap=0, margin=6), "inset")
            )
        self.setLayout(column(top, self.advice, self.cover, self.plan, STRETCH, heading("Results"), results))

    def refresh(self) -> None:
        duel = self._duel
        plan = duel.plan()
        team = next((team for team in duel.standing_teams() if any(each.seat not in plan for each in team)), None)
        hidden = self._hidden()
        self._worker.cancel()
        self.plan.seat(duel)
        self.plan.show_prospects(None)
        self.cover.setVisible(hidden and team is not None)
        self.plan.setVisible(not hidden)
        self.advice.setVisible(hidden)
        self.again.setVisible(any(each.pick is not None for each in duel.standing))
        self.go_on.setText("Reveal ⏎" if hidden else "Roll ⏎")
        self.go_on.setEnabled(team is None)
        if not hidden:
            self.prompt.say([Span("Who attacks whom?" if team else "The plan is set")])
            self.plan.show_plan(duel, plan)
            if team is None and self.context.store.settings.odds:
                self._worker.ask(prospects, self.context.controller.view.game.rules.unseen(duel), plan)
        elif team:
            team = [each for each in team if not each.sparring] or team
            names = [span for each in team for span in (Span(" and "), Span(each.name, each.colour))][1:]
            self.prompt.say([*names, Span(" picks in secret" if len(team) == 1 else " pick in secret")])
            self.advice.setText("Everyone else looks away. Press one key: nothing on the screen will show which.")
            self.cover.show_offers({"": self._plans_of(team)})
        else:
            self.prompt.say([Span("Both sides have picked")])
            self.advice.setText("Everyone can look again.")

    def press(self, key: str) -> bool:
        if key == "Return":
            self.go_on.click()
        elif key == "Escape":
            self._start_over()
        elif self.plan.isVisible() and key in self.plan.keys:
            self._pick(*self.plan.keys[key])
        elif self.cover.isVisible() and (
            tile := next((t for t in self.cover.tiles.values() if t.offer.key == key), None)
        ):
            self._pick_unseen(tile.offer)
        else:
            return False
        return True

    @property
    def _duel(self) -> Duel:
        state = self.context.controller.view.state
        assert isinstance(state, Duel)
        return state

    def _hidden(self) -> bool:
        duel = self._duel
        return self.context.controller.view.viewer is not GM and len(duel.standing) > 2 and not duel.revealed

    def _plans_of(self, team: list[Duellist]) -> list[Offer]:
        offers = []
        for number, targets in enumerate(product(*map(self._duel.opponents, team)), 1):
            pairs = list(zip(team, targets, strict=True))
            title = ",  ".join(f"{shortened(each.name, 12)} → {shortened(target.name, 12)}" for each, target in pairs)
            hint = self._hint(team, targets)
            picks = {str(each.seat): Command("plan", each.seat, target.seat) for each, target in pairs}
            offers.append(Offer(title, hint, str(number), picks))
        return offers

    def _hint(self, team: list[Duellist], targets: tuple[Duellist, ...]) -> str:
        """What a plan does to the other side, where it is the whole team's."""
        if len(team) < sum(each.side == team[0].side for each in self._duel.standing):
            return ""
        spared = [each for each in self._duel.opponents(team[0]) if each not in targets]
        effects = [f"{shortened(each.name)} is left alone, at +3" for each in spared]
        if spared and len(targets) == 2:
            effects.insert(0, f"{shortened(targets[0].name)} is double-teamed, at −2")
        return "; ".join(effects) or "Each has one attacker"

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
