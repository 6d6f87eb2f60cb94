"""Ringside's wrestler."""

from random import Random

from ringside.analysis.learnt.encoding import Encoding
from ringside.analysis.learnt.player import LearntPlayer, changed_options
from ringside.engine.game.analysis import Estimate, RuledOut, Tactics
from ringside.engine.game.rules import Rules
from ringside.engine.model.command import Command
from ringside.engine.model.state import seated
from ringside.games.rassle.analysis.encoding import HouseSingles, Melee, Singles
from ringside.games.rassle.analysis.plans import STRIKES
from ringside.games.rassle.rules.moves import COMBINATIONS, HEALS, house_dice
from ringside.games.rassle.rules.state import Ring, Wrestler

# The typical error of the estimate, and that of playouts. docs/performance.md has the method.
SINGLES_ERRORS, HOUSE_DICE_ERRORS = (0.03, 0.03), (0.06, 0.03)
TWO_TEAMS_ERRORS, FREE_FOR_ALL_ERRORS = (0.09, 0.09), (0.1, 0.1)  # playouts are too slow to add much
UNKNOWN_ERRORS = 1.0, 0.0
PATIENCE = 50  # rounds of a playout, after which nobody heals: among several sides, waiting can be best for ever
# The most that was met often enough in learning.
MOST_HP, MOST_PLEASURE, MOST_HOUSE_MEAN = 300, 150, 21
HOUSE_DICE = tuple(verb + label for verb in COMBINATIONS for label in ("damage", "second", "own"))
KNOWN_OPTIONS = {"pin", "tko", "referee", "submission", "climaxes", "pleasure", "basehp", "basepleasure", *HOUSE_DICE}


class RasslePlayer(LearntPlayer[Ring]):
    def __init__(self, rules: Rules[Ring, Wrestler], start: Ring, ruled_out: RuledOut) -> None:
        super().__init__(rules, ruled_out)
        has_other_dice = bool(changed_options(start.options).keys() & set(HOUSE_DICE))
        self._singles = (HouseSingles if has_other_dice else Singles)(start, ruled_out)
        self._melee = Melee(start, ruled_out)
        self._sides = [each.side for each in start.fighters]
        terms = {self._singles.terms[each.seat] for each in start.present}
        self._familiar_terms = len(terms) == 1 and _is_familiar(start, ruled_out)

    def encoding(self, ring: Ring, /) -> Encoding[Ring]:
        if len(ring.fighters) == 2:
            return self._singles
        standing = [each.seat for each in ring.fighters if each.hp > 0 and not each.out]
        if len(standing) > 2:
            return self._melee
        sides = [self._sides[seat] for seat in standing]
        revivable = any(each.hp <= 0 and not each.out and each.side in sides for each in ring.fighters)
        return self._melee if revivable else self._singles

    def quick_tactics(self, source: Random, /) -> Tactics:
        patient = super().quick_tactics(source)
        first_round = 0

        def choose(ring: Ring, seat: int) -> Command | None:
            nonlocal first_round
            first_round = first_round or ring.round
            usual = patient(ring, seat)
            if ring.round < first_round + PATIENCE or not usual or usual.verb not in HEALS:
                return usual
            moves = (plan[0] for plan in self.plans(ring, seat))
            return next((move for move in moves if move.verb not in HEALS), Command("end", seat))

        return choose

    def estimate(self, ring: Ring, /) -> Estimate:
        return Estimate(self.judged(ring, seated(ring.turn)), *self._errors(ring))

    def looks_ahead(self, ring: Ring, /) -> bool:
        return self.encoding(ring) is not self._melee

    def _errors(self, ring: Ring) -> tuple[float, float]:
        standing = [each for each in ring.fighters if each.standing]
        if not self._familiar_terms or any(
            each.submitted or each.max_hp > MOST_HP or each.max_pleasure > MOST_PLEASURE for each in standing
        ):
            return UNKNOWN_ERRORS
        if self.encoding(ring) is self._melee:
            return TWO_TEAMS_ERRORS if len({each.side for each in standing}) == 2 else FREE_FOR_ALL_ERRORS
        if isinstance(self._singles, HouseSingles):
            return HOUSE_DICE_ERRORS
        return SINGLES_ERRORS


def _is_familiar(ring: Ring, ruled_out: RuledOut) -> bool:
    means = (pool.mean for verb in COMBINATIONS for pool in house_dice(ring.options, verb).values())
    needs = [STRIKES, ("grab",), ("damage",), *zip(HEALS)]  # with no holds, healing outruns harm
    if not changed_options(ring.options).keys() <= KNOWN_OPTIONS:
        return False
    return max(means) <= MOST_HOUSE_MEAN and not any(
        all(ruled_out(Command(verb, each.seat)) for verb in verbs) for verbs in needs for each in ring.present
    )
