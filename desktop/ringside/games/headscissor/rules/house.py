"""Our stand-in for Headlock. Under `base=table` the GM decides each of these, with ours as the default."""

from typing import NamedTuple

from ringside.dice.pool import Pool
from ringside.engine.model.fields import Choice, Field, Number
from ringside.engine.model.rolls import RulingRequest
from ringside.games.headscissor.rules.gauges import D8, D12, D20
from ringside.games.headscissor.rules.moves import Move
from ringside.games.headscissor.rules.state import Contest, Grappler, Hold, Mat

RULINGS = ("offer", "lands", "harm", "escapedie", "outcome")
NOBODY = "-"
OUTCOMES = {"free": "Escapes", "held": "Stays held", "broken": "Hold is broken", "submits": "Submits"}

_DICE = {f"d{pool.sides}": pool for pool in (D8, D12, D20)}
_WHICH_DIE = Choice(title="Which die is the escape on?", choices={name: name for name in _DICE})
_HOW = Choice(title="How does the escape go?", choices=OUTCOMES)
Moves = dict[int, Move]  # by seat


class Ruled(NamedTuple):
    choice: str
    harm: int | None  # None leaves it to the House


def speed(mat: Mat, fighter: Grappler, move: Move) -> int:
    return fighter.sheet.spd + mat.card_value(fighter) - move.cost - fighter.slowed


def beats(move: Move, own_speed: int, other: Move, other_speed: int) -> bool:
    return (move.special, own_speed) > (other.special, other_speed)


def damage(mat: Mat, attacker: Grappler, move: Move, card: int) -> int:
    options, defence = mat.options, mat.other(attacker).sheet.def_
    return max(
        options.leastdamage,
        move.power + attacker.sheet.atk // options.atkdivisor - (defence + card) // options.defdivisor,
    )


def usual_escape_die(mat: Mat, held: Grappler) -> Pool:
    def above(share: str) -> bool:
        part, whole = share.split("/")
        return held.hp * int(whole) > held.max_hp * int(part)

    return D8 if above(mat.options.fresh) else D12 if above(mat.options.worn) else D20


def offered(contest: Contest) -> Grappler | None:
    """Who may use a special. That the opponent be under half HP is the rulebook's, and is never asked."""
    mat = contest.state
    able = [each for each in mat.pair if mat.other(each).hp * 2 < mat.other(each).max_hp]
    if not able:
        return None
    cycle = mat.options.suits.upper() * 2
    usual = next((each for each in able if each.card[-1] + mat.other(each).card[-1] in cycle), None)
    return _choose_fighter(contest, "offer", "Who has suit advantage?", able, usual)[0]


def landing(contest: Contest, moves: Moves) -> tuple[Grappler | None, int | None]:
    """Whose move lands, and its damage if the GM has named one."""
    mat = contest.state
    one, other = mat.pair
    first, second = moves[one.seat], moves[other.seat]
    if beats(first, speed(mat, one, first), second, speed(mat, other, second)):
        usual: Grappler | None = one
    else:
        usual = other if beats(second, speed(mat, other, second), first, speed(mat, one, first)) else None
    if mat.options.base == "house":
        return usual, None
    harms = [
        f"{damage(mat, each, moves[each.seat], mat.card_value(mat.other(each)))} if {each.name}'s lands"
        for each in mat.pair
        if moves[each.seat].power
    ]
    return _choose_fighter(contest, "lands", "Whose move lands?", mat.pair, usual, ", ".join(harms))


def counter_damage(contest: Contest, attacker: Grappler, move: Move) -> int | None:
    if contest.state.options.base == "house" or not move.power:
        return None
    return _read_harm(contest.ask(_harm(str(damage(contest.state, attacker, move, 0))))[0].word)


def escape_die(contest: Contest, held: Grappler) -> Pool:
    return _DICE[_rule(contest, "escapedie", _WHICH_DIE, f"d{usual_escape_die(contest.state, held).sides}").choice]


def escape_outcome(contest: Contest, held: Grappler, hold: Hold, move: Move, roll: int) -> tuple[str, int]:
    """What an escape roll comes to, and the HP that it costs."""
    if roll <= held.sheet.res:
        usual = "free"
    elif held.hp <= move.power:
        usual = "submits"
    else:
        usual = "broken" if hold.turns + 1 >= contest.state.options.failures else "held"
    outcome, harm = _rule(contest, "outcome", _HOW, usual, f"{move.power} unless they escape")
    return outcome, (0 if outcome == "free" else move.power) if harm is None else harm


def _choose_fighter(
    contest: Contest, label: str, question: str, able: list[Grappler], usual: Grappler | None, harms: str = ""
) -> tuple[Grappler | None, int | None]:
    if contest.state.options.base == "house":
        return usual, None
    field = Choice(
        title=question, choices={each.name: each.name for each in able} | {NOBODY: "Nobody"}, of_fighters=True
    )
    name, harm = _rule(contest, label, field, usual.name if usual else NOBODY, harms)
    return next((each for each in able if each.name == name), None), harm


def _rule(contest: Contest, label: str, field: Field, usual: str, harms: str = "") -> Ruled:
    """Damage is asked in the same breath, so that a turn is one question."""
    if contest.state.options.base == "house":
        return Ruled(usual, None)
    ruling = RulingRequest(None, label, field, usual)
    choice, *harm = contest.ask(ruling, _harm(harms)) if harms else contest.ask(ruling)
    return Ruled(choice.word, _read_harm(harm[0].word) if harm else None)


def _harm(usual: str) -> RulingRequest:
    return RulingRequest(
        None, "harm", Number(title="HP lost", help=f"House: {usual}", low=0, high=999, unset="house"), "house"
    )


def _read_harm(word: str) -> int | None:
    return int(word) if word.isdigit() else None
