"""A match looked back on: how much of each swing was choice, and how much was luck."""

from collections.abc import Iterator

from msgspec import Struct

from ringside.analysis.graph import RecordWithLimits, point
from ringside.analysis.lookahead import Lookahead
from ringside.analysis.move_wording import plan_title
from ringside.analysis.players import player_for
from ringside.analysis.unrecorded import Unrecorded
from ringside.engine.commands import dispatch
from ringside.engine.consent.limits import Limits
from ringside.engine.consent.secrecy import COVERED, is_reveal
from ringside.engine.game.analysis import Chances, Plan
from ringside.engine.game.game import AnyGame
from ringside.engine.model.history import History
from ringside.engine.model.state import State, seated
from ringside.engine.model.syntax import parse
from ringside.errors import RingsideError

TRIES = 48
MOST_COMPARED = 4  # of the likeliest plans, beside the one that was played
UNCLEAR = 0.005  # a difference between two moves that is within the estimate's own unevenness
NOTABLE = 0.01


class Decision(Struct, frozen=True):
    game: AnyGame
    state: State  # as the fighter knew it
    index: int  # of the step that showed it to the room
    seat: int
    played: Plan
    best: Plan
    cost: float  # what it gave up against the best plan
    gain: float  # if it was the best, its lead over the next

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def title(self) -> str:
        return plan_title(self.game, self.state, self.played)

    @property
    def better(self) -> str:
        return plan_title(self.game, self.state, self.best)


class Split(Struct, frozen=True):
    """A change in one side's chance, by its causes. They add up to it."""

    choice: float = 0  # its own slips, so never above 0
    gift: float = 0  # its opponents' slips
    luck: float = 0  # the dice, the cards, and guessing right where picks are secret
    ruling: float = 0  # the GM's corrections and improvised actions


class Swing(Struct, frozen=True):
    index: int
    verb: str
    state: State  # before it
    before: Chances
    after: Chances
    decisions: tuple[Decision, ...]
    by_the_gm: bool

    def split(self, seat: int) -> Split:
        if seat >= len(self.before):  # they had not joined yet
            return Split()
        change, side = self.after[seat] - self.before[seat], self.state.fighters[seat].side
        if self.by_the_gm:
            return Split(ruling=change)
        choice = gift = 0.0
        for each in self.decisions:
            if self.state.fighters[each.seat].side == side:
                choice -= each.cost
            elif (others := 1 - self.before[each.seat]) > 0:  # they share what was given up, as they stood
                gift += each.cost * min(1, self.before[seat] / others)
        return Split(choice, gift, change - choice - gift)


class SideReview(Struct, frozen=True):
    seats: tuple[int, ...]
    choice: float
    gift: float
    luck: float
    ruling: float
    best: Decision | None
    worst: Decision | None


class Review(Struct, frozen=True):
    swings: list[Swing]
    sides: list[SideReview]


def review(view: RecordWithLimits) -> Review:
    return review_of(view.state, list(swings(view.game, view.history, view.limits)))


def review_of(end: State, found: list[Swing]) -> Review:
    sides = []
    for team in end.teams():
        seats = tuple(each.seat for each in team)
        splits = [swing.split(seats[0]) for swing in found]
        own = [each for swing in found for each in swing.decisions if each.seat in seats]
        sides.append(
            SideReview(
                seats,
                choice=sum(each.choice for each in splits),
                gift=sum(each.gift for each in splits),
                luck=sum(each.luck for each in splits),
                ruling=sum(each.ruling for each in splits),
                best=max((each for each in own if each.gain > 0), key=lambda each: each.gain, default=None),
                worst=max((each for each in own if each.cost >= NOTABLE), key=lambda each: each.cost, default=None),
            )
        )
    return Review(found, sides)


def swings(game: AnyGame, history: History, limits: Limits) -> Iterator[Swing]:
    """One for each roll, telling choice and correction. A pick counts only once it has been revealed."""
    before: Chances = ()
    decisions: tuple[Decision, ...] = ()
    for index, step in enumerate(history.played):
        state, following = history.states[index], history.states[index + 1]
        if not following.round or state.method is not None or step.verb == COVERED:
            continue
        verb = game.info.verbs.get(step.verb)
        if not before or not (verb and verb.is_play):
            after = point(game, following, limits)
            if step.verb == "xcard":  # nobody is shown what it cost them, or won them
                before = after
            elif before and after != point(game, state, limits):
                yield Swing(index, step.verb, state, before, after, (), by_the_gm=True)
                before = after
            before = before or after
            continue
        if verb.secret and not is_reveal(game, step.events):
            continue
        made = _picks_revealed(game, history, index, limits) or _open_move(game, history, index, limits)
        decisions = made or decisions
        if not step.rolls and game.rules.way_on(following):  # the plan lies open, and has yet to be rolled
            continue
        telling = any(each.cost or each.gain >= NOTABLE for each in decisions)
        if telling or step.rolls or verb.secret or following.method is not None:
            after = point(game, following, limits)
            yield Swing(index, step.verb, state, before, after, decisions, by_the_gm=False)
            before = after
        decisions = ()


def _open_move(game: AnyGame, history: History, index: int, limits: Limits) -> tuple[Decision, ...]:
    state, step = history.states[index], history.steps[index]
    verb = game.info.verbs[step.verb]
    if verb.secret or not verb.move:
        return ()
    try:
        command = dispatch.complete(game, state, dispatch.command_of(game, state, parse(step.line)))
    except RingsideError:  # the rules have changed since it was played
        return ()
    return (_judged(game, game.rules.unseen(state), index, (command,), limits),)


def _picks_revealed(game: AnyGame, history: History, index: int, limits: Limits) -> tuple[Decision, ...]:
    """Each side's picks, judged by what it could know when it made them."""
    revealed = next((after for event, _, after in history.moments(index) if event.kind in game.info.reveals), None)
    if revealed is None:
        return ()
    unpicked = Unrecorded(revealed)
    game.rules.take_picks_back(unpicked)
    picks = game.rules.picks(revealed)
    plans = (tuple(pick for pick in picks if pick.actor in [each.seat for each in team]) for team in revealed.teams())
    return tuple(
        _judged(game, game.rules.unseen(unpicked.state, plan[0].actor), index, plan, limits) for plan in plans if plan
    )


def _judged(game: AnyGame, state: State, index: int, played: Plan, limits: Limits) -> Decision:
    seat = seated(played[0].actor)
    lookahead = Lookahead(game, player_for(game, state, limits), state, seat, TRIES)
    chance = lookahead.option(played).chance
    plans = lookahead.plans[:MOST_COMPARED] if seat in game.rules.to_act(state) else []
    options = [lookahead.option(plan) for plan in plans if plan != played]
    # Another name for the same move, such as a kick for a punch, comes to the very same chance.
    rival = max(
        (each for each in options if abs(each.chance - chance) > 1e-9), key=lambda each: each.chance, default=None
    )
    if rival is None:
        conceded = 0.0 if plans else max(0, point(game, state, limits)[seat] - chance)
        return Decision(game, state, index, seat, played, (), conceded, 0)
    if rival.chance - chance > UNCLEAR:
        return Decision(game, state, index, seat, played, rival.plan, rival.chance - chance, 0)
    passed = game.info.verbs[played[0].verb].passing  # not harming oneself is no feat
    return Decision(game, state, index, seat, played, played, 0, 0 if passed else max(0, chance - rival.chance))
