"""All that the player screen is given of a match. No pick, card, limit or note gets in here."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from PySide6.QtGui import QImage

from ringside.control.view import View
from ringside.engine.consent.secrecy import is_unseen
from ringside.engine.model.display import Span
from ringside.engine.model.events import SIGNALS
from ringside.engine.model.text import percent, shortened
from ringside.engine.presentation import wording
from ringside.engine.presentation.log import entries_at, match_title, plain, round_title, spans_of
from ringside.ui.stage.card_art import Face
from ringside.ui.stage.tracker import faces
from ringside.ui.widgets.fields.limits import SAFETY

LOOK_BACK = 40


class PublicView(NamedTuple):
    title: str = ""
    subtitle: str = ""
    faces: tuple[Face, ...] = ()
    headline: Sequence[Span] = (Span("No match is open"),)
    action: Sequence[Span] = ()
    signal: str = ""
    paused: bool = False
    chances: Sequence[Span] = ()

    @property
    def spoken(self) -> str:
        parts = (
            self.title,
            self.signal,
            plain(self.headline),
            plain(self.action),
            *(f"{each.name}: {each.spoken}" for each in self.faces),
        )
        return "Play is paused." if self.paused else ". ".join(filter(None, parts))


def public_view(match: View, portrait: Callable[[str], QImage | None], chances: Sequence[float] = ()) -> PublicView:
    game, state, history = match.game, match.state, match.history
    if state.paused:
        return PublicView(paused=True)
    seen = (index for index in reversed(range(history.cursor)) if not is_unseen(game, history.steps[index]))
    recent = list(islice(seen, LOOK_BACK))
    told = (
        [each for each in entries_at(match, index) if each.public and each.event.kind != "result"] for index in recent
    )
    entries = next(filter(None, told), [])
    signalled = recent and history.steps[recent[0]].verb in SIGNALS
    headline = spans_of(wording.result(game, state), state) if state.method else game.presentation.count(state)
    return PublicView(
        match_title(state),
        f"{game.info.title} · {round_title(game, state.round)}",
        tuple(faces(match, portrait).values()),
        headline if state.round or state.over else [Span(" · ".join(game.presentation.terms(state)))],
        [span for entry in entries[-2:] for span in (*entry.spans, Span(" "))] if state.round else [Span(SAFETY)],
        entries_at(match, recent[0])[0].text if signalled else "",
        chances=[
            Span(f"  {shortened(team[0].name, 14)} {percent(chances[team[0].seat])}", team[0].colour)
            for team in state.teams()
        ]
        if chances and state.running
        else (),
    )
