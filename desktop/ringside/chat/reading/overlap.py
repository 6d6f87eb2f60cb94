"""Telling which lines of a paste were read before. Only a checksum of each line is kept, never its words."""

import zlib
from collections.abc import Sequence
from difflib import SequenceMatcher

from ringside.chat.reading.markup import words_mark
from ringside.chat.reading.messages import Said
from ringside.chat.reading.names import name_key

WIDTH = 10  # of a line's mark: six characters for its words, three for who said them and when, and a space
NOBODY = "---"
TAIL = 80  # lines of what was read that are looked for in a log that has been edited since
LONG = 70  # characters, in a line that nobody writes twice
SURE = 6  # lines in a row that are not the same by chance


def mark_of(said: Said) -> str:
    if not said.speaker:
        return f"{words_mark(said.text)}{NOBODY} "
    return f"{words_mark(said.text)}{zlib.crc32(f'{name_key(said.speaker)} {said.clock}'.encode()) % 2**12:03x} "


def count_read(read: str, lines: Sequence[Said]) -> int:
    """How many lines at the start of a paste are old, given the marks of all that was read."""
    if not read or not lines:
        return 0
    marks = [mark_of(each) for each in lines]
    known = [read[at : at + WIDTH] for at in range(0, len(read), WIDTH)]
    # A copy often begins inside a message, below its header. Such lines are known by their words alone.
    headless = next((place for place, each in enumerate(lines) if each.speaker), len(lines))
    if read.startswith(NOBODY, 6):
        known = known[next((place for place, mark in enumerate(known) if NOBODY not in mark), 0) :]
    named = marks[headless:]
    if exact := _exact(known, named, _is_distinct(lines[headless:])):
        return headless + exact
    if edited := _edited(known, marks, lines):
        return edited
    return _by_words(known, marks, lines)


def _by_words(known: list[str], marks: list[str], lines: Sequence[Said]) -> int:
    """Where one copy lacks its headers, or another client shows the names and the times otherwise."""
    count = _overlap([mark[:6] for mark in known], [mark[:6] for mark in marks])
    pairs = zip(known[len(known) - count :], marks, strict=False)
    if all(old == new or NOBODY in old + new for old, new in pairs):
        return count
    return count if count >= 2 * SURE or any(len(each.text) > LONG for each in lines[:count]) else 0


def _exact(known: list[str], marks: list[str], distinct: bool) -> int:
    if not marks:
        return 0
    read, pasted = "".join(known), "".join(marks)
    if distinct and pasted in read:
        return len(marks)
    if overlap := _overlap(known, marks):
        return overlap
    at = pasted.find(read)  # a longer log, of which only the end was pasted before
    return (at + len(read)) // WIDTH if at >= 0 and len(known) >= SURE else 0


def _is_distinct(lines: Sequence[Said]) -> bool:
    """Whether these lines could not well have been said twice, as a punch and a miss can be."""
    return len(lines) >= 2 * SURE or any(each.clock or len(each.text) > LONG for each in lines)


def _overlap(known: list[str], marks: list[str]) -> int:
    """The longest end of the one that is the start of the other, by Knuth, Morris and Pratt's prefix function."""
    joined = [*marks, "", *known[-len(marks) :]] if marks else [""]
    longest = [0] * len(joined)
    for place in range(1, len(joined)):
        length = longest[place - 1]
        while length and joined[place] != joined[length]:
            length = longest[length - 1]
        longest[place] = length + 1 if joined[place] == joined[length] else 0
    return longest[-1]


def _edited(known: list[str], marks: list[str], lines: Sequence[Said]) -> int:
    """Where the end of what was read stands in a log from which lines have been deleted, or in which some changed."""
    tail = known[-TAIL:]
    blocks = SequenceMatcher(None, tail, marks, autojunk=False).get_matching_blocks()[:-1]
    if not blocks:
        return 0
    longest = max(blocks, key=lambda block: block.size)
    run = [longest]
    for block in blocks:
        last = run[-1]
        if block.a > last.a and (block.b - last.b) - (block.a - last.a) <= 2:
            run.append(block)
    if not _is_distinct([line for block in run for line in lines[block.b : block.b + block.size]]):
        return 0
    after, end = run[-1].a + run[-1].size, run[-1].b + run[-1].size
    for mark in tail[
        after:
    ]:  # the last messages have the same speakers and times in other words, or were copied with none
        if end == len(marks):
            break
        if (lines[end].clock and mark[6:] == marks[end][6:]) or mark == f"{marks[end][:6]}{NOBODY} ":
            end += 1
    return end
