"""Rassle N Roll, as the engine sees it."""

from ringside.engine.game.game import Game
from ringside.engine.game.info import GameInfo
from ringside.games.rassle.analysis.analysis import RassleAnalysis
from ringside.games.rassle.presentation import wording
from ringside.games.rassle.presentation.presentation import RasslePresentation
from ringside.games.rassle.rules import actions, corrections
from ringside.games.rassle.rules.events import RingEvent
from ringside.games.rassle.rules.rules import RassleRules
from ringside.games.rassle.rules.sheet import Sheet
from ringside.games.rassle.rules.state import Options, Ring, Wrestler

INFO = GameInfo(
    key="rassle",
    plain_title="Rassle N Roll",
    credit="Rules by the Rassle N Roll Federation",
    plain_pitch="Turn-based wrestling for two to six: strikes, holds and pins against HP and Pleasure.",
    plain_primer={
        "Take turns": "Two actions a turn. Roll d100 to hit, then the dice for HP or Pleasure; a 12 is a critical.",
        "Take hold": "A hold that lasts through its victim's turn is secured, and attacks in it cannot miss.",
        "Win": "Bring every opponent to 0 HP or to their Climax limit, or win by the terms agreed here.",
    },
    start_label="Roll initiative",
    round_name="Round",
    usual_fighters=2,
    most_fighters=6,
    state_type=Ring,
    fighter_type=Wrestler,
    options_type=Options,
    sheet_type=Sheet,
    verbs=actions.VERBS,
    gauges=corrections.GAUGES,
    methods=wording.METHODS,
    rulings=(),
    secret_rolls=(),
    reveals=(),
    neutral_terms=wording.NEUTRAL,
    lucky={"initiative": 1, "damage": 1, "second": 1, "heal": 1, "own": -1},
    self_harm=(RingEvent.OVEREXERT,),
    rolls_chances=True,
    rank_key="hpranks",
)
RULES = RassleRules(INFO)
GAME = Game(__name__, INFO, RULES, RasslePresentation(), RassleAnalysis(RULES))
