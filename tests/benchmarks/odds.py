"""The time that chances, odds, hints and reviews take, in CPU time on one core, and the sparring levels' strength."""

from operator import mul
from random import Random
from time import process_time

from msgspec import json

from ringside.analysis import playouts
from ringside.analysis.actions import menu_odds
from ringside.analysis.forecast import at_a_glance, batches, forecast
from ringside.analysis.learnt.encoding import unpacked
from ringside.analysis.learnt.judgement import TACTICS_FOLDER
from ringside.analysis.learnt.network import Network
from ringside.analysis.lookahead import hints
from ringside.analysis.players import player_for
from ringside.analysis.playouts import Playout
from ringside.analysis.review import review
from ringside.analysis.sparring import Level, partner_move
from ringside.games.bondage.analysis.prospects import prospects
from tests.benchmarks.peer import d20
from tests.benchmarks.timing import report
from tests.opponents import at_level, share_won
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, enter, play, whole_graph

SIX = "!match rassle\n" + "".join(f"!fighter F{seat} team={seat % 2}\n" for seat in range(6)) + "!start"
EVEN = "!match headscissor\n{}\n{}\n!start".format(
    *(f"!fighter {name} submissions=5 chokes=7 twoway=3,4 dirty=headbutt" for name in ("Ana", "Bo"))
)
MATCHES = {
    "Rassle N Roll": RASSLE.format(""),
    "Rassle N Roll, pins and technical knockouts": RASSLE.format("pin=3 tko=on"),
    "Rassle N Roll, a Quick bout": RASSLE.format("basehp=50 climaxes=1 rounds=10"),
    "Rassle N Roll, six fighters": SIX,
    "Headscissor": EVEN,
    "Bondage Battles, 2v2": BONDAGE.format(""),
    "Bondage Battles, 2v2 with handicaps": BONDAGE.format("").replace("Ana", "Ana hp=6 traits=regen"),
    "Bondage Battles, 1v1 with handicaps": "!match bondage\n!fighter Ana hp=10 traits=minus1\n!fighter Bo\n!start",
}
HELD = HEADSCISSOR.format("") + (
    "Ana: !sexual 2 card=KS damage=5 own=5 passive=1\nBo: !strike 7 card=2H\n"
    "Bo: !dice breakout=1\nAna: !keep breakout=9 damage=5 own=5 passive=1"
)
PLAYOUTS = 200


def took(action, *arguments):
    began = process_time()
    action(*arguments)
    return process_time() - began


def sit(script):
    return play(script, "by fighter")


def asked(match):
    return match.game, match.state, match.limits


def play_out(match):
    return list(batches(*asked(match), 1, PLAYOUTS))


def dice_of(match):
    """The notation of every roll in some playouts."""
    rolled = []

    class Listening(Playout):
        def roll(self, fighter, label, pool):
            rolled.append(str(pool))
            return super().roll(fighter, label, pool)

        def chance(self, fighter, percent):
            rolled.append("1d100")
            return super().chance(fighter, percent)

        def ask(self, *requests):
            rolled.extend(request.what for request in requests)
            return super().ask(*requests)

    playouts.Playout = Listening
    try:
        play_out(match)
    finally:
        playouts.Playout = Playout
    return rolled


def played_through(script):
    match, source = sit(script), Random(1)
    while match.state.method is None:
        seat = match.game.rules.to_act(match.state)[0]
        enter(match, partner_move(match.game, match.state, seat, match.limits, source).spelled(match.state))
    return match


def chances():
    for title, script in MATCHES.items():
        match = sit(script)
        report(f"First estimate, {title}", took(at_a_glance, *asked(match)), "budget", 0.05)
        report(f"Settled, {title}", took(forecast, *asked(match), 1), "budget", 1)
    match = sit(RASSLE.format(""))
    dice = dice_of(match)
    rolling = took(lambda: [d20.roll(each) for each in dice])
    report("A Rassle N Roll playout", took(play_out, match) / PLAYOUTS, "d20 rolling its dice", rolling / PLAYOUTS)


def network():
    layers = json.decode((TACTICS_FOLDER / "rassle-singles.json").read_bytes())["chooser"]
    match, columns = sit(RASSLE.format("")), [list(zip(*layer, strict=True)) for layer in layers]
    features = unpacked(player_for(*asked(match)).encoding(match.state).look(match.state, 0)[0])

    def plainly(values):
        for layer in columns:
            values = [max(0.0, sum(map(mul, values, column, strict=False))) for column in layer]

    packed = Network(layers).outputs
    ours, plain = (took(lambda run=run: [run(features) for _ in range(500)]) / 500 for run in (packed, plainly))
    report("One pass of a network", ours, "plain sums of products", plain)


def exact_odds():
    for title, script in (("Rassle N Roll", RASSLE.format("")), ("Headscissor", EVEN), ("a two-way hold", HELD)):
        moves = len(menu_odds(*asked(match := sit(script))))
        report(f"Exact odds of {moves} moves, {title}", took(menu_odds, *asked(match)), "10 ms each", 0.01 * moves)
    battle = sit(BONDAGE.format("")).state
    report("Exact odds of a 2v2 round", took(prospects, battle, {0: 2, 1: 2, 2: 0, 3: 1}), "budget", 0.1)


def advice():
    for title in ("Rassle N Roll", "Rassle N Roll, six fighters", "Headscissor", "Bondage Battles, 2v2"):
        report(f"Hint, {title}", took(list, hints(*asked(sit(MATCHES[title])))), "budget", 1)
        match = played_through(MATCHES[title])
        steps = match.history.cursor
        report(f"Whole graph of {steps} steps, {title}", took(whole_graph, match), "budget", 1)
        report(f"Review of {steps} steps, {title}", took(review, match), "budget", 5)


def levels():
    for title, script, matches in (("Rassle N Roll", RASSLE, 300), ("Headscissor", EVEN, 300), ("2v2", BONDAGE, 2000)):
        for level in (Level.EASY, Level.FAIR):
            print(f"Strong beats {level}, {title}: {share_won(script, at_level(level), matches):.1%} of {matches}")


if __name__ == "__main__":
    for part in (chances, network, exact_odds, advice, levels):
        part()
