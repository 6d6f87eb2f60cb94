"""How a fighter's dice fell, against what fair dice give on average."""

from collections.abc import Sequence

from ringside.dice.notation import parse_pool
from ringside.engine.game.game import AnyGame
from ringside.engine.model.events import Event


def luck(game: AnyGame, events: Sequence[Event], seat: int) -> dict[str, str]:
    hits = due = above = 0.0
    chances = dice = 0
    for event in events:
        for roll in event.rolls:
            if roll.seat != seat:
                continue
            if roll.needs is not None:
                hits, due, chances = hits + roll.hit, due + roll.needs / 100, chances + 1
            elif roll.dice and (good := game.info.lucky.get(roll.label)):
                good *= -1 if event.kind in game.info.self_harm else 1
                above, dice = above + good * (roll.value - parse_pool(roll.dice).mean), dice + 1
    rows = {"Luck: chances met": f"{hits:.0f}, {due:.1f} expected" if chances else "–"}
    return (rows if game.info.rolls_chances else {}) | {
        "Luck: pips in their favour": f"{above:+g}".replace("-", "−") if dice else "–"
    }
