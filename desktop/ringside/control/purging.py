"""A struck move leaves every saved copy: the match's backups, and the branches that were made from it."""

from collections.abc import Sequence
from contextlib import suppress

from ringside.control.striking import strike_from_copy
from ringside.engine.match.match import Match
from ringside.engine.model.events import Step
from ringside.errors import BadFile
from ringside.storage.store import Store

_A_DAY = 86_400  # seconds; two computers' clocks may disagree


def purge(store: Store, match: Match, struck: Sequence[Step]) -> str:
    """Give what the GM should be told, if anything."""
    store.saved_matches.strike(match, struck)
    kept_by = []
    for header in store.matches():
        related = header.billing.exhibition or match.billing.exhibition
        if header.id == match.id or header.game != match.game.info.key or not related:
            continue
        if header.updated < struck[-1].at - _A_DAY:
            continue
        with suppress(BadFile):
            copy = store.open_match(header.id)
            if strike_from_copy(copy, struck):
                if header.counts:
                    kept_by.append(header.title)
                else:
                    store.saved_matches.strike(copy, struck)
    if kept_by:
        return (
            f"The move is struck here. This match is a branch of {kept_by[0]}, whose result stands on that move, so it"
            " keeps it. To strike it there too, delete that match permanently."
        )
    return ""
