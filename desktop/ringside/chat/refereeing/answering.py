"""Giving a waiting command the rolls that the chat made for it."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from ringside.chat.reading.items import Item, Kind
from ringside.chat.reading.rolls import Thrown
from ringside.chat.refereeing.chat_rolls import ChatRolls
from ringside.chat.refereeing.rulings import Foul, Mend
from ringside.control.referee import Referee
from ringside.dice.pool import Pool
from ringside.engine.model.rolls import COIN, PERCENTILE, ChanceRequest, CoinRequest, DiceRequest, Request
from ringside.engine.model.syntax import Line

MOST_TRIED = 20  # of a fighter's rolls, for each that they owe


class WrongDice(NamedTuple):
    place: int  # of the roll
    request: Request
    rolled: str

    @property
    def reason(self) -> str:
        return f"The rules call for {self.request.what} for {self.request.label}, not {self.rolled}."

    @property
    def can_allow(self) -> bool:
        return isinstance(self.request, DiceRequest)


def pool_of(request: Request) -> Pool | None:
    if isinstance(request, DiceRequest):
        return request.pool
    if isinstance(request, ChanceRequest):
        return PERCENTILE
    return COIN if isinstance(request, CoinRequest) else None


def described(thrown: Thrown) -> str:
    if thrown.dice and thrown.adds_up and not thrown.faces:
        return f"{thrown.total} on {thrown.dice}"
    if not thrown.faces:
        return f"a total of {thrown.total}"
    working = " + ".join(map(str, thrown.faces))
    if len(thrown.faces) > 1 or not thrown.adds_up:
        working += f" = {thrown.total}"
    return f"{working} on {thrown.dice}" if thrown.dice else working


class Answering:
    """One command's rolls. Those that it takes are used up, whether or not it is ever played."""

    def __init__(
        self, referee: Referee, items: list[Item], rolls: ChatRolls, mend_of: Callable[[int], Mend], command: int
    ) -> None:
        self._referee, self._items, self._rolls, self._mend_of = referee, items, rolls, mend_of
        self.taken: dict[int, list[Request]] = {}  # by the place of each roll
        self.wrong: list[WrongDice] = []
        self.beyond = 0  # how far a roll that the GM allowed lies outside what the right dice could show
        self._typed = [each for each in (mend_of(command).rolls or "").split() if "=" not in each]
        self._allowed = Foul.WRONG_DICE in mend_of(command).allowed
        self.commands: list[int] = []
        self.turn_to(command)

    def turn_to(self, command: int) -> None:
        """Take rolls from those made for this command."""
        self._command, self._reply = command, self._rolls.reply_to.get(command)
        self.commands.append(command)
        self._groups: list[Thrown] = []
        if self._reply is not None and (result := self._items[self._reply].result):
            found = self._items[command].found if command >= 0 else None
            asked = found.dice if found and self._mend_of(self._reply).rolls is None else ""
            self._groups = [each._replace(dice=each.dice or asked) for each in result.thrown[:1]] + [*result.thrown[1:]]

    def answer_all(self) -> None:
        """Until the command is played, or the chat has no more for it."""
        match = self._referee.match
        while match.wait and any(self._answer(request) for request in match.wait.due):
            pass

    def _answer(self, request: Request) -> bool:
        seat = request.seat
        own = self._command < 0 or seat == self._items[self._command].seat
        text = self._from_dice_in_reply(request) if own else None
        if text is None and seat is not None:
            for place in islice(self._rolls.free(seat, self._command), MOST_TRIED):
                item = self._items[place]
                if item.kind is Kind.COMMAND:
                    if request.label in dict(item.line.pairs):
                        self._take(place, request)
                        name = self._referee.match.state.fighters[seat].name
                        self._referee.take(Line("dice", name, pairs=item.line.pairs))
                        return True
                elif (text := self._from_roll(place, request)) is not None:
                    break
        if text is None and own:
            text = self._from_word_in_reply(request)
        if text is None and self._typed:
            text = self._typed.pop(0)
        if text is not None:
            self._referee.answer([(request, text)])
        return text is not None

    def _from_dice_in_reply(self, request: Request) -> str | None:
        if self._reply is None or not self._groups:
            return None
        if isinstance(request, ChanceRequest):
            self._take(self._reply, request)
            return "hit"
        pool = pool_of(request)
        fitting = [each for each in self._groups if pool and each.is_of(pool)]
        thrown = fitting[0] if fitting else self._groups[0]
        self._groups.remove(thrown)
        return self._read(self._reply, thrown, request)

    def _from_word_in_reply(self, request: Request) -> str | None:
        result = None if self._reply is None else self._items[self._reply].result
        if self._reply is None or not result or result.landed is None or not isinstance(request, ChanceRequest):
            return None
        self._take(self._reply, request)
        return "hit" if result.landed else "miss"

    def _from_roll(self, place: int, request: Request) -> str | None:
        result = self._items[place].result
        if not result or pool_of(request) is None:
            return None
        thrown = result.thrown[0]
        if self._mend_of(place).rolls is None:
            thrown = thrown._replace(dice=thrown.dice or self._rolls.dice_asked.get(place, ""))
        return self._read(place, thrown, request)

    def _read(self, place: int, thrown: Thrown, request: Request) -> str | None:
        pool = pool_of(request)
        self._take(place, request)
        if pool and thrown.is_of(pool):
            return ("heads", "tails")[thrown.total - 1] if isinstance(request, CoinRequest) else thrown.text
        if isinstance(request, DiceRequest) and (self._allowed or Foul.WRONG_DICE in self._mend_of(place).allowed):
            total = max(request.pool.dice, min(thrown.total, request.pool.dice * request.pool.sides))
            self.beyond += thrown.total - total
            return str(total)
        self.wrong.append(WrongDice(place, request, described(thrown)))
        return None

    def _take(self, place: int, request: Request) -> None:
        self._rolls.used.add(place)
        self.taken.setdefault(place, []).append(request)
