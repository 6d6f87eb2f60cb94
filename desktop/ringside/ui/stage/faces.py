"""What each fighter's card says."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from PySide6.QtGui import QImage

from ringside.control.view import View
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.secrecy import is_unseen
from ringside.engine.model.command import VerbKind
from ringside.engine.model.display import Bar, Card, Chip, Pips
from ringside.engine.model.state import Fighter, State
from ringside.ui.stage.drawing.parts import Portrait

Portraits = Callable[[str], QImage | None]


class Face(NamedTuple):
    """It can be hashed, so that a card that has not changed is not laid out again."""

    name: str
    colour: str
    role: str  # "To act" or "Winner", for a fighter whose card is ringed
    caption: str
    bars: tuple[Bar, ...]
    changes: tuple[int, ...]  # what the last step did to each bar
    pips: tuple[Pips, ...]
    chips: tuple[Chip, ...]
    fallen: bool
    portrait: Portrait | None

    @property
    def spoken(self) -> str:
        readings = [f"{bar.title} {bar.value} of {bar.maximum}" for bar in self.bars]
        readings += [pips.reading for pips in self.pips]
        readings += [chip.text for chip in self.chips]
        return ", ".join(filter(None, [self.role, self.caption, *readings]))


def faces(match: View, portraits: Portraits) -> dict[int, Face]:
    """By seat, with teammates together."""
    before = _before_last_change(match)
    return {
        fighter.seat: _face(match, fighter, before, portrait_of(fighter.portrait, portraits))
        for team in match.state.teams()
        for fighter in team
    }


def portrait_of(digest: str, portraits: Portraits) -> Portrait | None:
    image = portraits(digest)
    return None if image is None else Portrait(image)


def sides(state: State) -> tuple[list[int], list[int]]:
    """The seats to show on the left and on the right. A team is split only where two sides cannot hold it."""
    teams = state.teams()
    seats = [fighter.seat for team in teams for fighter in team]
    split = (len(seats) + 1) // 2
    if len(teams) == 2 and abs(len(teams[0]) - len(teams[1])) <= 1:
        split = len(teams[0])
    return seats[:split], seats[split:]


def _before_last_change(match: View) -> State:
    """The state before the latest undo step that was more than an aside or the passing of a turn."""
    history = match.history
    seen = (index for index in reversed(range(history.cursor)) if not is_unseen(match.game, history.steps[index]))
    for index in islice(seen, 6):
        step = history.steps[index]
        if step.rolls or verbs_of(match.game)[step.verb].kind is VerbKind.CORRECTION or _moves_a_gauge(match, index):
            return history.states[history.group_start(index)]
    return match.state


def _moves_a_gauge(match: View, index: int) -> bool:
    before, after = match.history.states[index : index + 2]
    return any(
        gauge.value(old) != gauge.value(new)
        for old, new in zip(before.fighters, after.fighters, strict=False)
        for gauge in match.game.info.gauges.values()
    )


def _face(match: View, fighter: Fighter, before: State, portrait: Portrait | None) -> Face:
    game, state = match.game, match.state
    card = game.presentation.card_at(match.history, fighter)
    chips = list(card.chips)
    if match.viewer.is_gm and any(each.seat == fighter.seat for each in state.given):
        chips.append(Chip("Rolls given"))
    old = before.fighters[fighter.seat] if before.round and fighter.seat < len(before.fighters) else fighter
    gauges = [game.info.gauges[bar.gauge] for bar in card.bars]
    role = ""
    if fighter.seat in state.winners:
        role = "Winner"
    if state.running and fighter.seat in game.rules.to_act(state):
        role = "To act"
    return Face(
        name=fighter.name,
        colour=fighter.colour,
        role=role,
        caption=_caption(match, fighter, card),
        bars=tuple(card.bars),
        changes=tuple(gauge.value(fighter) - gauge.value(old) for gauge in gauges),
        pips=tuple(card.pips),
        chips=tuple(chips),
        fallen=not fighter.standing,
        portrait=portrait,
    )


def _caption(match: View, fighter: Fighter, card: Card) -> str:
    parts = [card.subtitle]
    if fighter.team:
        parts.append(f"Team {fighter.team}")
    if fighter.dice == "table" and match.viewer.is_gm:
        parts.append("Table dice")
    if fighter.sparring:
        parts.append("Sparring")
    return " · ".join(filter(None, parts))
