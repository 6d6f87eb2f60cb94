"""Who is in the match, and how it starts and ends by the GM's word."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from ringside.engine.game.game import AnyGame, methods_of
from ringside.engine.model.command import Command, Verb, VerbKind
from ringside.engine.model.events import Common
from ringside.engine.model.fields import fields_of, updated, written
from ringside.engine.model.play import Play
from ringside.engine.model.state import DRAW, LEFT, NO_CONTEST, Fighter, State, free_colour
from ringside.engine.model.syntax import Line, spell
from ringside.engine.model.text import MAX_NAME, clean_name, fold, unknown
from ringside.errors import Illegal, Malformed


def entry_command(verb: str, name: str, pairs: dict[str, str]) -> Command:
    return Command(verb, words=(name,), pairs=tuple(pairs.items()))


def entry_line(verb: str, name: str, pairs: dict[str, str]) -> str:
    return spell(Line(verb, words=(name,), pairs=tuple(pairs.items())))


def entry_pairs(fighter: Fighter) -> dict[str, str]:
    """The keys with which this fighter would enter another match."""
    own = {key: text for key, text in written(fighter).items() if getattr(fighter, key) and key != "name"}
    return own | written(fighter.sheet, type(fighter.sheet)())


def entry_keys(game: AnyGame) -> list[str]:
    return [key for key in (*fields_of(game.info.fighter_type), *fields_of(game.info.sheet_type)) if key != "name"]


def seat_for(state: State, name: str) -> int:
    """Where a fighter of this name would sit: a new seat, or the one that they left."""
    return next((each.seat for each in state.fighters if fold(each.name) == fold(name)), len(state.fighters))


def told_apart(state: State, name: str, fighter_id: str) -> str:
    """Two fighters may share a name, but commands need to tell them apart: the second "Ana" plays as "Ana 2"."""
    taken = {fold(each.name) for each in state.present if each.id != fighter_id}
    names = (f"{name[: MAX_NAME - 2].rstrip()} {number}" for number in range(2, 10))
    return next(each for each in (name, *names) if fold(each) not in taken)


def check_opposed(state: State) -> None:
    if len(state.sides_standing()) < 2:
        raise Illegal("A match needs fighters on at least two teams.")


def check_lineup(game: AnyGame, state: Any) -> None:
    if len(state.present) > game.info.most_fighters:
        raise Illegal(f"{game.info.title} takes at most {game.info.most_fighters} fighters.")
    if reason := game.rules.lineup_refusal(state):
        raise Illegal(reason)


def _enter(game: AnyGame, play: Play[Any], command: Command) -> None:
    state = play.state
    if len(command.words) != 1:
        raise Malformed(f'Give one name, in quotes if it has spaces: !{command.verb} "Iron Rose".')
    name = clean_name(command.words[0])
    seat = seat_for(state, name)
    if seat < len(state.fighters) and state.fighters[seat].out != LEFT:
        raise Illegal(f"{name} is already a name in this match.")
    keys, on_sheet = entry_keys(game), fields_of(game.info.sheet_type)
    for key, _ in command.pairs:
        if key not in keys:
            raise unknown("fighter key", key, keys)
    taken = {other.colour for other in state.present}
    if returning := state.round and seat < len(state.fighters):
        fighter = replace(state.fighters[seat], out="")
    else:
        fighter = game.info.fighter_type(seat=seat, name=name, colour=free_colour(taken), sheet=game.info.sheet_type())
    sheet = updated(fighter.sheet, (pair for pair in command.pairs if pair[0] in on_sheet), "fighter key")
    if reason := game.rules.sheet_refusal(sheet):
        raise Illegal(reason)
    fighter = updated(fighter, (pair for pair in command.pairs if pair[0] not in on_sheet), "fighter key")
    if fighter.colour in taken:
        fighter.colour = free_colour(taken)
    if not returning or sheet != fighter.sheet:
        fighter.sheet = sheet
        game.rules.refresh(state, fighter)
    state.fighters = (*state.fighters[:seat], fighter, *state.fighters[seat + 1 :])
    check_lineup(game, state)
    play.tell(Common.JOIN if state.round else Common.ENTER, fighter)
    if state.round:
        game.rules.settle(play)


def _start(game: AnyGame, play: Play[Any], command: Command) -> None:
    check_opposed(play.state)
    game.rules.start(play)
    play.drop_given()


def _remove(game: AnyGame, how: str, play: Play[Any], command: Command) -> None:
    state = play.state
    fighter = state.fighters[command.target]
    if fighter.out and how != LEFT:
        raise Illegal(f"{fighter.name} is already out of the match.")
    fighter.out = how
    state.last_fall = NO_CONTEST if how == LEFT else how
    play.tell(Common.LEAVE if how == LEFT else Common.FORFEIT, fighter)
    if state.running:
        game.rules.settle(play)


def _finish(play: Play[Any], command: Command) -> None:
    if command.target is None:
        play.conclude(None, DRAW)
    else:
        play.conclude(play.state.fighters[command.target].side, "decision")


def _result(game: AnyGame, play: Play[Any], command: Command) -> None:
    check_opposed(play.state)
    if command.target is None and command.words:
        raise Malformed(f"Say who won, like !result @Ana {command.words[0]}.")
    play.tell(Common.ELSEWHERE)
    if command.target is None:
        play.conclude(None, DRAW)
    else:
        play.conclude(play.state.fighters[command.target].side, command.words[0] if command.words else "decision")


def _stop(play: Play[Any], command: Command) -> None:
    state = play.state
    if state.over and not state.paused:
        raise Illegal("The match is over. Undo to reopen it.")
    state.winners, state.method = (), None
    play.conclude(None, NO_CONTEST)


def verbs(game: AnyGame) -> dict[str, Verb]:
    enter = partial(_enter, game)
    usage = "NAME [key=value …]"
    return {
        "fighter": Verb(
            "Fighter",
            "Add a fighter before the start.",
            enter,
            usage=usage,
            kind=VerbKind.ENTRY,
            phase="set-up",
            words=None,
            keys=True,
        ),
        "start": Verb("Start", "Start the match.", partial(_start, game), phase="set-up"),
        "join": Verb(
            "Join",
            "Add a fighter to the running match.",
            enter,
            usage=usage,
            kind=VerbKind.ENTRY,
            words=None,
            keys=True,
        ),
        "leave": Verb(
            "Leave",
            "A fighter leaves, with no loss.",
            partial(_remove, game, LEFT),
            usage="@Name",
            phase="not over",
            target="actor",
        ),
        "forfeit": Verb(
            "Forfeit", "A fighter concedes.", partial(_remove, game, "forfeit"), usage="@Name", target="actor"
        ),
        "finish": Verb(
            "Finish", "End the match for a fighter's team, or as a draw.", _finish, usage="[@Name]", target="optional"
        ),
        "result": Verb(
            "Result",
            "Enter a match played elsewhere by its winner and method, or as a draw.",
            partial(_result, game),
            usage="[@Name METHOD]",
            phase="set-up",
            target="optional",
            words=tuple(methods_of(game)),
        ),
        "stop": Verb("Stop", "End the match with no result.", _stop, phase="any"),
    }
