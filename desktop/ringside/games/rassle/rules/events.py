"""What can happen in Rassle N Roll."""

from ringside.engine.model.events import EventKind


class RingEvent(EventKind):
    ATTACK = "attack"
    CLIMAX = "climax"
    ELIMINATED = "eliminated"
    END = "end"
    ESCAPE = "escape"
    HEAL = "heal"
    INITIATIVE = "initiative"
    KNOCKDOWN = "knockdown"
    MISS = "miss"
    ORDER = "order"
    OVEREXERT = "overexert"
    PIN = "pin"
    RELEASE = "release"
    REVERSE = "reverse"
    STAND = "stand"
    STRIP = "strip"
    SUBMIT = "submit"
    TURN = "turn"
