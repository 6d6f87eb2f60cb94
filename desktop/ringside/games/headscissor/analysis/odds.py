"""The exact odds of a move. The opponent's card is unknown, and they are as likely to pick one move as another."""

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
from ringside.engine.model.state import seated
from ringside.games.headscissor.rules import house, turns
from ringside.games.headscissor.rules.moves import Move, move_of, pick_of
from ringside.games.headscissor.rules.state import Contest, Grappler, Mat
from ringside.games.headscissor.rules.verbs import VERBS

_AFTERMATH = ("regain", "referee")


def odds(analysis: AnyAnalysis, mat: Mat, command: Command, on_offer: Sequence[Command]) -> Odds | None:
    actor = mat.fighters[seated(command.actor)]
    other = mat.other(actor)
    if command.verb in ("keep", "tease"):
        return odds_of(analysis, mat, command, other.seat, _AFTERMATH)
    if command.verb in ("special", "sexspecial"):
        return _landing(analysis, mat, actor, _move(mat, command), {mat.card_value(other): 1})
    if not _is_pick(command):
        return None
    answers = [_move(mat, each) for each in on_offer if each.actor == other.seat and _is_pick(each)]
    cards = _winning_cards(mat, actor, _move(mat, command), answers)
    found = Odds(0, 0, 0, 0, {}, {})
    if lands := sum(cards.values()):
        found = _landing(
            analysis, mat, actor, _move(mat, command), {card: each / lands for card, each in cards.items()}
        )
    over = "all the opponent's cards and moves" if actor.card else "all cards and all the opponent's moves"
    return replace(found, lands=lands, over=over, if_it_lands=True, by_card=bool(actor.card))


def _is_pick(command: Command) -> bool:
    return VERBS[command.verb].secret and not VERBS[command.verb].passing


def _move(mat: Mat, command: Command) -> Move:
    return move_of(pick_of(command), mat.fighters[seated(command.actor)].sheet, mat.options)


def _deals(mat: Mat, actor: Grappler) -> Counter[tuple[str, str]]:
    """The ways in which the actor and the opponent can hold each two ranks. Spades stand for every suit."""
    left = [card for card in DECK if card not in mat.spent and card != actor.card]
    if not left or (len(left) == 1 and not actor.card):  # the deck is shuffled between the two draws
        left = list(DECK)
    ranks = Counter(card[:-1] + "S" for card in left)
    if actor.card:
        return Counter({(actor.card, theirs): ways for theirs, ways in ranks.items()})
    return Counter({(own, theirs): ranks[theirs] * (ranks[own] - (own == theirs)) for own in ranks for theirs in ranks})


def _winning_cards(mat: Mat, actor: Grappler, move: Move, answers: list[Move]) -> dict[int, float]:
    """For each value of the opponent's card, the chance that they draw it and this move lands all the same."""
    deals = _deals(mat, actor)
    own_speeds = {own: house.speed(mat, replace(actor, card=own), move) for own in {own for own, _ in deals}}
    chances: dict[int, float] = {}
    for theirs in sorted({theirs for _, theirs in deals}):
        other, ways = replace(mat.other(actor), card=theirs), 0
        for answer in answers:
            against = house.speed(mat, other, answer)
            both_gouge = answer.pick == move.pick == "gouge"
            ways += sum(
                deals[own, theirs]
                for own, speed in own_speeds.items()
                if both_gouge or house.beats(move, speed, answer, against)
            )
        chances[mat.card_value(other)] = ways / (deals.total() * max(1, len(answers)))
    return chances


def _landing(analysis: AnyAnalysis, mat: Mat, actor: Grappler, move: Move, cards: dict[int, float]) -> Odds:
    def ways() -> Iterator[Exploration[Mat]]:
        that_matter = cards if move.power else {0: 1.0}  # only damage depends on the card
        for card, chance in that_matter.items():
            for way in explore(mat, partial(_land, actor.seat, move, card), _AFTERMATH):
                way.weight *= chance
                yield way

    return weigh(analysis, mat, actor.seat, mat.other(actor).seat, ways())


def _land(seat: int, move: Move, card: int, contest: Contest) -> None:
    turns.land(contest, contest.state.fighters[seat], move, card, None)
