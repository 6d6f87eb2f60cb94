"""Words reduced to what their forms share, so that "choking", "choked" and "Choke" compare equal."""

import re
import unicodedata
from functools import lru_cache

lazy from Stemmer import Stemmer  # type: ignore[import-not-found]

from ringside.engine.model.text import fold

# A stemmer follows endings, so the irregular forms that a fight can call for are listed.
_IRREGULAR_FORMS = """
    beat beaten, bend bent, bind bound, bite bitten, blow blown blew, break broke broken, burn burnt,
    blood bleed bleeds bleeding bled,
    calf calves, cling clung, dig dug, draw drawn drew, drink drank drunk, drive drove driven, eat ate eaten,
    fall fell fallen, feed fed, fight fought, fling flung, foot feet, freeze froze frozen, hang hung, hold held,
    hoof hooves, kneel knelt, knife knives, lead led, louse lice, man men, mouse mice, ride rode ridden,
    scarf scarves, shake shook shaken, shave shaven, shoot shot, sit sat, sleep slept, sling slung, spin spun,
    spit spat, stand stood, steal stole stolen, stick stuck, sting stung, strike struck stricken, swear swore sworn,
    sweep swept, swing swung, take took taken, tear tore torn, throw threw thrown, tooth teeth, tread trod trodden,
    wear wore worn, weep wept, woman women, wring wrung
"""
_PLAIN_FORM = {form: entry.split()[0] for entry in _IRREGULAR_FORMS.split(",") for form in entry.split()}
_LEAST_PART = 3  # letters in each part of a compound: "spinning" is not "s" and "pinning"
_LEAST_INSIDE = 5  # letters in a word that is looked for in the middle of another
_LEAST_MISSPELT = 6  # letters: shorter words that differ by one are different words
_LEAST_SHARED = 4  # first letters, in a language whose endings are not known


@lru_cache(maxsize=4096)
def words_in(text: str) -> tuple[str, ...]:
    """In lower case, without accents or invisible characters. A symbol, such as an emoji, is a word."""
    plain = fold(text)
    if not plain.isascii():
        kinds = ((letter, unicodedata.category(letter)) for letter in unicodedata.normalize("NFD", plain))
        plain = "".join(letter for letter, kind in kinds if kind != "Cf" and not kind.startswith("M"))
    plain = re.sub(r"'s\b|\b[dl]'|'", "", plain)
    found = re.findall(r"[^\W\d_]+|\d+|[^\w\s]", plain)
    return tuple(word for word in found if word.isalnum() or unicodedata.category(word) == "So")


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    # Only a table with limits pays for the import.
    # A stemmer keeps its place as it works, so one cannot be shared between threads.
    root = str(Stemmer("english").stemWord(_PLAIN_FORM.get(word, word)))
    return re.sub(r"(?<=\w{3})tt$", "t", root)  # it takes "headbutting" to "headbut", and leaves "headbutt"


def stems(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(stem, words))


def is_part_of(root: str, word: str) -> bool:
    """Whether a stem may be what a longer word is made from, as in "Chokeslam", "Dropkick" and "tickler"."""
    if not root.isascii():
        return root in word or (len(root) >= _LEAST_SHARED and word.startswith(root[:_LEAST_SHARED]))
    if len(root) < _LEAST_PART or root[:-1] not in word:
        return False
    if (doer := re.fullmatch(r"(.+)(?:ers?|y|ies?)", word)) and root in stems((doer[1], f"{doer[1]}ing")):
        return True
    if len(stem(word)) < len(root) + 2 or (root == "pin" and "spin" in word):
        return False
    if len(root) >= _LEAST_INSIDE and root in word[_LEAST_PART:]:
        return True
    places = range(_LEAST_PART, len(word) - _LEAST_PART + 1)
    return any(root in stems((word[:place], word[place:])) for place in places)


def differs_in_ending(root: str, word: str) -> bool:
    """By one that the stemmer does not know, perhaps another language's."""
    return len(root) > _LEAST_INSIDE and word.startswith(root[: max(_LEAST_INSIDE, len(root) - 2)])


def is_misspelling(word: str, other: str) -> bool:
    """One letter added, dropped or changed, or two swapped, after the first."""
    if word == other or word[0] != other[0] or max(len(word), len(other)) < _LEAST_MISSPELT:
        return False
    same = next((place for place, pair in enumerate(zip(word, other, strict=False)) if pair[0] != pair[1]), None)
    if same is None:
        return abs(len(word) - len(other)) == 1
    rest, other_rest = word[same:], other[same:]
    swapped = rest[1:2] + rest[0] + rest[2:]
    return other_rest in (rest[1:], swapped) or other_rest[1:] in (rest, rest[1:])
