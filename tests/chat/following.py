"""Following a chat in a test, as the window or the command line would."""

from ringside.chat.paste import Paste, Room
from ringside.chat.refereeing.hearing import Missing
from ringside.chat.refereeing.rulings import Fate
from ringside.control.referee import Referee
from tests.support import RASSLE, play

BOUT = RASSLE.format("")


def pasted(match, text, missing=Missing.ASK, **room):
    paste = Paste(match, Room(**room), missing)
    paste.add(match, text)
    return paste


def follow(match, text, missing=Missing.ASK, **room):
    return pasted(match, text, missing, **room).play(Referee(match)).rulings


def followed(text, script=BOUT, missing=Missing.PASS_OVER):
    match = play(script, "by fighter")
    return match, follow(match, text, missing)


def moves(match):
    """What was played since the start, as a script would say it."""
    history = match.history
    return [
        step.line + "".join(f" {roll.label}={roll.text}" for roll in step.rolls)
        for step, before in zip(history.played, history.states, strict=False)
        if before.round
    ]


def passed_over(rulings):
    return {ruling.item.said.number: ruling.reason for ruling in rulings if ruling.fate is Fate.PASSED_OVER}


def prose(match):
    return [(passage.seat, passage.text) for step in match.history.played for passage in step.prose]
