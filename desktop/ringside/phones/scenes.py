"""A view, in the words and numbers that a phone draws."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice, takewhile

from ringside.control.view import View
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.redaction import without_prose
from ringside.engine.consent.secrecy import is_unseen
from ringside.engine.model import display
from ringside.engine.model.discretion import is_discreet
from ringside.engine.model.events import SIGNALS, Common
from ringside.engine.model.state import Fighter
from ringside.engine.model.text import listed
from ringside.engine.presentation import wording
from ringside.engine.presentation.log import Entry, entries_at, entries_of, round_title, spans_of
from ringside.phones.messages import Badge, Meter, Scene, Signal, Told, Tone, Tracked, Word

LOOK_BACK = 40  # steps
MOST_TOLD = 12  # entries


def idle_scene() -> Scene:
    return Scene("idle", [Word("You are in")], status="The next match will show here.")


def scene_of(view: View, agreed: Collection[int]) -> Scene:
    """All but the seat's hand. `agreed` holds the seats that have agreed to the terms."""
    game, state, seat = view.game, view.state, view.viewer.seat
    scene = Scene("play", [], seat, title=f"{game.info.title} · {round_title(game, state.round)}")
    if seat is not None:
        scene.name = state.fighters[seat].name
    scene.fighters = [_tracked(view, fighter) for fighter in state.present]
    entries = _last_action(view)[-MOST_TOLD:]
    if state.over:
        scene.stage, scene.prompt = "over", words(spans_of(wording.result(game, state), state))
    elif state.round or view.wait:
        scene.prompt, scene.status = _waiting_for(view), _who_has_picked(view)
    else:
        scene.stage, scene.prompt = "terms", [Word("The terms")]
        scene.terms = game.presentation.terms(state)
        if is_discreet():  # nobody should agree to a stand-in word without knowing that it is one
            scene.note = "Phones show neutral words in place of the game's own. Ask the GM what a term or a move means."
        if names := [each.name for each in state.present if each.seat in agreed]:
            scene.status = f"Agreed: {listed(names)}."
        entries = []
    scene.headline = next((each.phrase.headline for each in reversed(entries) if each.phrase.headline), "")
    scene.news = [Told(words(each.spans), each.working) for each in entries]
    return scene


def signal_of(view: View) -> Signal | None:
    """The O-card or the call to slow down, if nothing has been seen to happen since."""
    steps = view.history.steps
    signals = list(takewhile(lambda index: steps[index].verb in SIGNALS, _seen_steps(view)))
    return Signal(entries_at(view, signals[0])[0].text, len(signals)) if signals else None


def words(spans: Iterable[display.Span]) -> list[Word]:
    return [Word(span.text, span.colour, span.strong) for span in spans]


def _tone(tone: display.Tone) -> Tone:
    return "accent" if tone == "pleasure" else tone  # the name of a colour crosses the wire too


def _tracked(view: View, fighter: Fighter) -> Tracked:
    card = view.game.presentation.card(view.state, fighter)
    meters = [Meter(bar.title, bar.value, bar.maximum, _tone(bar.tone)) for bar in card.bars]
    badges = [Badge(chip.text, _tone(chip.tone)) for chip in card.chips]
    badges += [Badge(pips.reading, "plain") for pips in card.pips if pips.filled and pips.lasting]
    return Tracked(fighter.name, fighter.colour, fighter.seat == view.viewer.seat, meters, badges)


def _seen_steps(view: View) -> Iterator[int]:
    """Latest first. Notes and secret picks are not counted, or enough of them would show."""
    steps = view.history.steps
    return (index for index in reversed(range(view.history.cursor)) if not is_unseen(view.game, steps[index]))


def _last_action(view: View) -> list[Entry]:
    if view.wait and (entries := _of_the_story(entries_of(view.game, view.state, view.wait.events))):
        verb = verbs_of(view.game).get(view.wait.verb)
        if verb and verb.prose_from is None:
            return entries
    for index in islice(_seen_steps(view), LOOK_BACK):
        if entries := _of_the_story(_entries_without_prose(view, index)):
            return entries
    return []


def _entries_without_prose(view: View, index: int) -> list[Entry]:
    step = view.history.steps[index]
    verb = verbs_of(view.game)[step.verb]
    if verb.prose_from is None:
        return entries_at(view, index)
    return entries_of(view.game, view.history.states[index], without_prose(verb, step).events)


def _of_the_story(entries: list[Entry]) -> list[Entry]:
    return [each for each in entries if each.public and each.event.kind != Common.RESULT]


def _waiting_for(view: View) -> list[Word]:
    game, state = view.game, view.state
    if view.wait:
        seats = sorted({request.seat for request in view.wait.due if request.seat is not None})
    else:
        seats = [] if game.rules.way_on(state) else list(game.rules.to_act(state))
    if not seats:
        return [Word("Waiting for the GM")]
    return words(spans_of(display.Phrase(f"Waiting for {wording.seats(seats)}"), state))


def _who_has_picked(view: View) -> str:
    state = view.state
    seats = {each.seat for each in view.game.rules.secrets(state) if each.pick} - {view.viewer.seat}
    names = [state.fighters[seat].name for seat in sorted(seats)]
    if len(names) == 1:
        return f"{names[0]} has picked."
    return f"{listed(names)} have picked." if names else ""
