"""A roll that no command has taken: one made ahead of time, or one that nobody owed."""

from ringside.chat.reading.names import Role
from ringside.chat.refereeing.answering import described, pool_of
from ringside.chat.refereeing.hearing import Hearing
from ringside.chat.refereeing.moves import play_command
from ringside.chat.refereeing.rulings import Fate, Foul
from ringside.engine.model.command import Command

MOST_AHEAD = 12  # rolls that one fighter can make before the start, ties and rerolls included


def place_roll(hearing: Hearing, place: int) -> None:
    item, roller = hearing.items[place], hearing.rolls.roller.get(place)
    command = hearing.rolls.command_of.get(place)
    if roller is Role.SPECTATOR:
        hearing.rule(place, Fate.IGNORED, "A spectator's roll does not count.")
    elif item.who is None and item.said.speaker:
        hearing.rule(place, Fate.PASSED_OVER, f"Nobody has said who {item.said.speaker} is.")
    elif not isinstance(roller, int):
        hearing.rule(place, Fate.PASSED_OVER, "It is not clear that a fighter rolled this.")
    elif command is not None and command >= 0:
        hearing.rule(
            place, Fate.PASSED_OVER, f"It goes with line {hearing.items[command].said.number}, and is not used."
        )
    elif label := _label_ahead(hearing, roller):
        _give_ahead(hearing, place, roller, label)
    else:
        hearing.rule(place, Fate.PASSED_OVER, f"{hearing.name(roller)} owes no roll here.")


def _label_ahead(hearing: Hearing, seat: int) -> str:
    state, customs = hearing.match.state, hearing.customs
    given = [each for each in state.given if each.seat == seat]
    if not state.round and not state.over and len(given) < MOST_AHEAD:
        return customs.opening_roll
    has_picked = any(pick.actor == seat for pick in hearing.match.game.rules.picks(state))
    return customs.roll_after_pick if has_picked and not given and not hearing.match.wait else ""


def _give_ahead(hearing: Hearing, place: int, seat: int, label: str) -> None:
    result = hearing.items[place].result
    if not result or not result.thrown:
        hearing.rule(place, Fate.PASSED_OVER, "It shows no dice.")
        return
    thrown = result.thrown[0]
    if hearing.mend(place).rolls is None:
        thrown = thrown._replace(dice=thrown.dice or hearing.rolls.dice_asked.get(place, ""))
    request = next(each for each in hearing.match.game.rules.rolls(hearing.match.state) if each.label == label)
    pool = pool_of(request)
    if pool and thrown.is_of(pool):
        text = thrown.text
    elif Foul.WRONG_DICE in hearing.mend(place).allowed:
        text = str(thrown.total)
    else:
        reason = f"The rules call for {request.what} for {label}, not {described(thrown)}."
        hearing.call_foul(place, Foul.WRONG_DICE, reason, True, f"{reason} That roll does not count.")
        return
    hearing.rolls.used.add(place)
    play_command(hearing, place, [Command("dice", seat, pairs=((label, text),))])
    if hearing.rulings[place].fate is Fate.PLAYED:
        hearing.rulings[place].reason = f"The roll for {label}."
