"""An action that the rules lack, priced by the GM on the spot."""

from functools import partial
from typing import Annotated, Any

from msgspec import Struct

from ringside.dice.notation import parse_pool
from ringside.engine.game.game import AnyGame
from ringside.engine.game.info import AnyGauge
from ringside.engine.model.command import Command, Verb, VerbKind
from ringside.engine.model.events import Common
from ringside.engine.model.fields import Choice, Dice, Number, updated
from ringside.engine.model.play import Play
from ringside.engine.model.state import State
from ringside.engine.model.tagged import Tagged
from ringside.engine.model.text import clean_name
from ringside.errors import Illegal

UNNAMED = "an improvised move"
OWN_ROLLS = ("chance", "damage", "heal")


class Improvisation(Struct, frozen=True):
    cost: Annotated[int, Number(title="Cost in actions", low=0, high=9)] = 1
    odds: Annotated[int, Number(title="Chance in 100", low=1, high=100)] = 100
    dice: Annotated[str, Dice(title="Dice")] = "2d6"
    effect: Annotated[str, Choice(title="Effect", choices={"harm": "Harm", "heal": "Heal"})] = "harm"


def gauge_choice(game: AnyGame, state: State) -> Choice:
    gauges = game.rules.gauges_in_play(state)
    return Choice(title="Gauge", choices={key: gauge.title for key, gauge in gauges.items() if gauge.harm})


def _read(game: AnyGame, state: State, command: Command) -> tuple[str, AnyGauge, Improvisation]:
    pairs = {key: text for key, text in command.pairs if key not in OWN_ROLLS}
    gauges = gauge_choice(game, state)
    gauge = game.info.gauges[gauges.read(pairs.pop("gauge", next(iter(gauges.choices))))]
    name = clean_name(" ".join(command.words) or UNNAMED)
    return name, gauge, updated(Improvisation(), pairs.items(), "key")


def _tagged(game: AnyGame, state: State, command: Command) -> Tagged:
    name, gauge, plan = _read(game, state, command)
    return Tagged(name, gauge.tags if plan.effect == "harm" else (), UNNAMED)


def _improvise(game: AnyGame, play: Play[Any], command: Command) -> None:
    actor, target = (play.state.fighters[seat] for seat in (command.actor, command.target))
    name, gauge, plan = _read(game, play.state, command)
    if not actor.standing:
        raise Illegal(f"{actor.name} cannot act.")
    if target.out:
        raise Illegal(f"{target.name} is out of the match.")
    game.rules.pay(play, actor, plan.cost)
    landed = plan.odds == 100 or play.chance(actor, plan.odds)
    if landed:
        harm = plan.effect == "harm"
        amount = play.roll(actor, "damage" if harm else "heal", parse_pool(plan.dice))
        game.rules.improvise(play, actor, target, gauge, amount * gauge.harm * (1 if harm else -1))
    play.tell(Common.IMPROVISE, actor, target, name=name, landed=landed)
    play.drop_given()
    game.rules.settle(play)


def verbs(game: AnyGame) -> dict[str, Verb]:
    return {
        "improvise": Verb(
            "Improvised move",
            "An action of the GM's own making.",
            partial(_improvise, game),
            usage='"NAME" @Name cost= odds= dice= gauge= effect=',
            kind=VerbKind.MOVE,
            target="opponent",
            words=None,
            prose_from=0,
            prose_fact="name",
            without_prose=UNNAMED,
            keys=True,
            own_rolls=OWN_ROLLS,
            tagged=partial(_tagged, game),
        )
    }
