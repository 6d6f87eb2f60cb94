"""A seat's own part of the screen: its moves, its card and the roll that it owes."""

from collections.abc import Mapping
from functools import reduce
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from ringside.control.seats import due_rolls, open_moves
from ringside.control.view import View
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.model.command import Command
from ringside.engine.model.display import Offer
from ringside.engine.model.events import applied
from ringside.engine.model.odds import Odds
from ringside.engine.model.rolls import (
    DECK,
    RANKS,
    SUITS,
    CardRequest,
    ChanceRequest,
    CoinRequest,
    DiceRequest,
    Request,
    card_name,
)
from ringside.engine.model.state import State, name_at, seated
from ringside.engine.presentation.log import rolled, spans_of
from ringside.phones.messages import Choice, Group, Hand, RollPrompt, Scene, Tile, Word
from ringside.phones.scenes import words

DIGITS = "1234567890"


class Decision(Struct, frozen=True):
    """All that a seat's tap is an answer to. Another's secret pick, a note or an O-card leaves it as it is."""

    match_id: str
    state: State
    picks: list[Command]
    moves: list[Command]
    rolls: list[Request]
    progress: int | None  # of the command that waits for rolls, since a reroll asks for the same again


def decision_of(view: View) -> Decision:
    rules, seat = view.game.rules, view.viewer.seat
    picks = [pick for pick in rules.picks(view.state) if pick.actor == seat]
    progress = len(view.wait.events) if view.wait else None
    return Decision(view.id, rules.unseen(view.state, seat), picks, open_moves(view), due_rolls(view), progress)


def deal(scene: Scene, view: View, decision: Decision, ticket: int, odds: Mapping[Command, Odds]) -> Hand:
    """Give the scene its seat's hand."""
    scene.hand = hand = Hand(ticket)
    _show_card(scene, hand, view)
    if decision.rolls:
        request = decision.rolls[0]
        hand.due, hand.roll, hand.about = True, _roll_prompt(view, request), _roll_so_far(view, request)
        scene.prompt = [Word("Your card" if isinstance(request, CardRequest) else "Your roll")]
    elif decision.moves:
        _offer_moves(scene, hand, view, decision, odds)
    return hand


def _show_card(scene: Scene, hand: Hand, view: View) -> None:
    rules, seat = view.game.rules, view.viewer.seat
    for secret in rules.secrets(view.state):
        if secret.seat == seat and not secret.pick:
            hand.card = card_name(secret.value) if secret.value in DECK else secret.value
            hand.card_note = "Everyone has seen this card." if seat in view.seen else "Only you see this card."
            own = next(each for each in scene.fighters if each.own)
            own.badges[:] = [badge for badge in own.badges if badge.text != hand.card]


def _offer_moves(scene: Scene, hand: Hand, view: View, decision: Decision, odds: Mapping[Command, Odds]) -> None:
    state, seat, verbs = view.state, seated(view.viewer.seat), verbs_of(view.game)
    menu, moves, picks = view.limit_filter.menu(seat), decision.moves, decision.picks
    choices = {move: _choice(place, move in picks, odds.get(move)) for place, move in enumerate(moves)}
    for title, offers in (*menu.groups.items(), ("", menu.closing)):
        if tiles := _tiles(view, offers, choices):
            hand.groups.append(Group(title, tiles))
    secret = [move for move in moves if verbs[move.verb].secret]
    hand.draw = next((moves.index(move) for move in secret if verbs[move.verb].passing), None)
    hand.due = seat in view.game.rules.to_act(state)
    if secret and picks:
        scene.status = f"Your pick is in, and can still be changed. {scene.status}".strip()
    elif secret and hand.due:
        scene.prompt = [Word("Your pick")]
    else:
        hand.about = words(spans_of(menu.prompt, state))
        if hand.due:
            scene.prompt = [Word("Your turn")]
    if menu.detail:
        hand.detail = words(spans_of(menu.detail, state))


def _tiles(view: View, offers: list[Offer], choices: dict[Command, Choice]) -> list[Tile]:
    tiles = []
    for family, alike in groupby(offers, lambda offer: offer.family):
        members = [tile for tile in (_tile(view, offer, choices) for offer in alike) if tile.choices]
        if family and len(members) > 1:
            tiles.append(Tile(family, members[0].hint, members=members))
        else:
            tiles += members
    return tiles


def _tile(view: View, offer: Offer, choices: dict[Command, Choice]) -> Tile:
    allowed = {title: move for title, move in offer.choices.items() if move in choices}
    return Tile(
        offer.title,
        offer.hint,
        [replace(choices[move], title=title or _target(view, move, offer)) for title, move in allowed.items()],
        any(verbs_of(view.game)[move.verb].secret for move in allowed.values()),
        words(spans_of(offer.question, view.state)) if offer.question else [],
    )


def _target(view: View, move: Command, offer: Offer) -> str:
    name = name_at(view.state, move.target)
    return name if name and move.target != move.actor and name != offer.title else ""


def _choice(place: int, picked: bool, odds: Odds | None) -> Choice:
    return Choice(place, picked, figure=odds.briefest, odds=odds.brief) if odds else Choice(place, picked)


def _roll_prompt(view: View, request: Request) -> RollPrompt:
    if isinstance(request, CardRequest):
        keys = [*RANKS, *SUITS.values()]
        return RollPrompt("The card that you drew", "Its rank, then its suit.", keys, {}, "App deals")
    name = view.game.presentation.roll_title(request.label)
    title, hint = f"{name[:1].upper()}{name[1:]}: {request.what}", f"Give {request.hint}."
    if isinstance(request, ChanceRequest):
        hint = f"Needs {request.needs} or under."
    if isinstance(request, CoinRequest):
        return RollPrompt(title, hint, [], request.shortcuts)
    if not isinstance(request, DiceRequest):
        return RollPrompt(title, hint, [*DIGITS], request.shortcuts)
    if request.pool.dice > 1:
        return RollPrompt(title, hint, [*DIGITS, "+"], {})
    return RollPrompt(title, hint, [] if request.shortcuts else [*DIGITS], request.shortcuts)


def _roll_so_far(view: View, request: Request) -> list[Word]:
    """The move that a roll is for, at whom, and the rolls that it has had."""
    assert view.wait
    presentation, state, parts = view.game.presentation, view.state, []
    verb = verbs_of(view.game).get(view.wait.verb)
    if verb and not verb.secret and verb.move:
        parts.append(verb.title)
    latest = reduce(applied, view.wait.events, state)
    if target := name_at(latest, presentation.roll_target(latest, request)):
        parts.append(f"At {target}")
    parts += rolled(view.wait.rolls, latest, request.seat, presentation.roll_title)
    return [Word(" · ".join(parts))] if parts else []
