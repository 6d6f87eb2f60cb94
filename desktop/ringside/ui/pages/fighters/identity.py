"""Who a fighter is, in any game."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from ringside.engine.model.fields import Colour, Field, Name, Tags
from ringside.engine.model.text import fold
from ringside.errors import Malformed
from ringside.reports.sheets import MOST_PROSE
from ringside.storage.roster.fighter import RosterFighter
from ringside.ui import theme
from ringside.ui.pages.fighters.player_choice import PlayerChoice
from ringside.ui.widgets.basics import Button, label
from ringside.ui.widgets.fields.editors import Entry, Prose
from ringside.ui.widgets.fields.forms import Form, grid
from ringside.ui.widgets.layouts import STRETCH, column, row
from ringside.ui.widgets.paint import emblem

SIDE = 190


class _Printed(Field, frozen=True, kw_only=True):
    def read(self, text: str) -> str:
        if len(" ".join(text.split())) > MOST_PROSE:
            raise Malformed(f"All of it is kept, but a sheet has room to print only {MOST_PROSE} characters.")
        return text


class _Private(Field, frozen=True, kw_only=True):
    def read(self, text: str) -> str:
        return text


class _Well(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(SIDE, SIDE)
        self.setAccessibleName("Portrait")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.face: tuple[str, str, QImage | None] = ("", theme.RAISED, None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            emblem(painter, QRectF(self.rect()), *self.face)


class IdentityForm(Form):
    choose_portrait = Signal()
    paste_portrait = Signal()
    remove_portrait = Signal()

    def __init__(self, player: PlayerChoice) -> None:
        super().__init__()
        self.player = player
        handles = Entry("Chat handles", placeholder="Their names in chats, with commas")
        short = grid(
            (
                self.cell("name", Name(title="Name")),
                self.cell("pronouns", Name(title="Pronouns", optional=True)),
                column(label("Player", 12, kind="muted"), player, STRETCH, gap=2),
                self.cell("tags", Tags(title="Tags"), editor=Entry("Tags", placeholder="For searching, with commas")),
                self.cell("colour", Colour(title="Colour"), theme.FOCUS),
                self.cell("handles", _Private(title="Chat handles"), editor=handles),
            ),
            across=2,
        )
        long = [
            self.cell("appearance", _Printed(title="Appearance"), editor=Prose("Appearance")),
            self.cell("style", _Printed(title="Style"), editor=Prose("Style")),
            self.cell(
                "notes",
                _Private(title="Private notes"),
                editor=Prose("Private notes", "Never printed or exported, and never part of a match."),
            ),
        ]
        self.well = _Well()
        self.well.clicked.connect(self.choose_portrait)
        self.remove = Button("Remove the portrait", self.remove_portrait.emit, "quiet")
        buttons = row(Button("Choose…", self.choose_portrait.emit), Button("Paste", self.paste_portrait.emit))
        advice = label("Or drop a picture here. Only its pixels are kept.", 12, kind="muted", wrap=True)
        advice.setFixedWidth(SIDE)
        words = column(short, *long, gap=10)
        for place in range(1, len(long) + 1):
            words.setStretch(place, 1)
        body = row(words, column(self.well, buttons, advice, self.remove, STRETCH), gap=20)
        body.setStretch(0, 1)
        self.setLayout(body)

    def load_fighter(self, fighter: RosterFighter) -> None:
        self.player.load(fighter.id)
        self.load(
            {
                "name": fighter.name,
                "pronouns": fighter.pronouns,
                "tags": ", ".join(fighter.tags),
                "colour": fighter.colour,
                "handles": ", ".join(fighter.handles),
                "appearance": fighter.appearance,
                "style": fighter.style,
                "notes": fighter.notes,
            }
        )

    def show_face(self, fighter: RosterFighter, portrait: QImage | None) -> None:
        self.well.face = fighter.title, fighter.colour, portrait
        self.well.update()
        self.remove.setVisible(bool(fighter.portrait))

    def applied_to(self, fighter: RosterFighter, key: str) -> RosterFighter:
        text = self.editors[key].text()
        if key == "tags":
            return replace(fighter, tags=tuple(dict.fromkeys(filter(None, map(fold, text.split(","))))))
        if key == "handles":
            return replace(fighter, handles=tuple(dict.fromkeys(filter(None, map(str.strip, text.split(","))))))
        return replace(fighter, **{key: text})
