"""What the GM posts back to the room. All of it comes from the room's own view of the match."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ringside.chat.reading.markup import without_markup, words_mark
from ringside.chat.refereeing.game_customs import customs_of
from ringside.chat.refereeing.gauges import set_line
from ringside.chat.writing.styles import Lines
from ringside.control.view import View
from ringside.engine.match.match import Match
from ringside.engine.model.display import Span
from ringside.engine.model.text import listed
from ringside.engine.presentation.log import Entry, entries_at, match_title, result_text, standing_of

MOST_REMEMBERED = 3000  # lines of ours


def entry_line(entry: Entry) -> list[Span]:
    return [*entry.spans, Span(f" ({entry.working})")] if entry.working else entry.spans


def first_unposted(match: Match) -> int:
    history = match.history
    return next((index + 1 for index in reversed(range(history.cursor)) if history.steps[index].copied), 0)


def news(view: View, first: int, calls: Sequence[str] = ()) -> Lines:
    """What has happened from this step on, the referee's calls, and where that leaves the match."""
    entries = (entry for index in range(first, view.history.cursor) for entry in entries_at(view, index))
    return [*(entry_line(entry) for entry in entries if entry.public), *([Span(call)] for call in calls), *status(view)]


def last_action(view: View) -> Lines:
    history, end = view.history, view.history.cursor
    while end:
        group = range(history.group_start(end - 1), end)
        if entries := [each for index in group for each in entries_at(view, index) if each.public]:
            return [entry_line(entry) for entry in entries]
        end = group.start
    return status(view)


def status(view: View) -> Lines:
    game, state = view.game, view.state
    lines = [[Span(result_text(game, state), strong=True)]]
    for fighter in state.present:
        chips = (chip.text for chip in game.presentation.card(state, fighter).chips)
        about = " · ".join((standing_of(game, state, fighter), *chips))
        lines.append([Span(fighter.name, fighter.colour, True), Span(f" · {about}")])
    if following := _who_is_next(view):
        lines.append([Span(following)])
    return lines


def terms(view: View, safewords: Sequence[str]) -> Lines:
    game, state = view.game, view.state
    words = listed(("X-card", "red", *safewords), "or")
    return [
        [Span(match_title(state), strong=True)],
        [Span(f"{game.info.title} · {game.info.credit}")],
        [Span("Terms · " + " · ".join(game.presentation.terms(state)))],
        [Span(f"Anyone can stop play at any time, at no cost, by saying {words}.")],
    ]


def set_lines(view: View) -> list[str]:
    """The rulebook's commands that put every gauge on a chat's bars."""
    gauges = view.game.rules.gauges_in_play(view.state).values()
    return [set_line(fighter, gauge) for fighter in view.state.present for gauge in gauges if gauge.maximum(fighter)]


def note_as_posted(match: Match, messages: Iterable[str]) -> None:
    """So that our own lines are not taken for someone's prose, rolls or safeword when the log comes back."""
    marks = [words_mark(without_markup(line)) for message in messages for line in message.splitlines() if line]
    remembered = list(dict.fromkeys([*match.chat.posted.split(), *marks]))
    match.chat = replace(match.chat, posted=" ".join(remembered[-MOST_REMEMBERED:]))


def note_as_copied(match: Match) -> None:
    for index in range(first_unposted(match), match.history.cursor):
        match.history.annotate(index, copied=True)


def _who_is_next(view: View) -> str:
    state = view.state
    if state.paused:
        return "Play is paused."
    if view.wait:
        owed = [
            f"{state.fighters[each.seat].name}'s {each.label} ({each.what})"
            for each in view.wait.due
            if each.seat is not None
        ]
        return f"We are waiting for {listed(owed) or 'the GM'}."
    return customs_of(view.game).who_is_next(view) if state.running else ""
