"""What the engine asks of the rules of Rassle N Roll."""

from collections.abc import Iterator, Sequence

from ringside.engine.game.info import AnyGauge
from ringside.engine.game.rules import MatchType, Rules
from ringside.engine.model.command import Command
from ringside.engine.model.rolls import ChanceRequest, DiceRequest, Request
from ringside.engine.model.text import counted
from ringside.errors import Illegal
from ringside.games.rassle.rules import corrections, gauges, turns
from ringside.games.rassle.rules.moves import COMBINATIONS, TAGS, TWO_D3, TWO_D6, barred, house_dice
from ringside.games.rassle.rules.sheet import NAMED_VERBS, Sheet, random_sheet
from ringside.games.rassle.rules.signatures import PLAIN, every_naming, named
from ringside.games.rassle.rules.state import Bout, Ring, Wrestler


class RassleRules(Rules[Ring, Wrestler]):
    match_types = (
        MatchType("Boxing", "Knockdowns, with a referee: a hit on a downed fighter restarts the count.", {"tko": "on"}),
        MatchType(
            "Last Man Standing", "Knockdowns, with no referee to disturb the count.", {"tko": "on", "referee": "off"}
        ),
        MatchType("Pro wrestling", "A 3-count pin or a submission ends it.", {"pin": "3", "submission": "ends"}),
        MatchType("Wrestling only", "No Pleasure moves: HP alone counts.", {"pleasure": "off"}),
        MatchType(
            "Quick bout",
            "House: half the HP, one climax, and ten rounds at most.",
            {"basehp": "50", "climaxes": "1", "submission": "ends", "rounds": "10"},
        ),
    )
    refresh = staticmethod(corrections.refresh)
    random_sheet = staticmethod(random_sheet)
    start = staticmethod(turns.start)
    withdraw = staticmethod(corrections.withdraw)
    change_options = staticmethod(corrections.change_options)
    statuses = staticmethod(corrections.statuses)

    def rolls(self, ring: Ring, /) -> Iterator[Request]:
        yield ChanceRequest(None, "chance", 50)
        for label, pool in (("initiative", TWO_D6), ("damage", TWO_D6), ("damage", TWO_D3), ("heal", TWO_D6)):
            yield DiceRequest(None, label, pool)
        for verb in COMBINATIONS:
            for label, pool in house_dice(ring.options, verb).items():
                yield DiceRequest(None, label, pool)

    def gauges_in_play(self, ring: Ring, /) -> dict[str, AnyGauge]:
        return self.info.gauges if ring.options.pleasure else {"hp": self.info.gauges["hp"]}

    def ranks(self, sheet: Sheet, /) -> int:
        return sheet.ranks

    def repertoire(self, ring: Ring, fighter: Wrestler, /) -> list[Command]:
        commands = [Command(verb, fighter.seat) for verb in NAMED_VERBS if verb not in barred(ring.options)]
        if ring.options.pleasure:
            commands.append(Command("hpreverse", fighter.seat, words=("pleasure",)))
        return [each for command in commands for each in every_naming(fighter.sheet, command)]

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

    def holds(self, ring: Ring, /) -> list[tuple[int, int]]:
        return [(each.held_by, each.seat) for each in ring.fighters if each.held_by is not None]

    def moves(self, ring: Ring, seat: int, /) -> Iterator[Command]:
        sheet = ring.fighters[seat].sheet
        for name, verb in self.info.verbs.items():
            if verb.target == "none":
                commands = [Command(name, seat, words=(word,)) for word in verb.words or ()] or [Command(name, seat)]
            else:
                commands = [Command(name, seat, target.seat) for target in ring.present]
            for command in commands:
                yield from every_naming(sheet, command)
                if name not in TAGS and (sheet.signatures(name) or sheet.description(name)):
                    yield named(command, PLAIN)

    def implied(self, ring: Ring, command: Command, /) -> Command | None:
        """A move by the next fighter ends a turn that has no actions left."""
        if ring.turn is None or ring.fighters[ring.turn].actions or command.verb not in (*self.info.verbs, "improvise"):
            return None
        following = next(fighter for fighter in ring.after(ring.turn) if fighter.standing)
        return Command("end", ring.turn) if command.actor == following.seat else None

    def pay(self, bout: Bout, fighter: Wrestler, cost: int, /) -> None:
        if cost > fighter.actions:
            raise Illegal(f"{fighter.name} has {counted(fighter.actions, 'action')} left, and this costs {cost}.")
        fighter.actions -= cost
        bout.state.staggered = None

    def improvise(self, bout: Bout, actor: Wrestler, target: Wrestler, gauge: AnyGauge, change: int, /) -> None:
        harm = change * gauge.harm
        if harm > 0 and target is not actor:
            gauges.hit(bout, target, gauge.key, harm)
        else:
            gauges.shift(bout, target, gauge.key, harm)
