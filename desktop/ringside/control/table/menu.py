"""The menu at the GM's table, which saves ending a spent turn by hand."""

from msgspec.structs import replace

from ringside.control.view import View
from ringside.engine.consent.limit_filter import LimitFilter
from ringside.engine.model.display import Menu, Offer, Phrase
from ringside.engine.presentation.offers import ENTER


def menu_at_table(view: View) -> Menu:
    """What can be done next, by the first fighter who is to act or else by the GM."""
    rules = view.game.rules
    if to_act := rules.to_act(view.state):
        return _with_next_turn(view, to_act[0])
    if way_on := rules.way_on(view.state):
        verb = view.game.info.verbs[way_on.verb]
        return Menu(Phrase("Everyone has picked"), closing=[Offer(verb.title, "", ENTER, {"": way_on}, help=verb.help)])
    return Menu(Phrase("Nobody is to act"))


def _with_next_turn(view: View, seat: int) -> Menu:
    game, state = view.game, view.state
    menu = view.limit_filter.menu(seat)
    if menu.upcoming is None:
        return menu
    next_seat = game.rules.to_act(menu.upcoming)[0]
    following = LimitFilter(game, menu.upcoming, view.limit_filter.limits).menu(next_seat)
    on_offer = [offer for offer in _moves(following) if not offer.reason]
    ends_turn = any(game.rules.implied(state, move) for offer in on_offer for move in offer.choices.values())
    if not ends_turn or following.upcoming is not None or state.fighters[next_seat].sparring:
        return menu

    taken = {offer.key for offer in on_offer if offer.key}
    groups = dict(following.groups)
    if still_free := [_out_of_the_way(offer, taken) for offer in _moves(menu) if not offer.reason]:
        groups[f"Still free for {state.fighters[seat].name}"] = still_free
    detail = Phrase(f"{menu.prompt.template}.", menu.prompt.values)
    if menu.detail:
        detail = Phrase(f"{detail.template} {menu.detail.template}", detail.values | menu.detail.values)
    return Menu(Phrase(f"{{{next_seat}}} is next"), groups, menu.closing, detail, following.order)


def _moves(menu: Menu) -> list[Offer]:
    return [offer for group in menu.groups.values() for offer in group]


def _out_of_the_way(offer: Offer, keys_taken: set[str]) -> Offer:
    key = f"Shift+{offer.key}" if offer.key in keys_taken else offer.key
    return replace(offer, key=key, minor=True)
