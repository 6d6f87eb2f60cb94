"""Headscissor's events as sentences. Whatever a House line decided is marked as such."""

from ringside.engine.model.display import Phrase
from ringside.engine.model.events import Event
from ringside.engine.model.rolls import Answer, card_name, card_rank
from ringside.engine.model.state import seated
from ringside.engine.model.text import figure
from ringside.engine.presentation.log import rolled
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


def phrase(event: Event, before: Mat, after: Mat) -> Phrase | None:
    facts = event.facts
    match event.kind:
        case MatEvent.TOLERANCE:
            who = after.fighters[seated(event.who)]
            dice = ", ".join(str(roll.value) for roll in event.rolls)
            return Phrase(
                "{who} starts on {tol} TOL.",
                {"tol": who.tol},
                working=f"best of {dice} is {facts['best']} × STA {who.sheet.sta}",
                headline="TOL rolled",
            )
        case MatEvent.REVEAL:
            return _reveal(after)
        case MatEvent.LANDS:
            return _lands(event, after)
        case MatEvent.HIT:
            return _hit(event, after)
        case MatEvent.TICK:
            template = "{who} takes hold with {name}: tick 1." if facts["tick"] == 1 else "{name}: tick {tick}."
            return Phrase(template, {"name": _move(event, after).name}, headline=f"−{facts['amount']} TOL")
        case MatEvent.OWN:
            return Phrase("It costs {who} too" + (": *doubled*, for two 1s." if facts["doubled"] else "."))
        case MatEvent.SPENT:
            return Phrase("{name} ends after its sixth tick.", {"name": _move(event, after).name})
        case MatEvent.BREAKOUT:
            return (
                Phrase("{who} keeps the hold.")
                if facts["kept"]
                else Phrase("{target} breaks out.", headline="Broke out")
            )
        case MatEvent.TEASE:
            return Phrase(
                "{who} teases {target}" + (", who slips free." if facts["slips"] else "."),
                headline=f"−{facts['amount']} TOL",
            )
        case MatEvent.ESCAPE:
            who = after.fighters[seated(event.who)]
            template, headline = _ESCAPES[str(facts["outcome"])]
            against = f"against RES {who.sheet.res} (House)" * (after.options.base == "house")
            return Phrase(
                template,
                working=f"{' · '.join(rolled(event.rolls, after, event.who))} {against}".strip(),
                headline=headline,
            )
        case MatEvent.CALM:
            return Phrase("{who} calms down." if event.rolls else "{who} is calm already.", headline="Calm")
        case MatEvent.DIRTY:
            return _dirty(event, before, after)
        case MatEvent.REFEREE if facts["caught"]:
            who = after.fighters[seated(event.who)]
            return Phrase(f"*The referee catches {{who}}:* {who.caught} of {CATCHES}.", flourish="fumble")
        case MatEvent.REFEREE:
            return Phrase("The referee misses what {who} did.")
    return Phrase(_PLAIN[event.kind]) if event.kind in _PLAIN else None


def consequences(event: Event, before: Mat, after: Mat) -> str:
    both = zip(before.fighters, after.fighters, strict=False)
    return "".join(f" *{{{new.seat}}} climaxes.*" for old, new in both if new.out == "climax" != old.out)


def _move(event: Event, mat: Mat) -> Move:
    return move_of(str(event.facts["move"]), mat.fighters[seated(event.who)].sheet, mat.options)


def _picked(mat: Mat, fighter: Grappler) -> Move:
    return move_of(fighter.pick, fighter.sheet, mat.options)


def _reveal(mat: Mat) -> Phrase:
    template = " ".join(f"{{{each.seat}}} shows {card_name(each.card)} and {{move{each.seat}}}." for each in mat.pair)
    cards = tuple(Answer(each.seat, "card", "card", "app", card_rank(each.card), word=each.card) for each in mat.pair)
    return Phrase(
        template, {f"move{each.seat}": _picked(mat, each).name for each in mat.pair}, "", "Revealed", shows=cards
    )


def _lands(event: Event, mat: Mat) -> Phrase | None:
    neither = "" if event.who is not None else "Neither lands"
    if event.rolls:
        return Phrase(f"The GM rules that {'neither move' if neither else 'the move of {who}'} lands.", {}, "", neither)
    if any(_picked(mat, each).special for each in mat.pair):
        return Phrase("The special lands outright (House).")
    speeds = (
        f"{each.name} SPD {each.sheet.spd} + card {mat.card_value(each)} − cost {_picked(mat, each).cost}"
        f"{f' − penalty {each.slowed}' * bool(each.slowed)} = {figure(int(event.facts[f'speed{each.seat}'] or 0))}"
        for each in mat.pair
    )
    return Phrase(
        "Equal speed: neither move lands." if neither else "{who} is faster.",
        {},
        "House: " + " · ".join(speeds),
        neither,
    )


def _dirty(event: Event, before: Mat, after: Mat) -> Phrase:
    works, amount = event.facts["works"], event.facts["amount"]
    template = "{who} lands {name}." if works else "{name} backfires on {who}."
    for old, new in zip(before.fighters, after.fighters, strict=True):
        if new.slowed > old.slowed:
            template += f" {{{new.seat}}} has −{new.slowed - old.slowed} SPD next turn."
    return Phrase(
        template + " It is countered." * bool(event.facts["countered"]),
        {"name": _move(event, after).name},
        headline=(f"−{amount} HP" if amount else "Landed") if works else "Backfired",
        flourish="" if works else "fumble",
    )


def _hit(event: Event, mat: Mat) -> Phrase:
    facts, options, move = event.facts, mat.options, _move(event, mat)
    attacker, target = mat.fighters[seated(event.who)], mat.fighters[seated(event.target)]
    working = (
        f"House: power {move.power} + ATK {attacker.sheet.atk} ÷ {options.atkdivisor} − (DEF {target.sheet.def_} "
        f"+ card {facts['card']}) ÷ {options.defdivisor} = {facts['amount']}"
    )
    if facts["amount"] == options.leastdamage:
        working += " (the least)"
    template = "{who} lands {name}" + (" and takes hold." if move.kind in HOLDING else ".")
    return Phrase(
        template,
        {"name": move.name},
        f"GM's ruling: {facts['amount']}" if facts["ruled"] else working,
        f"−{facts['amount']} HP",
    )
