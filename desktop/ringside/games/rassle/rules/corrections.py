"""What the GM can set by hand, and what follows from it."""

from ringside.engine.game.info import Gauge
from ringside.engine.game.rules import Status
from ringside.engine.model.discretion import ours
from ringside.engine.model.fields import Choice, Number, Switch
from ringside.engine.model.tagged import Tagged
from ringside.errors import Illegal
from ringside.games.rassle.rules import gauges, turns
from ringside.games.rassle.rules.moves import TAGS
from ringside.games.rassle.rules.sheet import BASE_HP, BASE_PLEASURE, Sheet
from ringside.games.rassle.rules.state import Bout, Options, Ring, Wrestler

NOBODY = "-"
_HOLD, _PIN, _STRIP = Tagged("Hold", TAGS["grab"]), Tagged("Pin", TAGS["pin"]), Tagged("Strip", TAGS["strip"])


def _maximums(sheet: Sheet, options: Options) -> tuple[int, int]:
    """Of HP and of Pleasure. Negative ranks never take all of a low base."""
    hp = sheet.max_hp - BASE_HP + options.basehp
    pleasure = sheet.max_pleasure - BASE_PLEASURE + options.basepleasure
    return max(1, hp), max(1, pleasure)


def refresh(ring: Ring, fighter: Wrestler) -> None:
    ring.part(fighter)
    fighter.stand()
    fighter.max_hp, fighter.max_pleasure = _maximums(fighter.sheet, ring.options)
    fighter.hp, fighter.max_climaxes = fighter.max_hp, ring.options.climaxes
    fighter.pleasure = fighter.climaxes = fighter.lost_actions = 0
    fighter.climax_due = fighter.climax_cancelled = fighter.climax_counted = False
    fighter.overexerted = fighter.exposed = fighter.submitted = False
    fighter.actions = fighter.next_actions if ring.turn == fighter.seat else 0
    ring.staggered = None


def withdraw(bout: Bout) -> None:
    bout.state.staggered = None
    for fighter in bout.state.fighters:
        fighter.break_free()
        fighter.stand()


def change_options(bout: Bout, old: Options) -> None:
    options = bout.state.options
    for fighter in bout.state.fighters:
        if options.pin == "off" and fighter.pinned:
            fighter.pinned, fighter.count = False, 0
        if not options.tko:
            fighter.stand()
        if options.climaxes != old.climaxes:
            fighter.max_climaxes = options.climaxes
            _apply_climax_limit(bout, fighter)
        hp, pleasure = _maximums(fighter.sheet, options)
        if options.basehp != old.basehp:  # what has been lost stays lost, but the change itself fells nobody
            left = fighter.hp + hp - fighter.max_hp
            fighter.hp, fighter.max_hp = max(1, left) if fighter.hp > 0 else fighter.hp, hp
        if options.basepleasure != old.basepleasure:
            fighter.pleasure, fighter.max_pleasure = min(fighter.pleasure, pleasure - 1), pleasure
        if old.pleasure and not options.pleasure:
            fighter.pleasure, fighter.climax_due = 0, False


def _pleasure(bout: Bout, fighter: Wrestler, pleasure: int) -> None:
    was_due, fighter.climax_due = fighter.climax_due, False
    gauges.set_pleasure(bout, fighter, pleasure)
    fighter.climax_cancelled |= was_due and not fighter.climax_due


def _climaxes(bout: Bout, fighter: Wrestler, climaxes: int) -> None:
    if climaxes > fighter.climaxes and (fighter.climax_due or fighter.climax_cancelled):
        if fighter.climax_due:
            fighter.pleasure = 0
        fighter.climax_due, fighter.climax_cancelled, fighter.climax_counted = False, False, True
    elif climaxes < fighter.climaxes:
        fighter.climax_counted = False
    fighter.climaxes = climaxes
    _apply_climax_limit(bout, fighter)


def _apply_climax_limit(bout: Bout, fighter: Wrestler) -> None:
    if fighter.climaxes < fighter.max_climaxes:
        fighter.out = "" if fighter.out == "climax" else fighter.out
    elif not fighter.out:
        fighter.out = bout.state.last_fall = "climax"


def _set_max_hp(fighter: Wrestler, value: int) -> None:
    fighter.max_hp = value


def _set_max_pleasure(fighter: Wrestler, value: int) -> None:
    fighter.max_pleasure = value


def _set_max_climaxes(fighter: Wrestler, value: int) -> None:
    fighter.max_climaxes = value


GAUGES = {
    "hp": Gauge[Wrestler](
        "hp", "HP", lambda each: each.hp, lambda each: each.max_hp, _set_max_hp, gauges.set_hp, low=-9999
    ),
    "pleasure": Gauge[Wrestler](
        "pleasure",
        "Pleasure",
        lambda each: each.pleasure,
        lambda each: each.max_pleasure,
        _set_max_pleasure,
        _pleasure,
        harm=1,
        tags=("sexual",),
    ),
    "climax": Gauge[Wrestler](
        "climax",
        "Climax",
        lambda each: each.climaxes,
        lambda each: each.max_climaxes,
        _set_max_climaxes,
        _climaxes,
        high=9,
        harm=0,
    ),
}


def _need(condition: object, reason: str) -> None:
    if not condition:
        raise Illegal(reason)


def _turn(bout: Bout, fighter: Wrestler, on: bool) -> None:
    _need(on, "Give the turn to another fighter instead.")
    _need(fighter.standing, f"{fighter.name} cannot act.")
    if bout.state.turn != fighter.seat:
        turns.give_turn(bout, fighter)


def _actions(bout: Bout, fighter: Wrestler, actions: int) -> None:
    _need(bout.state.turn == fighter.seat, f"It is not {fighter.name}'s turn.")
    fighter.actions = actions


def _holder(bout: Bout, fighter: Wrestler, name: str) -> None:
    ring = bout.state
    fighter.break_free()
    if holder := next((each for each in _possible_holders(ring, fighter) if each.name == name), None):
        _need(fighter.standing, f"{fighter.name} cannot be held.")
        for each in (fighter, holder):
            ring.part(each)
            each.stand()
        fighter.held_by = holder.seat


def _secured(bout: Bout, fighter: Wrestler, on: bool) -> None:
    _need(not on or fighter.held_by is not None, f"{fighter.name} is not held.")
    fighter.secured = on


def _pinned(bout: Bout, fighter: Wrestler, on: bool) -> None:
    _need(not on or fighter.held_by is not None, f"{fighter.name} is not held.")
    _need(not on or bout.state.options.pin != "off", "This match has no pinfalls.")
    if fighter.pinned != on:
        fighter.pinned, fighter.count = on, 0


def _down(bout: Bout, fighter: Wrestler, on: bool) -> None:
    if on:
        _need(bout.state.options.tko, "This match has no knockdowns.")
        _need(fighter.standing, f"{fighter.name} is already out of play.")
        bout.state.part(fighter)
        fighter.down = True
    else:
        fighter.stand()


def _count(bout: Bout, fighter: Wrestler, count: int) -> None:
    _need(not count or fighter.pinned or fighter.down, f"{fighter.name} is neither pinned nor down.")
    fighter.count = count


def _submitted(bout: Bout, fighter: Wrestler, on: bool) -> None:
    fighter.submitted = on
    if on:
        bout.state.last_fall = "submission"
        if bout.state.options.submission == "ends":
            fighter.out = fighter.out or "submission"


def _eliminated(bout: Bout, fighter: Wrestler, on: bool) -> None:
    if not on:
        _need(fighter.climaxes < fighter.max_climaxes, ours("Lower {name}'s Climax instead.").format(name=fighter.name))
        fighter.out, fighter.submitted = "", False
    elif not fighter.out:
        fighter.out = bout.state.last_fall = "decision"


def _lost_actions(bout: Bout, fighter: Wrestler, value: int) -> None:
    fighter.lost_actions = value


def _overexerted(bout: Bout, fighter: Wrestler, value: bool) -> None:
    fighter.overexerted = value


def _climax_due(bout: Bout, fighter: Wrestler, value: bool) -> None:
    fighter.climax_due = value


def _exposed(bout: Bout, fighter: Wrestler, value: bool) -> None:
    fighter.exposed = value


def _possible_holders(ring: Ring, fighter: Wrestler) -> list[Wrestler]:
    return [
        each for each in ring.fighters if each.standing and (each.side != fighter.side or each.seat == fighter.held_by)
    ]


def statuses(ring: Ring, fighter: Wrestler) -> dict[str, Status]:
    holders = {NOBODY: "Nobody"} | {each.name: each.name for each in _possible_holders(ring, fighter)}
    holder = NOBODY if fighter.held_by is None else ring.fighters[fighter.held_by].name
    return {
        "eliminated": Status(Switch(title="Eliminated"), bool(fighter.out), _eliminated),
        "turn": Status(Switch(title="Has the turn"), ring.turn == fighter.seat, _turn),
        "actions": Status(Number(title="Actions left", low=0, high=9), fighter.actions, _actions),
        "lost": Status(Number(title="Actions lost next turn", low=0, high=9), fighter.lost_actions, _lost_actions),
        "overexerted": Status(Switch(title="Overexerted"), fighter.overexerted, _overexerted),
        "holder": Status(
            Choice(title="Held by", choices=holders, of_fighters=True),
            holder,
            _holder,
            lambda name: None if name == NOBODY else _HOLD,
        ),
        "secured": Status(Switch(title="Hold secured"), fighter.secured, _secured),
        "pinned": Status(Switch(title="Pinned"), fighter.pinned, _pinned, lambda on: _PIN if on else None),
        "down": Status(Switch(title="Down"), fighter.down, _down),
        "count": Status(Number(title="Count", low=0, high=9), fighter.count, _count),
        "due": Status(Switch(title="Climax due"), fighter.climax_due, _climax_due),
        "exposed": Status(Switch(title="Exposed"), fighter.exposed, _exposed, lambda on: _STRIP if on else None),
        "submitted": Status(Switch(title="Submitted"), fighter.submitted, _submitted),
    }
