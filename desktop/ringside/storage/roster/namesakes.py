"""Whether a typed name may be a slip for a known one."""

from difflib import SequenceMatcher

from ringside.engine.consent.word_forms import words_in

_ALIKE = 0.8
_LEAST_START = 3  # letters, for a name to count as the start of another
_SMALL_WORDS = {"the", "of", "la", "le", "el", "de", "mr", "ms", "mrs"}


def likeness(typed: str, known: str) -> float:
    """From 0, for another name, to 1, for one that differs only in accents, spaces or punctuation."""
    typed_words, known_words = (
        [word for word in words_in(name) if word not in _SMALL_WORDS] or words_in(name) for name in (typed, known)
    )
    first, second = "".join(typed_words), "".join(known_words)
    if not first or not second or _numbered_apart(first, second):
        return 0
    shorter, longer = sorted((first, second), key=len)
    part = (
        set(typed_words) <= set(known_words)
        or set(known_words) <= set(typed_words)
        or (len(shorter) >= _LEAST_START and longer.startswith(shorter))
        or (len(first) >= _LEAST_START and any(word.startswith(first) for word in known_words))
        or _one_slip_apart(first, second)
    )
    matcher = SequenceMatcher(None, first, second)
    if part or (matcher.real_quick_ratio() >= _ALIKE and matcher.quick_ratio() >= _ALIKE):
        ratio = matcher.ratio()
        return ratio if part or ratio >= _ALIKE else 0
    return 0


def _numbered_apart(first: str, second: str) -> bool:
    """Two names that end in different numbers were told apart on purpose."""
    numbers = [name[len(name.rstrip("0123456789")) :] for name in (first, second)]
    return all(numbers) and numbers[0] != numbers[1]


def _one_slip_apart(first: str, second: str) -> bool:
    """A letter changed, or two swapped: in a short name, that is too much of it for the ratio to notice."""
    if len(first) != len(second) or len(first) < _LEAST_START:
        return False
    places = [place for place, pair in enumerate(zip(first, second, strict=True)) if pair[0] != pair[1]]
    swapped = len(places) == 2 and places[1] == places[0] + 1 and sorted(first) == sorted(second)
    return len(places) == 1 or swapped
