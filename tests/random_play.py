"""Random set-ups and commands for any game, built only from what the game declares."""

from ringside.engine.commands.common_verbs.corrections import statuses_of
from ringside.engine.commands.common_verbs.lineup import entry_line
from ringside.engine.match.match import Match
from ringside.engine.match.script import new_match
from ringside.engine.model.command import Command
from ringside.engine.model.fields import Choice, Colour, Dice, Name, Number, Several, Switch, Tags, fields_of, written
from ringside.engine.model.move_words import Names
from ringside.engine.model.syntax import Line
from ringside.errors import RingsideError
from ringside.games import game_named
from ringside.games.headscissor.rules.amounts import AmountField
from ringside.games.headscissor.rules.dirty_moves import Custom, DirtyMove, join_custom
from tests.support import AWKWARD, answer, enter, limit_filter_of

NAMES = ("Ana", "Iron Rose", AWKWARD, "#4: !x", "O’Hara {0}*", "Zed")


def any_text(field, rng):
    match field:
        case Number():
            return (
                field.unset
                if field.unset and rng.random() < 0.5
                else str(rng.randint(field.low, min(field.high, field.low + 9)))
            )
        case Switch():
            return rng.choice(("on", "off"))
        case Choice():
            return rng.choice(list(field.choices))
        case Several():
            return ",".join(rng.sample(list(field.choices), rng.randint(0, min(2, field.most)))) or "none"
        case Dice():
            return rng.choice(("1d4", "2d6", "3d8"))
        case Tags():
            return rng.choice(("", "feet", "toys, hair pulling"))
        case Custom():
            return rng.choice(
                ("", "", "", join_custom(written(DirtyMove()) | any_pairs(DirtyMove, rng, 0.5) | {"tol": "-9"}))
            )
        case AmountField():
            return rng.choice(("0", "3", "1d6", "-2d4", "half") if field.of_tol else ("0", "3", "1d6"))
        case Names():
            return rng.choice(("red", AWKWARD, "red | blue"))
        case Colour():
            return "#123456"
        case Name():
            return rng.choice(("red", "blue", AWKWARD))
    raise AssertionError(f"no random value for {field}")


def any_pairs(kind, rng, share):
    return {key: any_text(field, rng) for key, field in fields_of(kind).items() if rng.random() < share}


def any_entry(game, verb, name, rng):
    own = {"team": rng.choice(("red", "blue", "")), "dice": rng.choice(("app", "app", "table"))}
    return entry_line(verb, name, own | any_pairs(game.info.sheet_type, rng, 0.8))


def any_match(key, rng) -> Match:
    game = game_named(key)
    while True:
        options = any_pairs(game.info.options_type, rng, 0.6)
        match = new_match(game_named, Line("match", words=(key,), pairs=tuple(options.items())), rng)
        try:
            for name in rng.sample(NAMES, rng.randint(2, game.info.most_fighters)):
                enter(match, any_entry(game, "fighter", name, rng))
        except RingsideError:
            continue
        if len(match.state.teams()) > 1:
            return match


def any_move(match, rng):
    """Any of the game's moves by anyone at anyone, whether or not it is allowed."""
    name, verb = rng.choice([(name, verb) for name, verb in match.game.info.verbs.items() if verb.move])
    seats = [fighter.seat for fighter in match.state.present]
    target = None if verb.target == "none" else rng.choice(seats)
    return Command(name, rng.choice(seats), target, (rng.choice(verb.words),) if verb.words else ())


def any_gm_line(match, rng):
    """Something that the GM might do, which may well be refused."""
    game, state = match.game, match.state
    fighter, other = rng.choice(state.present), rng.choice(state.present)
    status_key, status = rng.choice(list(statuses_of(game, state, fighter).items()))
    gauge = rng.choice(list(game.info.gauges))
    commands = [
        *[Command("set", target=fighter.seat, words=(status_key, any_text(status.field, rng)))] * 8,
        *[Command("set", target=fighter.seat, words=(gauge, str(rng.randint(0, 9))))] * 4,
        *[Command("option", pairs=tuple(any_pairs(game.info.options_type, rng, 0.4).items()))] * 3,
        *[Command("improvise", fighter.seat, other.seat, (AWKWARD,), (("cost", "0"), ("odds", "70"), ("dice", "1d4")))]
        * 2,
        Command("reset", target=rng.choice((None, fighter.seat))),
        Command("tabledice", target=fighter.seat, words=(rng.choice(("on", "off")),)),
        Command(rng.choice(("forfeit", "leave", "finish")), target=fighter.seat),
        Command("roll", fighter.seat, words=("4d6kh3+d4",)),
        Command("note", words=(AWKWARD,)),
    ]
    lines = ["!xcard", "!xcard", "!ocard", "!coin", any_entry(game, "join", rng.choice(NAMES), rng)]
    return rng.choice([command.spelled(state) for command in commands] + lines)


def any_legal_line(match, rng):
    """A move that is on offer, or what the GM does when play waits for nobody."""
    game, state = match.game, match.state
    moves = [move for seat in game.rules.to_act(state) for move in limit_filter_of(match).moves(seat)]
    command = rng.choice(moves) if moves else game.rules.way_on(state) or Command("stop")
    return command.spelled(state)


def take(match, line):
    """Play a line to its end, with the app making any table roll, and say whether it was taken."""
    try:
        enter(match, line)
    except RingsideError:
        return False
    while match.wait:
        answer(match, [(request, None) for request in match.wait.due])
    return True


def random_steps(match, rng, most):
    """Start a match and play on, with a word from the GM now and then. Each line that is taken is given."""
    take(match, "!start")
    for _ in range(most):
        line = any_gm_line(match, rng) if rng.random() < 0.2 else any_legal_line(match, rng)
        if take(match, line):
            yield line
        if match.state.over:
            return
