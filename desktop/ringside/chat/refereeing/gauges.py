"""A chat's `!set` lines. Before the first move they set the match up; after it they are checked against ours."""

from ringside.chat.reading.items import Kind
from ringside.chat.reading.names import Role
from ringside.chat.refereeing.hearing import Hearing
from ringside.chat.refereeing.moves import play_command
from ringside.chat.refereeing.rulings import Fate, Foul
from ringside.engine.game.info import AnyGauge
from ringside.engine.model.command import Command
from ringside.engine.model.state import Fighter
from ringside.engine.model.syntax import Line
from ringside.engine.model.text import figure, whole_number

_BAR_NAMES = {"hp": "HP", "tol": "TOL"}  # as the rulebooks type them


def set_line(fighter: Fighter, gauge: AnyGauge) -> str:
    """What a chat's bot needs to show this gauge as we have it."""
    return (
        f"!set @{fighter.name} {_BAR_NAMES.get(gauge.key, gauge.key)} {gauge.value(fighter)}/{gauge.maximum(fighter)}"
    )


def gauge_set_by(hearing: Hearing, line: Line) -> AnyGauge | None:
    if line.verb != "set" or len(line.words) != 2 or whole_number(line.words[1].partition("/")[0]) is None:
        return None
    return hearing.match.game.rules.gauges_in_play(hearing.match.state).get(line.words[0])


def check_gauge(hearing: Hearing, place: int, seat: int, gauge: AnyGauge) -> None:
    item, state = hearing.items[place], hearing.match.state
    fighter, reading = state.fighters[seat], item.line.words[1]
    typed, _, typed_maximum = reading.partition("/")
    value, maximum = int(typed), whole_number(typed_maximum)
    is_typed = item.kind is Kind.COMMAND
    if (value, maximum or gauge.maximum(fighter)) == (gauge.value(fighter), gauge.maximum(fighter)):
        hearing.rule(place, Fate.IGNORED, "It agrees with ours.")
        return
    if is_typed and not hearing.under_way and maximum is None and value > gauge.maximum(fighter):
        reading = f"{value}/{value}"
    correction = Command("set", target=seat, words=(gauge.key, reading))
    expected = hearing.customs.expects(state, seat, gauge.key, value)
    is_allowed = Foul.GAUGE in hearing.mend(place).allowed
    if is_allowed or (is_typed and (not hearing.under_way or item.who is Role.GM or expected)):
        play_command(hearing, place, [correction])
        if is_allowed and hearing.rulings[place].fate is Fate.PLAYED:
            hearing.rulings[place].foul, hearing.rulings[place].can_allow = Foul.GAUGE, True
    elif expected is not None:
        hearing.rule(place, Fate.IGNORED, "Ringside does this by itself, when that turn begins.")
    else:
        ours = f"{figure(gauge.value(fighter))}/{gauge.maximum(fighter)}"
        reason = f"{fighter.name}'s {gauge.title} stands at {ours}, not {reading}."
        ruling = hearing.call_foul(place, Foul.GAUGE, reason, can_allow=not state.over, for_the_room=reason)
        ruling.commands_for_the_room = (set_line(fighter, gauge),)
