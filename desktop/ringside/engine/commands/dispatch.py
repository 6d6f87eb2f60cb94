"""From a typed line to a step: look up the names, fill in what was left out, check, and run."""

import time
from typing import Any

from msgspec.structs import replace

from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.commands.common_verbs.lineup import seat_for
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command, Order, Verb, VerbKind, Visibility
from ringside.engine.model.events import Step
from ringside.engine.model.play import Play
from ringside.engine.model.rolls import Given, Request
from ringside.engine.model.state import LEFT, State, seated
from ringside.engine.model.syntax import Line, quote
from ringside.engine.model.text import fold, listed, unknown
from ringside.errors import Ambiguous, Illegal, Malformed

# These never become steps.
HISTORY_VERBS = {
    "undo": "Take back the last step.",
    "redo": "Play an undone step again, with the same dice.",
    "takeback": "After the X-card, strike the last move from the record.",
    "limit": "TAG, …  Rule something out for the rest of the match. No undo removes it.",
    "match": "Begin a new match.",
}


def verb_named(game: AnyGame, name: str) -> Verb:
    verbs = verbs_of(game)
    if name not in verbs:
        raise unknown("command", f"!{name}", [f"!{each}" for each in (*verbs, *HISTORY_VERBS)])
    return verbs[name]


def seat_named(state: State, name: str) -> int:
    wanted = fold(name)
    for fighter in state.fighters:
        if fold(fighter.name) == wanted:
            if fighter.out == LEFT:
                raise Illegal(f"{fighter.name} has left the match.")
            return fighter.seat
    raise unknown("fighter named", name, [fighter.name for fighter in state.present])


def look_up(game: AnyGame, state: State, line: Line) -> Command:
    """The line with seats for names. An actor or a target that was left out is still missing."""
    verb = verb_named(game, line.verb)
    if reason := _phase_refusal(state, verb):
        raise Illegal(reason)
    actor = None if line.actor is None or verb.visibility is Visibility.ANONYMOUS else seat_named(state, line.actor)
    due = game.rules.to_act(state)
    if actor is None and line.verb == "dice" and len(due) == 1 and not _only_rulings(game, line):
        actor = due[0]
    target = None
    if line.target is not None:
        if verb.target == "none":
            raise Malformed(f"!{line.verb} takes no @name.")
        reflexive = fold(line.target) == "yourself" and all(fold(each.name) != "yourself" for each in state.fighters)
        if reflexive and actor is None and len(due) == 1:
            actor = due[0]
        target = actor if reflexive and actor is not None else seat_named(state, line.target)
    return Command(line.verb, actor, target, _words(line, verb), line.pairs)


def command_of(game: AnyGame, state: State, order: Order) -> Command:
    """A typed line has its names looked up; a button's command has only to be possible here."""
    if isinstance(order, Line):
        return look_up(game, state, order)
    verb = verb_named(game, order.verb)
    if reason := _phase_refusal(state, verb):
        raise Illegal(reason)
    for seat in {order.actor, order.target} - {None}:
        if seat not in [fighter.seat for fighter in state.present]:
            raise Illegal("That fighter is not in the match.")
    if verb.visibility is Visibility.ANONYMOUS:
        return Command(order.verb)
    return replace(order, words=_words(order, verb))


def complete(game: AnyGame, state: State, command: Command) -> Command:
    """The command with its actor and target filled in; raises if the rules refuse it."""
    verb = verbs_of(game)[command.verb]
    if verb.move and command.actor is None:
        command = _with_actor(game, state, verb, command)
    options = _aimed(state, verb, command)
    allowed = [each for each in options if not verb.refusal(state, each)]
    if len(allowed) > 1:
        names = listed((f"@{state.fighters[seated(each.target)].name}" for each in allowed), "or")
        raise Ambiguous(f"Say at whom: {names}.")
    if not allowed:
        raise Illegal(verb.refusal(state, options[0]))
    return allowed[0]


def perform(game: AnyGame, play: Play[Any], command: Command, joined: bool) -> tuple[Step, State]:
    state, verb = play.state, verbs_of(game)[command.verb]
    owner = seat_for(state, " ".join(command.words)) if verb.kind is VerbKind.ENTRY else command.actor
    given, keys = split_rolls(game, state, command, owner)
    command = replace(command, pairs=keys)
    line = command.spelled(state)
    play.offer(given)
    verb.run(play, command)
    play.forget_offered(verb.own_rolls)
    if command.verb != "xcard" and not verb.aside:
        state.paused = False
    after = play.close()
    return Step(line, command.verb, int(time.time()), command.actor, joined, tuple(play.events)), after


def split_rolls(
    game: AnyGame, state: State, command: Command, owner: int | None
) -> tuple[list[Given], tuple[tuple[str, str], ...]]:
    """A command's rolls, each checked to be possible, and its other pairs."""
    if not command.pairs:
        return [], ()
    verb = verbs_of(game)[command.verb]
    examples: dict[str, list[Request]] = {}
    if command.verb != "option":  # an option may share its key with a roll
        for request in game.rules.rolls(state):
            examples.setdefault(request.label, []).append(request)
    given, keys = [], []
    for label, text in command.pairs:
        if label in game.info.rulings:
            given.append(Given(None, label, text))
        elif label in verb.own_rolls:
            given.append(Given(owner, label, text))
        elif label in examples:
            if owner is None:
                raise Ambiguous(f"Say whose roll this is, like Ana: !dice {label}={text}.")
            _check_possible(examples[label], text)
            given.append(Given(owner, label, text))
        elif verb.keys or label in verb.own_keys:
            keys.append((label, text))
        else:
            raise unknown("roll called", label, verb.own_rolls or [*examples, *game.info.rulings])
    return given, tuple(keys)


def _check_possible(examples: list[Request], text: str) -> None:
    errors = []
    for request in examples:
        try:
            request.read(text, "table")
        except Malformed as error:
            errors.append(error)
        else:
            return
    raise errors[0]


def _only_rulings(game: AnyGame, line: Line) -> bool:
    return all(label in game.info.rulings for label, _ in line.pairs)


def _phase_refusal(state: State, verb: Verb) -> str | None:
    if state.over and verb.phase != "any":
        return "The match is over. Undo to reopen it."
    if verb.phase == "running" and not state.round:
        return "The match has not started. Use !start."
    if verb.phase == "set-up" and state.round:
        return "The match has already started. A late fighter can !join."
    return None


def _words(line: Order, verb: Verb) -> tuple[str, ...]:
    if verb.words is None:
        return line.words
    words = tuple(map(fold, line.words))
    if not words and not verb.needs_word:
        return ()
    if len(words) == 1 and words[0] in verb.words:
        return words
    if verb.words:
        raise Malformed(f"!{line.verb} takes one of {listed(verb.words, 'or')}.")
    raise Malformed(
        f"!{line.verb} cannot be followed by “{line.words[0][:40]}”. Names need an @, and quotes if they have spaces."
    )


def _with_actor(game: AnyGame, state: State, verb: Verb, command: Command) -> Command:
    """The command as done by the fighter to act, or failing that by the only one who can: a held fighter submits."""
    due = [replace(command, actor=seat) for seat in game.rules.to_act(state)]
    for options in (due, [replace(command, actor=each.seat) for each in state.present]):
        able = [each for each in options if any(not verb.refusal(state, aimed) for aimed in _aimed(state, verb, each))]
        if len(able) > 1:
            raise Ambiguous(f"Say who acts, like {quote(state.fighters[seated(able[0].actor)].name)}: !{command.verb}.")
        if able:
            return able[0]
    return due[0]


def _aimed(state: State, verb: Verb, command: Command) -> list[Command]:
    """The command at each target that it could mean, the likeliest first."""
    if command.target is not None or verb.target in ("none", "optional"):
        return [command]
    if command.actor is None:
        raise Ambiguous(f"Say who, like !{command.verb} @Name.")
    if verb.target == "actor":
        return [replace(command, target=command.actor)]
    if verb.aim and (seat := verb.aim(state, command.actor)) is not None:
        return [replace(command, target=seat)]
    side = state.fighters[command.actor].side
    opponents = [each for each in state.fighters if each.side != side]
    return [replace(command, target=each.seat) for each in [each for each in opponents if each.standing] or opponents]
