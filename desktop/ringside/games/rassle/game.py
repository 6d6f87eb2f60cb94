"""Rassle N Roll, as the engine sees it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ringside.engine.command import Command
from ringside.engine.game import Game, Gauge, Told, name_at
from ringside.engine.rolls import ChanceRequest, DiceRequest, Request
from ringside.engine.text import counted
from ringside.engine.view import Span
from ringside.errors import Illegal
from ringside.games.rassle import actions, corrections, gauges, printed, statistics, table, tactics, turns, wording
from ringside.games.rassle.moves import ATTACKS, COMBINATIONS, HEALS, TAGS, TWO_D3, TWO_D6, house_dice
from ringside.games.rassle.sheet import LEAST_RANKS, MOST_RANKS, Sheet, random_sheet
from ringside.games.rassle.state import Bout, Options, Ring, Wrestler

if TYPE_CHECKING:
    from ringside.engine.odds.actions import Odds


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

    neutral_terms = wording.NEUTRAL
    lucky = {"initiative": 1, "damage": 1, "second": 1, "heal": 1, "own": -1}
    assumed_play = tactics.ASSUMED
    tactics = staticmethod(tactics.tactics)
    self_harm = ("overexert",)
    rolls_chances = True
    rank_key = "hpranks"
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

    def impossibility(self, ring: Ring, /) -> str | None:
        seats = {fighter.seat for fighter in ring.fighters}
        named = {ring.turn, ring.staggered, *ring.order, *(fighter.held_by for fighter in ring.fighters)} - {None}
        if not named <= seats or (
            ring.running and (ring.turn not in ring.order or {each.seat for each in ring.present} - set(ring.order))
        ):
            return "its turn order or a hold is impossible"
        for each in ring.fighters:
            counts = each.actions, each.lost_actions, each.count
            if (
                each.held_by == each.seat
                or min(counts) < 0
                or max(counts) > 99
                or (each.pinned and ring.options.pin == "off")
            ):
                return f"{each.name}'s hold, count or actions are impossible"
        return None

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

    def odds(self, ring: Ring, command: Command, on_offer: Sequence[Command], /) -> "Odds | None":
        from ringside.engine.odds.actions import odds_of

        if command.verb not in (*ATTACKS, *COMBINATIONS, *HEALS, "hpreverse"):
            return None
        holder = ring.fighters[command.actor or 0].held_by
        return odds_of(self, ring, command, holder if command.verb == "hpreverse" else command.target)

    def landed(self, told: Told, /) -> bool:
        kind, _, facts = told[0]
        return kind != "miss" and bool(facts.get("landed", True))

    def doomed(self, fighter: Wrestler, /) -> bool:
        return not fighter.standing or fighter.climaxes + fighter.climax_due >= fighter.max_climaxes

    def ladders(self, sheet: Sheet, /) -> list[list[dict[str, str]]]:
        ranks = [str(rank) for rank in range(LEAST_RANKS, min(3 * -LEAST_RANKS + max(0, sheet.ranks), MOST_RANKS))]
        return [
            [dict.fromkeys(keys, rank) for rank in ranks]
            for keys in (["hpranks"], ["pleasureranks"], ["hpranks", "pleasureranks"])
        ]

    def count(self, ring: Ring, /) -> list[Span]:
        counted_on = max(ring.fighters, key=lambda each: (each.pinned or each.down, each.count), default=None)
        if not counted_on or not (counted_on.pinned or counted_on.down):
            return []
        words = (
            f" is pinned: {counted_on.count} of {ring.options.pin}"
            if counted_on.pinned
            else f" is down: {counted_on.count} of {turns.FULL_COUNT}"
        )
        return [Span(counted_on.name, counted_on.colour), Span(words)]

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
