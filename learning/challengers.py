"""Players who try to beat the tactics. Each function gives the share of matches that its challenger won."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from learning.network import Array, Network
from learning.self_play import choices
from learning.tables import Course, Table, positions
from ringside.analysis.lookahead import Lookahead
from ringside.analysis.players import player_for, ruled_out_by
from ringside.analysis.playouts import Playout, play_out
from ringside.engine.game.analysis import Plan, Tactics, part_of
from ringside.engine.match.match import Match
from ringside.engine.model.command import Command
from ringside.engine.model.state import State

Chooser = Callable[[Array, Array], Array]  # from features and allowed plans, to the place of each one chosen
STYLES, MATCHES_PER_STYLE = 30, 80
PLANS_TRIED, TRIES = 3, 24


def course_of(course: Course, matches: Sequence[Match]) -> Course:
    """The same course, in only these matches, each from its start."""
    lineups = [(each.state, ruled_out_by(each.game, each.state, each.limits)) for each in matches]
    return replace(course, lineup=lambda source: source.choice(lineups), vary=lambda state, source: None)


def chooser(course: Course, network: Network, seed: int) -> Chooser:
    random = np.random.default_rng(seed)
    return lambda features, allowed: choices(course, network.forward(features)[-1], allowed, random)


def play_through(tables: list[Table], challenger: Chooser, holder: Chooser) -> None:
    while tables:
        seen = positions(tables)
        chosen = holder(*seen)
        if challenger is not holder:
            chosen = np.where([table.side == table.challenger for table in tables], challenger(*seen), chosen)
        tables = [table for table, place in zip(tables, chosen.tolist(), strict=True) if table.do(place)]


def contest(course: Course, challenger: Chooser, holder: Chooser, matches: int, seed: int) -> float:
    first = Table(course, Random(seed))  # copies of it share its memory of legal moves
    tables = []
    for _ in range(matches):
        first.begin()
        tables.append(copy(first))
    play_through(tables, challenger, holder)
    return sum(table.result(table.challenger) for table in tables) / matches


def best_style(course: Course, network: Network, seed: int) -> Chooser:
    """A style ranks the plans once, and again for when one feature is low. Rankings start from the tactics' habits."""
    random, holder, seen = np.random.default_rng(seed), chooser(course, network, seed), []

    def watched(features: Array, allowed: Array) -> Array:
        chosen = holder(features, allowed)
        seen.append((features, allowed, np.eye(allowed.shape[1])[chosen]))
        return chosen

    contest(course, watched, watched, MATCHES_PER_STYLE, seed)
    features, allowed, chosen = (np.concatenate(column) for column in zip(*seen, strict=True))

    def style() -> Chooser:
        feature = random.choice(np.flatnonzero(features.std(0)))
        threshold = random.choice(features[:, feature])
        low = features[:, feature] <= threshold
        ranks = np.array([chosen[rows].sum(0) / (allowed[rows].sum(0) + 1) for rows in (~low, low)])
        ranks += random.normal(0, random.choice((0, 0.05, 0.2)), ranks.shape)
        return lambda now, can: np.where(can, ranks[(now[:, feature] <= threshold).astype(int)], -9).argmax(1)

    return max(
        (style() for _ in range(STYLES)), key=lambda each: contest(course, each, holder, MATCHES_PER_STYLE, seed)
    )


def against_the_tactics(match: Match, challenger: Callable[[Match, Random], Tactics], matches: int, seed: int) -> float:
    """Through the code that ships. The match is an even one, so the challenger keeps the first side."""
    source, state = Random(seed), match.state
    holder, own = player_for(match.game, state, match.limits).tactics(source), challenger(match, source)
    seats = [own if each.side == state.fighters[0].side else holder for each in state.fighters]
    tally = play_out(match.game, state, seats, source, matches)
    return (tally.wins[0] + tally.stalled / 2) / matches


def _following(choose: Callable[[Any, int], Plan]) -> Tactics:
    """A teammate carries out the rest of a plan."""
    rest: list[Command] = []

    def tactics(state: State, seat: int) -> Command:
        plan = tuple(rest) if any(each.actor == seat for each in rest) else choose(state, seat)
        rest[:] = [each for each in plan if each.actor != seat]
        return part_of(plan, seat)

    return tactics


def quick(match: Match, source: Random) -> Tactics:
    return player_for(match.game, match.state, match.limits).quick_tactics(source)


def looking_ahead(match: Match, source: Random) -> Tactics:
    """Tries each of the likeliest plans, and judges what follows by the estimate, as Hint does."""

    def choose(state: State, seat: int) -> Plan:
        player, seen = player_for(match.game, state, match.limits), match.game.rules.unseen(state, seat)
        if forced := _forced(match, seen, seat):
            return forced
        lookahead = Lookahead(match.game, seen, seat, match.limits, TRIES)
        return max(player.plans(seen, seat)[:PLANS_TRIED], key=lambda plan: lookahead.option(plan).chance)

    return _following(choose)


def playing_out(match: Match, source: Random) -> Tactics:
    """Tries each of the likeliest plans by playouts to the end, with the same dice for each."""
    game, dice = match.game, Random()
    player = player_for(game, match.state, match.limits)

    def wins(seen: State, seat: int, plan: Plan, seed: int) -> int:
        dice.seed(seed)
        play = Playout(seen, dice)
        for command in plan:
            game.info.verbs[command.verb].run(play, command)
        return play_out(game, play.state, [player.quick_tactics(dice)] * len(seen.fighters), dice, 1).wins[seat]

    def choose(state: State, seat: int) -> Plan:
        seen, seeds = game.rules.unseen(state, seat), [source.getrandbits(32) for _ in range(TRIES)]
        plans = player.plans(seen, seat)[:PLANS_TRIED]
        return _forced(match, seen, seat) or max(plans, key=lambda plan: sum(wins(seen, seat, plan, n) for n in seeds))

    return _following(choose)


def _forced(match: Match, seen: State, seat: int) -> Plan:
    """The only plan, or the drawing of a card."""
    player = player_for(match.game, seen, match.limits)
    draw = Command("draw", seat)
    if draw in match.game.rules.legal_moves(seen, seat):
        return (draw,)
    plans = player.plans(seen, seat)
    return plans[0] if len(plans) == 1 else ()
