"""Simple players, to measure the tactics against."""

from random import Random

from ringside.analysis.playouts import play_out
from ringside.analysis.sparring import partner_move
from ringside.engine.model.command import Command
from tests.support import play, tactics_for


def only_punching(match, source):
    return lambda ring, seat: Command("punch", seat, 1 - seat) if ring.fighters[seat].actions else Command("end", seat)


def at_level(level):
    return lambda match, source: lambda state, seat: partner_move(match.game, state, seat, match.limits, source, level)


def share_won(script, opponent, matches):
    """By the first team, on Ringside's tactics. Each playout rolls its own start."""
    match, source = play(script.format("").replace("!start", "")), Random(1)
    game, state = match.game, match.state
    ours, theirs = tactics_for(game, state, match.limits, source), opponent(match, source)
    seats = [ours if each.side == state.fighters[0].side else theirs for each in state.fighters]
    return play_out(game, state, seats, source, matches).wins[0] / matches
