"""Who has held a title, and how each match for it went."""

from collections.abc import Iterable
from datetime import date
from enum import Enum, auto

from msgspec import Struct

from ringside.engine.model.text import counted
from ringside.storage.matches.match_header import MatchHeader, Seat, name_key
from ringside.storage.records.titles import Handover, Title
from ringside.storage.results.faces import Face, Faces, names_of


class Reign(Struct):
    holders: tuple[Face, ...]
    began: date
    won_in: MatchHeader | None  # None if the GM gave it
    beat: tuple[Face, ...] = ()  # the holders before, if it was taken from them
    defences: int = 0
    ended: date | None = None

    @property
    def name(self) -> str:
        return names_of(self.holders)

    @property
    def how(self) -> str:
        if not self.won_in:
            return "Given by the GM"
        if self.beat:
            return f"Beat {names_of(self.beat)} by {self.won_in.worded_method}"
        return f"Won it when vacant, by {self.won_in.worded_method}"

    def held_by(self, fighter_key: str) -> bool:
        return any(face.key == fighter_key for face in self.holders)

    def defenders_in(self, header: MatchHeader) -> list[Seat]:
        return [seat for seat in header.fighters if self.held_by(seat.key) or self.held_by(name_key(seat.name))]


class Effect(Enum):
    WON = auto()
    DEFENDED = auto()
    STILL_VACANT = auto()
    HOLDER_ABSENT = auto()  # as after an earlier result was changed


class TitleMatch(Struct, frozen=True):
    effect: Effect
    reign: Reign | None  # after it
    defences: int  # of that reign, by then


class Lineage(Struct, frozen=True):
    title: Title
    reigns: list[Reign]  # oldest first
    matches: dict[str, TitleMatch]  # by id, those that have a result

    @property
    def current(self) -> Reign | None:
        return self.reigns[-1] if self.reigns and self.reigns[-1].ended is None else None

    @property
    def standing(self) -> str:
        if self.title.retired:
            return "Retired"
        if not self.current:
            return "Vacant"
        return f"{self.current.name} · {counted(self.current.defences, 'defence')}"

    def news(self, match_id: str) -> str:
        """What a match did to the title, as a sentence."""
        if not (match := self.matches.get(match_id)):
            return ""
        if not match.reign:
            return f"{self.title.name} stays vacant."
        return _NEWS[match.effect].format(title=self.title.name, holder=match.reign.name, number=match.defences)


_NEWS = {
    Effect.WON: "{title} goes to {holder}.",
    Effect.DEFENDED: "{title} stays with {holder}: defence number {number}.",
    Effect.HOLDER_ABSENT: "{title} was not at stake, as it was held by {holder}.",
}


def lineage(title: Title, matches: Iterable[tuple[date, MatchHeader]], faces: Faces) -> Lineage:
    """`matches` are those billed for it, oldest first, each with its day."""
    events: list[tuple[date, int, MatchHeader | Handover]] = [(each.day, each.at, each) for each in title.handovers]
    events += [(day, header.moment, header) for day, header in matches if header.counts]
    found = Lineage(title, [], {})
    for day, _, event in sorted(events, key=lambda each: each[:2]):
        if isinstance(event, MatchHeader):
            effect, reign = _contest(found, day, event, faces), found.current
            found.matches[event.id] = TitleMatch(effect, reign, reign.defences if reign else 0)
            continue
        if found.current:
            found.current.ended = day
        if event.holder:
            found.reigns.append(Reign(faces.of_entrant(event.holder), day, None))
    return found


def _contest(so_far: Lineage, day: date, header: MatchHeader, faces: Faces) -> Effect:
    winners = tuple(faces.of_seat(seat) for seat in header.fighters if seat.outcome == "won")
    reign = so_far.current
    if not reign:
        if not winners:
            return Effect.STILL_VACANT
        so_far.reigns.append(Reign(winners, day, header))
        return Effect.WON
    defenders = reign.defenders_in(header)
    if not defenders:
        return Effect.HOLDER_ABSENT
    if all(seat.outcome != "lost" for seat in defenders):  # a draw keeps it
        reign.defences += 1
        return Effect.DEFENDED
    reign.ended = day
    so_far.reigns.append(Reign(winners, day, header, reign.holders))
    return Effect.WON
