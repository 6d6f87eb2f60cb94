"""A struck move leaves a mark, by which it is known and struck again in any older copy of its match that turns up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from zlib import crc32

from ringside.engine.match.match import Match, replay
from ringside.engine.model.events import Step


def marks_for(match: Match, struck: Iterable[Step]) -> tuple[str, ...]:
    """A checksum of who moved and when, and how many steps just like it rightly stay."""
    staying = Counter(map(_checksum, match.history.played))
    return tuple(f"{checksum} {staying[checksum]}" for checksum in dict.fromkeys(map(_checksum, struck)))


def strike_marked(copy: Match, marks: Sequence[str]) -> bool:
    """Say whether the copy held any of these moves. What came after is played again, where it still fits."""
    news = Counter(marks) - Counter(copy.struck)
    if not news:
        return False
    copy.struck += tuple(news.elements())
    history = copy.history
    revised = (history.steps[: each.start] + list(each.steps) for each in (*history.amended, *history.unamended))
    if not any(_places(steps, news) for steps in (history.steps, *revised)):
        return False
    places = _places(history.played, news)
    first = min(places, default=history.cursor)
    copy.history, copy.draft = history.until(first), {}
    copy.drop_pending()
    for index in range(first, history.cursor):
        if index not in places:
            replay(copy, history.steps[index])
    return True


def strike_from_export(export: Match, here: Match) -> None:
    """An export has no marks, so it may be from after the strike, and hold a like move made in the same second."""
    ours, theirs = ([(step.at, step.verb) for step in each.history.played] for each in (here, export))
    for mark in here.struck:
        remade = _places(here.history.played, [mark])
        if not remade or ours[: min(remade)] != theirs[: min(remade)]:
            strike_marked(export, [mark])


def _places(steps: Sequence[Step], marks: Iterable[str]) -> set[int]:
    staying: dict[str, int] = {}
    for mark in marks:
        checksum, number = mark.split()
        staying[checksum] = min(int(number), staying.get(checksum, int(number)))
    seen: Counter[str] = Counter()
    places = set()
    for index, checksum in enumerate(map(_checksum, steps)):
        seen[checksum] += 1
        if seen[checksum] > staying.get(checksum, len(steps)):
            places.add(index)
    return places


def _checksum(step: Step) -> str:
    """Not of its rolls or words, which an amendment or an export may have changed."""
    return f"{crc32(f'{step.at} {step.verb} {step.actor}'.encode()):08x}"
