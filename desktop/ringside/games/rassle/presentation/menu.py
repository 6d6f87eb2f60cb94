"""What a Rassle N Roll fighter may do on their turn, and what ending it would bring."""

from random import Random

from msgspec.structs import replace

from ringside.engine.model.command import Command
from ringside.engine.model.discretion import ours, own
from ringside.engine.model.display import Menu, Offer, Phrase
from ringside.engine.model.play import Play, Supply
from ringside.engine.model.state import LEFT
from ringside.engine.model.text import counted
from ringside.engine.presentation.offers import ENTER, SHIFT_ENTER, offer
from ringside.games.rassle.presentation.wording import METHODS
from ringside.games.rassle.rules import turns
from ringside.games.rassle.rules.actions import VERBS
from ringside.games.rassle.rules.moves import (
    ATTACKS,
    COMBINATIONS,
    GAUGE_TITLES,
    HEALS,
    SURE,
    TAGS,
    TWO_D6,
    barred,
    house_dice,
)
from ringside.games.rassle.rules.signatures import FIRST, PLAIN, named
from ringside.games.rassle.rules.state import Ring, Wrestler

_KEYS = {
    "punch": "P", "kick": "K", "knee": "J", "attack": "W", "throw": "T", "quick": "Q", "grab": "G", "recover": "R",
    "caress": "C", "tease": "E", "trap": "Y", "calm": "M", "strip": "S",
    "damage": "D", "arouse": "A", "rough": "U", "sex": "Z", "pin": "N", "release": "L", "knockdown": "B",
    "hpescape": "F", "hpreverse": "V", "hpstand": "I", "submit": "0",
}  # fmt: skip
_STRIKES = ("punch", "kick", "knee", "attack", "throw")
_NEVER_THROWN = Random(0)  # the end of a turn rolls nothing


def menu(ring: Ring, seat: int) -> Menu:
    actor = ring.fighters[seat]
    after = _after_ending(ring, actor)
    left = counted(actor.actions, "action") if actor.actions else "no actions"
    loses = bool(after and after.fighters[seat].out)
    return Menu(
        Phrase(f"{{{seat}}} has {left} left"),
        _groups(ring, actor),
        [_overexert(ring, actor), _end(ring, actor, after)],
        _at_stake(ring, actor, after),
        _order(ring),
        upcoming=None if actor.actions or loses or not after or after.over else after,
    )


def _after_ending(ring: Ring, actor: Wrestler) -> Ring | None:
    """The rules are tried on a copy, so that the panel never says other than they would do."""
    if ring.turn != actor.seat or not ring.running:
        return None
    if actor.actions and actor.held_by is None and not actor.down:
        return None
    trial = Play(ring, Supply(_NEVER_THROWN, "never roll", []))
    turns.end_turn(trial, trial.state.fighters[actor.seat])
    return trial.state


def _order(ring: Ring) -> tuple[int, ...]:
    if ring.turn is None:
        return ()
    *waiting, acting = ring.after(ring.turn)
    return tuple(each.seat for each in (acting, *waiting) if each.standing)


def _groups(ring: Ring, actor: Wrestler) -> dict[str, list[Offer]]:
    barred_verbs = barred(ring.options)

    def moves(*verbs: str) -> list[Offer]:
        return [each for verb in verbs if verb not in barred_verbs for each in _under_each_name(ring, actor, verb)]

    groups = {}
    if actor.held_by is not None:
        groups["Pinned" if actor.pinned else "Held"] = moves("hpescape", "hpreverse", "submit")
    elif actor.down:
        groups["Down"] = moves("hpstand")
    held = ring.held(actor)
    in_secured_hold = moves("damage", "arouse", "rough", "sex")
    if ring.options.pin != "off":
        in_secured_hold += moves("pin")
    if held and held.secured:
        groups["In the hold"] = in_secured_hold
    groups["Strikes and healing"] = [*moves(*_STRIKES, "quick", "recover"), _heal_another(ring, actor)]
    holds = ours("Pleasure and holds") if ring.options.pleasure else "Holds"
    groups[holds] = moves("caress", "tease", "calm", "strip")
    if held:
        groups[holds] += moves("release")
    elif actor.held_by is None:
        groups[holds] += moves("grab", "trap")
    if actor.held_by is None and not (held and held.secured):
        title = "Once the hold is secured" if held else "In a secured hold"
        groups[title] = [replace(each, minor=True) for each in in_secured_hold]
    if ring.options.tko:
        groups["To start a count of 10"] = [replace(each, minor=True) for each in moves("knockdown")]
    return {title: offers for title, offers in groups.items() if offers}


def _under_each_name(ring: Ring, actor: Wrestler, verb: str) -> list[Offer]:
    """The first name has the action's key. A way out stays on offer even if a limit stops its name."""
    first = _move(ring, actor, verb, FIRST)
    if verb not in TAGS and (actor.sheet.signatures(verb) or actor.sheet.description(verb)):
        first = replace(first, fallback=_move(ring, actor, verb, PLAIN))
    numbers = range(FIRST + 1, len(actor.sheet.signatures(verb)) + 1)
    return [first, *(replace(_move(ring, actor, verb, number), key="") for number in numbers)]


def _move(ring: Ring, actor: Wrestler, verb: str, number: int) -> Offer:
    seat, untakeable = actor.seat, {}
    if verb == "hpreverse":
        choices = {ours(f"Deal {title}"): Command(verb, seat, words=(key,)) for key, title in GAUGE_TITLES.items()}
    elif VERBS[verb].target == "opponent":
        choices = {each.name: Command(verb, seat, each.seat) for each in _likeliest_first(ring, actor)}
        untakeable = _barred(ring, actor, verb)
    else:
        choices = {"": Command(verb, seat, seat if verb in HEALS else None)}
    title, hint = VERBS[verb].title, ours(_hint(ring, actor, verb))
    signature = own(actor.sheet.signature(verb, number), "")
    description = "" if number == PLAIN else own(actor.sheet.description(verb), "")
    if number != FIRST:
        choices = {label: named(command, number) for label, command in choices.items()}
    if signature and verb not in _STRIKES:
        hint = f"{title} · {hint}"
    return replace(
        offer(VERBS, ring, signature or title, hint, _KEYS[verb], choices),
        help=f"{description}\n{VERBS[verb].help}" if description else VERBS[verb].help,
        family="Strike" if verb in _STRIKES else "",
        barred=untakeable,
        question=Phrase(f"Does {{{seat}}} submit, and accept defeat?") if verb == "submit" else None,
    )


def _others(ring: Ring, actor: Wrestler) -> list[Wrestler]:
    return [each for each in ring.fighters if each is not actor and each.out != LEFT]


def _likeliest_first(ring: Ring, actor: Wrestler) -> list[Wrestler]:
    """A dimmed tile gives the first target's reason."""
    return sorted(
        _others(ring, actor), key=lambda each: (each.held_by != actor.seat, each.side == actor.side, not each.standing)
    )


def _barred(ring: Ring, actor: Wrestler, verb: str) -> dict[int, str]:
    """The opponents whom a hold cannot be taken on. The GM is still asked whom, so that no key hits the other."""
    if verb not in ATTACKS or not ATTACKS[verb].holds:
        return {}
    opponents = (each.seat for each in ring.fighters if each.standing and each.side != actor.side)
    return {seat: why for seat in opponents if (why := VERBS[verb].refusal(ring, Command(verb, actor.seat, seat)))}


def _heal_another(ring: Ring, actor: Wrestler) -> Offer:
    teammates_first = sorted(_others(ring, actor), key=lambda each: each.side != actor.side)
    choices = {
        f"{VERBS[verb].title}: {each.name}": Command(verb, actor.seat, each.seat)
        for each in teammates_first
        for verb in HEALS
    }
    return offer(VERBS, ring, "Heal another", "Recover or calm" if ring.options.pleasure else "Recover", "H", choices)


def _overexert(ring: Ring, actor: Wrestler) -> Offer:
    choices = {
        ours(f"Take {TWO_D6} {GAUGE_TITLES[ATTACKS[verb].gauge]}"): Command(verb, actor.seat, actor.seat)
        for verb in ("damage", "arouse")
    }
    made = offer(VERBS, ring, "Overexert +1", "One more action", "+", choices)
    return replace(made, help="Once a turn, harm yourself for one more action.")


def _end(ring: Ring, actor: Wrestler, after: Ring | None) -> Offer:
    key = SHIFT_ENTER if actor.actions else ENTER
    made = offer(VERBS, ring, VERBS["end"].title, "", key, {"": Command("end", actor.seat)})
    if after is None:
        return made
    who, then = f"{{{actor.seat}}}", after.fighters[actor.seat]
    if then.out:
        question = f"If the turn ends, {who} loses by {METHODS[then.out]}. End it?"
    elif then.secured and not actor.secured and (actor.actions or not actor.overexerted):
        question = f"If the turn ends, the hold on {who} is secured. End it?"
    elif then.count > actor.count and actor.actions:
        question = f"If the turn ends, the count on {who} reaches {then.count}. End it?"
    else:
        return made
    return replace(made, question=Phrase(question))


def _at_stake(ring: Ring, actor: Wrestler, after: Ring | None) -> Phrase | None:
    who = f"{{{actor.seat}}}"
    then = after.fighters[actor.seat] if after else actor
    if then.out:
        return Phrase(f"If the turn ends now, {who} loses by {METHODS.get(then.out, then.out)}.")
    if then.count > actor.count:
        return Phrase(f"If the turn ends now, the count on {who} reaches {then.count}.")
    if then.secured and not actor.secured:
        return Phrase(f"If the turn ends now, the hold on {who} is secured.")
    held = ring.held(actor)
    if held and not held.secured:
        return Phrase(f"The hold is secured if {{{held.seat}}} ends a turn in it.")
    return None


def _hint(ring: Ring, actor: Wrestler, verb: str) -> str:
    if attack := ATTACKS.get(verb):
        chance = "Sure" if attack.chance == SURE else f"{attack.chance}%"
        return f"{chance} · {attack.pool} {GAUGE_TITLES[attack.gauge]}"
    if gauges := COMBINATIONS.get(verb):
        damage, second, cost = house_dice(ring.options, verb).values()
        return f"{damage} {GAUGE_TITLES[gauges[0]]}, {second} {GAUGE_TITLES[gauges[1]]}; takes {cost} (House)"
    return {
        "recover": f"+{TWO_D6} HP",
        "calm": f"−{TWO_D6} Pleasure",
        "hpescape": f"{actor.escape_chance}%",
        "hpstand": f"{actor.escape_chance}%",
        "hpreverse": f"{actor.reverse_chance}% · {TWO_D6}",
        "pin": "Starts the count",
        "submit": "Accepts defeat",
    }.get(verb, "Free")
