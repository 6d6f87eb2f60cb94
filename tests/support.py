"""Playing scripts in tests. A `#=` line states what must hold after the command above it."""

import shlex
from pathlib import Path
from random import Random

import pytest

from ringside.analysis.graph import AT_ONCE, lacking, points
from ringside.analysis.players import player_for
from ringside.analysis.sparring import Level, partner_move
from ringside.control.referee import Referee
from ringside.control.view import view_for
from ringside.control.viewers import GM
from ringside.engine.match.script import new_match, report
from ringside.engine.model.syntax import is_blank, parse
from ringside.engine.presentation.log import whole_log
from ringside.errors import RingsideError
from ringside.games import game_named
from ringside.storage.matches.saved_matches import match_file

SCRIPTS = Path(__file__).parent / "scripts"
AWKWARD = '<b>A&B</b> / "Ré" 桜'
LONG = "Maximiliana the Magnificent, Undisputed Empress of the Seven Northern Provinces!"
RASSLE = "!match rassle {}\n!fighter Ana initiative=5,4\n!fighter Bo initiative=2,2\n!start\n"
TRIO = "!match rassle {}\n!fighter Ana initiative=12\n!fighter Bo initiative=8\n!fighter Cy initiative=4\n!start\n"
SECURED = "Ana: !grab @Bo chance=hit damage=2\nAna: !end\nBo: !end\n"
BONDAGE = (
    "!match bondage {}\n!fighter Ana team=red\n!fighter Bo team=red\n"
    "!fighter Cy team=blue\n!fighter Di team=blue\n!start\n"
)
HEADSCISSOR = (
    "!match headscissor {}\n!fighter Ana tol=60 twoway=2 submissions=3 chokes=5 dirty=groin,gouge\n"
    "!fighter Bo tol=120 dirty=headbutt,gouge\n!start\n"
)


def spelled(value):
    if isinstance(value, list):
        return ",".join(value) or "-"
    return "-" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def expect(match, claims, where=""):
    state = report(match)
    for key, wanted in (pair.split("=") for pair in shlex.split(claims)):
        name, _, field = key.rpartition(".")
        assert spelled((state["fighters"][name] if name else state)[field]) == wanted, f"{key} {where}"


def enter(match, *lines):
    """Through a referee, at a table that has agreed to any undo."""
    return Referee(match).take(*map(parse, lines), agreed=True)


def answer(match, replies):
    return Referee(match).answer(replies)


def limit_filter_of(match):
    return view_for(match, GM).limit_filter


def refuse(match, line, reason=""):
    before = match.state, match.history.cursor, match.pending
    with pytest.raises(RingsideError) as refusal:
        enter(match, line)
    assert reason in str(refusal.value)
    assert (match.state, match.history.cursor, match.pending) == before


def play(text, policy="never roll"):
    """`#= refused WORDS` also checks the reason, and that nothing changed."""
    lines = [line.strip() for line in text.splitlines()]
    match = None
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        if line.startswith("#=") and not line.startswith("#= refused"):
            expect(match, line[2:], f"at line {number}")
        elif is_blank(line):
            continue
        elif match is None:
            match = new_match(game_named, parse(line), Random(1))
            match.policy = policy
        elif following.startswith("#= refused"):
            refuse(match, line, following.removeprefix("#= refused").strip())
        else:
            enter(match, line)
            assert policy != "never roll" or not match.wait, f"line {number} calls for {match.wait.due}"
    return match


def log_text(match):
    return "\n".join(f"{entry.text} | {entry.working}" for entry in whole_log(match))


def tactics_for(game, state, limits, source):
    return player_for(game, state, limits).tactics(source)


def sparring_move(game, state, limits, source, level=Level.STRONG):
    """The move of the first sparring partner who has one."""
    seats = (seat for seat in game.rules.to_act(state) if state.fighters[seat].sparring)
    return next(filter(None, (partner_move(game, state, seat, limits, source, level) for seat in seats)), None)


def match_path(store, match_id):
    return store.folder / match_file(match_id)


def whole_graph(view):
    graph = [step.chances for step in view.history.played]
    for index, chances in points(view.game, lacking(view.history), view.limits, AT_ONCE):
        graph[index] = chances
    return graph
