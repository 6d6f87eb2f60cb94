"""Following a chat: each item in turn is played through the referee, kept for the story, or passed over."""

from collections.abc import Callable
from typing import NamedTuple

from ringside.chat.reading.items import Item, Kind
from ringside.chat.reading.names import Role
from ringside.chat.reading.safewords import Call
from ringside.chat.refereeing import moves
from ringside.chat.refereeing.commands import play_item, start_if_rolled
from ringside.chat.refereeing.hearing import Hearing, Missing
from ringside.chat.refereeing.rulings import Fate, Foul, Ruling
from ringside.chat.refereeing.story_keeper import StoryKeeper
from ringside.chat.refereeing.stray_rolls import place_roll
from ringside.engine.model.command import Command


class Outcome(NamedTuple):
    rulings: list[Ruling]  # one for each item, in the chat's order
    notice: str  # of what became of a command that was already waiting


class Follower:
    def __init__(
        self, hearing: Hearing, lines_before: int | None, on_step: Callable[[Item], object] | None = None
    ) -> None:
        self._hearing, self._match, self._lines_before, self._on_step = hearing, hearing.match, lines_before, on_step
        self._story = StoryKeeper(hearing.match)
        self._held: list[int] = []  # the places of prose that may yet lead up to a command
        self._ruled_out_message: int | None = None
        self._marked_line = -1
        self._paused = False
        self._reminders: dict[tuple[int, str], tuple[Ruling, Ruling]] = {}

    def follow(self) -> Outcome:
        match = self._match
        policy, match.policy = match.policy, "never roll"
        try:
            notice = moves.finish_waiting(self._hearing) if match.wait else ""
            stopped = False
            for place, item in enumerate(self._hearing.items):
                stopped = stopped or self._must_stop_at(place, item)
                if place in self._hearing.rulings:
                    continue
                if stopped and (self._paused or item.kind is not Kind.CALL):  # a call to stop waits for nothing
                    self._hearing.rule(place, Fate.QUEUED, self._why_queued())
                else:
                    self._hear(place, item)
            if not stopped and self._hearing.items and start_if_rolled(self._hearing) and self._on_step:
                self._on_step(self._hearing.items[-1])
            self._story.close()
        finally:
            match.policy = policy
        for ruling, reminder in self._reminders.values():
            if ruling.foul is None:
                ruling.reason, ruling.foul = reminder.reason, reminder.foul
                ruling.for_the_room, ruling.commands_for_the_room = reminder.reason, reminder.commands_for_the_room
        return Outcome(
            [self._hearing.rulings[place] for place in range(len(self._hearing.items))],
            notice or self._hearing.held_up_by,
        )

    def _must_stop_at(self, place: int, item: Item) -> bool:
        if self._paused or self._hearing.held_up_by:
            return True
        if not self._match.wait or place in self._hearing.rulings or item.kind is not Kind.COMMAND:
            return False
        return item.who is not None and item.who is not Role.SPECTATOR and not self._hearing.mend(place).left_out

    def _why_queued(self) -> str:
        if self._paused:
            return "It waits for play to resume."
        return "It waits for the table's answer." if self._hearing.held_up_by else "It waits for the roll above."

    def _hear(self, place: int, item: Item) -> None:
        hearing, first = self._hearing, self._match.history.cursor
        if self._held and hearing.items[self._held[0]].said.message != item.said.message:
            self._let_go()
        if hearing.mend(place).left_out and item.call is not Call.X_CARD:
            hearing.rule(place, Fate.IGNORED, "Left out.")
        elif item.kind is Kind.CALL:
            self._call(place, item)
        elif item.kind is Kind.COMMAND or item.kind is Kind.READING:
            play_item(hearing, place)
        elif item.kind is Kind.ROLL and item.result and (item.result.thrown or place in hearing.rolls.command_of):
            place_roll(hearing, place)
        elif item.kind is Kind.REQUEST:
            hearing.rule(place, Fate.IGNORED, "It asks the chat for dice.")
        elif item.kind is Kind.OURS:
            hearing.rule(place, Fate.IGNORED, "Ringside wrote this.")
        else:
            self._prose(place, item)
        if hearing.rulings[place].foul is Foul.LIMIT:
            self._strike_message(item)
        if item.kind is Kind.COMMAND and item.line.verb == "set" and item.line.words:
            seat = hearing.speakers.seat(item.line.target) if item.line.target else item.seat
            self._reminders.pop((-1 if seat is None else seat, item.line.words[0]), None)
        if self._match.history.cursor > first:
            self._played(place, item, range(first, self._match.history.cursor))

    def _played(self, place: int, item: Item, steps: range) -> None:
        hearing = self._hearing
        line = hearing.items[self._held[0]].key[0] if self._held else item.key[0]
        # A line's second command, once undone, must not bring back its first.
        if self._lines_before is not None and line > self._marked_line:
            self._match.history.annotate(steps.start, chat_line=self._lines_before + line + 1)
        self._marked_line = item.key[0]
        self._story.put_before(steps[-1])
        self._held = []
        if reminder := hearing.customs.reminder(self._match, steps):
            seat, gauge, remedy = reminder
            note = Ruling(item, Fate.PLAYED, remedy.reason, remedy.foul, False, "", remedy.commands_for_the_room)
            self._reminders[seat, gauge] = hearing.rulings[place], note
        if self._on_step:
            self._on_step(item)

    def _let_go(self) -> None:
        self._story.put_after_last()
        self._held = []

    def _strike_message(self, item: Item) -> None:
        """The prose around a move that breaks a limit tells of it."""
        self._ruled_out_message = item.said.message
        for place in self._held:
            self._hearing.rule(place, Fate.IGNORED, "It tells of a move that is ruled out, so it is not kept.")
        self._story.drop_held()
        self._held = []

    def _prose(self, place: int, item: Item) -> None:
        hearing = self._hearing
        is_allowed = Foul.DOUBT in hearing.mend(place).allowed
        if item.who is None and item.said.speaker and item.kind is Kind.PROSE:
            hearing.rule(place, Fate.PASSED_OVER, f"Nobody has said who {item.said.speaker} is.")
        elif item.who is Role.SPECTATOR:
            hearing.rule(place, Fate.IGNORED, "A spectator's words are not kept.")
        elif item.who is None or item.who is Role.BOT:
            hearing.rule(place, Fate.IGNORED, "No fighter wrote this, so it is not kept.")
        elif item.said.message == self._ruled_out_message:
            hearing.rule(place, Fate.IGNORED, "It tells of a move that is ruled out, so it is not kept.")
        elif (item.kind is Kind.ASIDE or item.who is Role.GM) and not is_allowed:
            ruling = hearing.rule(place, Fate.IGNORED, "It is out of character, so it is not kept.")
            ruling.foul, ruling.can_allow = Foul.DOUBT, True
        else:
            self._story.hold(item.text, item.seat)
            self._held.append(place)
            hearing.rule(place, Fate.KEPT)

    def _call(self, place: int, item: Item) -> None:
        hearing = self._hearing
        is_being_agreed = item.call is Call.MENTION and not hearing.under_way and not hearing.mend(place).allowed
        if item.call is Call.SLOW:
            moves.play_command(hearing, place, [Command("slow")])
        elif is_being_agreed or not hearing.is_sure_call(item):
            hearing.call_foul(place, Foul.DOUBT, "It speaks of a safeword, and does not seem to use one.", True)
        else:
            for held in self._held:  # or the story would show who called
                hearing.rule(held, Fate.IGNORED, "It goes with a call to stop, so it is not kept.")
            self._story.drop_held()
            self._held = []
            if not self._match.state.paused:
                hearing.referee.take(Command("xcard"))
            ruling = hearing.rule(place, Fate.PLAYED, "Someone has called a stop. Play pauses here.")
            ruling.for_the_room = "Play is paused. Every hold has ended, and nobody has to explain."
            self._paused = hearing.missing not in (Missing.PASS_OVER, Missing.AS_IN_A_SCRIPT)
