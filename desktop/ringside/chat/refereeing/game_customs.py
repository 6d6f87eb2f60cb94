"""Which customs go with which game."""

from ringside.chat.refereeing.customs import BondageCustoms, Customs, HeadscissorCustoms
from ringside.chat.refereeing.rassle import RassleCustoms
from ringside.engine.game.game import AnyGame

_BY_GAME = {"rassle": RassleCustoms(), "bondage": BondageCustoms(), "headscissor": HeadscissorCustoms()}


def customs_of(game: AnyGame) -> Customs:
    return _BY_GAME.get(game.info.key, Customs())
