"""Matches with names as long as people give, and a way to play them on."""

from random import Random

NAMES = ("Scarlet Ravenscroft", "Juno Park", "Duke Granite III", "Ré 桜", "Wilhelmina Stormborn", "Flo")


def lineup(game, teams, extra=""):
    entries = (f'!fighter "{name}" team={team} {extra}' for name, team in zip(NAMES, teams, strict=False))
    return "\n".join([f"!match {game}", *entries, ""])


LINEUPS = {
    "rassle": lineup("rassle pin=3 tko=on", "AB"),
    "rassle three": lineup("rassle", "ABC"),
    "rassle six": lineup("rassle", "AABBCC"),
    "headscissor": lineup("headscissor referee=on", "AB", "dirty=groin,gouge"),
    "bondage": lineup("bondage", "AABB", "traits=plus1,drain"),
    "bondage pair": lineup("bondage", "AB"),
}


def play_on(controller, steps, seed=2):
    """Yield after each of some random moves."""
    source = controller.match.source = Random(seed)
    for _ in range(steps):
        view = controller.view
        if view.state.over:
            return
        if view.wait:
            controller.answer([(due, due.throw(source)) for due in view.wait.due])
        elif to_act := view.game.rules.to_act(view.state):
            controller.command(source.choice(view.limit_filter.moves(to_act[0])))
        else:
            controller.command(view.game.rules.way_on(view.state))
        yield
