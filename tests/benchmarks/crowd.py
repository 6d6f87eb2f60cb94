"""A data folder after years of play, and matches of any length."""

from random import Random

from msgspec.structs import replace

from ringside.engine.consent.limits import Limits
from ringside.games import KEYS
from ringside.storage.files import documents
from ringside.storage.matches.match_file import MatchEncoder
from ringside.storage.matches.saved_matches import match_file
from ringside.storage.roster.fighter import random_fighter
from ringside.storage.roster.roster import fighter_file
from ringside.storage.store import Store
from tests.support import RASSLE, enter, play, tactics_for

MATCHES, FIGHTERS = 5000, 500


def played(commands, script=None, seed=1):
    """By Ringside's tactics. Unless a script is given, with gauges so large that it is still going on."""
    endless = RASSLE.format("climaxes=9") + "".join(
        f"!set @{name} {gauge} 9999/9999\n" for name in ("Ana", "Bo") for gauge in ("hp", "pleasure")
    )
    match = play(script or endless, "by fighter")
    match.source = Random(seed)
    choose = tactics_for(match.game, match.state, Limits(), match.source)
    while match.history.cursor < commands and not match.state.over:
        enter(match, choose(match.state, match.game.rules.to_act(match.state)[0]).spelled(match.state))
    return match


def fill(folder, all_from_roster=False):
    """A player has a limit, so a fighter who is known only by name has every fighter's file read."""
    source = Random(1)
    fighters = [random_fighter(source) for _ in range(FIGHTERS)]
    for name in ("fighters", "matches"):
        (folder / name).mkdir(parents=True)
    for fighter in fighters:
        (folder / fighter_file(fighter.id)).write_bytes(documents.encode(replace(fighter, player=fighter.id)))
    kinds = []
    for seed in range(200):
        entries = (
            f'!fighter "{each.name} {seat}" id={each.id}' for seat, each in enumerate(source.sample(fighters, 2))
        )
        match = played(2000, "\n".join((f"!match {KEYS[seed % 3]}", *entries, "!start")), seed)
        kinds.append(MatchEncoder(match).snapshot()())
    for number in range(MATCHES):
        (folder / match_file(f"{number:016x}")).write_bytes(kinds[number % len(kinds)])
    store = Store(folder)
    store.roster.put("Limits", store.roster.fighters[fighters[0].id], ["feet"])
    script = RASSLE.format("").replace("Ana", f"Ana id={fighters[0].id}")
    if all_from_roster:
        script = script.replace("Bo", f"Bo id={fighters[1].id}")
    store.save_match(match := played(100, script))
    store.settings.open_matches, store.settings.adults_told = [match.id], True
    store.save_settings()
    store.matches()
    store.saver.flush()
    store.saver.close()
