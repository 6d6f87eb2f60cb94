"""What the GM is asked once a move is chosen: at whom, in which way, and whether they are sure."""

from msgspec.structs import replace

from ringside.engine.model.command import Command
from ringside.engine.model.display import Menu, Offer, Phrase
from ringside.engine.model.state import State
from ringside.engine.presentation.offers import ESCAPE, target_keys

BACK = Offer("Back", "Choose another move.", ESCAPE, {})
YES_KEY = "Y"


def targets_of(offer: Offer, state: State) -> dict[int, Offer]:
    """The offer narrowed to each target, if there is more than one to think of."""
    by_target: dict[int, dict[str, Command]] = {seat: {} for seat in offer.barred}
    for title, command in offer.choices.items():
        if command.target is not None:
            by_target.setdefault(command.target, {})[title] = command
    if len(by_target) < 2:
        return {}
    keys = target_keys(state)
    return {
        seat: replace(
            _alone(offer),
            title=state.fighters[seat].name,
            key=keys[seat],
            choices=choices,
            reason=offer.barred.get(seat, ""),
        )
        for seat, choices in sorted(by_target.items())
    }


def at_whom(offer: Offer, targets: dict[int, Offer]) -> Menu:
    prompt = Phrase(f"{_actor(offer)}{{move}}, at whom?", {"move": offer.title})
    return Menu(prompt, {"": list(targets.values())}, [BACK], Phrase("Press their number, or click their card."))


def which_way(offer: Offer) -> Menu:
    ways = [
        replace(_alone(offer), title=title, key=str(number), choices={title: command})
        for number, (title, command) in enumerate(offer.choices.items(), 1)
    ]
    return Menu(Phrase(f"{_actor(offer)}which way?"), {"": ways}, [BACK])


def are_you_sure(offer: Offer, question: Phrase) -> Menu:
    """The answer has a key of its own, so that no double press gives it."""
    yes = replace(_alone(offer), title=f"Yes: {offer.title}", key=YES_KEY, hint=offer.help, question=None)
    return Menu(question, {"": [yes, replace(BACK, title="No")]})


def _alone(offer: Offer) -> Offer:
    return replace(offer, family="", minor=False, barred={})


def _actor(offer: Offer) -> str:
    seat = next(iter(offer.choices.values())).actor
    return "" if seat is None else f"{{{seat}}}: "
