"""A fighter's career: the banner, their rating, opponents, latest tournament and latest matches."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from ringside.engine.model.text import shortened
from ringside.errors import RingsideError
from ringside.reports.records.career import career_report
from ringside.reports.typeset import Printable
from ringside.storage.results.billing import Booking
from ringside.storage.results.bracket import Bracket
from ringside.storage.results.career import Career, class_title
from ringside.storage.results.ledger import ledger_of
from ringside.storage.results.ratings import Division
from ringside.storage.store import Store
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.pages.careers.career_tables import appearances_table, rivals_table
from ringside.ui.pages.careers.hero import Hero
from ringside.ui.pages.careers.rating_chart import RatingChart
from ringside.ui.pages.records.booking import fresh_ledger
from ringside.ui.stage.bracket_art import Portraits, paint_bracket
from ringside.ui.widgets.basics import Button, Elided, heading
from ringside.ui.widgets.fields.editors import Dropdown
from ringside.ui.widgets.layouts import STRETCH, column, pane, row, stretching

MOST_LISTED, TWO_ABREAST = 100, 760


class _BracketPicture(QWidget):
    def __init__(self, portraits: Portraits) -> None:
        super().__init__()
        self._portraits, self._fighter_id = portraits, ""
        self._drawn: Bracket | None = None

    def show_bracket(self, drawn: Bracket, fighter_id: str) -> None:
        self._drawn, self._fighter_id = drawn.around(fighter_id), fighter_id
        own = (bout for bout in drawn.bouts if any(side.has(fighter_id) for side in bout.present))
        self.setAccessibleName(drawn.outcome or drawn.tournament.name)
        self.setAccessibleDescription(" ".join(f"{bout.name}: {bout.title}. {bout.verdict}." for bout in own))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawn:
            with QPainter(self) as painter:
                paint_bracket(painter, QRectF(self.rect()), self._drawn, self._portraits, self._fighter_id, 1.4)


class CareerView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._career: Career | None = None
        self.hero, self.chart, self.bracket = Hero(), RatingChart(), _BracketPicture(context.portrait)
        self.which, self.cups = Dropdown("Rating shown", {}), Dropdown("Tournament shown", {})
        self.rivals, self.latest = rivals_table(context, self._colour), appearances_table()
        self.print_button = Button("Print career…", self._print)
        self.book = Button("Book a match", self._book, "primary")
        self._rating_title, self._cup_title = Elided(size=11, bold=True, kind="heading"), heading("")
        self._panes = [
            _titled(stretching(row(self._rating_title, self.which), 0), self.chart),
            _titled(row(heading("Head to head")), self.rivals),
            _titled(row(self._cup_title, STRETCH, self.cups), self.bracket),
            _titled(row(heading("Latest matches"), STRETCH, self.print_button, self.book, gap=6), self.latest),
        ]
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        self.setLayout(stretching(column(self.hero, self._grid, gap=10), 1))
        self._arrange()
        self.which.edited.connect(self._choose_class)
        self.cups.edited.connect(self._show_tournament)
        self.rivals.opened.connect(self._open_rival)
        self.latest.opened.connect(self._open_match)
        context.catalogue.changed.connect(self._follow_results)

    def show_fighter(self, fighter_id: str, chosen: tuple[str, Division] | None = None) -> None:
        ledger = fresh_ledger(self._context)
        if not (fighter := ledger.roster.get(fighter_id)):
            return
        if not chosen and self._career and self._career.fighter.id == fighter_id and self._career.standing:
            chosen = self._career.game, self._career.division
        self._career = career = Career(ledger, fighter, chosen)
        faces = [(career.face, self._context.portrait(fighter.portrait))]
        self.hero.show_card(faces, fighter.title, career.about, career.honours(), career.figures())
        self.which.offer((str(place), class_title(*each)) for place, each in enumerate(career.classes))
        if several := len(career.classes) > 1:
            self.which.set_text(str(career.classes.index((career.game, career.division))))
        self.which.setVisible(several)
        course = career.rating()
        self._rating_title.setText("RATING" if len(career.classes) != 1 else f"Rating, {course.title}".upper())
        self.chart.show_course(course, fighter.colour)
        self.rivals.show_rows(career.rivals(), or_first=False)
        self.latest.show_rows(career.latest(MOST_LISTED), or_first=False)
        self.cups.offer((str(place), each.tournament.name) for place, each in enumerate(career.tournaments))
        self.cups.setVisible(len(career.tournaments) > 1)
        self._show_tournament()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        tall = self.width() < TWO_ABREAST and self.height() > 760
        self.hero.setFixedHeight(190 if tall else max(104, min(290, self.height() * 23 // 100)))
        rating, rivals, cup, latest = self._panes
        has_cup = bool(self._career and self._career.tournaments) and (tall or self.height() > 480)
        if tall:
            places = {rating: (0, 0, 1, 1), rivals: (0, 1, 1, 1), latest: (1, 0, 1, 2), cup: (2, 0, 1, 2)}
        elif has_cup:
            places = {rating: (0, 0, 1, 1), rivals: (0, 1, 1, 1), cup: (1, 0, 1, 1), latest: (1, 1, 1, 1)}
        else:
            places = {rating: (0, 0, 1, 1), rivals: (0, 1, 1, 1), cup: (1, 0, 1, 1), latest: (1, 0, 1, 2)}
        for part, place in places.items():
            self._grid.addWidget(part, *place)
        cup.setVisible(has_cup)
        for number, share in enumerate((1, 1, 1 if tall and has_cup else 0)):
            self._grid.setRowStretch(number, share)
        for number, share in enumerate((1, 1) if self.width() < 1100 else (5, 4)):
            self._grid.setColumnStretch(number, share)

    def _colour(self) -> str:
        return theme.legible(self._career.face.colour, theme.PANEL) if self._career else theme.FOCUS

    def _follow_results(self) -> None:
        if self._career and self.isVisible():
            self.show_fighter(self._career.fighter.id)

    def _choose_class(self) -> None:
        assert self._career
        self.show_fighter(self._career.fighter.id, self._career.classes[int(self.which.text())])

    def _show_tournament(self) -> None:
        if self._career and self._career.tournaments:
            drawn = self._career.tournaments[int(self.cups.text())]
            self._cup_title.setText(shortened(drawn.tournament.name.upper(), 24))
            self.bracket.show_bracket(drawn, self._career.fighter.id)

    def _open_rival(self) -> None:
        if (rival := self.rivals.current) and (fighter := self._context.store.roster.fighters.get(rival.face.key)):
            self._context.navigator.go(Page.FIGHTERS, fighter)

    def _open_match(self) -> None:
        if (each := self.latest.current) and (match := self._context.controller.fetch(each.match.id)):
            self._context.navigator.go(Page.SUMMARY, match)

    def _book(self) -> None:
        assert self._career
        self._context.navigator.go(Page.NEW, Booking(game=self._career.game, teams=((self._career.face,),)))

    def _print(self) -> None:
        assert self._career
        chosen = self._career.game, self._career.division
        parts = partial(_parts, self._context.store, self._career.fighter.id, chosen)
        self._context.navigator.go(Page.REPORT, "Career", parts)


def _titled(title: QLayout, body: QWidget) -> QWidget:
    made = pane(stretching(column(title, body, gap=4, margin=theme.PAD), 1))
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # so that the shares alone size it
    made.setMinimumSize(made.minimumSizeHint().width(), 120)
    return made


def _parts(store: Store, fighter_id: str, chosen: tuple[str, Division]) -> list[Printable]:
    if not (fighter := store.roster.fighters.get(fighter_id)):
        raise RingsideError("This fighter has been deleted.")
    return [career_report(Career(ledger_of(store), fighter, chosen), store.portraits.get)]
