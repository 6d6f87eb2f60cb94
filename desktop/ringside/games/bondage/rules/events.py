"""What can happen in Bondage Battles."""

from ringside.engine.model.events import EventKind


class DuelEvent(EventKind):
    ATTACK = "attack"
    DRAIN = "drain"
    OUTCOME = "outcome"
    PLAN = "plan"
    REGEN = "regen"
    REROLL = "reroll"
    RESTRAINT = "restraint"
    START = "start"
    TIE = "tie"
