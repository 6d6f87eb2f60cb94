"""Spending combat ranks."""

from ringside.engine.model.discretion import ours
from ringside.engine.model.fields import Number, updated
from ringside.engine.model.text import signed, whole_number
from ringside.errors import Malformed
from ringside.games.rassle.rules.sheet import BASE_HP, BASE_PLEASURE, LEAST_RANKS, MOST_RANKS, Sheet
from ringside.ui.widgets.basics import label
from ringside.ui.widgets.fields.editors import Stepper
from ringside.ui.widgets.fields.forms import Form
from ringside.ui.widgets.layouts import STRETCH, column, row


class SheetForm(Form):
    """Ranks in all, and how they are split. Changing any of the three keeps the sum right."""

    def __init__(self) -> None:
        super().__init__()
        self.ranks, self.hp, self.pleasure = steppers = [
            Stepper(Number(title=title, low=LEAST_RANKS, high=MOST_RANKS))
            for title in ("Combat ranks", "On HP", ours("On Pleasure"))
        ]
        self.editors = {"hpranks": self.hp, "pleasureranks": self.pleasure}
        self.gauges = label(size=12, kind="muted", wrap=True)
        self.ranks.edited.connect(self._spend_on_hp)
        self.hp.edited.connect(self._rest_on_pleasure)
        self.pleasure.edited.connect(self._rest_on_hp)
        titled = (column(label(each.field.title, 12, kind="muted"), each, gap=2) for each in steppers)
        self.setLayout(column(row(*titled, STRETCH, gap=14), self.gauges))
        self.load({})

    def load(self, pairs: dict[str, str]) -> None:
        super().load({"hpranks": "0", "pleasureranks": "0"} | pairs)
        self.ranks.set_text(str(_number(self.hp) + _number(self.pleasure)))

    def _spend_on_hp(self) -> None:
        self._split(self.pleasure, self.hp, retype=True)

    def _rest_on_pleasure(self) -> None:
        self._split(self.hp, self.pleasure)

    def _rest_on_hp(self) -> None:
        self._split(self.pleasure, self.hp)

    def _split(self, kept: Stepper, rest: Stepper, retype: bool = False) -> None:
        ranks = _number(self.ranks)
        spent = max(min(0, ranks), min(max(0, ranks), _number(kept)))
        if retype or spent != _number(kept):
            kept.set_text(str(spent))
        rest.set_text(str(ranks - spent))
        self.edited.emit("ranks")

    def check(self) -> None:
        self.sheet: Sheet | None = None
        try:
            self.sheet = sheet = updated(
                Sheet(), (("hpranks", self.hp.text()), ("pleasureranks", self.pleasure.text())), "key"
            )
        except Malformed as error:
            self.gauges.setText(str(error))
        else:
            self.gauges.setText(
                ours(f"{signed(sheet.max_hp - BASE_HP)} HP · {signed(sheet.max_pleasure - BASE_PLEASURE)} Pleasure")
            )


def _number(stepper: Stepper) -> int:
    return whole_number(stepper.text()) or 0
