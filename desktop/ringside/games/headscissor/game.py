"""Headscissor, as the engine sees it."""

from ringside.engine.game.game import Game
from ringside.engine.game.info import GameInfo
from ringside.games.headscissor.analysis.analysis import HeadscissorAnalysis
from ringside.games.headscissor.presentation import wording
from ringside.games.headscissor.presentation.presentation import HeadscissorPresentation
from ringside.games.headscissor.rules import gauges, house, verbs
from ringside.games.headscissor.rules.events import MatEvent
from ringside.games.headscissor.rules.options import Options
from ringside.games.headscissor.rules.rules import HeadscissorRules
from ringside.games.headscissor.rules.sheet import Sheet
from ringside.games.headscissor.rules.state import Grappler, Mat

INFO = GameInfo(
    key="headscissor",
    plain_title="Headscissor",
    credit="Rules by the authors of Headscissor and Headlock",
    plain_pitch="One against one, with a card and a secret pick each turn.",
    plain_primer={
        "Draw and pick": "Each draws a card and secretly picks a move. Only one of the two moves lands.",
        "Hold on": "Submissions wear down HP, and sexual holds wear down TOL, often the holder's too.",
        "Win": "Bring the opponent to 0 TOL, or make them submit. There is no pinfall.",
    },
    start_label="Start the match",
    round_name="Turn",
    usual_fighters=2,
    most_fighters=2,
    state_type=Mat,
    fighter_type=Grappler,
    options_type=Options,
    sheet_type=Sheet,
    verbs=verbs.VERBS,
    gauges=gauges.GAUGES,
    methods=wording.METHODS,
    rulings=house.RULINGS,
    secret_rolls=("card",),
    reveals=(MatEvent.REVEAL,),
    neutral_terms=wording.NEUTRAL,
    lucky=dict.fromkeys(("damage", "tolerance", "extra", "linger", "regain", "calm", "breakout"), 1)
    | dict.fromkeys(("own", "passive", "escape"), -1),
    self_harm=(),
    rolls_chances=False,
    rank_key="",
)
RULES = HeadscissorRules(INFO)
GAME = Game(__name__, INFO, RULES, HeadscissorPresentation(), HeadscissorAnalysis(RULES))
