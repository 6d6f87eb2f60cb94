"""The commands in a line of chat. Each ends where the prose resumes."""

import re
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from ringside.chat.reading.names import Speakers
from ringside.chat.reading.rolls import notation
from ringside.engine.model.command import Verb
from ringside.engine.model.syntax import Line, parse
from ringside.engine.model.text import fold
from ringside.errors import RingsideError

_COMMAND = re.compile(r"(?<![\w!/#?=&])!([^\W\d_]+)(?![\w'’])")
_TARGET = re.compile(r' ?@ ?(?:"((?:[^"]|""){1,80})"|“([^”]{1,80})”|(?=\S))')
_HANDLE = re.compile(r"[\w'’.#-]{0,80}\w|\S{1,80}")
_POSSESSIVE = re.compile(r"['’]s\b")
_PAIR = re.compile(r"[,;]? \(?(\w{1,20}) ?= ?(\d{1,9}(?: ?[,+] ?\d{1,9}(?!\w)){1,40}(?: ?= ?\d+)?|[\w♠♥♦♣]{1,20})\)?")
_DICE = re.compile(r" (?:[^\W\d]{1,12} )?(\d{0,3}d(?:\d{1,4}|%)(?: ?[-+] ?[\dd]{1,8}){0,20})(?!\w)", re.IGNORECASE)
_WORD = re.compile(r" (\w{1,20})")
_NAME_ENDS = re.compile(r"$|[.,;!)]| \w+ ?=| \d{0,3}d\d")
_READING = r"(?P<value>[-−]?\d{1,5}(?: ?/ ?\d{1,5})?)(?![\w/])"
_SET_BAR = re.compile(rf"(?: (?P<bar>[^\W\d]{{1,20}}):?)? {_READING}")
_SET_STATUS = re.compile(r" (?P<bar>[^\W\d]{1,20})(?: (?P<value>[\w-]{1,40}))?")
_NEW_NAME = re.compile(rf"(.{{1,80}}?)(?= [^\W\d]{{1,20}}:? {_READING})")


class Vocabulary(NamedTuple):
    """What a game's commands are made of."""

    verbs: Mapping[str, Verb]
    other_names: Mapping[str, str]  # a chat's own, for the game's verbs
    labels: Container[str]  # of rolls
    gauges: tuple[str, ...]
    bare_verbs: Container[str]  # known, though no step of a match


class Found(NamedTuple):
    line: Line  # with no actor, and its target as typed
    start: int
    end: int
    dice: str = ""  # that a bot is asked to roll
    known: bool = True
    problem: str = ""  # why it cannot be read


def find_commands(text: str, vocabulary: Vocabulary, speakers: Speakers) -> Iterator[Found]:
    at = 0
    while command := _COMMAND.search(text, at):
        name = fold(command[1])
        name = vocabulary.other_names.get(name, name)
        at = command.end()
        if name in vocabulary.verbs or name in vocabulary.bare_verbs:
            found = _with_arguments(text, command.start(), at, name, vocabulary, speakers)
            at = found.end
            yield found
        elif command.start() == 0 or _TARGET.match(text, at) or _PAIR.match(text, at):  # or it is an exclamation
            yield Found(Line(name), command.start(), at, known=False)


def _with_arguments(text: str, start: int, at: int, name: str, vocabulary: Vocabulary, speakers: Speakers) -> Found:
    verb = vocabulary.verbs.get(name)
    if name == "set":
        return _set(text, start, at, vocabulary, speakers)
    if name in ("limit", "match") or (verb and name != "roll" and (verb.words is None or verb.keys)):
        return _to_next_command(text, start, at, name)
    line, dice = Line(name), ""
    while True:
        if line.target is None and (target := _target(text, at, speakers)):
            line, at = line._replace(target=target[0]), target[1]
        elif (pair := _PAIR.match(text, at)) and (fold(pair[1]) in vocabulary.labels or pair[0][1:2].isalpha()):
            value = re.sub(r" ?[,+] ?", ",", pair[2].partition("=")[0].strip())
            line, at = line._replace(pairs=(*line.pairs, (fold(pair[1]), value))), pair.end()
        elif verb and not line.words and (word := _WORD.match(text, at)) and fold(word[1]) in (verb.words or ()):
            line, at = line._replace(words=(fold(word[1]),)), word.end()
        elif not dice and (asked := _DICE.match(text, at)):
            dice, at = notation(asked[1]), asked.end()
        elif line.target is None and verb and verb.target == "opponent" and (bare := _bare_name(text, at, speakers)):
            line, at = line._replace(target=bare), at + 1 + len(bare)
        elif (word := _WORD.match(text, at)) and _is_bar(text, word, vocabulary):
            at = word.end()
        else:
            return Found(line, start, at, dice)


def _is_bar(text: str, word: re.Match[str], vocabulary: Vocabulary) -> bool:
    """ChatFighters lets a command name the bar that it hits."""
    return fold(word[1]) in vocabulary.gauges and bool(_NAME_ENDS.match(text, word.end()))


def _target(text: str, at: int, speakers: Speakers) -> tuple[str, int] | None:
    """The name after an @, and where it ends."""
    target = _TARGET.match(text, at)
    if not target:
        return None
    if quoted := target[1] or target[2]:
        return quoted.replace('""', '"'), target.end()
    handle = _HANDLE.match(text, target.end())
    name = speakers.leading_name(text[target.end() :]) or (handle[0] if handle else "")
    possessive = _POSSESSIVE.match(text, target.end() + len(name))
    return name, possessive.end() if possessive else target.end() + len(name)


def _bare_name(text: str, at: int, speakers: Speakers) -> str:
    """A fighter's name without its @ is a target only where no sentence goes on from it."""
    name = speakers.leading_name(text[at + 1 :]) if text[at : at + 1] == " " else ""
    if name and speakers.seat(name) is not None and _NAME_ENDS.match(text, at + 1 + len(name)):
        return name
    return ""


def _set(text: str, start: int, at: int, vocabulary: Vocabulary, speakers: Speakers) -> Found:
    name = None
    if target := _target(text, at, speakers):
        name, at = target
        begins = at - len(name)
        longer = _NEW_NAME.match(text, begins) if text[begins:at] == name else None
        if longer and len(longer[1]) > len(name) and "!" not in longer[1]:  # a new fighter's, with spaces in it
            name, at = longer[1], longer.end()
    bar = _SET_BAR.match(text, at) or _SET_STATUS.match(text, at)
    if not bar:
        return Found(Line("set", target=name), start, at)
    words = [fold(bar["bar"] or vocabulary.gauges[0])]
    if bar["value"]:
        words.append(bar["value"].replace(" ", "").replace("−", "-"))
    return Found(Line("set", target=name, words=tuple(words)), start, bar.end())


def _to_next_command(text: str, start: int, at: int, name: str) -> Found:
    """Any words may be this command's own."""
    following = None if name == "note" else _COMMAND.search(text, at)
    end = following.start() if following else len(text)
    try:
        return Found(parse(f"!{name}{text[at:end]}"), start, end)
    except RingsideError as error:
        return Found(Line(name), start, end, problem=str(error))
