"""What the two players settle at set-up: custom dirty moves, and moves that need a missing feature."""

from collections.abc import Iterator

from ringside.engine.game.rules import Agreement
from ringside.games.headscissor.rules.dirty_moves import Custom
from ringside.games.headscissor.rules.moves import move_of, suits
from ringside.games.headscissor.rules.state import Grappler, Mat


def agreements(mat: Mat) -> list[Agreement]:
    return [each for fighter in mat.pair for each in _of(mat, fighter)] if len(mat.pair) == 2 else []


def _of(mat: Mat, fighter: Grappler) -> Iterator[Agreement]:
    other = mat.other(fighter)
    for move in (move_of(pick, fighter.sheet, mat.options) for pick in fighter.sheet.picks):
        if move.dirty and move.pick.startswith("dirty"):
            yield Agreement(
                fighter.seat,
                f"{other.name} {Custom(title='').write(move.dirty)}",
                f"Does {other.name} accept {move.name}?",
                f"{fighter.name}'s custom dirty move, of cost {move.cost}. {move.dirty.description}",
                otherwise={f"custom{move.pick[-1]}": ""},
            )
        elif mat.options.sexual and not suits(move, fighter.sheet, other.sheet):
            yield Agreement(
                fighter.seat,
                f"{other.name} {move.pick} {move.given_name}",
                f"Does {fighter.name} reword {move.name}?",
                "It needs a feature that is missing, and is not offered until it is reworded to suit.",
                agreed={f"{move.key}user": "none", f"{move.key}target": "none"},
                reword=(f"{move.key}name" if move.special else move.key, move.name),
            )
