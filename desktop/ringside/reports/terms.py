"""The terms of a match or a tournament, in words."""

from msgspec import Struct

from ringside.engine.game.game import AnyGame
from ringside.engine.model.fields import fields_of, updated, value_of
from ringside.errors import Malformed
from ringside.games import KEYS, game_named, game_title
from ringside.storage.records.tournament import KINDS, Tournament


def changed_rules(game: AnyGame, options: Struct, with_defaults: bool = True) -> list[str]:
    default, changed = game.info.options_type(), []
    for key, field in fields_of(type(options)).items():
        value, usual = value_of(options, key), value_of(default, key)
        if value == usual:
            continue
        said = f"{field.title}: {field.show(value)}"
        if with_defaults:
            said += f" ({'House default' if field.origin == 'house' else 'default'} {field.show(usual)})"
        changed.append(said)
    return changed


def tournament_terms(cup: Tournament) -> str:
    parts = [KINDS[cup.kind], game_title(cup.game)]
    if cup.best_of > 1:
        parts.append(f"Best of {cup.best_of}")
    if cup.game in KEYS:
        game = game_named(cup.game)
        try:
            parts += changed_rules(game, updated(game.info.options_type(), cup.terms.items(), "option"), False)
        except Malformed as error:
            parts.append(str(error))
    return " · ".join(parts)
