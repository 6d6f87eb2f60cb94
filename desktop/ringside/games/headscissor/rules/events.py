"""What can happen in Headscissor."""

from ringside.engine.model.events import EventKind


class MatEvent(EventKind):
    BREAKOUT = "breakout"
    CALM = "calm"
    DIRTY = "dirty"
    DRAW = "draw"
    ESCAPE = "escape"
    HIT = "hit"
    LANDS = "lands"
    OFFER = "offer"
    OWN = "own"
    PASS = "pass"
    REFEREE = "referee"
    REGAIN = "regain"
    RELEASE = "release"
    REVEAL = "reveal"
    SPENT = "spent"
    START = "start"
    SUBMIT = "submit"
    TEASE = "tease"
    TICK = "tick"
    TOLERANCE = "tolerance"
