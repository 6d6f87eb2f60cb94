"""New matches made from an old one."""

import time

from ringside.engine.commands.common_verbs.lineup import entry_command, entry_pairs
from ringside.engine.match.match import Billing, Match, new_id


def rematch(old: Match) -> Match:
    match = Match(old.game, old.state.options)
    match.limits, match.billing = old.limits, Billing(exhibition=old.billing.exhibition)
    for fighter in old.state.present:
        match.enter(entry_command("fighter", fighter.name, entry_pairs(fighter)))
    return match


def branch(old: Match, cursor: int) -> Match:
    """The match as it stood then, to go another way. It is an exhibition, so that no record counts a match twice."""
    match = old.fork(cursor)
    match.branch_of = old.branch_of or old.id
    match.id, match.created, match.billing = new_id(), int(time.time()), Billing(exhibition=True)
    return match
