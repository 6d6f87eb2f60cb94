"""Planning a round. The picks are a draft until the GM confirms, and are then sent as one undo step."""

from itertools import product

from ringside.engine.model.command import Command
from ringside.engine.model.display import Offer, Span
from ringside.engine.model.text import shortened
from ringside.games.bondage.analysis.tactics import prospects
from ringside.games.bondage.presentation.wording import RESULTS
from ringside.games.bondage.rules.state import Duel, Duellist
from ringside.ui.context.context import Context
from ringside.ui.games.bondage.bond_row import BondRow
from ringside.ui.games.bondage.plan_view import PlanView
from ringside.ui.table.panels import panel
from ringside.ui.table.panels.tiles import TileBoard
from ringside.ui.table.secrecy import SecrecySwitch
from ringside.ui.widgets.basics import Button, heading, label
from ringside.ui.widgets.layouts import STRETCH, column, frame, row
from ringside.ui.widgets.prompt import Prompt
from ringside.ui.workers.worker import Worker

REVEALED = "revealed"


class Panel(panel.Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.prompt, self.advice = Prompt(), label(kind="muted", wrap=True)
        self.cover, self.plan = TileBoard(most_across=2), PlanView()
        self.cover.masked = True
        self.footer = BondRow(context)
        self.again = Button("Pick again", self._start_over, help="Clear the picks. Key: Escape")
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
        duel, plan = self._duel, self._plan()
        team = next((team for team in duel.standing_teams() if any(each.seat not in plan for each in team)), None)
        hidden = self._hidden()
        self._worker.cancel()
        self.plan.seat(duel)
        self.plan.show_prospects(None)
        self.cover.setVisible(hidden and team is not None)
        self.plan.setVisible(not hidden)
        self.advice.setVisible(hidden)
        self.again.setVisible(bool(self.context.controller.match.draft))
        self.go_on.setText("Reveal ⏎" if hidden else "Roll ⏎")
        self.go_on.setEnabled(team is None)
        if not hidden:
            self.prompt.say([Span("Who attacks whom?" if team else "The plan is set")])
            self.plan.show_plan(duel, plan)
            if team is None and self.context.store.settings.odds:
                self._worker.ask(prospects, self.context.controller.match.game.rules.unseen(duel), plan)
        elif team:
            team = [each for each in team if not each.sparring] or team
            names = [span for each in team for span in (Span(" and "), Span(each.name, each.colour))][1:]
            self.prompt.say([*names, Span(" pick" + "s" * (len(team) == 1) + " in secret")])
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
        state = self.context.controller.match.state
        assert isinstance(state, Duel)
        return state

    def _plan(self) -> dict[int, int]:
        """The draft, over any typed picks, over the picks that are no choice at all."""
        duel, plan = self._duel, {}
        for fighter in duel.standing:
            targets = [each.seat for each in duel.opponents(fighter)]
            picked = self.context.controller.match.draft.get(f"pick {fighter.seat}", str(fighter.pick))
            if only := [seat for seat in targets if len(targets) == 1 or str(seat) == picked]:
                plan[fighter.seat] = only[0]
        return plan

    def _hidden(self) -> bool:
        return (
            self.context.store.settings.secret_picks
            and len(self._duel.standing) > 2
            and REVEALED not in self.context.controller.match.draft
        )

    def _plans_of(self, team: list[Duellist]) -> list[Offer]:
        offers = []
        for number, targets in enumerate(product(*map(self._duel.opponents, team)), 1):
            pairs = list(zip(team, targets, strict=True))
            title = ",  ".join(f"{shortened(each.name, 12)} → {shortened(target.name, 12)}" for each, target in pairs)
            whole = len(team) == sum(each.side == team[0].side for each in self._duel.standing)
            spared = [each.name for each in self._duel.opponents(team[0]) if each not in targets and whole]
            doubled = [f"{shortened(targets[0].name)} is double-teamed, at −2"] * (len(targets) == 2 and bool(spared))
            hint = (
                "; ".join([*doubled, *(f"{shortened(name)} is left alone, at +3" for name in spared)])
                or "Each has one attacker" * whole
            )
            picks = {str(each.seat): Command("attack", each.seat, target.seat) for each, target in pairs}
            offers.append(Offer(title, hint, str(number), picks))
        return offers

    def _pick_unseen(self, offer: Offer) -> None:
        self._draft({f"pick {command.actor}": str(command.target) for command in offer.choices.values()})

    def _pick(self, seat: int, target: int) -> None:
        self._draft({f"pick {seat}": str(target)})

    def _draft(self, entries: dict[str, str]) -> None:
        self.context.controller.keep_draft(self.context.controller.match.draft | entries)
        self.refresh()

    def _start_over(self) -> None:
        self.context.controller.keep_draft({})
        self.refresh()

    def _go_on(self) -> None:
        if self._hidden():
            self._draft({REVEALED: "yes"})
            return
        fighters = self._duel.fighters
        fresh = [(seat, target) for seat, target in self._plan().items() if fighters[seat].pick != target]
        fresh.sort(key=lambda pick: fighters[pick[0]].pick is None)  # changes first: the last new pick rolls the round
        self.context.controller.command(*(Command("attack", seat, target) for seat, target in fresh))
