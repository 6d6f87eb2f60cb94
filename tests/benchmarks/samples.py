"""How evenly the sample fighters are matched: `python tests/benchmarks/samples.py [MATCHES A PAIR]`.

Each pair meets in each game, picking at random among the moves on offer and never giving up.
"""

import sys
from collections import Counter
from importlib.resources import files
from itertools import combinations
from pathlib import Path
from random import Random

from ringside.engine.commands.common_verbs.lineup import entry_line
from ringside.engine.match.match import Match
from ringside.games import KEYS, game_named
from ringside.storage.roster.sharing import read_fighter
from tests.support import enter

PASSIVE = {"submit", "release", "end", "strip", "recover", "calm"}
MOST_COMMANDS = 2000


def winner(game, pair, source):
    match = Match(game, game.info.options_type(), source)
    for fighter in pair:
        enter(match, entry_line("fighter", fighter.name, fighter.sheets[game.info.key]))
    enter(match, "!start")
    for _ in range(MOST_COMMANDS):
        state = match.state
        if state.over:
            return state.fighters[state.winners[0]].name if state.winners else None
        offers = game.presentation.menu(state, game.rules.to_act(state)[0]).offers
        moves = [move for offer in offers if not offer.reason for move in offer.choices.values()]
        active = [move for move in moves if move.verb not in PASSIVE and move.target != move.actor]
        enter(match, source.choice(active or moves[-1:]).spelled(state))
    return None


def shares(game, fighters, matches, seed=1):
    source, wins, decided = Random(seed), Counter(), Counter()
    for pair in list(combinations(fighters, 2)) * matches:
        if name := winner(game, pair, source):
            wins[name] += 1
            decided.update(fighter.name for fighter in pair)
    return {fighter.name: wins[fighter.name] / decided[fighter.name] for fighter in fighters}


def samples():
    return [read_fighter(path) for path in sorted(Path(str(files("ringside_resources"))).glob("fighters/*.json"))]


if __name__ == "__main__":
    for game in map(game_named, KEYS):
        won = shares(game, samples(), int(sys.argv[1]) if sys.argv[1:] else 100)
        print(f"{game.info.title}: " + ", ".join(f"{name} {share:.0%}" for name, share in won.items()))
