"""Who is in the match, and how it starts and ends by the GM's word."""

from functools import partial
from typing import Any

from ringside.engine.command import Command, Verb
from ringside.engine.fields import fields_of, updated, written
from ringside.engine.game import AnyGame
from ringside.engine.play import Play
from ringside.engine.state import COLOURS, DRAW, LEFT, NO_CONTEST, Fighter
from ringside.engine.syntax import Line, spell
from ringside.engine.text import clean_name, fold, unknown
from ringside.errors import Illegal, Malformed


def entry_line(verb: str, name: str, pairs: dict[str, str]) -> str:
    return spell(Line(verb, words=(name,), pairs=tuple(pairs.items())))


def entry_pairs(fighter: Fighter) -> dict[str, str]:
    """The keys with which this fighter would enter another match."""
    own = {key: text for key, text in written(fighter).items() if text and key != "name"}
    return own | written(fighter.sheet)


def entry_keys(game: AnyGame) -> list[str]:
    return [key for key in (*fields_of(game.fighter_type), *fields_of(game.sheet_type)) if key != "name"]


def check_lineup(game: AnyGame, state: Any) -> None:
    if len(state.present) > game.most_fighters:
        raise Illegal(f"{game.title} takes at most {game.most_fighters} fighters.")
    if reason := game.lineup_refusal(state):
        raise Illegal(reason)


def _enter(game: AnyGame, play: Play[Any], command: Command) -> None:
    state = play.state
    if len(command.words) != 1:
        raise Malformed(f'Give one name, in quotes if it has spaces: !{command.verb} "Iron Rose".')
    name = clean_name(command.words[0])
    if any(fold(name) == fold(other.name) for other in state.fighters):
        raise Illegal(f"{name} is already a name in this match.")
    keys, on_sheet = entry_keys(game), fields_of(game.sheet_type)
    for key, _ in command.pairs:
        if key not in keys:
            raise unknown("fighter key", key, keys)
    sheet = updated(game.sheet_type(), (pair for pair in command.pairs if pair[0] in on_sheet), "fighter key")
    taken = {other.colour for other in state.present}
    colour = next((each for each in COLOURS if each not in taken), COLOURS[0])
    fighter = game.fighter_type(seat=len(state.fighters), name=name, colour=colour, sheet=sheet)
    fighter = updated(fighter, (pair for pair in command.pairs if pair[0] not in on_sheet), "fighter key")
    game.refresh(state, fighter)
    state.fighters += (fighter,)
    check_lineup(game, state)
    play.tell("join" if state.round else "enter", fighter)
    if state.round:
        game.settle(play)


def _start(game: AnyGame, play: Play[Any], command: Command) -> None:
    if len(play.state.sides_standing()) < 2:
        raise Illegal("A match needs fighters on at least two teams.")
    game.start(play)
    play.drop_given()


def _remove(game: AnyGame, how: str, play: Play[Any], command: Command) -> None:
    state = play.state
    fighter = state.fighters[command.target]
    if fighter.out and how != LEFT:
        raise Illegal(f"{fighter.name} is already out of the match.")
    fighter.out = how
    state.last_fall = NO_CONTEST if how == LEFT else how
    play.tell(command.verb, fighter)
    if state.running:
        game.settle(play)


def _finish(play: Play[Any], command: Command) -> None:
    if command.target is None:
        play.conclude(None, DRAW)
    else:
        play.conclude(play.state.fighters[command.target].side, "decision")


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
            "Fighter", "Add a fighter before the start.", enter, usage=usage, phase="set-up", words=None, keys=True
        ),
        "start": Verb("Start", "Start the match.", partial(_start, game), phase="set-up"),
        "join": Verb("Join", "Add a fighter to the running match.", enter, usage=usage, words=None, keys=True),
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
        "stop": Verb("Stop", "End the match with no result.", _stop, phase="any"),
    }
