"""Commands picked out of pasted chat, and tried on a copy of the match."""

import re
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ringside.control.referee import Referee
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.commands.dispatch import HISTORY_VERBS
from ringside.engine.match.match import Match
from ringside.engine.match.script import Games, new_match
from ringside.engine.model.command import Verb
from ringside.engine.model.state import State
from ringside.engine.model.syntax import MAX_LINE, is_blank, parse, quote
from ringside.engine.model.text import fold
from ringside.errors import Malformed, RingsideError

MAX_PASTE = 500_000  # characters
_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[AP]M)?"
_STAMP = re.compile(rf"^\s*(?:[\[(][\d\s:./,APM-]{{4,30}}[\])]|(?:[\d./-]{{8,10}},? )?{_CLOCK})\s*", re.IGNORECASE)
_HEADER = re.compile(rf"(.{{1,100}}?) [—–-] .{{0,30}}{_CLOCK}", re.IGNORECASE)  # Discord's, above each message
_BBCODE = re.compile(r"\[/?(?:b|i|u|s|sub|sup|color|user|icon|noparse|spoiler)(?:=\w{1,20})?\]")
_COMMAND = re.compile(r"(?<![\w!])!([^\W\d_]+)")
_PAIR = re.compile(r"\s+(\w+ ?= ?\w+(?:[,+] ?\d+)*)")
_WORD = re.compile(r"\s+([\w+%/-]+)")


class Pasted(NamedTuple):
    line: str
    refusal: str = ""
    missing: tuple[str, ...] = ()  # rolls that it calls for, and that were not given
    unused: tuple[str, ...] = ()


def pick_out(games: Games, match: Match, text: str) -> list[Pasted]:
    if len(text) > MAX_PASTE:
        raise Malformed(f"At most {MAX_PASTE:,} characters can be pasted at once.")
    trial, found = _Trial(games, match), []
    speaker = None
    for raw in text.splitlines():
        said = _BBCODE.sub("", _STAMP.sub("", raw[:MAX_LINE])).strip()
        if header := _HEADER.fullmatch(said):
            speaker = _name_at(trial.match.state, header[1])
        elif not is_blank(said):
            found += [trial.run(line) for line in _commands(trial.match, said, speaker)]
    return [each._replace(unused=tuple(trial.unused.get(place, ()))) for place, each in enumerate(found)]


def _name_at(state: State, text: str) -> str | None:
    """The fighter whose name a text begins with."""
    names = sorted((each.name for each in state.present), key=len, reverse=True)
    return next((name for name in names if re.match(rf"{re.escape(fold(name))}(?!\w)", fold(text))), None)


def _commands(match: Match, said: str, speaker: str | None) -> Iterator[str]:
    verbs, state = verbs_of(match.game), match.state
    speaker = _name_at(state, said.lstrip('*<"“ ')) or speaker
    for found in _COMMAND.finditer(said):
        name, rest = fold(found[1]), said[found.end() :]
        verb = verbs.get(name)
        leading = not (before := said[: found.start()].strip()) or before.endswith(":")
        if verb is None and not leading and name not in HISTORY_VERBS:
            continue
        actor = (
            f"{quote(speaker)}: "
            if speaker
            and (verb is None or verb.move or verb.target == "actor" or name in ("dice", "roll", "coin", "note"))
            else ""
        )
        if verb is None or verb.words is None or verb.keys:  # any words may be its own, so it has the whole line
            yield f"{actor * (name not in HISTORY_VERBS)}!{name}{rest}"
            return
        yield f"{actor}!{name}{''.join(_arguments(state, verb, rest))}"


def _arguments(state: State, verb: Verb, rest: str) -> Iterator[str]:
    """What follows a command, up to where the prose resumes."""
    while rest:
        if target := re.match(r'\s+@(?:("(?:[^"]|"")+"|“[^”]+”)|(?=\S))', rest):
            rest = rest[target.end() :]
            name = "" if target[1] else _name_at(state, rest) or re.split(r"\W", rest, maxsplit=1)[0]
            yield f" @{target[1] or quote(name)}"
            rest = rest[len(name) :]
        elif (more := _PAIR.match(rest)) or ((more := _WORD.match(rest)) and fold(more[1]) in (verb.words or ())):
            yield f" {more[1]}"
            rest = rest[more.end() :]
        else:
            return


class _Trial:
    def __init__(self, games: Games, match: Match) -> None:
        self._games, self.match, self._place = games, match.fork(), -1
        self.unused: dict[int, list[str]] = {}
        self._waiting: list[tuple[int, str, str]] = []

    def run(self, text: str) -> Pasted:
        self._place += 1
        missing: list[str] = []
        try:
            if (line := parse(text)).verb == "match":
                self.match = new_match(self._games, line)
                return Pasted(text)
            match = self.match
            match.policy, match.source = "never roll", Random(self._place)
            steps = Referee(match).take(line, agreed=True)
            while match.wait:
                missing += [request.label for request in match.wait.due]
                steps = Referee(match).answer([(request, None) for request in match.wait.due])
        except RingsideError as error:
            return Pasted(text, str(error))
        labels = {request.label for request in match.game.rules.rolls(match.state)} if line.verb != "option" else ()
        self._waiting += [(self._place, label, value) for label, value in line.pairs if label in labels]
        self._sort_out([roll.label for step in steps for roll in step.rolls if roll.source == "table"])
        return Pasted(text, missing=tuple(dict.fromkeys(missing)))

    def _sort_out(self, used: list[str]) -> None:
        """Of the rolls given so far, find those that were neither used nor kept for later."""
        kept, waiting = Counter((given.label, given.text) for given in self.match.state.given), []
        for place, label, value in self._waiting:
            if kept[label, value]:
                kept[label, value] -= 1
                waiting.append((place, label, value))
            elif label in used:
                used.remove(label)
            else:
                self.unused.setdefault(place, []).append(f"{label}={value}")
        self._waiting = waiting
