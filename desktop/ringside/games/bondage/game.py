"""Bondage Battles, as the engine sees it."""

from ringside.engine.game.game import Game
from ringside.engine.game.info import GameInfo
from ringside.games.bondage.analysis.analysis import BondageAnalysis
from ringside.games.bondage.presentation import wording
from ringside.games.bondage.presentation.presentation import BondagePresentation
from ringside.games.bondage.rules.events import DuelEvent
from ringside.games.bondage.rules.rules import GAUGES, BondageRules
from ringside.games.bondage.rules.state import Duel, Duellist, Options, Sheet
from ringside.games.bondage.rules.verbs import VERBS

INFO = GameInfo(
    key="bondage",
    plain_title="Bondage Battles",
    credit="Rules by Sylvia",
    plain_pitch="Two teams pick targets at once, and one d10 each settles the round.",
    plain_primer={
        "Plan": "Everyone picks an opponent. Left alone, you roll at +3; double-teamed, at −2.",
        "Roll": "One d10 each, all at once. A 5 or more hurts the target, and a 1 or less hurts the roller.",
        "Win": "Restraints go on at 5, 3, 2 and 1 HP, and hamper their wearer. Capture both opponents at 0.",
    },
    start_label="Start the battle",
    round_name="Round",
    usual_fighters=4,
    most_fighters=4,
    state_type=Duel,
    fighter_type=Duellist,
    options_type=Options,
    sheet_type=Sheet,
    verbs=VERBS,
    gauges=GAUGES,
    methods={"capture": "capture"},
    rulings=(),
    secret_rolls=(),
    reveals=(DuelEvent.PLAN,),
    neutral_terms=wording.NEUTRAL,
    lucky={"attack": 1, "tiebreak": 1},
    self_harm=(),
    rolls_chances=False,
    rank_key="",
)
RULES = BondageRules(INFO)
GAME = Game(__name__, INFO, RULES, BondagePresentation(), BondageAnalysis(RULES))
