"""What the table has to answer before play: when in doubt about a limit, Ringside asks."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from ringside.control.referee import RuledOut
from ringside.engine.commands.common_verbs.lineup import entry_pairs
from ringside.engine.consent.limit_filter import LimitFilter
from ringside.engine.consent.limits import Limits
from ringside.engine.game.game import AnyGame
from ringside.engine.game.rules import Agreement
from ringside.engine.match.match import Match
from ringside.engine.model.command import Command
from ringside.engine.model.discretion import own
from ringside.engine.model.state import Fighter, State
from ringside.engine.model.tagged import Tagged
from ringside.engine.model.text import fold, listed
from ringside.errors import Illegal
from ringside.storage.roster.players import id_from
from ringside.storage.roster.roster import Roster
from ringside.storage.roster.seating import Namesake


class Unanswered(Illegal):
    """Play waits for the table to answer a question."""


class Subject(Enum):
    NEAR_MISS = auto()  # an unknown name is much like a known one
    AGREEMENT = auto()  # the game asks about a sheet
    DOUBT = auto()  # a limit may or may not be about a move
    REVIEW = auto()  # no list of words is complete, so a table with limits reads the names that users gave


class Reply(Struct, frozen=True):
    """One answer, as what it changes."""

    label: str
    settles: str = ""  # the key of a question that nothing else here would close
    allows: Tagged | None = None
    rules_out: Tagged | None = None
    namesake: Namesake | None = None  # who the fighter really is
    sheet: dict[str, str] = {}  # keys for the fighter's sheet

    def applied_to(self, limits: Limits) -> Limits:
        if self.allows:
            limits = limits.allowing(self.allows)
        if self.rules_out:
            limits = limits.ruling_out(self.rules_out)
        return limits.answering(self.settles) if self.settles else limits


class Question(Struct, frozen=True):
    subject: Subject
    key: str  # the same for as long as the question is, and no clue to what it was
    text: str
    detail: str
    replies: tuple[Reply, ...]
    seat: int | None = None  # whom it is about
    moves: tuple[Tagged, ...] = ()  # for a review
    reword: tuple[str, str] | None = None  # a sheet key that the last reply sets, and its present text

    def commands(self, reply: Reply, state: State) -> list[Command]:
        """What a reply does to a match that is already at the table."""
        if self.seat is None:
            return []
        fighter = state.fighters[self.seat]
        if reply.namesake:
            return [Command("set", target=self.seat, words=("name", reply.namesake.name))]
        if not reply.sheet:
            return []
        pairs = tuple((entry_pairs(fighter) | reply.sheet).items())
        return [Command("leave", target=self.seat), Command("fighter", words=(fighter.name,), pairs=pairs)]

    def reworded(self, text: str) -> Reply:
        assert self.reword
        reply = self.replies[-1]
        return replace(reply, sheet=reply.sheet | {self.reword[0]: text})


def ruling_out(move: Tagged) -> Reply:
    return Reply("Rule out", rules_out=move)


def open_questions(game: AnyGame, state: State, limits: Limits, roster: Roster) -> list[Question]:
    """Who is playing comes first and alone, as the limits and the sheets follow from it."""
    if state.over:
        return []
    if names := near_misses(state, limits, roster):
        return names
    if state.round:
        return list(_doubts(game, state, limits))  # these hold nothing up: each move is ruled out meanwhile
    agreements = (_agreement(each) for each in game.rules.agreements(state))
    return _unsettled((*agreements, *_doubts(game, state, limits), *_review(game, state, limits)), limits)


def check_answered(game: AnyGame, state: State, limits: Limits, roster: Roster) -> None:
    """Refuse the bell while any question is open, and a move while it is not known who has joined."""
    if state.round:
        if questions := near_misses(state, limits, roster):
            raise Unanswered(f"{questions[0].text} Play waits for the answer.")
    elif questions := open_questions(game, state, limits, roster):
        raise Unanswered(f"The match cannot start until the table has answered: {questions[0].text}")


def is_still_open(question: Question, match: Match, roster: Roster) -> bool:
    if move := question.replies[-1].allows:  # which may be an improvised one, and so on no sheet
        return _doubt(move, match.state, match.limits).key == question.key
    return question.key in {each.key for each in open_questions(match.game, match.state, match.limits, roster)}


def raised_in_play(match: Match, before: State, refusal: Exception | None, roster: Roster) -> Question | None:
    """What a command leaves to be asked at once: who has just joined, or whether a refused move may be played."""
    state = match.state
    if isinstance(refusal, RuledOut) and refusal.move and match.limits.doubts(refusal.move):
        return _doubt(refusal.move, state, match.limits)
    if state.running and (len(state.present) > len(before.present) or isinstance(refusal, Unanswered)):
        return next(iter(near_misses(state, match.limits, roster)), None)
    return None


def near_misses(state: State, limits: Limits, roster: Roster) -> list[Question]:
    seated = [(each.id, each.name) for each in state.present]
    people = (each for each in state.present if not each.sparring)
    found = ((each, roster.near_miss((each.id, each.name), seated)) for each in people)
    return _unsettled((near_miss(each.name, namesake, each.seat) for each, namesake in found if namesake), limits)


def near_miss(typed: str, namesake: Namesake, seat: int | None = None) -> Question:
    key = _key("name", typed, namesake.name)
    known = "on the roster" if namesake.fighter else "one of your players"
    return Question(
        Subject.NEAR_MISS,
        key,
        f"Is “{typed}” {namesake.name}?",
        f"{namesake.name} is {known}. Someone new brings no saved limits.",
        (Reply("No, someone new", key), Reply("Yes, the same", namesake=namesake)),
        seat,
    )


def _agreement(agreement: Agreement) -> Question:
    key = _key("sheet", str(agreement.seat), agreement.topic)
    # A change of sheet closes the question by itself, so that entering the old sheet again reopens it.
    replies = tuple(
        Reply(label, "" if sheet else key, sheet=sheet)
        for label, sheet in (("No", agreement.otherwise), ("Yes", agreement.agreed))
    )
    return Question(
        Subject.AGREEMENT, key, agreement.question, agreement.detail, replies, agreement.seat, reword=agreement.reword
    )


def _doubts(game: AnyGame, state: State, limits: Limits) -> Iterator[Question]:
    for move in _one_of_each_name(move for move in _moves(game, state, limits) if limits.doubts(move)):
        yield _doubt(move, state, limits)


def _doubt(move: Tagged, state: State, limits: Limits) -> Question:
    words = limits.doubted_by(move)
    which = own(f"the limit {listed((f'“{each}”' for each in words), 'or')}", "a limit")
    return Question(
        Subject.DOUBT,
        _key("doubt", move.name, move.description, *words, *_names(state.present)),
        f"May {move.title} be played?",
        f"{own(move.description, '')} It may touch {which}. It is ruled out unless everyone allows it.".lstrip(),
        (ruling_out(move), Reply("Allow", allows=move)),
    )


def _review(game: AnyGame, state: State, limits: Limits) -> Iterator[Question]:
    named = _one_of_each_name(move for move in _moves(game, state, limits) if move.named_by_user)
    if shown := tuple(move for move in named if not limits.stops(move)):
        key = _key(
            "review",
            *sorted(move.name + move.description for move in named),
            *limits.in_own_words,
            *_names(state.present),
        )
        yield Question(
            Subject.REVIEW,
            key,
            "Is everyone happy with these moves?",
            "Players named them, so a limit may have missed one. Click any to rule it out.",
            (Reply("These are fine", key),),
            moves=shown,
        )


def _moves(game: AnyGame, state: State, limits: Limits) -> list[Tagged]:
    return LimitFilter(game, state, limits).every_move() if limits else []


def _one_of_each_name(moves: Iterable[Tagged]) -> list[Tagged]:
    return list({(fold(move.name), move.description): move for move in moves}.values())


def _unsettled(questions: Iterable[Question], limits: Limits) -> list[Question]:
    return [each for each in questions if each.key not in limits.answered]


def _names(fighters: Iterable[Fighter]) -> list[str]:
    return sorted(each.name for each in fighters)


def _key(*parts: str) -> str:
    return id_from("\0".join(parts))
