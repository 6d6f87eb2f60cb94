"""Playouts against `d20`, the strength of the tactics, and the time that exact odds take."""

from random import Random
from time import perf_counter

import d20

from ringside.analysis import playouts
from ringside.analysis.actions import menu_odds
from ringside.analysis.forecast import batches, counted, forecast
from ringside.analysis.players import tactics_for
from ringside.analysis.playouts import Playout, Tally, play_out
from ringside.engine.consent.limits import Limits
from ringside.games.bondage.analysis.prospects import prospects
from tests.benchmarks.timing import fastest, report
from tests.opponents import only_punching, random_play, share_won
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, play

SIX = "!match rassle\n" + "".join(f"!fighter F{seat} team={seat % 2}\n" for seat in range(6)) + "!start"
DUEL = "!match bondage\n!fighter Ana\n!fighter Bo\n!start"
EVEN = "!match headscissor\n" + "".join(
    f"!fighter {name} submissions=5 chokes=7 twoway=3,4 dirty=headbutt\n" for name in ("Ana", "Bo")
)
HELD = HEADSCISSOR.format("") + (
    "Ana: !sexual 2 card=KS damage=5 own=5 passive=1\nBo: !strike 7 card=2H\n"
    "Bo: !dice breakout=1\nAna: !keep breakout=9 damage=5 own=5 passive=1"
)
MATCHES = 300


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
        run(match)
    finally:
        playouts.Playout = Playout
    return rolled


def run(match):
    source = Random(1)
    tactics = tactics_for(match.game, match.state, Limits(), source)
    play_out(match.game, match.state, [tactics] * len(match.state.fighters), source, MATCHES)


def to_three_points(match):
    tally = Tally()
    for batch in batches(match.game, match.state, Limits(), 1, 10_000):
        tally += batch
        if counted(tally, len(match.state.fighters)).margin <= 0.03:
            return


def main():
    def sit(script):
        return play(script, "by fighter")

    rassle = sit(RASSLE.format(""))
    dice = dice_of(rassle)
    report(
        "A Rassle N Roll playout",
        fastest(lambda: run(rassle)) / MATCHES,
        "d20 rolling its dice",
        fastest(lambda: sum(d20.roll(each).total for each in dice)) / MATCHES,
    )
    for title, script in (
        ("Rassle N Roll", RASSLE.format("")),
        ("Rassle N Roll, six fighters", SIX),
        ("Headscissor", EVEN + "!start"),
        ("Bondage Battles, 2v2", BONDAGE.format("")),
    ):
        match = sit(script)
        report(f"±3 points on one core, {title}", fastest(lambda match=match: to_three_points(match), 2), "budget", 1)
    duel, began = sit(DUEL), perf_counter()
    forecast(duel.game, duel.state, Limits(), 1, 1)
    report("Exact win chance, 1v1 Bondage Battle", perf_counter() - began, "budget", 1)
    for title, match in (
        ("Rassle N Roll", rassle),
        ("Headscissor", sit(EVEN + "!start")),
        (
            "a two-way third tick",
            sit(HELD),
        ),
    ):
        actions = len(menu_odds(match.game, match.state, Limits()))
        report(
            f"Exact odds of {actions} actions, {title}",
            fastest(lambda match=match: menu_odds(match.game, match.state, Limits())),
            "10 ms each",
            0.01 * actions,
        )
    battle = sit(BONDAGE.format("")).state
    report("Exact odds of a 2v2 round", fastest(lambda: prospects(battle, {0: 2, 1: 2, 2: 0, 3: 1})), "budget", 0.1)
    print(f"Tactics against only punching: {share_won(RASSLE, only_punching, 2000):.1%}")
    for title, script in (("Rassle N Roll", RASSLE), ("Headscissor", EVEN), ("Bondage Battles", BONDAGE)):
        print(f"Tactics against random legal play, {title}: {share_won(script, random_play, 1000):.1%}")


if __name__ == "__main__":
    main()
