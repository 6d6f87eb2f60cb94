"""The exact odds of a move. No card is known, and the opponent is as likely to pick one of their moves as another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from ringside.analysis.actions import odds_of, weigh
from ringside.analysis.exploring import Exploration, explore
from ringside.engine.game.analysis import AnyAnalysis
from ringside.engine.model.command import Command
from ringside.engine.model.odds import Odds
from ringside.engine.model.rolls import DECK
from ringside.games.headscissor.rules import house, turns
from ringside.games.headscissor.rules.moves import Move, move_of, pick_of
from ringside.games.headscissor.rules.state import Contest, Grappler, Mat
from ringside.games.headscissor.rules.verbs import VERBS

_AFTERMATH = ("regain", "referee")


def odds(analysis: AnyAnalysis, mat: Mat, command: Command, on_offer: Sequence[Command]) -> Odds | None:
    actor = mat.fighters[command.actor or 0]
    other = mat.other(actor)
    if command.verb in ("keep", "tease"):
        return odds_of(analysis, mat, command, other.seat, _AFTERMATH)
    if command.verb in ("special", "sexspecial"):
        return _landing(analysis, mat, actor, _move(mat, command), {mat.card_value(other): 1})
    if not VERBS[command.verb].secret:
        return None
    move, answers = _move(mat, command), [_move(mat, each) for each in on_offer if each.actor == other.seat]
    cards = _winning_cards(mat, actor, move, answers)
    if not (lands := sum(cards.values())):
        return Odds(0, 0, 0, 0, {}, {}, True)
    landed = _landing(analysis, mat, actor, move, {card: chance / lands for card, chance in cards.items()})
    return replace(landed, lands=lands, if_it_lands=True)


def _move(mat: Mat, command: Command) -> Move:
    return move_of(pick_of(command), mat.fighters[command.actor or 0].sheet, mat.options)


def _winning_cards(mat: Mat, actor: Grappler, move: Move, answers: list[Move]) -> dict[int, float]:
    """For each value of the opponent's card, the chance that they draw it and this move lands all the same."""
    left = [card for card in DECK if card not in mat.spent]
    if len(left) < 2:  # the deck is shuffled between the two draws
        left = list(DECK)
    ranks = Counter(card[:-1] + "S" for card in left)
    holding = {
        seat: {card: replace(mat.fighters[seat], card=card) for card in ranks}
        for seat in (actor.seat, mat.other(actor).seat)
    }
    own = [(card, house.speed(mat, holder, move)) for card, holder in holding[actor.seat].items()]
    alike = Counter((each.cost, each.pick == move.pick == "gouge") for each in answers)
    examples = {(each.cost, each.pick == move.pick == "gouge"): each for each in answers}
    chances = {}
    for card, holder in holding[mat.other(actor).seat].items():
        ways = 0
        for kind, times in alike.items():
            against = house.speed(mat, holder, examples[kind])
            ways += times * sum(
                ranks[mine] - (mine == card)
                for mine, speed in own
                if kind[1] or house.beats(move, speed, examples[kind], against)
            )
        chances[mat.card_value(holder)] = ways * ranks[card] / (len(left) * (len(left) - 1) * max(1, len(answers)))
    return chances


def _landing(analysis: AnyAnalysis, mat: Mat, actor: Grappler, move: Move, cards: dict[int, float]) -> Odds:
    def ways() -> Iterator[Exploration[Mat]]:
        for card, chance in cards.items() if move.power else [(0, 1.0)]:  # only damage depends on the card
            for way in explore(mat, partial(_land, actor.seat, move, card), _AFTERMATH):
                way.weight *= chance
                yield way

    return weigh(analysis, mat, actor.seat, mat.other(actor).seat, ways())


def _land(seat: int, move: Move, card: int, contest: Contest) -> None:
    turns.land(contest, contest.state.fighters[seat], move, card, None)
