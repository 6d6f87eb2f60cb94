"""Simple players, to measure the tactics against."""

from random import Random

from ringside.analysis.forecast import tactics_for
from ringside.analysis.playouts import play_out
from ringside.engine.consent.limits import Limits
from ringside.engine.model.command import Command
from tests.support import play


def only_punching(game, source):
    return lambda ring, seat: Command("punch", seat, 1 - seat) if ring.fighters[seat].actions else Command("end", seat)


def random_play(game, source):
    """Any move on offer but giving up."""

    def choose(state, seat):
        offers = [offer for offer in game.presentation.menu(state, seat).offers if not offer.reason]
        return source.choice([each for offer in offers for each in offer.choices.values() if each.verb != "submit"])

    return choose


def share_won(script, opponent, matches):
    """By the first team, on Ringside's tactics. Each playout rolls its own start."""
    match, source = play(script.format("").replace("!start", "")), Random(1)
    game, state = match.game, match.state
    ours, theirs = tactics_for(game, state, Limits(), source), opponent(game, source)
    seats = [ours if each.side == state.fighters[0].side else theirs for each in state.fighters]
    return play_out(game, state, seats, source, matches).wins[0] / matches
