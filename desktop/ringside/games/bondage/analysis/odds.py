"""The exact odds of one fighter's own attack. Each opponent is as likely to pick one target as another."""

from itertools import product
from statistics import fmean

from ringside.engine.model.command import Command
from ringside.engine.model.odds import Odds
from ringside.engine.model.state import seated
from ringside.games.bondage.rules.results import LOWEST, modifiers, rows
from ringside.games.bondage.rules.state import Duel


def odds(duel: Duel, command: Command) -> Odds:
    actor, target = duel.fighters[seated(command.actor)], duel.fighters[seated(command.target)]
    rivals = [each.seat for each in duel.opponents(actor)]
    team = [each.seat for each in duel.opponents(target)]
    plans = (dict(zip(rivals, picks, strict=True)) for picks in product(team, repeat=len(rivals)))
    tables = (
        rows(modifiers(plan, actor), actor.sheet.traits, actor.restraints > 0, len(team) > 1, duel.options)
        for plan in plans
    )
    results = [row for table in tables for row in table.values()]
    dealt = [target.hp if row.effect.captures else min(row.effect.damage, target.hp) for row in results]
    taken = [actor.hp if row.result == LOWEST else min(row.effect.own, actor.hp) for row in results]
    return Odds(
        lands=fmean(each > 0 for each in dealt),
        critical=0,
        finishes=fmean(each == target.hp for each in dealt),
        backfires=fmean(each == actor.hp for each in taken),
        target={"HP": -fmean(dealt)} if any(dealt) else {},
        user={"HP": -fmean(taken)} if any(taken) else {},
        over="all the opponents' picks, for this attack alone and before any tie",
    )
