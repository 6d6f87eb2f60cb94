"""Limits: what someone at the table does not consent to, and the moves that this rules out."""

import re
import unicodedata
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from ringside.engine.consent.meaning import Certainty, certainty, is_quoted, quoted
from ringside.engine.model.fields import MAX_TAGS, Tags
from ringside.engine.model.tagged import Tagged
from ringside.engine.model.text import fold
from ringside.errors import Malformed

MOST_AT_A_TABLE = 1000
MAX_LIMIT = 300  # characters: a limit may be a whole sentence


class _LimitList(Tags, frozen=True, kw_only=True):
    def read(self, text: str) -> tuple[str, ...]:
        text = re.sub("[“”]", '"', text)  # curly quotes would mark a limit as one move's exact name
        limits = tuple(dict.fromkeys(filter(None, map(fold, re.split("[,;\n]", text)))))
        if len(limits) > MAX_TAGS:
            raise Malformed(f"Give at most {MAX_TAGS} limits at once, not {len(limits)}.")
        if (longest := max(map(len, limits), default=0)) > MAX_LIMIT:
            raise Malformed(f"A limit can be at most {MAX_LIMIT} characters long; this one has {longest}.")
        if any(unicodedata.category(letter) in ("Cc", "Cs") for limit in limits for letter in limit):
            raise Malformed("A limit cannot hold control characters.")
        return limits


LIMITS = _LimitList(title="Limits")


def merged(*lists: Iterable[str]) -> tuple[str, ...]:
    """One sorted list, whose order says nothing of where each limit came from."""
    return tuple(sorted({fold(limit) for limits in lists for limit in limits} - {""}))


class Allowance(Struct, frozen=True, order=True):
    """The table's word that one limit is not about the move of this name."""

    move: str
    limit: str


class Limits(Struct, frozen=True, omit_defaults=True):
    """A whole table's limits, and what the table has said about them."""

    ruled_out: tuple[str, ...] = ()
    allowed: tuple[Allowance, ...] = ()
    answered: tuple[str, ...] = ()  # the keys of the questions that were settled before the bell

    def __bool__(self) -> bool:
        return bool(self.ruled_out)

    @property
    def in_own_words(self) -> tuple[str, ...]:
        """Those that someone worded, as against single moves ruled out in a click."""
        return tuple(limit for limit in self.ruled_out if not is_quoted(limit))

    def stops(self, move: Tagged) -> bool:
        """A doubtful match counts until the table allows it."""
        return any(self._certainty(limit, move) for limit in self.ruled_out)

    def doubts(self, move: Tagged) -> bool:
        """Whether only a doubtful match stops it, so that the table may allow it."""
        return max((self._certainty(limit, move) for limit in self.ruled_out), default=None) is Certainty.DOUBTFUL

    def doubted_by(self, move: Tagged) -> tuple[str, ...]:
        return tuple(limit for limit in self.ruled_out if self._certainty(limit, move) is Certainty.DOUBTFUL)

    def refusal(self, move: Tagged) -> str:
        """Why a move that these stop is refused."""
        what = move.title
        if move.usual_name not in ("", move.name) and what == move.name:
            # Where any move of its kind would be stopped, another name for it is no use.
            kind = Tagged(move.usual_name, move.tags)
            what = f"{move.usual_name} (“{move.name}”)" if self.stops(kind) and not move.way_out else f"“{move.name}”"
        if self.doubts(move):
            return f"{what} may touch a limit, so it is ruled out by the table's limits until the table allows it."
        return f"{what} is ruled out by the table's limits."

    def stated(self, words: Iterable[str]) -> tuple[str, ...]:
        """The limits in a `!limit` command."""
        limits = LIMITS.read(" ".join(words))
        if not limits:
            raise Malformed("Say what to rule out, like !limit choking, feet.")
        if len({*self.ruled_out, *limits}) > MOST_AT_A_TABLE:
            raise Malformed(f"A table can have at most {MOST_AT_A_TABLE:,} limits. Use a wider word for several.")
        return limits

    def with_limits(self, words: Iterable[str]) -> Limits:
        return replace(self, ruled_out=tuple(sorted({*self.ruled_out, *merged(words)})))

    def with_newcomer(self, words: Iterable[str]) -> Limits:
        """Add the limits of someone who was not there when the table allowed a move, and so has not agreed to it."""
        theirs = merged(words)
        allowed = tuple(each for each in self.allowed if each.limit not in theirs)
        return replace(self.with_limits(theirs), allowed=allowed)

    def ruling_out(self, move: Tagged) -> Limits:
        """Rule out one move by its name."""
        return self.with_limits([quoted(move.name)])

    def allowing(self, move: Tagged) -> Limits:
        """Clear a doubtful match. A certain one stays, and so does any limit that comes later."""
        if not self.doubts(move):
            return self
        given = {Allowance(fold(move.name), limit) for limit in self.doubted_by(move)}
        return replace(self, allowed=tuple(sorted({*self.allowed, *given})))

    def answering(self, key: str) -> Limits:
        return replace(self, answered=tuple(sorted({*self.answered, key})))

    def united(self, other: Limits) -> Limits:
        """All that either stops. An allowance stays only if each side that has its limit gave it."""
        allowed = (
            allowance
            for allowance in {*self.allowed, *other.allowed}
            if all(allowance in side.allowed or allowance.limit not in side.ruled_out for side in (self, other))
        )
        answered = tuple(sorted({*self.answered, *other.answered}))
        return Limits(merged(self.ruled_out, other.ruled_out), tuple(sorted(allowed)), answered)

    def _certainty(self, limit: str, move: Tagged) -> Certainty:
        found = certainty(fold(limit), move)
        cleared = {allowance.move for allowance in self.allowed if allowance.limit == limit}
        if found is not Certainty.DOUBTFUL or not cleared:
            return found
        if fold(move.name) in cleared:
            return Certainty.NO
        # What is done within a hold carries that hold's name as a tag.
        return certainty(fold(limit), move._replace(tags=tuple(tag for tag in move.tags if fold(tag) not in cleared)))
