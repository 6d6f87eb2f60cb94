"""A pasted log: what is new in it, what would come of that, and playing it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from ringside.chat.reading import overlap
from ringside.chat.reading.commands import Found, Vocabulary
from ringside.chat.reading.items import Item, ItemReader, Key, Kind
from ringside.chat.reading.messages import Said, split_messages
from ringside.chat.reading.names import Role, Speakers, Who, checksum, name_key
from ringside.chat.refereeing.follower import Follower, Outcome
from ringside.chat.refereeing.game_customs import customs_of
from ringside.chat.refereeing.hearing import Hearing, Missing
from ringside.chat.refereeing.lineup import Entry, seat_newcomers
from ringside.chat.refereeing.mending import mended
from ringside.chat.refereeing.rulings import Fate, Mends
from ringside.control.referee import Referee
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.commands.dispatch import HISTORY_VERBS
from ringside.engine.match.match import Match
from ringside.engine.model.state import Fighter
from ringside.engine.model.syntax import Line, is_blank, parse
from ringside.errors import RingsideError


class Room(Struct, frozen=True):
    """What is known of a chat's people from outside the match."""

    handles_of: Callable[[Fighter], Iterable[str]] = lambda fighter: ()
    roles: Mapping[str, Role] = {}  # by the checksum of a name
    safewords: Sequence[str] = ()
    entry_for: Entry = lambda name, state: (name, {})


class Paste:
    def __init__(self, match: Match, room: Room, missing: Missing = Missing.ASK) -> None:
        self.room, self.missing = room, missing
        self.lines: list[Said] = []
        self.old = 0  # lines at the start that were read before
        self.told: dict[str, Who] = {}  # the GM's answers, by the checksum of a name
        self.mends: Mends = {}
        self.has_played = False
        self._seed = match.source.getrandbits(64) if missing is not Missing.PASS_OVER else 0
        self._done: set[Key] = set()  # played ahead of the lines before them

    def add(self, match: Match, text: str) -> None:
        """Take in more of the chat. What is still queued stays ahead of it."""
        lines = split_messages(text, self._speakers(match), match.chat.posted)
        queued = "".join(map(overlap.mark_of, self.lines[self.old :]))
        old = overlap.count_read(_read(match) + queued, lines)
        if queued:
            shift = self.lines[-1].number
            self.lines += [
                said._replace(number=said.number + shift, message=said.message + shift) for said in lines[old:]
            ]
        else:
            self.lines, self.old, self.mends, self._done = lines, old, {}, set()

    def add_script(self, text: str) -> None:
        """A script's lines are all the GM's, and say who acts themselves."""
        self.missing = Missing.AS_IN_A_SCRIPT
        numbered = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1) if not is_blank(line)]
        self.lines = [Said(number, number, "", "", line) for number, line in numbered[1:]]

    def read_again(self) -> None:
        """The GM's word that lines which look old were said a second time."""
        self.old, self._done = 0, set()

    @property
    def is_finished(self) -> bool:
        return self.old == len(self.lines)

    @property
    def is_script(self) -> bool:
        return self.missing is Missing.AS_IN_A_SCRIPT

    def strangers(self, match: Match) -> list[str]:
        """The speakers whom nobody has named yet. In a paste that names nobody at all, the one name is empty."""
        speakers = self._speakers(match)
        if self.is_script or self.is_finished:
            return []
        if not any(said.speaker or said.system for said in self.lines):
            return [] if checksum("") in self.told else [""]
        names = {name_key(said.speaker): said.speaker for said in self.lines[self.old :] if said.speaker}
        return [name for name in names.values() if speakers.who(name) is None]

    def who(self, match: Match, name: str) -> Who | None:
        return self._speakers(match).who(name)

    def preview(self, referee: Referee) -> tuple[Outcome, Match]:
        trial = referee.trial()
        return self._follow(trial, None), trial.match

    def play(self, referee: Referee, on_step: Callable[[Item], object] | None = None) -> Outcome:
        match, read = referee.match, _read(referee.match)
        history = match.history
        for index in range(history.cursor, len(history.steps)):  # what was undone is now being read again
            history.annotate(index, chat_line=0)
        match.chat = replace(match.chat, read=read)
        outcome = self._follow(referee, on_step)
        queued = [ruling.item.key[0] for ruling in outcome.rulings if ruling.fate is Fate.QUEUED]
        end = min(queued, default=len(self.lines))
        self._done |= {ruling.item.key for ruling in outcome.rulings if ruling.fate is not Fate.QUEUED}
        if not self.is_script:
            handles = {mark: who for mark, who in self.told.items() if isinstance(who, int) and mark != checksum("")}
            others = {mark: seat for mark, seat in match.chat.handles.items() if mark not in self.told}
            read += "".join(map(overlap.mark_of, self.lines[self.old : end]))
            match.chat = replace(match.chat, read=read, handles=others | handles)
        self.old, self.has_played = end, True
        self._seed += 1
        return outcome

    def _follow(self, referee: Referee, on_step: Callable[[Item], object] | None) -> Outcome:
        match = referee.match
        source, match.source = match.source, Random(self._seed)  # so that the preview's dice are those played
        try:
            items = self._items(match)
            stagers = seat_newcomers(referee, items, self.mends, self.room.entry_for)
            if stagers:
                items = self._items(match)
                for item in items:
                    item.sets_the_stage = item.key in stagers
            customs = customs_of(match.game)
            hearing = Hearing(referee, items, self._speakers(match), customs, self.mends, self.missing)
            lines_before = len(_read(match)) // overlap.WIDTH - self.old
            return Follower(hearing, None if self.is_script else lines_before, on_step).follow()
        finally:
            match.source = source

    def _items(self, match: Match) -> list[Item]:
        reader = ItemReader(_vocabulary(match), self._speakers(match), self.room.safewords, match.chat.posted)
        if self.is_script:
            items = [_script_item(place, self.lines[place]) for place in range(self.old, len(self.lines))]
        else:
            items = reader.read(self.lines, self.old)
        nameless = self.told.get(checksum(""))
        for item in items:
            if nameless is not None and not item.said.speaker:
                item.who = nameless
        return [mended(item, self.mends.get(item.key), reader) for item in items if item.key not in self._done]

    def _speakers(self, match: Match) -> Speakers:
        seats = range(len(match.state.fighters))
        told = {
            mark: who for mark, who in (match.chat.handles | self.told).items() if isinstance(who, Role) or who in seats
        }
        speakers = Speakers(told, self.room.roles)
        for fighter in match.state.fighters:
            speakers.add_fighter(fighter.seat, fighter.name, self.room.handles_of(fighter))
        return speakers


def script_opening(text: str) -> Line | None:
    """The `!match` line, if this is a script and no chat."""
    first = next((line for line in text[:10_000].splitlines() if not is_blank(line)), "")
    try:
        return parse(first) if first.lstrip().lower().startswith("!match ") else None
    except RingsideError:
        return None


def _script_item(place: int, said: Said) -> Item:
    try:
        found = Found(parse(said.text), 0, len(said.text))
    except RingsideError as error:
        found = Found(Line(""), 0, 0, problem=str(error))
    return Item((place, 0), said, Role.GM, Kind.COMMAND, said.text, found)


def _read(match: Match) -> str:
    """The marks of the lines that have been read, up to the first whose step has been undone."""
    history = match.history
    undone = [step.chat_line for step in history.steps[history.cursor :] if step.chat_line > 0]
    return match.chat.read[: (min(undone) - 1) * overlap.WIDTH] if undone else match.chat.read


def _vocabulary(match: Match) -> Vocabulary:
    game = match.game
    verbs = verbs_of(game)
    other_names = customs_of(game).other_names
    labels = {*(request.label for request in game.rules.rolls(match.state)), *game.info.rulings, "roll", "coin"}
    return Vocabulary(
        verbs,
        {name: verb for name, verb in other_names.items() if name not in verbs},
        labels,
        tuple(game.info.gauges),
        HISTORY_VERBS,
    )
