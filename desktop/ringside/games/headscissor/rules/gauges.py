"""HP and TOL, and the losses that they bring."""

from ringside.dice.pool import Pool
from ringside.engine.game.info import Gauge
from ringside.engine.model.rolls import KEEP, RerollRequest
from ringside.games.headscissor.rules.events import MatEvent
from ringside.games.headscissor.rules.moves import SEXUAL
from ringside.games.headscissor.rules.state import Contest, Grappler

D4, D6, D8, D12, D20 = (Pool(1, sides) for sides in (4, 6, 8, 12, 20))
TOLERANCE_ROLLS = 3


def lose(contest: Contest, fighter: Grappler, method: str) -> None:
    fighter.out = contest.state.last_fall = method


def set_hp(contest: Contest, fighter: Grappler, hp: int) -> None:
    fighter.hp = max(0, hp)
    if not fighter.hp and contest.state.options.knockout:
        lose(contest, fighter, "knockout")


def set_tol(contest: Contest, fighter: Grappler, tol: int) -> None:
    fighter.max_tol = fighter.max_tol or tol  # typed before the start
    fighter.tol = max(0, min(tol, fighter.max_tol))
    if not fighter.tol and contest.state.round:
        lose(contest, fighter, "climax")


def roll_tolerance(contest: Contest) -> None:
    """Give TOL to whoever lacks it. A reroll costs nothing, so the app makes all three; the table need not."""
    lacking = [each for each in contest.state.pair if not each.tol] if contest.state.options.sexual else []
    for fighter in lacking:
        best = contest.roll(fighter, "tolerance", D8)
        for _ in range(TOLERANCE_ROLLS - 1):
            (reroll,) = contest.ask(RerollRequest(fighter.seat, "tolerance", D8))
            if reroll.word == KEEP:
                break
            best = max(best, reroll.value)
        fighter.tol = fighter.max_tol = fighter.sheet.sta * best
        contest.tell(MatEvent.TOLERANCE, fighter, best=best)


def _set_max_hp(fighter: Grappler, value: int) -> None:
    fighter.max_hp = value


def _set_max_tol(fighter: Grappler, value: int) -> None:
    fighter.max_tol = value


GAUGES = {
    "hp": Gauge[Grappler]("hp", "HP", lambda each: each.hp, lambda each: each.max_hp, _set_max_hp, set_hp),
    "tol": Gauge[Grappler](
        "tol", "TOL", lambda each: each.tol, lambda each: each.max_tol, _set_max_tol, set_tol, tags=SEXUAL
    ),
}
