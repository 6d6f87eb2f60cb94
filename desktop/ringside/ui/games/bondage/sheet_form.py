"""A duellist's handicaps."""

from ringside.engine.model.fields import fields_of
from ringside.games.bondage.rules.state import TRAIT_HELP, TRAITS, USUAL_HP, Sheet
from ringside.ui.widgets.basics import label, tip
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.fields.forms import Form
from ringside.ui.widgets.layouts import STRETCH, column, row


class SheetForm(Form):
    def __init__(self) -> None:
        super().__init__()
        hp = self.add("hp", fields_of(Sheet)["hp"], str(USUAL_HP))
        # Advantages above, and their opposites below.
        self.add(
            "traits", fields_of(Sheet)["traits"], editor=(traits := Toggles("Handicap", TRAITS, several=True, across=4))
        )
        for trait, button in traits.buttons.items():
            tip(button, TRAIT_HELP[trait])
        self.setLayout(
            column(
                row(label("Handicaps", 12, kind="muted"), STRETCH, label("Starting HP", 12, kind="muted"), hp),
                traits,
                gap=4,
            )
        )
