"""What one action can come to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from operator import attrgetter
from typing import Any

from msgspec import Struct

from ringside.engine.command import Command
from ringside.engine.game import AnyGame
from ringside.engine.odds.exploring import Exploration, TooMany, explore
from ringside.engine.screening import Screen
from ringside.engine.state import Fighter, State
from ringside.engine.text import listed, percent


class Odds(Struct, frozen=True):
    lands: float
    critical: float
    finishes: float  # its target
    backfires: float  # finishes its user
    target: dict[str, float]  # by gauge, the mean change
    user: dict[str, float]
    if_it_lands: bool = False  # all but `lands` take it that it does

    @property
    def briefest(self) -> str:
        if self.finishes or self.backfires:
            return (
                f"ends {percent(self.finishes)}"
                if self.finishes >= self.backfires
                else f"risk {percent(self.backfires)}"
            )
        if self.target and sum(map(abs, self.user.values())) > sum(map(abs, self.target.values())):
            return f"own {_sizes(self.user)}"
        return (
            percent(self.lands)
            if self.if_it_lands
            else "≈" * bool(self.target or self.user) + _sizes(self.target or self.user)
        )

    @property
    def brief(self) -> str:
        """The one line that a tile has room for."""
        parts = [percent(self.lands)] * self.if_it_lands
        parts += [f"avg {_sizes(self.target or self.user)}"] * bool(self.target or self.user)
        parts += [f"own {_sizes(self.user)}"] * bool(self.target and self.user)
        parts += [f"ends {percent(self.finishes)}"] * (self.finishes > 0) + [f"risk {percent(self.backfires)}"] * (
            self.backfires > 0
        )
        return " · ".join(parts)

    @property
    def in_full(self) -> str:
        lines = [
            f"Lands {self.lands:.1%}"
            + (", over all cards and all the opponent's moves. If it does:" if self.if_it_lands else ".")
        ]
        for whose, means in (("Target", self.target), ("User", self.user)):
            changes = listed(f"{mean:+.1f} {title}".replace("-", "−") for title, mean in means.items())
            lines += [f"{whose}: {changes} on average."] * bool(means)
        chances = {"Critical": self.critical, "Finishes the target": self.finishes, "Finishes its user": self.backfires}
        return "\n".join(lines + [f"{title}: {chance:.1%}." for title, chance in chances.items() if chance])


def _sizes(means: dict[str, float]) -> str:
    return ", ".join(f"{abs(mean):.1f}" for mean in means.values())


def weigh(game: AnyGame, state: State, actor: int, target: int | None, ways: Iterable[Exploration[Any]]) -> Odds:
    user, other = state.fighters[actor], None if target in (None, actor) else state.fighters[target or 0]
    ends: defaultdict[tuple[Any, ...], float] = defaultdict(float)
    gauges = [gauge for gauge in game.gauges_in_play(state).values() if gauge.harm]
    read = attrgetter(*(gauge.value for gauge in gauges), "seat")
    for way in ways:
        own_after, after = way.state.fighters[actor], way.state.fighters[actor if other is None else other.seat]
        critical = any(facts.get("critical") for _, _, facts in way.told)
        ends[
            game.landed(way.told), critical, game.doomed(after), game.doomed(own_after), read(after), read(own_after)
        ] += way.weight

    def chance(place: int) -> float:
        return sum(weight for end, weight in ends.items() if end[place])

    def means(place: int, fighter: Fighter) -> dict[str, float]:
        changes = {
            gauge.title: sum(
                weight * (end[place][number] - getattr(fighter, gauge.value)) for end, weight in ends.items()
            )
            for number, gauge in enumerate(gauges)
        }
        return {title: mean for title, mean in changes.items() if abs(mean) > 1e-9}

    finishes = chance(2) if other and not game.doomed(other) else 0
    backfires = 0 if game.doomed(user) else chance(3)
    return Odds(chance(0), chance(1), finishes, backfires, means(4, other) if other else {}, means(5, user))


def odds_of(game: AnyGame, state: State, command: Command, target: int | None, stop_at: Sequence[str] = ()) -> Odds:
    run = game.verbs[command.verb].run
    return weigh(game, state, command.actor or 0, target, explore(state, lambda play: run(play, command), stop_at))


def menu_odds(game: AnyGame, state: State, limits: Sequence[str]) -> dict[Command, Odds]:
    """For each move on offer that has any. Nothing secret goes into them."""
    state, found = game.unseen(state), {}
    screen = Screen(game, state, limits)
    menus = {seat: [offer for offer in screen.menu(seat).offers if not offer.reason] for seat in game.to_act(state)}
    commands = [command for offers in menus.values() for offer in offers for command in offer.choices.values()]
    for command in commands:
        with suppress(TooMany):
            if odds := game.odds(state, command, commands):
                found[command] = odds
    return found
