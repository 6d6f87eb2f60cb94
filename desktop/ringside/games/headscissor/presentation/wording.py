"""Headscissor's events as sentences. Whatever a House line decided is marked as such."""

from ringside.engine.model.display import Phrase
from ringside.engine.model.events import Event
from ringside.engine.model.rolls import Answer, Request, card_name, card_rank
from ringside.engine.model.state import seated
from ringside.engine.model.text import counted, figure, listed
from ringside.engine.presentation.log import rolled
from ringside.games.headscissor.rules.amounts import HALF
from ringside.games.headscissor.rules.dirty import eighths_lost
from ringside.games.headscissor.rules.dirty_moves import Blow
from ringside.games.headscissor.rules.events import MatEvent
from ringside.games.headscissor.rules.moves import HOLDING, Move, move_of
from ringside.games.headscissor.rules.state import CATCHES, Grappler, Mat

METHODS = {method: method for method in ("climax", "submission", "disqualification", "knockout")}
NEUTRAL = {
    "pleasure": "fatigue",
    "climax": "stumble",
    "climaxes": "stumbles",
    "tease": "taunt",
    "teases": "taunts",
    "teased": "taunted",
    "teasing": "taunting",
    "stimulates": "tires",
    "groin shot": "low blow",
    "groin": "low",
    "breasts": "feature A",
    "penis": "feature B",
    "vulva": "feature C",
}
_PLAIN: dict[str, str] = {
    MatEvent.START: "The match begins.",
    MatEvent.OFFER: "{who} has suit advantage, and may use a special.",
    MatEvent.PASS: "{who} passes on the special.",
    MatEvent.RELEASE: "{who} releases {target}.",
    MatEvent.SUBMIT: "*{who} submits.*",
    MatEvent.REGAIN: "TOL comes back.",
}
_ESCAPES = {
    "free": ("{who} escapes.", "Escaped"),
    "held": ("{who} fails to escape.", "Still held"),
    "broken": ("{who} fails to escape, but the hold is broken.", "Hold broken"),
    "submits": ("*{who} fails to escape, and submits.*", "Submits"),
}
_ROLL_TITLES = {
    "tolerance": "TOL",
    "extra": "extra damage",
    "linger": "third-turn damage",
    "passive": "cost of holding",
    "own": "two-way cost",
    "parity": "odd or even",
    "regain": "recovery",
    "dirtyhp": "target's HP",
    "dirtyspd": "target's SPD",
    "dirtytol": "target's TOL",
    "dirtyownhp": "user's HP",
    "dirtyownspd": "user's SPD",
    "dirtyowntol": "user's TOL",
}
_AT_THE_OTHER = ("damage", "extra", "linger", "parity", "dirtyhp", "dirtyspd", "dirtytol")


def roll_title(label: str) -> str:
    return _ROLL_TITLES.get(label, label)


def roll_target(mat: Mat, request: Request) -> int | None:
    if request.label not in _AT_THE_OTHER or request.seat is None:
        return None
    return mat.other(mat.fighters[request.seat]).seat


def phrase(event: Event, before: Mat, after: Mat) -> Phrase | None:
    facts = event.facts
    match event.kind:
        case MatEvent.TOLERANCE:
            return _tolerance(event, after)
        case MatEvent.REVEAL:
            return _reveal(after)
        case MatEvent.LANDS:
            return _lands(event, after)
        case MatEvent.HIT:
            return _hit(event, after)
        case MatEvent.TICK:
            template = "{who} takes hold with {name}." if facts["tick"] == 1 else "{name} goes into turn {tick}."
            return Phrase(template, {"name": _move(event, after).name}, headline=f"−{facts['amount']} TOL")
        case MatEvent.OWN if facts["doubled"]:
            return Phrase("It costs {who} too: *doubled*, for two 1s.")
        case MatEvent.OWN:
            return Phrase("It costs {who} too.")
        case MatEvent.SPENT:
            return Phrase("{name} ends after its sixth turn.", {"name": _move(event, after).name})
        case MatEvent.BREAKOUT if facts["kept"]:
            return Phrase("{who} keeps the hold.")
        case MatEvent.BREAKOUT:
            return Phrase("{target} breaks out.", headline="Broke out")
        case MatEvent.TEASE:
            template = "{who} teases {target}, who slips free." if facts["slips"] else "{who} teases {target}."
            return Phrase(template, headline=f"−{facts['amount']} TOL")
        case MatEvent.ESCAPE:
            return _escape(event, after)
        case MatEvent.CALM:
            return Phrase("{who} calms down." if event.rolls else "{who} is calm already.", headline="Calm")
        case MatEvent.DIRTY:
            return _dirty(event, before, after)
        case MatEvent.REFEREE if facts["caught"]:
            times: dict[str, object] = {"times": after.fighters[seated(event.who)].caught, "most": CATCHES}
            return Phrase("*The referee catches {who}:* {times} of {most}.", times, flourish="fumble")
        case MatEvent.REFEREE:
            return Phrase("The referee misses what {who} did.")
    return Phrase(_PLAIN[event.kind]) if event.kind in _PLAIN else None


def correction(key: str, mat: Mat, fighter: Grappler) -> Phrase | None:
    hold = mat.hold
    match key:
        case "caught":
            return Phrase("{who} has been caught {times}.", {"times": counted(fighter.caught, "time")})
        case "slowed" if fighter.slowed:
            return Phrase("{who} has −{penalty} SPD next turn.", {"penalty": fighter.slowed})
        case "slowed":
            return Phrase("{who} has no SPD penalty.")
        case "hold" if hold and hold.holder == fighter.seat:
            name = move_of(hold.move, fighter.sheet, mat.options).name
            return Phrase(f"{{who}} holds {{{mat.other(fighter).seat}}} in {{name}}.", {"name": name})
        case "hold":
            return Phrase("{who} has no hold.")
        case "ticks" if hold:
            return Phrase("the hold has lasted {turns}.", {"turns": counted(hold.turns, "turn")})
    return None


def consequences(event: Event, before: Mat, after: Mat) -> str:
    both = zip(before.fighters, after.fighters, strict=False)
    return "".join(f" *{{{new.seat}}} climaxes.*" for old, new in both if new.out == "climax" and old.out != new.out)


def _move(event: Event, mat: Mat) -> Move:
    return move_of(str(event.facts["move"]), mat.fighters[seated(event.who)].sheet, mat.options)


def _picked(mat: Mat, fighter: Grappler) -> Move:
    return move_of(fighter.pick, fighter.sheet, mat.options)


def _tolerance(event: Event, mat: Mat) -> Phrase:
    who = mat.fighters[seated(event.who)]
    dice = [str(roll.value) for roll in event.rolls if roll.value]
    working = f"{event.facts['best']} × STA {who.sheet.sta} = {who.tol}"
    if len(dice) > 1:
        working = f"the best of {listed(dice)} is kept · {working}"
    return Phrase("{who} starts on {tol} TOL.", {"tol": who.tol}, working, headline="TOL rolled")


def _reveal(mat: Mat) -> Phrase:
    template = " ".join(f"{{{each.seat}}} shows {card_name(each.card)} and {{move{each.seat}}}." for each in mat.pair)
    moves: dict[str, object] = {f"move{each.seat}": _picked(mat, each).name for each in mat.pair}
    cards = tuple(Answer(each.seat, "card", "card", "app", card_rank(each.card), word=each.card) for each in mat.pair)
    return Phrase(template, moves, working="", headline="Revealed", shows=cards)


def _lands(event: Event, mat: Mat) -> Phrase:
    if event.rolls and event.who is None:
        return Phrase("The GM rules that neither move lands.", working="", headline="Neither lands")
    if event.rolls:
        return Phrase("The GM rules that the move of {who} lands.", working="")
    if any(_picked(mat, each).special for each in mat.pair):
        return Phrase("The special lands outright (House).")
    working = "House: " + " · ".join(_speed(event, mat, each) for each in mat.pair)
    if event.who is None:
        return Phrase("Equal speed: neither move lands.", working=working, headline="Neither lands")
    return Phrase("{who} is faster.", working=working)


def _speed(event: Event, mat: Mat, fighter: Grappler) -> str:
    terms = f"SPD {fighter.sheet.spd} + card {mat.card_value(fighter)} − cost {_picked(mat, fighter).cost}"
    if fighter.slowed:
        terms += f" − penalty {fighter.slowed}"
    return f"{fighter.name} {terms} = {figure(int(str(event.facts[f'speed{fighter.seat}'])))}"


def _escape(event: Event, mat: Mat) -> Phrase:
    template, headline = _ESCAPES[str(event.facts["outcome"])]
    working = " · ".join(rolled(event.rolls, mat, event.who, roll_title))
    if mat.options.base == "house":
        working += f", needing RES {mat.fighters[seated(event.who)].sheet.res} or under (House)"
    return Phrase(template, working=working, headline=headline)


def _dirty(event: Event, before: Mat, after: Mat) -> Phrase:
    works, amount, move = event.facts["works"], event.facts["amount"], _move(event, after)
    template = "{who} lands {name}." if works else "{name} backfires on {who}."
    for old, new in zip(before.fighters, after.fighters, strict=True):
        if new.slowed > old.slowed:
            template += f" {{{new.seat}}} has −{new.slowed - old.slowed} SPD next turn."
    if event.facts["countered"]:
        template += " It is countered."
    if not works:
        return Phrase(template, {"name": move.name}, headline="Backfired", flourish="fumble")
    assert move.dirty
    blow = move.dirty.effect(True).target
    working = _scaled_working(event, before, blow) if blow.hp_per_eighth else None
    return Phrase(template, {"name": move.name}, working, headline=f"−{amount} HP" if amount else "Landed")


def _scaled_working(event: Event, before: Mat, blow: Blow) -> str:
    target, amount = before.fighters[seated(event.target)], int(event.facts["amount"] or 0)
    parts = list(rolled(event.rolls, before, event.who, roll_title))
    if not before.options.sexual:
        return " · ".join((*parts, f"a flat {amount} HP"))
    eighths = eighths_lost(before, target)
    parts += [
        f"{target.max_tol - target.tol} of {target.max_tol} TOL lost is {counted(eighths, 'full eighth')}",
        f"{amount - blow.hp_per_eighth * eighths} + {blow.hp_per_eighth} × {eighths} = {amount} HP",
    ]
    if blow.tol == HALF:
        parts.append(f"up to {target.max_tol} ÷ 2 = {target.max_tol // 2} TOL comes back")
    return " · ".join(parts)


def _hit(event: Event, mat: Mat) -> Phrase:
    facts, options, move = event.facts, mat.options, _move(event, mat)
    attacker, target = mat.fighters[seated(event.who)], mat.fighters[seated(event.target)]
    working = (
        f"House: power {move.power} + ATK {attacker.sheet.atk} ÷ {options.atkdivisor} − (DEF {target.sheet.def_} "
        f"+ card {facts['card']}) ÷ {options.defdivisor} = {facts['amount']}"
    )
    if facts["ruled"]:
        working = f"GM's ruling: {facts['amount']}"
    elif facts["amount"] == options.leastdamage:
        working += " (the least)"
    template = "{who} lands {name} and takes hold." if move.kind in HOLDING else "{who} lands {name}."
    return Phrase(template, {"name": move.name}, working, headline=f"−{facts['amount']} HP")
