"""One run through a chat's items: what is known, and what has been ruled so far."""

from enum import Enum, auto

from ringside.chat.reading.items import Item, Kind
from ringside.chat.reading.names import Speakers
from ringside.chat.reading.safewords import Call
from ringside.chat.refereeing.chat_rolls import ChatRolls
from ringside.chat.refereeing.customs import Customs
from ringside.chat.refereeing.rulings import UNMENDED, Fate, Foul, Mend, Mends, Ruling
from ringside.control.questions import Unanswered
from ringside.control.referee import Referee
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.model.command import VerbKind
from ringside.errors import BadFile, RingsideError


class Missing(Enum):
    """What is done about a roll that the chat does not give."""

    PASS_OVER = auto()  # there is nobody to ask
    ASK = auto()  # unless the chat has gone on without it
    ROLL = auto()
    AS_IN_A_SCRIPT = auto()  # roll for fighters on app dice, and ask the others


class Hearing:
    def __init__(
        self, referee: Referee, items: list[Item], speakers: Speakers, customs: Customs, mends: Mends, missing: Missing
    ) -> None:
        self.referee, self.match = referee, referee.match
        self.items, self.speakers, self.customs, self.missing = items, speakers, customs, missing
        self.verbs = verbs_of(self.match.game)
        self.rulings: dict[int, Ruling] = {}  # by the place of the item
        self.under_way = any(self.verbs[step.verb].move for step in self.match.history.played)
        self.why_not_started = ""
        self.held_up_by = ""  # what the table must settle before any move can be judged
        self._mends = mends
        wait = self.match.wait
        self.rolls = ChatRolls(
            items,
            speakers,
            self._ends_a_search,
            customs.is_answered,
            wait.due[0].seat if wait else None,
            takes_turns=not any(verb.secret for verb in self.verbs.values()),
            left_out={key for key, mend in mends.items() if mend.left_out},
        )

    def mend(self, place: int) -> Mend:
        return self._mends.get(self.items[place].key, UNMENDED) if place >= 0 else UNMENDED

    def is_move(self, item: Item) -> bool:
        verb = self.verbs.get(item.line.verb) if item.kind is Kind.COMMAND else None
        return verb is not None and verb.move

    def is_sure_call(self, item: Item) -> bool:
        """A safeword among other words counts only from a fighter."""
        mend = self._mends.get(item.key, UNMENDED)
        if item.call is Call.X_CARD or Foul.DOUBT in mend.allowed:
            return True
        return not mend.left_out and (item.call is not Call.MENTION or item.seat is not None)

    def is_held_up_by(self, error: RingsideError) -> bool:
        """An open question about a limit is no foul of the chat's, so its lines wait."""
        if isinstance(error, Unanswered | BadFile):
            self.held_up_by = str(error)
        return bool(self.held_up_by)

    def name(self, seat: int) -> str:
        return self.match.state.fighters[seat].name

    def rule(self, place: int, fate: Fate, reason: str = "", steps: range = range(0)) -> Ruling:
        self.rulings[place] = ruling = Ruling(self.items[place], fate, reason, steps=steps)
        return ruling

    def call_foul(self, place: int, foul: Foul, reason: str, can_allow: bool = False, for_the_room: str = "") -> Ruling:
        self.rulings[place] = ruling = Ruling(
            self.items[place], Fate.PASSED_OVER, reason, foul, can_allow, for_the_room
        )
        return ruling

    def _ends_a_search(self, item: Item) -> bool:
        """A move, or a call to stop: no earlier command's roll comes after it."""
        if item.kind is Kind.CALL:
            return item.call is not Call.SLOW and self.is_sure_call(item)
        return self.is_move(item) and self.verbs[item.line.verb].kind is VerbKind.MOVE
