"""What the engine asks of the rules of Headscissor."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from ringside.engine.game.info import AnyGauge
from ringside.engine.game.rules import MatchType, Rules, Secret, Status
from ringside.engine.model.command import Command
from ringside.engine.model.fields import Choice, Number
from ringside.engine.model.rolls import DECK, CardRequest, DiceRequest, Request, RerollRequest
from ringside.engine.model.tagged import Tagged
from ringside.errors import Illegal
from ringside.games.headscissor.rules import agreements, dirty, gauges, turns
from ringside.games.headscissor.rules.events import MatEvent
from ringside.games.headscissor.rules.gauges import D4, D8, D12, D20
from ringside.games.headscissor.rules.holds import TWO_D8, TWO_D12
from ringside.games.headscissor.rules.moves import HOLDING, command_for, move_of, tagged
from ringside.games.headscissor.rules.options import Options
from ringside.games.headscissor.rules.sheet import HP_PER_STA, POWERS, SLOTS, random_sheet, refusal
from ringside.games.headscissor.rules.state import CATCHES, FACE_DOWN, Contest, Grappler, Hold, Mat

_POOLS = {
    "damage": (D20, TWO_D8, TWO_D12),
    "own": (TWO_D8, D12),
    "escape": (D20,),
    **dict.fromkeys(("tolerance", "extra", "linger", "regain"), (D8,)),
    **dict.fromkeys(("calm", "breakout"), (D12,)),
    **dict.fromkeys(("passive", "referee"), (D4,)),
}

_HOLD_PICKS = (
    *(f"grapple {power}" for power in POWERS),
    "special",
    *(f"sexual {slot}" for slot in SLOTS),
    "sexspecial",
)


def _set_caught(contest: Contest, fighter: Grappler, caught: int) -> None:
    fighter.caught = caught
    if caught >= CATCHES:
        gauges.lose(contest, fighter, "disqualification")


def _set_slowed(contest: Contest, fighter: Grappler, value: int) -> None:
    fighter.slowed = value


def _set_hold(contest: Contest, fighter: Grappler, pick: str) -> None:
    mat = contest.state
    if pick != "-":
        mat.hold, mat.offer = Hold(fighter.seat, pick), None
        for each in mat.fighters:
            turns.put_card_back(mat, each)
            each.pick = ""
    elif mat.hold and mat.hold.holder == fighter.seat:
        mat.hold = None


def _tagged_hold(mat: Mat, fighter: Grappler, pick: str) -> Tagged | None:
    return None if pick == "-" else tagged(move_of(pick, fighter.sheet, mat.options), fighter.sheet)


def _set_hold_turns(contest: Contest, fighter: Grappler, turns: int) -> None:
    hold = contest.state.hold
    if not hold:
        raise Illegal("Nobody is in a hold.")
    contest.state.hold = Hold(hold.holder, hold.move, turns)


class HeadscissorRules(Rules[Mat, Grappler]):
    match_types = (
        MatchType("Wrestling only", "No sexual moves, and no TOL.", {"sexual": "off"}),
        MatchType("Refereed", "A fighter who is caught at three dirty moves is disqualified.", {"referee": "on"}),
        MatchType("Quick bout", "House: 0 HP loses, and twelve turns at most.", {"knockout": "on", "rounds": "12"}),
    )
    sheet_refusal = staticmethod(refusal)
    random_sheet = staticmethod(random_sheet)
    agreements = staticmethod(agreements.agreements)

    def gauges_in_play(self, mat: Mat, /) -> dict[str, AnyGauge]:
        return self.info.gauges if mat.options.sexual else {"hp": self.info.gauges["hp"]}

    def rolls(self, mat: Mat, /) -> Iterator[Request]:
        yield CardRequest(None, "card")
        yield RerollRequest(None, "tolerance", D8)
        yield dirty.parity_request(mat.options, None)
        yield from (DiceRequest(None, label, pool) for label, pools in _POOLS.items() for pool in pools)
        for fighter in mat.pair:
            for move in filter(None, (fighter.sheet.custom1, fighter.sheet.custom2)):
                yield from dirty.dice_of(move)

    def refresh(self, mat: Mat, fighter: Grappler, /) -> None:
        sheet = fighter.sheet
        fighter.hp = fighter.max_hp = sheet.sta * HP_PER_STA
        fighter.tol = fighter.max_tol = sheet.tol or fighter.max_tol
        fighter.caught = fighter.slowed = 0
        fighter.pick = ""
        mat.hold = mat.offer = None

    def repertoire(self, mat: Mat, fighter: Grappler, /) -> list[Command]:
        picks = [*fighter.sheet.picks, "tease"]
        return [
            command_for(fighter.seat, pick)
            for pick in picks
            if mat.options.sexual or not pick.startswith(("sex", "tease"))
        ]

    take_picks_back = staticmethod(turns.take_picks_back)

    def picks(self, mat: Mat, /) -> list[Command]:
        return [command_for(each.seat, each.pick) for each in mat.pair if each.pick and mat.running]

    def secrets(self, mat: Mat, /) -> list[Secret]:
        picks = [Secret(each.seat, each.pick) for each in mat.fighters if each.pick]
        if len(picks) == 2:  # the second pick turns everything over
            return []
        return picks + self.dealt(mat)

    def dealt(self, mat: Mat, /) -> list[Secret]:
        return [Secret(each.seat, each.card, pick=False) for each in mat.fighters if each.card]

    def conceal(self, mat: Mat, secret: Secret, mark: bool, /) -> None:
        fighter = mat.fighters[secret.seat]
        if secret.pick:
            fighter.pick = FACE_DOWN if mark else ""
        else:
            turns.put_card_back(mat, fighter)
            fighter.card = FACE_DOWN if mark else ""

    def impossibility(self, mat: Mat, /) -> str | None:
        seats = (None, *(each.seat for each in mat.fighters))
        if mat.offer not in seats or (mat.hold and (mat.hold.holder not in seats or mat.hold.move not in _HOLD_PICKS)):
            return "its hold or its offer is impossible"
        if mat.offer is not None and mat.running and not all(each.pick for each in mat.pair):
            return "a special is on offer before the picks"
        for each in mat.fighters:
            if (
                each.card not in ("", *DECK)
                or each.pick not in ("", *each.sheet.picks)
                or (each.pick and not each.card)
            ):
                return f"{each.name}'s card or pick is impossible"
        return "its deck is impossible" if len(mat.spent) > len(DECK) else None

    def start(self, contest: Contest, /) -> None:
        contest.tell(MatEvent.START)
        gauges.roll_tolerance(contest)
        contest.state.round = 1

    def settle(self, contest: Contest, /) -> None:
        contest.judge()

    def withdraw(self, contest: Contest, /) -> None:
        contest.state.hold = None
        turns.take_picks_back(contest)

    def change_options(self, contest: Contest, old: Options, /) -> None:
        mat = contest.state
        if mat.round and mat.options.sexual != old.sexual:
            turns.take_picks_back(contest)
            if mat.hold and mat.hold.move.startswith("sex"):
                mat.hold = None
            gauges.roll_tolerance(contest)

    def to_act(self, mat: Mat, /) -> Sequence[int]:
        if not mat.running:
            return []
        if mat.hold:
            return [mat.hold.holder]
        return [each.seat for each in mat.pair if not each.pick] if mat.offer is None else [mat.offer]

    def moves(self, mat: Mat, seat: int, /) -> list[Command]:
        if mat.hold:
            picks = ["keep", "tease", "release", "submit"]
        elif mat.offer is not None:
            picks = ["special", "sexspecial", "pass"]
        else:
            picks = ["draw", *mat.fighters[seat].sheet.picks]
        return [command_for(seat, pick) for pick in picks]

    def statuses(self, mat: Mat, fighter: Grappler, /) -> dict[str, Status]:
        moves = (move_of(pick, fighter.sheet, mat.options) for pick in _HOLD_PICKS)
        holds = {
            move.pick: move.usual_name
            for move in moves
            if move.kind in HOLDING or (move.kind == "sexual" and mat.options.sexual)
        }
        holding = mat.hold.move if mat.hold and mat.hold.holder == fighter.seat else "-"
        return {
            "caught": Status(Number(title="Times caught", low=0, high=CATCHES), fighter.caught, _set_caught),
            "slowed": Status(Number(title="SPD penalty", low=0, high=99), fighter.slowed, _set_slowed),
            "hold": Status(
                Choice(title="Holding with", choices={"-": "Nothing"} | holds),
                holding,
                _set_hold,
                partial(_tagged_hold, mat, fighter),
            ),
            "ticks": Status(
                Number(title="Turns of the hold", low=0, high=99),
                mat.hold.turns if mat.hold else 0,
                _set_hold_turns,
            ),
        }

    def unseen(self, mat: Mat, by: int | None = None, /) -> Mat:
        draft = super().unseen(mat, by)
        draft.options = replace(mat.options, base="house")  # the GM's rulings are taken to be ours
        return draft
