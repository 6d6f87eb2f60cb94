"""Standoff, a tiny fourth game with a secret pick. It shows that a game needs no change to shared code.

Each fencer secretly picks a stance. Lunge beats feint, feint beats guard and guard beats lunge; the winner deals 1d6.
"""

from typing import Annotated

from msgspec import Struct

from ringside.dice.pool import Pool
from ringside.engine.game.analysis import Analysis
from ringside.engine.game.game import Game
from ringside.engine.game.info import GameInfo, Gauge
from ringside.engine.game.presentation import Presentation
from ringside.engine.game.rules import Rules, Secret
from ringside.engine.model.command import Command, Verb, VerbKind, Visibility
from ringside.engine.model.display import Bar, Card, Chip, Menu, Phrase, Section, health_tone
from ringside.engine.model.events import Common, EventKind
from ringside.engine.model.fields import Number
from ringside.engine.model.rolls import DiceRequest
from ringside.engine.model.state import Fighter, State
from ringside.engine.model.tagged import Tagged
from ringside.engine.presentation.offers import offer

BEATS = {"lunge": "feint", "feint": "guard", "guard": "lunge"}
FACE_DOWN, D6 = "?", Pool(1, 6)


class Happening(EventKind):
    START = "start"
    REVEAL = "reveal"
    TOUCH = "touch"


class Options(Struct, frozen=True):
    bonus: Annotated[int, Number(title="Bonus damage", low=0, high=3)] = 0


class Sheet(Struct, frozen=True):
    nerve: Annotated[int, Number(title="Nerve", low=1, high=30)] = 10


class Fencer(Fighter, kw_only=True):
    sheet: Sheet
    hp: int = 0
    max_hp: int = 0
    stance: str = ""


class Piste(State, kw_only=True):
    options: Options
    fighters: tuple[Fencer, ...] = ()


def set_max_hp(fencer, hp):
    fencer.max_hp = hp


def set_hp(play, fencer, hp):
    fencer.hp = max(0, hp)
    if not fencer.hp:
        fencer.out = play.state.last_fall = "touch"


def take_stance(play, command):
    piste = play.state
    actor = piste.fighters[command.actor]
    actor.stance = command.words[0]
    play.tell(Common.PICK, actor)
    if not all(each.stance for each in piste.present):
        return
    play.tell(Happening.REVEAL)
    one, other = piste.present
    winner = next((a for a, b in ((one, other), (other, one)) if BEATS[a.stance] == b.stance), None)
    one.stance = other.stance = ""
    if winner:
        loser = other if winner is one else one
        set_hp(play, loser, loser.hp - play.roll(winner, "damage", D6) - piste.options.bonus)
        play.tell(Happening.TOUCH, winner, loser)
    play.drop_given()
    play.judge()
    if not piste.over:
        piste.round += 1


VERBS = {
    "stance": Verb(
        "Stance",
        "Pick a stance in secret.",
        take_stance,
        tagged=lambda piste, command: Tagged(command.words[0].capitalize()),
        kind=VerbKind.MOVE,
        visibility=Visibility.SECRET,
        words=tuple(BEATS),
        needs_word=True,
    )
}


class StandoffRules(Rules):
    def rolls(self, piste):
        return [DiceRequest(None, "damage", D6)]

    def refresh(self, piste, fencer):
        fencer.hp = fencer.max_hp = fencer.sheet.nerve
        fencer.stance = ""

    def random_sheet(self, source):
        return Sheet(source.randint(5, 15))

    def repertoire(self, piste, fencer):
        return self.moves(piste, fencer.seat)

    def moves(self, piste, seat):
        return [Command("stance", seat, words=(stance,)) for stance in BEATS]

    def impossibility(self, piste):
        return None if all(each.stance in ("", *BEATS) for each in piste.fighters) else "a stance is impossible"

    def start(self, play):
        play.tell(Happening.START)
        play.state.round = 1

    def settle(self, play):
        play.judge()

    def take_picks_back(self, play):
        for fencer in play.state.fighters:
            fencer.stance = ""

    withdraw = take_picks_back

    def to_act(self, piste):
        return [each.seat for each in piste.present if piste.running and not each.stance]

    def picks(self, piste):
        return [Command("stance", each.seat, words=(each.stance,)) for each in piste.present if each.stance]

    def secrets(self, piste):
        return [Secret(each.seat, each.stance) for each in piste.fighters if each.stance]

    def conceal(self, piste, secret, mark):
        piste.fighters[secret.seat].stance = FACE_DOWN if mark else ""


class StandoffPresentation(Presentation):
    def phrase(self, event, before, after):
        if event.kind == Happening.REVEAL:
            return Phrase(" ".join(f"{{{each.seat}}} chose to {each.stance}." for each in after.present))
        return Phrase("{who} touches {target}." if event.kind == Happening.TOUCH else "En garde.")

    def card(self, piste, fencer):
        chips = [Chip(fencer.stance.capitalize())] if fencer.stance in BEATS else []
        return Card("", [Bar("hp", "HP", fencer.hp, fencer.max_hp, health_tone(fencer.hp, fencer.max_hp))], [], chips)

    def menu(self, piste, seat):
        offers = [
            offer(
                VERBS,
                piste,
                stance.capitalize(),
                f"Beats {beaten}",
                key,
                {"": Command("stance", seat, words=(stance,))},
            )
            for key, (stance, beaten) in zip("LFG", BEATS.items(), strict=True)
        ]
        return Menu(Phrase(f"{{{seat}}} picks a stance"), {"Stances": offers})

    def terms(self, piste):
        return ["Bring the opponent to 0 HP"]

    def statistics(self, events, fencer):
        return {"Touches": str(sum(event.kind == Happening.TOUCH and event.who == fencer.seat for event in events))}

    def printed_sheet(self, sheet):
        return [Section("Fencer", figures={"Nerve": str(sheet.nerve) if sheet else ""})]

    def rules_card(self):
        return [Section("Stances", note="Lunge beats feint, feint beats guard and guard beats lunge.")]

    def report(self, piste, fencer):
        return {"hp": fencer.hp}


class StandoffAnalysis(Analysis):
    def ladders(self, sheet):
        return [[{"nerve": str(nerve)} for nerve in range(1, 31)]]


INFO = GameInfo(
    key="standoff",
    plain_title="Standoff",
    credit="A game made for Ringside's tests",
    plain_pitch="Two fencers each pick a stance in secret.",
    plain_primer={"Pick": "Each picks a stance.", "Roll": "The winner deals 1d6.", "Win": "Bring the other to 0 HP."},
    start_label="En garde",
    round_name="Pass",
    usual_fighters=2,
    most_fighters=2,
    state_type=Piste,
    fighter_type=Fencer,
    options_type=Options,
    sheet_type=Sheet,
    verbs=VERBS,
    gauges={"hp": Gauge("hp", "HP", lambda each: each.hp, lambda each: each.max_hp, set_max_hp, set_hp)},
    methods={"touch": "touch"},
    rulings=(),
    secret_rolls=(),
    reveals=(Happening.REVEAL,),
    neutral_terms={},
    lucky={"damage": 1},
    self_harm=(),
    rolls_chances=False,
    rank_key="",
)
RULES = StandoffRules(INFO)
GAME = Game(__name__, INFO, RULES, StandoffPresentation(), StandoffAnalysis(RULES))
