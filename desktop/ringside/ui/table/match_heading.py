"""The match's title, and under it which bout it is, the game and the round."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent

from ringside.control.view import View
from ringside.engine.model.state import State
from ringside.engine.presentation.log import match_title, round_title
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.widgets.basics import Elided, tip
from ringside.ui.widgets.paint import width_of
lazy from ringside.storage.results.billing import billing_words
lazy from ringside.ui.pages.records.booking import fresh_ledger

SMALLEST = 12


class Fitting(Elided):
    """One line that is set smaller, or said more briefly, before it is ever cut."""

    def __init__(self, size: int, bold: bool = False, kind: str = "") -> None:
        super().__init__(size=size, bold=bold, kind=kind)
        self._size, self._bold = size, bold
        self._briefer: Sequence[str] = ()

    def say(self, text: str, *briefer: str) -> None:
        if (text, briefer) != (self.text(), self._briefer):
            self._briefer = briefer
            self.setText(text)
            tip(self, text if briefer else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        for text in (self.text(), *self._briefer):
            for size in range(self._size, SMALLEST - 1, -1):
                if width_of(text, size, self._bold) <= self.width() + 1:
                    with QPainter(self) as painter:
                        painter.setFont(theme.font(size, self._bold))
                        painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)
                    return
        super().paintEvent(event)


class MatchHeading(QObject):
    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self.title, self.subtitle = Fitting(16, bold=True), Fitting(12, kind="muted")
        self._billed: object = None
        self._bout = ""
        self._looking_up = QTimer(self, singleShot=True)  # after the repaint, as it reads the other matches
        self._looking_up.timeout.connect(self._look_up_bout)

    def show_match(self, view: View) -> None:
        if (view.id, view.billing) != self._billed:
            self._billed = view.id, view.billing
            self._bout = "Exhibition" if view.billing.exhibition else ""
            if view.billing.bout or view.billing.title:
                self._looking_up.start()
        self.title.say(match_title(view.state), *_briefer_titles(view.state))
        self._show_subtitle(view)

    def _show_subtitle(self, view: View) -> None:
        game, now = view.game.info.title, round_title(view.game, view.state.round)
        terms = _unusual_terms(view)
        ways = [(self._bout, game, now, *terms), (self._bout, game, now), (self._bout, now), (self._bout or now,)]
        self.subtitle.say(*dict.fromkeys(" · ".join(filter(None, parts)) for parts in ways))

    def _look_up_bout(self) -> None:
        if self._context.controller.is_open:
            view = self._context.controller.view
            self._bout = billing_words(fresh_ledger(self._context), view.billing, view.id)
            self._show_subtitle(view)


def _briefer_titles(state: State) -> list[str]:
    """The cards name everyone in full."""
    teams = state.teams()
    if len(state.present) < 3:
        return []
    titles = [f"{state.present[0].name} and {len(state.present) - 1} others"]
    if any(len(team) > 1 for team in teams):
        titles.insert(0, " vs ".join(f"Team {team[0].team}" if len(team) > 1 else team[0].name for team in teams))
    return titles


def _unusual_terms(view: View) -> list[str]:
    terms_of, state = view.game.presentation.terms, view.state
    usual = terms_of(replace(state, options=view.game.info.options_type()))
    return [term for term in terms_of(state) if term not in usual]
