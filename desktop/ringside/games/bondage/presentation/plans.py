"""A team's secret pick, made with one key."""

from itertools import product

from ringside.engine.model.command import Command
from ringside.engine.model.display import Offer
from ringside.games.bondage.rules.state import Duel, Duellist


def next_to_pick(duel: Duel) -> list[Duellist]:
    """The players of one team. A pick that is in already, as from a phone, is not asked for again."""
    plan = duel.plan()
    players = [each for each in duel.standing if each.seat not in plan and not each.sparring]
    return [each for each in players if each.side == players[0].side]


def secret_plans(duel: Duel, pickers: list[Duellist]) -> list[Offer]:
    """An offer for each way in which they can pick. Its choices are all sent together."""
    offers = []
    for number, targets in enumerate(product(*map(duel.opponents, pickers)), 1):
        pairs = list(zip(pickers, targets, strict=True))
        title = ", ".join(f"{each.name} → {target.name}" for each, target in pairs)
        picks = {str(each.seat): Command("plan", each.seat, target.seat) for each, target in pairs}
        offers.append(Offer(title, _effect(duel, pickers, targets), str(number), picks))
    return offers


def _effect(duel: Duel, pickers: list[Duellist], targets: tuple[Duellist, ...]) -> str:
    """What a plan does to the other side, where it is the whole team's."""
    if len(pickers) < sum(each.side == pickers[0].side for each in duel.standing):
        return ""
    spared = [each for each in duel.opponents(pickers[0]) if each not in targets]
    effects = [f"{each.name} is left alone, at +3" for each in spared]
    if spared and len(targets) == 2:
        effects.insert(0, f"{targets[0].name} is double-teamed, at −2")
    return "; ".join(effects) or "Each has one attacker"
