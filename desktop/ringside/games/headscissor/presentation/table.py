"""Headscissor on the table: tracker cards, the menus and the terms."""

from msgspec.structs import replace

from ringside.dice.pool import Pool
from ringside.engine.model.command import Command
from ringside.engine.model.discretion import ours, own
from ringside.engine.model.display import Bar, Card, Chip, Menu, Offer, Phrase, Pips, health_tone
from ringside.engine.model.rolls import card_name
from ringside.engine.model.text import counted
from ringside.engine.presentation.offers import ENTER, offer
from ringside.games.headscissor.rules import dirty, holds, house
from ringside.games.headscissor.rules.moves import HOLDING, Move, command_for, description, move_of, suits
from ringside.games.headscissor.rules.sheet import POWERS, SLOTS
from ringside.games.headscissor.rules.state import CATCHES, FACE_DOWN, Grappler, Hold, Mat
from ringside.games.headscissor.rules.verbs import VERBS


def card(mat: Mat, fighter: Grappler) -> Card:
    sheet, tone = fighter.sheet, health_tone(fighter.hp, fighter.max_hp)
    bars = [Bar("hp", "HP", fighter.hp, fighter.max_hp, tone, marks=(fighter.max_hp // 2,))]
    if mat.options.sexual:
        bars.append(Bar("tol", "TOL", fighter.tol, fighter.max_tol, "pleasure", marks=(fighter.max_tol // 3,)))
    pips = [Pips(f"ATK {sheet.atk}  DEF {sheet.def_}  SPD {sheet.spd}  RES {sheet.res}", 0, 0)]
    return Card("", bars, pips, _chips(mat, fighter))


def _chips(mat: Mat, fighter: Grappler) -> list[Chip]:
    chips = []
    if fighter.out:
        chips.append(Chip(ours(f"Out · {fighter.out}"), "bad"))
    if mat.hold and not mat.over:
        chips.append(_hold_chip(mat, mat.hold, fighter))
    if fighter.slowed:
        chips.append(Chip(f"−{fighter.slowed} SPD", "warn"))
    if mat.options.referee:
        chips.append(Chip(f"Caught {fighter.caught} of {CATCHES}", "bad" if fighter.caught else "plain"))
    if fighter.hp * 2 < fighter.max_hp and not mat.over:
        chips.append(Chip("Open to specials", "warn"))
    if fighter.pick not in ("", FACE_DOWN):
        chips.append(Chip(move_of(fighter.pick, fighter.sheet, mat.options).name))
    if fighter.card not in ("", FACE_DOWN):
        chips.append(Chip(card_name(fighter.card)))
    return chips


def _hold_chip(mat: Mat, hold: Hold, fighter: Grappler) -> Chip:
    move = move_of(hold.move, mat.fighters[hold.holder].sheet, mat.options)
    if hold.holder == fighter.seat:
        return Chip(f"Holding · {move.name}", "good")
    if move.kind == "sexual":
        return Chip(f"Held for {counted(hold.turns, 'turn')}", "warn")
    return Chip(f"Held · {counted(hold.turns, 'failed escape')}", "warn")


def menu(mat: Mat, seat: int) -> Menu:
    if mat.hold:
        return _hold_menu(mat, mat.hold)
    if mat.offer is not None:
        return _special_menu(mat, mat.fighters[mat.offer])
    actor = mat.fighters[seat]

    def moves(verb: str, numbers: tuple[str, ...], keys: str) -> list[Offer]:
        return _moves(mat, actor, [f"{verb} {number}" for number in numbers], keys)

    by_house = mat.options.base == "house"
    groups = {
        "Strikes · House damage and cost" if by_house else "Strikes": moves("strike", POWERS, "1234"),
        "Grapples · House damage and cost" if by_house else "Grapples": moves("grapple", POWERS, "QWER"),
    }
    others = _moves(mat, actor, actor.sheet.dirty_picks, "GH")
    if mat.options.sexual:
        groups[ours("Sexual moves · House cost" if by_house else "Sexual moves")] = moves("sexual", SLOTS, "ASDF")
        others += _moves(mat, actor, ["calm"], "C")
    groups["Other"] = others
    return Menu(Phrase(f"{{{seat}}} picks a move"), {title: offers for title, offers in groups.items() if offers})


def _special_menu(mat: Mat, actor: Grappler) -> Menu:
    specials = _moves(mat, actor, ["special", "sexspecial"] if mat.options.sexual else ["special"], "SE")
    passing = _offer(mat, actor, "pass", "Play the picks", ENTER)
    return Menu(Phrase(f"{{{actor.seat}}} may use a special"), {"": specials}, [passing])


def _offer(mat: Mat, actor: Grappler, verb: str, hint: str, key: str) -> Offer:
    return offer(VERBS, mat, VERBS[verb].title, hint, key, {"": Command(verb, actor.seat)})


def _moves(mat: Mat, actor: Grappler, picks: list[str], keys: str) -> list[Offer]:
    moves = zip((move_of(pick, actor.sheet, mat.options) for pick in picks), keys, strict=False)
    return [_move(mat, actor, move, key) for move, key in moves if suits(move, actor.sheet, mat.other(actor).sheet)]


def _move(mat: Mat, actor: Grappler, move: Move, key: str) -> Offer:
    by_house = move.kind not in ("dirty", "calm")
    cost = "" if move.special or (by_house and mat.options.base == "table") else f"cost {move.cost}"
    hint = " · ".join(filter(None, (_effect(mat, actor, move), cost)))
    made = offer(VERBS, mat, move.name, hint, key, {"": command_for(actor.seat, move.pick)})
    rules = ours(move.dirty.description) if move.dirty else made.help
    words = own(description(move, actor.sheet), "")
    return replace(made, help=f"{words}\n{rules}" if words else rules)


def _effect(mat: Mat, actor: Grappler, move: Move) -> str:
    if move.kind == "sexual":
        dice = _dice(holds.target_dice(move, 1))
        return f"Two-way · {dice} TOL" if move.two_way else f"One-way · {dice} TOL"
    if move.special:
        return f"{move.kind.capitalize()} · power {move.power} (House)"
    if move.power and mat.options.base == "table":
        return f"{move.kind.capitalize()} of power {move.power}"
    if move.power:
        cards = range(2, 15) if mat.options.ace == "14" else range(1, 14)
        least, most = (house.damage(mat, actor, move, card) for card in (cards[-1], cards[0]))
        harm = f"{least} HP" if least == most else f"{least}–{most} HP"
        return f"{harm}, holds" if move.kind in HOLDING else harm
    if move.dirty:
        harm = str(move.dirty.effect(True).target.against(dirty.eighths_lost(mat, mat.other(actor)))) or "No harm"
        return f"50%: {harm}" if move.dirty.parity else harm
    return "+1d12 TOL"


def _dice(dice: dict[str, Pool]) -> str:
    return " + ".join(map(str, dice.values()))


def _hold_menu(mat: Mat, hold: Hold) -> Menu:
    holder = mat.fighters[hold.holder]
    held, move = mat.other(holder), move_of(hold.move, holder.sheet, mat.options)
    if move.kind == "sexual":
        keep, detail = "Both roll 1d12; the holder must be higher", _next_turn_of(hold, move, holder, held)
    elif mat.options.base == "table":
        keep = "The GM names the die and the outcome"
        detail = Phrase(f"{counted(hold.turns, 'escape')} failed so far.")
    else:
        keep = f"Escape on {house.usual_escape_die(mat, held)}, needing {held.sheet.res} or under (House)"
        detail = Phrase(
            f"House: a failed escape costs {{{held.seat}}} {move.power} HP. "
            f"{hold.turns} of {mat.options.failures} have failed so far."
        )
    offers = [_offer(mat, holder, "keep", keep, "K")]
    if move.kind == "choke":
        offers.append(_offer(mat, holder, "tease", _tease_hint(mat, held), "T"))
    offers.append(_offer(mat, holder, "release", "Takes no turn", "L"))
    submit = _offer(mat, held, "submit", "The held fighter gives up", "0")
    offers.append(replace(submit, question=Phrase(f"Does {{{held.seat}}} submit, and lose the match?")))
    prompt = Phrase(f"{{{holder.seat}}} holds {{{held.seat}}} in {{name}}", {"name": move.name})
    return Menu(prompt, {"": offers}, detail=detail)


def _next_turn_of(hold: Hold, move: Move, holder: Grappler, held: Grappler) -> Phrase:
    number, holders_dice = hold.turns + 1, _dice(holds.holder_dice(move, holder))
    said = f"Turn {number} of the hold would cost {{{held.seat}}} {_dice(holds.target_dice(move, number))} TOL, "
    said += f"and {{{holder.seat}}} {holders_dice} TOL." if holders_dice else f"and {{{holder.seat}}} nothing."
    if move.special and number >= holds.SPECIAL_TICKS:
        said += " It would be the last."
    return Phrase(said)


def _tease_hint(mat: Mat, held: Grappler) -> str:
    die = house.usual_escape_die(mat, held)
    if die in holds.SMALLER:
        return f"1d20 + 1d8 TOL; escape on {holds.SMALLER[die]}"
    return "1d20 TOL, and they slip free"


def terms(mat: Mat) -> list[str]:
    options = mat.options
    ways = [ours("Climax" if options.sexual else "No sexual moves"), "Submission"]
    if options.knockout:
        ways.append("Knockout (House)")
    if options.referee:
        ways.append("Referee can disqualify")
    if options.rounds:
        ways.append(f"Decision after {counted(options.rounds, 'turn')} (House)")
    ways.append("House stand-in for Headlock" if options.base == "house" else "Headlock, as ruled at the table")
    return ways
