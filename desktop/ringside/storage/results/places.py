"""Places and scores in a table."""

from collections.abc import Sequence


def shared_places(scores: Sequence[object]) -> list[int]:
    """For scores that are sorted best first. Those who are level share a place: 1, 2, 2, 4."""
    places: list[int] = []
    for index, score in enumerate(scores):
        if index and score == scores[index - 1]:
            places.append(places[-1])
        else:
            places.append(index + 1)
    return places


def score_text(won: int, lost: int, drawn: int) -> str:
    """Such as "3–1", with any draws last."""
    return f"{won}–{lost}–{drawn}" if drawn else f"{won}–{lost}"
