"""How surely a limit, as a person worded it, is about a move."""

import re
from enum import IntEnum
from functools import cache, lru_cache
from itertools import pairwise

from ringside.engine.consent.topics import TOPICS
from ringside.engine.consent.word_forms import differs_in_ending, is_misspelling, is_part_of, stem, stems, words_in
from ringside.engine.model.tagged import Tagged
from ringside.engine.model.text import fold

Words = tuple[str, ...]

_SEPARATORS = re.compile(r"[,;:/|&+.!?()\n•·、。]|\s[-–—]+\s|\b(?:and|or|nor|but|also|plus|except|including)\b")
_NEGATIONS = "no not non never none nothing dont doesnt cant wont isnt arent without neither"
_FILLER = """
    a about absolutely against all an any anything are at avoid be being by can consent do doing done etc even ever for
    from get getting has have hate i im in into involve involves involving is it keep kind kinds like limit limits me my
    of off on onto out please really related sort that the their them they this to type use using want whatsoever with
    would you your
"""
_APPROVALS = "ok okay fine allowed comfortable happy"
# Beside another word these add nothing: "groin attacks" are about the groin.
_VAGUE = "act action attack content fetish kink move play scene stuff thing"
_LONGEST_TOPIC = 3  # words
_SHORT_HINT = 3  # letters: so short a hint is in too many words, as "bit" is in "Rabbit punch"


class Certainty(IntEnum):
    NO = 0
    DOUBTFUL = 1
    CERTAIN = 2


def quoted(name: str) -> str:
    """A limit on one move alone. Its words are not taken apart, so "Spinning kick" leaves other kicks be."""
    return f"“{fold(name)}”"


def is_quoted(limit: str) -> bool:
    return limit.startswith("“") and limit.endswith("”") and limit.count("“") == 1


@lru_cache(maxsize=16384)
def certainty(limit: str, move: Tagged) -> Certainty:
    if move.description:
        described = min(certainty(limit, Tagged(move.description)), Certainty.DOUBTFUL)
        return max(certainty(limit, move._replace(description="")), Certainty.NO if is_quoted(limit) else described)
    names = (move.name,) if move.way_out else (move.name, move.usual_name)
    texts = [words for text in (*names, *move.tags) if (words := words_in(text))]
    if limit in (fold(move.name), quoted(move.name)):
        return Certainty.CERTAIN
    if is_quoted(limit) and len(words := words_in(limit)) > 1:
        named = any(_in_a_row(stems(words), stems(text)) for text in texts)
        if named or _key(words) not in _topics_by_name():
            return Certainty.CERTAIN if named else Certainty.NO
    return max((_clause_certainty(terms, texts) for terms in _clauses(limit)), default=Certainty.NO)


def _clause_certainty(terms: tuple[Words, ...], texts: list[Words]) -> Certainty:
    """A limit on "kicks to the groin" is certainly about a groin kick, and may be about any kick."""
    whole = tuple(word for term in terms for word in term)
    found = [_term_certainty(term, texts) for term in terms]
    if min(found) is Certainty.CERTAIN or _is_said(whole, texts):
        return Certainty.CERTAIN
    if _numbers_another(whole, texts):
        return Certainty.NO
    words = (each for term, each in zip(terms, found, strict=True) if not term[0].isdigit())
    return min(max(words, default=Certainty.NO), Certainty.DOUBTFUL)


def _numbers_another(words: Words, texts: list[Words]) -> bool:
    """A limit on "Strike 7" is not about Strike 1. Any other number, as in "no chokes for 2 weeks", narrows nothing."""
    numbered = {word for word, following in pairwise(words) if following.isdigit() and len(following) == 1}
    numbers = {number for text in texts for word, number in pairwise(text) if word in numbered and number.isdigit()}
    return bool(numbers) and numbers.isdisjoint(words)


def _term_certainty(term: Words, texts: list[Words]) -> Certainty:
    topics = _topics_by_name().get(_key(term), [])
    meant = [term, *(words for topic in topics for words in _covered_by(topic))]
    if any(_is_said(words, texts) for words in meant):
        return Certainty.CERTAIN
    hints = [words for topic in topics for words in _listed(TOPICS[topic].hints)]
    if not topics:
        hints = [words for topic in _misspelt_topics(term) for words in _covered_by(topic)]
    roots = [_key(words) for words in meant] + [_key(words) for words in hints if len(_key(words)) > _SHORT_HINT]
    doubtful = any(_is_said(words, texts) for words in hints) or any(
        is_misspelling("".join(term), word)
        or (len(term) == 1 and differs_in_ending(_key(term), word))
        or any(is_part_of(root, word) for root in roots)
        for text in texts
        for word in text
    )
    return Certainty.DOUBTFUL if doubtful else Certainty.NO


def _is_said(words: Words, texts: list[Words]) -> bool:
    """In any order within one text, and whether a compound is written as one word or as two."""
    wanted, joined = set(stems(words)), stem("".join(words))
    return any(wanted <= (forms := _forms(text)) or joined in forms for text in texts)


@lru_cache(maxsize=4096)
def _forms(text: Words) -> frozenset[str]:
    pairs = (first + second for first, second in pairwise(text) if min(len(first), len(second)) > 1)
    return frozenset(stems((*text, *pairs)))


def _in_a_row(wanted: Words, text: Words) -> bool:
    return any(text[start : start + len(wanted)] == wanted for start in range(len(text)))


@lru_cache(maxsize=1024)
def _clauses(limit: str) -> list[tuple[Words, ...]]:
    """The things that a limit lists, each as its terms: "no choking or hair pulling" lists two, of one term each."""
    parts = [words for part in _SEPARATORS.split(fold(limit)) if (words := words_in(part))]
    clauses = [terms for words in parts if (terms := _terms(words))]
    if clauses or not words_in(limit):
        return clauses
    return [(words_in(limit),)]  # it has only small words, and may be a move's name


def _terms(words: Words) -> tuple[Words, ...]:
    """The words that say what is meant, with those that name one topic kept together."""
    ignored = {*_FILLER.split(), *_NEGATIONS.split()}
    if set(words) & set(_NEGATIONS.split()):  # otherwise "teasing is fine" would rule teasing out for certain
        ignored |= set(_APPROVALS.split())
    terms = []
    while words:
        lengths = range(min(_LONGEST_TOPIC, len(words)), 1, -1)
        length = next((each for each in lengths if _key(words[:each]) in _topics_by_name()), 1)
        if length > 1 or words[0] not in ignored:
            terms.append(words[:length])
        words = words[length:]
    vague = stems(tuple(_VAGUE.split()))
    return tuple([term for term in terms if _key(term) not in vague] or terms)


def _key(words: Words) -> str:
    return stem("".join(words))


def _listed(text: str) -> list[Words]:
    return [words for each in text.split(",") if (words := words_in(each))]


def _names_of(topic: str) -> list[Words]:
    return [words_in(topic), *_listed(TOPICS[topic].synonyms)]


@cache
def _topics_by_name() -> dict[str, list[str]]:
    topics: dict[str, list[str]] = {}
    for topic in TOPICS:
        for spelling in {_key(words) for words in _names_of(topic)}:
            topics.setdefault(spelling, []).append(topic)
    return topics


@cache
def _covered_by(topic: str) -> list[Words]:
    covered = _names_of(topic)
    for words in _listed(TOPICS[topic].kinds):
        covered += _covered_by(name) if (name := " ".join(words)) in TOPICS else [words]
    return covered


@lru_cache(maxsize=1024)
def _misspelt_topics(term: Words) -> list[str]:
    return [topic for topic in TOPICS if any(is_misspelling("".join(term), "".join(name)) for name in _names_of(topic))]
