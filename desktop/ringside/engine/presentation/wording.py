"""Sentences for the events that all games share, and for results."""

from collections.abc import Iterable

from ringside.engine.commands.common_verbs.corrections import statuses_of
from ringside.engine.commands.common_verbs.improvising import UNNAMED
from ringside.engine.game.game import AnyGame, methods_of
from ringside.engine.model.discretion import ours, own
from ringside.engine.model.display import Phrase
from ringside.engine.model.events import Common, Event
from ringside.engine.model.fields import fields_of, written
from ringside.engine.model.state import DRAW, NO_CONTEST, Fighter, State, seated
from ringside.engine.model.text import figure, listed

_PLAIN: dict[str, str] = {
    Common.JOIN: "{who} joins the match.",
    Common.LEAVE: "{who} leaves the match, with no loss.",
    Common.FORFEIT: "{who} forfeits.",
    Common.FINISH: "Play ends.",
    Common.TIME: "Time is up: the agreed limit is reached (House).",
    Common.X_CARD: "A break in play.",
    Common.O_CARD: "O-card: someone is enjoying this.",
    Common.SLOW: "Someone asks to slow down.",
    Common.REPICK: "The picks are taken back.",
    Common.ELSEWHERE: "This match was played elsewhere.",
}
_IMPROVISED = {  # by whether it landed, and whether it was aimed at another
    (True, True): "{who} lands {name} on {target}.",
    (True, False): "{who} lands {name}.",
    (False, True): "{who} misses {target} with {name}.",
    (False, False): "{who} misses with {name}.",
}
_SILENT = (Common.ENTER, Common.PICK, Common.QUIET)


def seats(numbers: Iterable[int]) -> str:
    """A template that lists these fighters."""
    return listed(f"{{{seat}}}" for seat in numbers)


def result(game: AnyGame, state: State) -> Phrase:
    if state.method is None and not state.round:
        return Phrase("Not started")
    if state.method is None:
        return Phrase(f"In play, {game.info.round_name.lower()} {state.round}")
    if state.method == NO_CONTEST:
        return Phrase("No result")
    if state.method == DRAW or not state.winners:
        return Phrase("A draw")
    how = methods_of(game).get(state.method, state.method)
    if len(state.winners) == 1:
        return Phrase(seats(state.winners) + " wins by {how}", {"how": how})
    return Phrase(seats(state.winners) + " win by {how}", {"how": how})


def phrase(game: AnyGame, event: Event, before: State, after: State) -> Phrase | None:
    nobody = event.who is None
    match event.kind:
        case kind if kind in _SILENT:
            return None
        case Common.LEAVE if not after.round:  # like entering, it is part of the set-up
            return None
        case kind if kind in _PLAIN:
            return Phrase(_PLAIN[kind])
        case Common.SET_STATUS:
            return _status_set(game, event, before, after)
        case Common.RESULT:
            won = result(game, after)
            return Phrase(f"*{won.template}.*" if after.over else f"*{won.template}.* Play may go on.", won.values)
        case Common.SET_GAUGE:
            gauge, fighter = game.info.gauges[str(event.facts["gauge"])], after.fighters[seated(event.who)]
            return Phrase(
                "The GM sets {title} to {value} of {maximum} for {who}.",
                {"title": gauge.title, "value": figure(gauge.value(fighter)), "maximum": gauge.maximum(fighter)},
            )
        case Common.RESET:
            return Phrase("The GM puts everyone as at the start." if nobody else "The GM puts {who} as at the start.")
        case Common.OPTION:
            return _options_changed(game, event, after)
        case Common.DICE_MODE:
            return Phrase("Everyone is on {mode} dice." if nobody else "{who} is on {mode} dice.")
        case Common.IMPROVISE:
            template = _IMPROVISED[bool(event.facts["landed"]), event.who != event.target]
            return Phrase(template, {"name": own(event.facts["name"], UNNAMED)})
        case Common.NOTE:
            return Phrase("Note: {text}" if nobody else "{who}: {text}", {"text": own(event.facts["text"], "…")})
        case Common.COIN:
            side = event.rolls[0].word
            template = "The GM tosses a coin: *{side}*." if nobody else "{who} tosses a coin: *{side}*."
            return Phrase(template, {"side": side}, working="", headline=side.capitalize())
        case Common.ROLL if roll := event.free_roll:
            total = figure(roll.total)
            template = "The GM rolls {expression}: *{total}*." if nobody else "{who} rolls {expression}: *{total}*."
            return Phrase(template, {"total": total}, working=roll.expression.working(roll.faces), headline=total)
    return game.presentation.phrase(event, before, after)


def _options_changed(game: AnyGame, event: Event, after: State) -> Phrase:
    fields, texts = fields_of(game.info.options_type), written(after.options)
    changed = (f"{fields[key].title}: {fields[key].show(fields[key].read(texts[key]))}" for key in event.facts)
    return Phrase("The GM changes the rules. {changed}.", {"changed": "; ".join(changed)})


def _status_set(game: AnyGame, event: Event, before: State, after: State) -> Phrase:
    fighter, title = after.fighters[seated(event.who)], ours(str(event.facts["status"]))
    for key, status in statuses_of(game, after, fighter).items():
        if ours(status.field.title) == title:  # the event keeps a status's title, and not its key
            old = before.fighters[fighter.seat]
            if said := _common_status(key, old, fighter) or game.presentation.correction(key, after, fighter):
                return Phrase("A correction: " + said.template, said.values)
    value = str(event.facts["value"])
    users_words = {text for each in after.fighters for text in (each.name, each.team)}
    shown = value if value in users_words else ours(value)
    return Phrase("A correction for {who}. {status}: {value}.", {"status": title, "value": shown})


def _common_status(key: str, old: Fighter, fighter: Fighter) -> Phrase | None:
    match key:
        case "name":
            return Phrase("{former} is now called {who}.", {"former": old.name})
        case "team" if fighter.team:
            return Phrase("{who} is on team {team}.", {"team": fighter.team})
        case "team":
            return Phrase("{who} is on no team.")
        case "colour":
            return Phrase("{who} has a new colour.")
        case "sparring" if fighter.sparring:
            return Phrase("{who} is played by Ringside.")
        case "sparring":
            return Phrase("{who} is no longer played by Ringside.")
    return None
