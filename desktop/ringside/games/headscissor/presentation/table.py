"""Headscissor on the table: tracker cards, the menus and the terms."""

from msgspec.structs import replace

from ringside.dice.pool import Pool
from ringside.engine.model.command import Command
from ringside.engine.model.discretion import ours
from ringside.engine.model.display import Bar, Card, Chip, Menu, Offer, Phrase, Pips, health_tone
from ringside.engine.model.rolls import card_name
from ringside.engine.presentation.offers import offer
from ringside.games.headscissor.rules import dirty, holds, house
from ringside.games.headscissor.rules.dirty_moves import description_of
from ringside.games.headscissor.rules.moves import HOLDING, Move, command_for, move_of, suits
from ringside.games.headscissor.rules.sheet import POWERS, SLOTS
from ringside.games.headscissor.rules.state import CATCHES, FACE_DOWN, Grappler, Hold, Mat
from ringside.games.headscissor.rules.verbs import VERBS


def card(mat: Mat, fighter: Grappler) -> Card:
    sheet, options = fighter.sheet, mat.options
    bars = [
        Bar(
            "hp",
            "HP",
            fighter.hp,
            fighter.max_hp,
            health_tone(fighter.hp, fighter.max_hp),
            marks=(fighter.max_hp // 2,),
        )
    ]
    if options.sexual:
        bars.append(Bar("tol", "TOL", fighter.tol, fighter.max_tol, "pleasure"))
    pips = [Pips(f"ATK {sheet.atk}  DEF {sheet.def_}  SPD {sheet.spd}  RES {sheet.res}", 0, 0)]
    return Card("", bars, pips, _chips(mat, fighter))


def _chips(mat: Mat, fighter: Grappler) -> list[Chip]:
    chips = [Chip(ours(f"Out · {fighter.out}"), "bad")] * bool(fighter.out)
    if mat.hold and not mat.over:
        move = move_of(mat.hold.move, mat.fighters[mat.hold.holder].sheet, mat.options)
        if mat.hold.holder == fighter.seat:
            chips.append(Chip(f"Holding · {move.name}", "good"))
        else:
            chips.append(
                Chip(f"Held · {'tick' if move.kind == 'sexual' else 'failed escapes'} {mat.hold.turns}", "warn")
            )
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


def menu(mat: Mat, seat: int) -> Menu:
    actor = mat.fighters[seat]
    if mat.hold:
        return _hold_menu(mat, mat.hold)
    if mat.offer is not None:
        offered = mat.fighters[mat.offer]
        specials = _moves(mat, offered, ["special", *["sexspecial"] * mat.options.sexual], "SE")
        passing = _offer(mat, offered, "pass", "Play the picks", "Return")
        return Menu(Phrase(f"{{{mat.offer}}} may use a special"), {"": specials}, [passing])

    def moves(verb: str, numbers: tuple[str, ...], keys: str) -> list[Offer]:
        return _moves(mat, actor, [f"{verb} {number}" for number in numbers], keys)

    others = _moves(mat, actor, actor.sheet.dirty_picks, "GH")
    by_house = mat.options.base == "house"
    groups = {
        "Strikes" + " · House damage and cost" * by_house: moves("strike", POWERS, "1234"),
        "Grapples" + " · House damage and cost" * by_house: moves("grapple", POWERS, "QWER"),
    }
    if mat.options.sexual:
        groups[ours("Sexual moves") + " · House cost" * by_house] = moves("sexual", SLOTS, "ASDF")
        others += _moves(mat, actor, ["calm"], "C")
    groups["Other"] = others
    return Menu(Phrase(f"{{{seat}}} picks a move"), {title: offers for title, offers in groups.items() if offers})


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
    return replace(made, help=ours(description_of(move.pick, move.dirty))) if move.dirty else made


def _effect(mat: Mat, actor: Grappler, move: Move) -> str:
    if move.kind == "sexual":
        return f"{'2W' if move.two_way else '1W'} · {_dice(holds.target_dice(move, 1))} TOL"
    if move.special:
        return f"{move.kind.capitalize()} · power {move.power} (House)"
    if move.power and mat.options.base == "table":
        return f"{move.kind.capitalize()} of power {move.power}"
    if move.power:
        cards = range(2, 15) if mat.options.ace == "14" else range(1, 14)
        least, most = (house.damage(mat, actor, move, card) for card in (cards[-1], cards[0]))
        return f"{least if least == most else f'{least}–{most}'} HP" + ", holds" * (move.kind in HOLDING)
    if move.pick == "groin":
        return f"{dirty.groin_damage(mat, mat.other(actor))} HP"
    if move.dirty:
        return "50%: " * move.dirty.parity + (str(move.dirty.effect(True).target) or "No harm")
    return "+1d12 TOL"


def _dice(dice: dict[str, Pool]) -> str:
    return " + ".join(map(str, dice.values()))


def _hold_menu(mat: Mat, hold: Hold) -> Menu:
    holder = mat.fighters[hold.holder]
    held, move = mat.other(holder), move_of(hold.move, holder.sheet, mat.options)
    teases = []
    if move.kind == "sexual":
        number, own = hold.turns + 1, _dice(holds.holder_dice(move, holder))
        last = ", the last," * (move.special and number >= holds.SPECIAL_TICKS)
        keep = "Both roll 1d12; the holder must be higher"
        detail = (
            f"Tick {number}{last} would cost {{{held.seat}}} {_dice(holds.target_dice(move, number))} TOL, "
            f"and {{{holder.seat}}} {own + ' TOL' if own else 'nothing'}."
        )
    else:
        die = house.usual_escape_die(mat, held)
        keep = f"Escape on {die}, at {held.sheet.res} or under (House)"
        detail = f"House: a failed escape costs {{{held.seat}}} {move.power} HP. "
        detail += f"{hold.turns} of {mat.options.failures} have failed so far."
        if mat.options.base == "table":
            keep, detail = "The GM names the die and the outcome", f"{hold.turns} failed escapes so far."
        if move.kind == "choke":
            tease = (
                f"1d20 + 1d8 TOL; escape on {holds.SMALLER[die]}"
                if die in holds.SMALLER
                else "1d20 TOL, and they slip free"
            )
            teases = [_offer(mat, holder, "tease", tease, "T")]
    submit = _offer(mat, held, "submit", "The held fighter gives up", "0")
    offers = [
        _offer(mat, holder, "keep", keep, "K"),
        *teases,
        _offer(mat, holder, "release", "Takes no turn", "L"),
        submit,
    ]
    return Menu(
        Phrase(f"{{{holder.seat}}} holds {{{held.seat}}} in {{name}}", {"name": move.name}),
        {"": offers},
        detail=Phrase(detail),
    )


def terms(mat: Mat) -> list[str]:
    options = mat.options
    return [
        ours("Climax" if options.sexual else "No sexual moves"),
        "Submission",
        *["Knockout (House)"] * options.knockout,
        *["Disqualification"] * options.referee,
        "House stand-in for Headlock" if options.base == "house" else "Headlock, as ruled at the table",
    ]
