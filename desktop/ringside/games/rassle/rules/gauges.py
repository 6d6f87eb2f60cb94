"""HP, Pleasure and Climax, and what follows when they move."""

from ringside.games.rassle.rules.events import RingEvent
from ringside.games.rassle.rules.moves import CRITICAL
from ringside.games.rassle.rules.state import Bout, Wrestler


def set_hp(bout: Bout, fighter: Wrestler, hp: int) -> None:
    falls = fighter.standing and hp <= 0
    fighter.hp = min(hp, fighter.max_hp)
    if falls:
        bout.state.last_fall = "knockout"


def set_pleasure(bout: Bout, fighter: Wrestler, pleasure: int) -> None:
    fighter.pleasure = max(0, min(pleasure, fighter.max_pleasure))
    if fighter.pleasure == fighter.max_pleasure:
        fighter.climax_due = True


def shift(bout: Bout, fighter: Wrestler, gauge: str, harm: int) -> None:
    """Move a gauge toward defeat, or away from it if `harm` is negative."""
    if gauge == "hp":
        set_hp(bout, fighter, fighter.hp - harm)
    else:
        set_pleasure(bout, fighter, fighter.pleasure + harm)


def hit(bout: Bout, target: Wrestler, gauge: str, amount: int) -> bool:
    """Land an attack, and say whether it was critical."""
    shift(bout, target, gauge, amount)
    if target.down and bout.state.options.referee:
        target.count = 0
    if critical := amount >= CRITICAL:
        target.lost_actions += 1
    return critical


def eliminate(bout: Bout, fighter: Wrestler, method: str) -> None:
    fighter.out = bout.state.last_fall = method
    bout.tell(RingEvent.ELIMINATED, fighter, method=method)
