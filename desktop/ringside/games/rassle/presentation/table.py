"""Rassle N Roll on the table: tracker cards, the action menu and the terms."""

from msgspec.structs import replace

from ringside.engine.model.command import Command
from ringside.engine.model.discretion import ours, own
from ringside.engine.model.display import Bar, Card, Chip, Menu, Offer, Phrase, Pips, health_tone
from ringside.engine.model.state import LEFT
from ringside.engine.model.text import counted, figure
from ringside.engine.presentation.offers import offer
from ringside.games.rassle.presentation.wording import METHODS
from ringside.games.rassle.rules.actions import VERBS
from ringside.games.rassle.rules.moves import ATTACKS, COMBINATIONS, GAUGE_TITLES, HEALS, SURE, TWO_D6, house_dice
from ringside.games.rassle.rules.state import ACTIONS, Ring, Wrestler

_KEYS = {
    "punch": "P", "kick": "K", "knee": "J", "attack": "W", "throw": "T", "quick": "Q", "grab": "G", "recover": "R",
    "caress": "C", "tease": "E", "trap": "Y", "calm": "M", "strip": "S",
    "damage": "D", "arouse": "A", "rough": "U", "sex": "Z", "pin": "N", "release": "L", "knockdown": "B",
    "hpescape": "F", "hpreverse": "V", "hpstand": "I", "submit": "0", "end": "Return",
}  # fmt: skip


def card(ring: Ring, fighter: Wrestler) -> Card:
    acting = ring.turn == fighter.seat and not ring.over
    actions = fighter.actions if acting else fighter.next_actions * fighter.standing
    return Card(
        f"Rank {figure(fighter.sheet.ranks)}",
        [
            Bar("hp", "HP", fighter.hp, fighter.max_hp, health_tone(fighter.hp, fighter.max_hp)),
            Bar("pleasure", ours("Pleasure"), fighter.pleasure, fighter.max_pleasure, "pleasure", rises=True),
        ],
        [
            Pips("Actions" if acting else "Next turn", actions, max(ACTIONS, actions), lasting=False),
            Pips(ours("Climax"), fighter.climaxes, fighter.max_climaxes),
        ],
        _chips(ring, fighter, acting),
    )


def _chips(ring: Ring, fighter: Wrestler, acting: bool) -> list[Chip]:
    if fighter.out:
        return [Chip(ours(f"Out · {METHODS.get(fighter.out, fighter.out)}"), "bad")]
    chips = [] if fighter.standing else [Chip("Disabled", "bad")]
    if held := ring.held(fighter):
        chips.append(
            Chip(f"{'Pinning' if held.pinned else 'Holding'} {held.name}{' · secured' * held.secured}", "good")
        )
    if fighter.held_by is not None:
        chips.append(Chip(f"Held · escape {fighter.escape_chance}%", "warn"))
    for shown, chip in (
        (fighter.pinned, Chip(f"Pinned · count {fighter.count} of {ring.options.pin}", "bad")),
        (fighter.down, Chip(f"Down · count {fighter.count} of 10", "bad")),
        (fighter.climax_due, Chip(ours("Climax due"), "pleasure")),
        (fighter.lost_actions, Chip(f"−{counted(fighter.lost_actions, 'action')}")),
        (fighter.submitted, Chip("Submitted", "bad")),
        (fighter.exposed, Chip(ours("Exposed"))),
        (fighter.overexerted and acting, Chip("Overexerted")),
    ):
        if shown:
            chips.append(chip)
    return chips


def menu(ring: Ring, seat: int) -> Menu:
    actor = ring.fighters[seat]
    others = [each for each in ring.fighters if each.seat != seat and each.out != LEFT]
    # The likeliest target comes first, since a dimmed tile gives that one's reason.
    opponents = sorted(others, key=lambda each: (each.held_by != seat, each.side == actor.side, not each.standing))

    def move(verb: str) -> Offer:
        if verb == "hpreverse":
            choices = {ours(f"Deal {title}"): Command(verb, seat, words=(key,)) for key, title in GAUGE_TITLES.items()}
        elif VERBS[verb].target == "opponent":
            choices = {each.name: Command(verb, seat, each.seat) for each in opponents}
        else:
            choices = {"": Command(verb, seat, seat if verb in HEALS else None)}
        title, hint = VERBS[verb].title, ours(_hint(ring, actor, verb))
        if signature := own(actor.sheet.signature(verb), ""):
            title, hint = signature, f"{title} · {hint}"
        return offer(VERBS, ring, title, hint, _KEYS[verb], choices)

    aid = {
        f"{VERBS[verb].title}: {each.name}": Command(verb, seat, each.seat)
        for each in sorted(others, key=lambda each: each.side != actor.side)
        for verb in HEALS
    }
    effort = {
        ours(f"Take {TWO_D6} {GAUGE_TITLES[ATTACKS[verb].gauge]}"): Command(verb, seat, seat)
        for verb in ("damage", "arouse")
    }
    overexert = offer(VERBS, ring, "Overexert +1", "One more action", "+", effort)
    knockdown, pin = ["knockdown"] * ring.options.tko, ["pin"] * (ring.options.pin != "off")
    groups = {
        "Standard": [*map(move, ["punch", "kick", "knee", "attack", "throw", "quick", "grab", "recover", *knockdown])],
        ours("Pleasure"): [*map(move, ["caress", "tease", "trap", "calm", "strip"])],
    }
    groups["Standard"].append(offer(VERBS, ring, "Heal another", "Recover or calm", "H", aid))
    # The hold row comes last, so that the other tiles stay where the hand expects them.
    if actor.held_by is not None:
        groups["Pinned" if actor.pinned else "Held"] = [*map(move, ["hpescape", "hpreverse", "submit"])]
    elif actor.down:
        groups["Down"] = [move("hpstand")]
    else:
        groups["In a hold"] = [*map(move, ["damage", "arouse", "rough", "sex", *pin, "release"])]
    left = counted(actor.actions, "action") if actor.actions else "no actions"
    closing = [replace(overexert, help="Once a turn, harm yourself for one more action."), move("end")]
    return Menu(Phrase(f"{{{seat}}} has {left} left"), groups, closing)


def _hint(ring: Ring, actor: Wrestler, verb: str) -> str:
    if attack := ATTACKS.get(verb):
        return (
            f"{'Sure' if attack.chance == SURE else f'{attack.chance}%'} · {attack.pool} {GAUGE_TITLES[attack.gauge]}"
        )
    if gauges := COMBINATIONS.get(verb):
        damage, second, cost = house_dice(ring.options, verb).values()
        return f"Sure · {damage} {GAUGE_TITLES[gauges[0]]}, {second} {GAUGE_TITLES[gauges[1]]}, own {cost} (House)"
    return {
        "recover": f"+{TWO_D6} HP",
        "calm": f"−{TWO_D6} Pleasure",
        "hpescape": f"{actor.escape_chance}%",
        "hpstand": f"{actor.escape_chance}%",
        "hpreverse": f"{actor.reverse_chance}% · {TWO_D6}",
        "pin": "Starts the count",
        "submit": "Free · accepts defeat",
    }.get(verb, "Free")


def terms(ring: Ring) -> list[str]:
    options = ring.options
    return [
        "Knockout",
        ours(counted(options.climaxes, "climax", "climaxes")),
        "Submission" if options.submission == "ends" else "Submission, then play on",
        *[f"{options.pin}-count pins"] * (options.pin != "off"),
        *["Technical knockout" + ("" if options.referee else ", no referee")] * options.tko,
    ]
