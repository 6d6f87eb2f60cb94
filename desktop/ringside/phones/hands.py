"""A seat's own part of the screen: its moves, its card and the roll that it owes."""

from collections.abc import Mapping

from ringside.control.seats import due_rolls, open_moves
from ringside.control.view import View
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.model.command import Command
from ringside.engine.model.display import Offer
from ringside.engine.model.odds import Odds
from ringside.engine.model.rolls import DECK, RANKS, SUITS, CardRequest, CoinRequest, DiceRequest, Request, card_name
from ringside.engine.model.state import name_at, seated
from ringside.engine.presentation.log import spans_of
from ringside.phones.messages import Choice, Group, Hand, RollPrompt, Scene, Tile, Word
from ringside.phones.scenes import words

DIGITS = "1234567890"


def decision(view: View) -> object:
    """All that a seat's tap is an answer to. Another's secret pick, a note or an O-card leaves it as it is."""
    state = view.game.rules.unseen(view.state, view.viewer.seat)
    rolled = len(view.wait.events) if view.wait else None
    return view.id, state, _own_picks(view), open_moves(view), due_rolls(view), rolled


def deal(scene: Scene, view: View, ticket: int, odds: Mapping[Command, Odds], has_agreed: bool) -> None:
    """Give the scene its seat's hand."""
    state, seat = view.state, seated(view.viewer.seat)
    scene.hand = hand = Hand(ticket)
    if scene.stage == "terms":
        hand.due = hand.may_agree = not has_agreed and len(state.teams()) > 1
        return
    for dealt in view.game.rules.dealt(state):
        if dealt.seat == seat and dealt in view.game.rules.secrets(state):
            hand.card = card_name(dealt.value) if dealt.value in DECK else dealt.value
            hand.card_note = "Everyone has seen this card." if seat in view.seen else "Only you see this card."
            for tracked in scene.fighters:
                if tracked.own:
                    tracked.badges[:] = [badge for badge in tracked.badges if badge.text != hand.card]
    if rolls := due_rolls(view):
        hand.due, hand.roll = True, _roll_prompt(rolls[0])
        scene.prompt = [Word("Your card" if isinstance(rolls[0], CardRequest) else "Your roll")]
    elif moves := open_moves(view):
        _offer_moves(scene, hand, view, moves, odds)


def _own_picks(view: View) -> list[Command]:
    return [pick for pick in view.game.rules.picks(view.state) if pick.actor == view.viewer.seat]


def _offer_moves(scene: Scene, hand: Hand, view: View, moves: list[Command], odds: Mapping[Command, Odds]) -> None:
    state, seat, verbs = view.state, seated(view.viewer.seat), verbs_of(view.game)
    menu, picks = view.limit_filter.menu(seat), _own_picks(view)
    places = {move: place for place, move in enumerate(moves)}
    hand.draw = next((places[move] for move in moves if verbs[move.verb].secret and verbs[move.verb].passing), None)

    def tile_of(offer: Offer) -> Tile | None:
        allowed = {title: move for title, move in offer.choices.items() if move in places}
        choices = [
            Choice(places[move], title or _target(view, move, offer), _brief(odds.get(move)), move in picks)
            for title, move in allowed.items()
        ]
        if not choices:
            return None
        return Tile(offer.title, offer.hint, any(verbs[move.verb].secret for move in allowed.values()), choices)

    for title, offers in (*menu.groups.items(), ("", menu.closing)):
        if tiles := [tile for tile in map(tile_of, offers) if tile]:
            hand.groups.append(Group(title, tiles))
    hand.due = seat in view.game.rules.to_act(state)
    if picks and any(verbs[move.verb].secret for move in moves):
        scene.status = f"Your pick is in, and can still be changed. {scene.status}".strip()
    elif hand.due:
        secret = any(verbs[move.verb].secret for move in moves)
        scene.prompt = [Word("Your pick" if secret else "Your turn")]
        if not secret:
            hand.detail = words(spans_of(menu.prompt, state))
    if menu.detail:
        hand.detail = [*words(spans_of(menu.prompt, state)), Word(". "), *words(spans_of(menu.detail, state))]


def _target(view: View, move: Command, offer: Offer) -> str:
    name = name_at(view.state, move.target)
    return name if name and move.target != move.actor and name != offer.title else ""


def _brief(odds: Odds | None) -> str:
    return odds.brief if odds else ""


def _roll_prompt(request: Request) -> RollPrompt:
    if isinstance(request, CardRequest):
        keys = [*RANKS, *SUITS.values()]
        return RollPrompt("The card that you drew", "Its rank, then its suit.", keys, {}, "App deals")
    title, hint = f"{request.label.capitalize()}: {request.what}", f"Give {request.hint}."
    if isinstance(request, CoinRequest):
        return RollPrompt(title, hint, [], request.shortcuts)
    if not isinstance(request, DiceRequest):
        return RollPrompt(title, hint, [*DIGITS], request.shortcuts)
    if request.pool.dice > 1:
        return RollPrompt(title, hint, [*DIGITS, "+"], {})
    return RollPrompt(title, hint, [] if request.shortcuts else [*DIGITS], request.shortcuts)
