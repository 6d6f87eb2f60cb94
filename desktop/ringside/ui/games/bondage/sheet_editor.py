"""A duellist's whole sheet: usual handicaps, and preferred kinds of restraint."""

from ringside.engine.model.fields import fields_of
from ringside.engine.model.text import counted, whole_number
from ringside.games.bondage.rules.state import THRESHOLDS, TRAIT_HELP, TRAITS, USUAL_HP, Sheet, restraints_at
from ringside.ui.context.context import Context
from ringside.ui.widgets.basics import heading, label
from ringside.ui.widgets.fields.editors import Entry, Toggles
from ringside.ui.widgets.fields.forms import Form, grid
from ringside.ui.widgets.fields.readout import Readout
from ringside.ui.widgets.layouts import STRETCH, column, row


class _Handicaps(Toggles):
    """Each beside what it does: the dominant player's on the left, and the submissive one's on the right."""

    def arrange(self, across: int) -> None:
        lines = {}
        for trait, button in self.buttons.items():
            button.setFixedSize(120, 32)
            lines[trait] = row(button, label(TRAIT_HELP[trait], kind="muted", wrap=True), gap=10)
        traits, half = list(lines), len(lines) // 2
        self.setLayout(
            grid((lines[trait] for pair in zip(traits[:half], traits[half:], strict=True) for trait in pair), 2)
        )


class SheetEditor(Form):
    def __init__(self, context: Context) -> None:
        super().__init__()
        fields = fields_of(Sheet)
        self.start = Readout("Starts with")
        hp = row(self.cell("hp", fields["hp"]), self.start, STRETCH, gap=24)
        self.start.setMinimumWidth(320)
        handicaps = self.add("traits", fields["traits"], editor=_Handicaps("Handicap", TRAITS, several=True))
        favourites = Entry(fields["favourites"].title, placeholder="With commas between: red rope, ankle cuffs")
        advice = "Starred at the table when a restraint goes on. Arms and hoods are allowed only at 0 HP."
        self.setLayout(
            column(
                heading("Usual handicaps"),
                hp,
                6,
                handicaps,
                14,
                heading("Preferred restraints"),
                label(advice, kind="muted", wrap=True),
                self.add("prefers", fields["prefers"]),
                6,
                self.cell("favourites", fields["favourites"], editor=favourites),
                STRETCH,
            )
        )

    def check(self) -> None:
        super().check()
        hp = max(1, whole_number(self.editors["hp"].text()) or USUAL_HP)
        coming = THRESHOLDS[restraints_at(hp) :]
        working = f"{USUAL_HP} HP is usual. " + (f"The next goes on at {coming[0]} HP." if coming else "")
        self.start.show_value(counted(restraints_at(hp), "restraint"), working)
