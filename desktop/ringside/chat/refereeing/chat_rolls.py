"""Which of a chat's rolls answer which command."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Sequence

from ringside.chat.reading.items import Item, Key, Kind
from ringside.chat.reading.names import Role, Speakers, Who
from ringside.engine.model.text import fold

WAITING = -1  # stands for the command that an earlier paste left waiting


class ChatRolls:
    """A bot's reply belongs to one command. Any other roll is its roller's, until they make their next move."""

    def __init__(
        self,
        items: Sequence[Item],
        speakers: Speakers,
        is_move: Callable[[Item], bool],
        is_answered: Callable[[str], bool],
        waiting: int | None,
        takes_turns: bool,
        left_out: Container[Key],
    ) -> None:
        self._items, self._speakers, self._takes_turns = items, speakers, takes_turns
        self.reply_to: dict[int, int] = {}  # the places of a command and of its reply
        self.command_of: dict[int, int] = {}
        self.roller: dict[int, Who | None] = {}
        self.dice_asked: dict[int, str] = {}
        self.used: set[int] = set()
        self._free: dict[int, list[int]] = defaultdict(list)
        self._moves: dict[int, list[int]] = defaultdict(list)
        self._first_unused: dict[int, int] = defaultdict(int)
        self._rolls: list[int] = []
        self._calls: list[int] = []
        self._unanswered: dict[Who | None, list[int]] = defaultdict(list)
        self._last_asker: Who | None = waiting
        self._last_sign = WAITING  # that the chat has gone on, with its own dice
        if waiting is not None:
            self._unanswered[waiting].append(WAITING)
        for place, item in enumerate(items):
            is_a_roll = item.kind is Kind.ROLL or (item.kind is Kind.COMMAND and item.line.verb == "dice")
            if not (is_a_roll and item.key in left_out):
                self._note(place, item, is_move(item), is_answered)

    def free(self, seat: int, command: int) -> Iterator[int]:
        """The unused rolls that a fighter made for the command at this place."""
        rolls, end = self._free[seat], self._end(seat, command)
        first = max(bisect_right(rolls, command), self._first_unused[seat])
        while first < len(rolls) and rolls[first] in self.used:
            first += 1
        self._first_unused[seat] = first  # commands come in order, so no earlier roll is wanted again
        for index in range(first, len(rolls)):
            if rolls[index] > end:
                return
            if rolls[index] not in self.used:
                yield rolls[index]

    def next_move(self, seat: int, after: int) -> int | None:
        return _next(self._moves[seat], after)

    def goes_on_after(self, command: int) -> bool:
        """Whether a roll that is missing can no longer be on its way."""
        later = (_next(moves, command) for moves in self._moves.values())
        first = min((place for place in later if place is not None), default=None)
        return first is not None and self._last_sign >= first

    def is_called_off_after(self, command: int) -> bool:
        return _next(self._calls, command) is not None

    def _end(self, seat: int, command: int) -> int:
        """Moves typed together are rolled for together, so only one made after a roll, or a turn, ends the search."""
        breaks = [_next(self._rolls, command)]
        if self._takes_turns:
            breaks += [_next(moves, command) for other, moves in self._moves.items() if other != seat]
        first = min((place for place in breaks if place is not None), default=len(self._items))
        ends = (self.next_move(seat, first), _next(self._calls, command))
        return min((place for place in ends if place is not None), default=len(self._items))

    def _note(self, place: int, item: Item, is_move: bool, is_answered: Callable[[str], bool]) -> None:
        if item.kind is Kind.CALL and is_move:
            self._calls.append(place)
        elif item.kind is Kind.ROLL:
            self._note_roll(place, item)
        elif item.kind is Kind.REQUEST:
            self._unanswered[item.who].append(place)
            self._last_asker = item.who
        elif item.kind is Kind.COMMAND:
            if item.seat is not None and item.line.verb == "dice":
                self._free[item.seat].append(place)
                self._rolls.append(place)
            if item.seat is not None and is_move:
                self._moves[item.seat].append(place)
            is_unknown = item.found is not None and not item.found.known
            if not item.line.pairs and (is_unknown or (is_move and is_answered(item.line.verb))):
                self._unanswered[item.who].append(place)
                self._last_asker = item.who

    def _note_roll(self, place: int, item: Item) -> None:
        assert item.result
        from_the_room = item.who is Role.BOT or (item.said.system and not item.said.speaker)
        if item.result.roller:
            roller = self._speakers.who(item.result.roller)
            if item.said.system and item.said.speaker:
                roller = item.who
            elif not from_the_room and item.who != roller:
                roller = None  # anyone can type that someone else has rolled
        else:
            roller = self._addressee(item) if from_the_room else item.who
            command = self._answered(place, item, self._unanswered[roller])
            if command is not None and (command == WAITING or self._items[command].kind is Kind.COMMAND):
                self.reply_to[command], self.command_of[place] = place, command
            elif command is not None and (found := self._items[command].found):
                self.dice_asked[place] = found.dice
        self.roller[place] = roller
        if isinstance(roller, int) and (item.result.thrown or place in self.command_of):
            self._rolls.append(place)
            self._last_sign = place
            if place not in self.command_of:
                self._free[roller].append(place)

    def _addressee(self, item: Item) -> Who | None:
        name = self._speakers.leading_name(item.text.lstrip("@🎲 "))
        return self._speakers.who(name) if name else self._last_asker

    def _answered(self, place: int, item: Item, unanswered: list[int]) -> int | None:
        """A reply is to the last command, or, in a run of replies, to its match in the run of commands."""
        assert item.result
        if not unanswered or not (item.result.thrown or self._follows_command(place, unanswered[-1])):
            return None
        run = 1
        while run < min(len(unanswered), 6) and self._is_reply(place + run, item):
            run += 1
        candidates = unanswered[-6:]
        words = fold(item.text).split()[:3]
        named = [each for each in candidates if each != WAITING and self._items[each].line.verb in words]
        command = candidates[-run] if candidates[-run] in named or not named else named[-1]
        del unanswered[: unanswered.index(command) + 1]
        return command

    def _is_reply(self, place: int, like: Item) -> bool:
        if place >= len(self._items):
            return False
        item = self._items[place]
        return item.who == like.who and item.result is not None and not item.result.roller

    def _follows_command(self, place: int, command: int) -> bool:
        """Words with no dice are a reply only where the same speaker has written no prose since the command."""
        message = self._items[command].said.number if command != WAITING else 0
        between = self._items[max(command + 1, place - 20) : place]
        who = self._items[place].who
        return not any(each.kind is Kind.PROSE and each.who == who and each.said.number != message for each in between)


def _next(places: list[int], after: int) -> int | None:
    index = bisect_right(places, after)
    return places[index] if index < len(places) else None
