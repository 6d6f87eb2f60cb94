"""Sentences for the events that all games share, and for results."""

from ringside.engine.commands.common_verbs.improvising import UNNAMED
from ringside.engine.game.game import AnyGame, methods_of
from ringside.engine.model.discretion import ours, own
from ringside.engine.model.display import Phrase
from ringside.engine.model.events import Common, Event
from ringside.engine.model.fields import fields_of
from ringside.engine.model.state import DRAW, NO_CONTEST, State, seated
from ringside.engine.model.text import figure, listed

_PLAIN: dict[str, str] = {
    Common.JOIN: "{who} joins the match.",
    Common.LEAVE: "{who} leaves the match, with no loss.",
    Common.FORFEIT: "{who} forfeits.",
    Common.FINISH: "Play ends.",
    Common.X_CARD: "A break in play.",
    Common.O_CARD: "O-card: someone is enjoying this.",
    Common.SLOW: "Someone asks to slow down.",
    Common.REPICK: "The picks are taken back.",
    Common.ELSEWHERE: "This match was played elsewhere.",
}
_SILENT = (Common.ENTER, Common.PICK, Common.QUIET)


def seats(numbers: tuple[int, ...] | list[int]) -> str:
    """A template that lists these fighters."""
    return listed(f"{{{seat}}}" for seat in numbers)


def result(game: AnyGame, state: State) -> Phrase:
    if state.method is None:
        return Phrase(f"In play, {game.info.round_name.lower()} {state.round}" if state.round else "Not started")
    if state.method == NO_CONTEST:
        return Phrase("No result")
    if state.method == DRAW or not state.winners:
        return Phrase("A draw")
    how = methods_of(game).get(state.method, state.method)
    if len(state.winners) == 1:
        return Phrase(seats(state.winners) + " wins by {how}", {"how": how})
    return Phrase(seats(state.winners) + " win by {how}", {"how": how})


def phrase(game: AnyGame, event: Event, before: State, after: State) -> Phrase | None:
    facts = event.facts
    match event.kind:
        case kind if kind in _SILENT:
            return None
        case Common.LEAVE if not after.round:  # like entering, it is part of the set-up
            return None
        case kind if kind in _PLAIN:
            return Phrase(_PLAIN[kind])
        case Common.RESULT:
            won = result(game, after)
            return Phrase(f"*{won.template}.*" + ("" if after.over else " Play may go on."), won.values)
        case Common.SET_GAUGE:
            gauge, fighter = game.info.gauges[str(facts["gauge"])], after.fighters[seated(event.who)]
            reading = f"{figure(gauge.value(fighter))} of {gauge.maximum(fighter)}"
            return Phrase(f"The GM sets {gauge.title} to {reading} for {{who}}.")
        case Common.SET_STATUS:
            value = str(facts["value"])
            users_words = {text for each in after.fighters for text in (each.name, each.team)}
            values = {"status": ours(str(facts["status"])), "value": value if value in users_words else ours(value)}
            return Phrase("The GM sets {status} to {value} for {who}.", dict(values))
        case Common.RESET:
            return Phrase(f"The GM puts {'everyone' if event.who is None else '{who}'} as at the start.")
        case Common.OPTION:
            fields = fields_of(game.info.options_type)
            changed = (f"{fields[key].title}: {fields[key].show(getattr(after.options, key))}" for key in facts)
            return Phrase("The GM changes the rules. {changed}.", {"changed": "; ".join(changed)})
        case Common.DICE_MODE:
            return Phrase(f"{'Everyone' if event.who is None else '{who}'} is on {{mode}} dice.")
        case Common.IMPROVISE:
            at = "" if event.who == event.target else " on {target}"
            return Phrase(
                f"{{who}} {'lands' if facts['landed'] else 'misses with'} {{name}}{at}.",
                {"name": own(facts["name"], UNNAMED)},
            )
        case Common.NOTE:
            return Phrase("Note: {text}" if event.who is None else "{who}: {text}", {"text": own(facts["text"], "…")})
        case Common.COIN:
            side = event.rolls[0].word
            return Phrase(f"{_roller(event)} tosses a coin: *{{side}}*.", {"side": side}, "", side.capitalize())
        case Common.ROLL if roll := event.free_roll:
            total, working = figure(roll.total), roll.expression.working(roll.faces)
            return Phrase(f"{_roller(event)} rolls {{expression}}: *{total}*.", {}, working, total)
    return game.presentation.phrase(event, before, after)


def _roller(event: Event) -> str:
    return "The GM" if event.who is None else "{who}"
