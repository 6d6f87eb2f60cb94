"""Rassle N Roll, as the engine sees it."""

from collections.abc import Iterator, Sequence

from ringside.engine.command import Command
from ringside.engine.game import Game, Gauge, name_at
from ringside.engine.rolls import ChanceRequest, DiceRequest, Request
from ringside.engine.text import counted
from ringside.errors import Illegal
from ringside.games.rassle import actions, corrections, gauges, printed, statistics, table, turns, wording
from ringside.games.rassle.moves import COMBINATIONS, TAGS, TWO_D3, TWO_D6, house_dice
from ringside.games.rassle.sheet import Sheet, random_sheet
from ringside.games.rassle.state import Bout, Options, Ring, Wrestler


class Rassle(Game[Ring, Wrestler]):
    key = "rassle"
    title = "Rassle N Roll"
    credit = "Rules by the Rassle N Roll Federation"
    pitch = "Turn-based wrestling for two to six: strikes, holds and pins against HP and Pleasure."
    primer = {
        "Take turns": "Two actions a turn. Roll d100 to hit, then the dice for HP or Pleasure; a 12 is a critical.",
        "Take hold": "A hold that lasts through its victim's turn is secured, and attacks in it cannot miss.",
        "Win": "Bring every opponent to 0 HP or to their Climax limit, or win by the terms agreed here.",
    }
    start_label = "Roll initiative"
    most_fighters = 6
    state_type = Ring
    fighter_type = Wrestler
    options_type = Options
    sheet_type = Sheet
    verbs = actions.VERBS
    gauges = corrections.GAUGES
    methods = wording.METHODS

    start = staticmethod(turns.start)
    refresh = staticmethod(corrections.refresh)
    withdraw = staticmethod(corrections.withdraw)
    change_options = staticmethod(corrections.change_options)
    statuses = staticmethod(corrections.statuses)
    phrase = staticmethod(wording.phrase)
    consequences = staticmethod(wording.consequences)
    card = staticmethod(table.card)
    menu = staticmethod(table.menu)
    terms = staticmethod(table.terms)
    statistics = staticmethod(statistics.statistics)
    random_sheet = staticmethod(random_sheet)
    printed_sheet = staticmethod(printed.sheet)
    rules_card = staticmethod(printed.rules_card)

    def repertoire(self, ring: Ring, fighter: Wrestler, /) -> list[Command]:
        return [
            *(Command(verb, fighter.seat) for verb in TAGS),
            Command("hpreverse", fighter.seat, words=("pleasure",)),
        ]

    def rolls(self, ring: Ring, /) -> Iterator[Request]:
        yield ChanceRequest(None, "chance", 50)
        for label, pool in (("initiative", TWO_D6), ("damage", TWO_D6), ("damage", TWO_D3), ("heal", TWO_D6)):
            yield DiceRequest(None, label, pool)
        for verb in COMBINATIONS:
            for label, pool in house_dice(ring.options, verb).items():
                yield DiceRequest(None, label, pool)

    def settle(self, bout: Bout, /) -> None:
        ring = bout.state
        ring.order += tuple(fighter.seat for fighter in ring.present if fighter.seat not in ring.order)
        turns.settle(bout)

    def to_act(self, ring: Ring, /) -> Sequence[int]:
        return [] if ring.turn is None or ring.over else [ring.turn]

    def implied(self, ring: Ring, command: Command, /) -> Command | None:
        """A move by the next fighter ends a turn that has no actions left."""
        if ring.turn is None or ring.fighters[ring.turn].actions or command.verb not in (*self.verbs, "improvise"):
            return None
        following = next(fighter for fighter in ring.after(ring.turn) if fighter.standing)
        return Command("end", ring.turn) if command.actor == following.seat else None

    def pay(self, bout: Bout, fighter: Wrestler, cost: int, /) -> None:
        if cost > fighter.actions:
            raise Illegal(f"{fighter.name} has {counted(fighter.actions, 'action')} left, and this costs {cost}.")
        fighter.actions -= cost
        bout.state.staggered = None

    def improvise(self, bout: Bout, actor: Wrestler, target: Wrestler, gauge: Gauge, change: int, /) -> None:
        harm = change * gauge.harm
        (gauges.hit if harm > 0 and target is not actor else gauges.shift)(bout, target, gauge.value, harm)

    def report(self, ring: Ring, fighter: Wrestler, /) -> dict[str, object]:
        return {
            "hp": fighter.hp,
            "pleasure": fighter.pleasure,
            "climaxes": fighter.climaxes,
            "actions": 0 if ring.over else fighter.actions,
            "held_by": name_at(ring, fighter.held_by),
            "count": fighter.count,
        }

    def report_match(self, ring: Ring, /) -> dict[str, object]:
        return {"turn": None if ring.over else name_at(ring, ring.turn)}


GAME = Rassle()
