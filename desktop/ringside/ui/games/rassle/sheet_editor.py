"""A wrestler's whole sheet: ranks, the gauges that they give, and signature names."""

from ringside.engine.model.fields import Name, fields_of
from ringside.engine.model.text import figure
from ringside.games.rassle.rules.sheet import BASE_HP, BASE_PLEASURE, HP_PER_RANK, PLEASURE_PER_RANK, Sheet
from ringside.ui.context.context import Context
from ringside.ui.games.rassle.sheet_form import SheetForm
from ringside.ui.widgets.basics import heading, label
from ringside.ui.widgets.fields.forms import Form, grid
from ringside.ui.widgets.fields.readout import Readout
from ringside.ui.widgets.layouts import STRETCH, column, row


class SheetEditor(Form):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.ranks = SheetForm()
        self.ranks.edited.connect(self.edited)
        self.hp, self.pleasure = Readout("HP"), Readout("Pleasure")
        names = [self.cell(key, field) for key, field in fields_of(Sheet).items() if isinstance(field, Name)]
        top = row(
            column(heading("Combat ranks and their usual split"), self.ranks, STRETCH), self.hp, self.pleasure, gap=12
        )
        for place, share in enumerate((2, 1, 1)):
            top.setStretch(place, share)
        advice = label(
            "Name any action, and it shows at the table and in the log. Its rules stay the same.",
            kind="muted",
            wrap=True,
        )
        self.setLayout(column(top, 10, heading("Signature names"), advice, grid(names, 4), STRETCH))

    def pairs(self) -> dict[str, str]:
        return self.ranks.pairs() | super().pairs()

    def load(self, pairs: dict[str, str]) -> None:
        self.ranks.load(pairs)
        super().load(pairs)

    def check(self) -> None:
        super().check()
        if sheet := self.ranks.sheet:
            self.ranks.gauges.setText("Ranks are spent anew for each match; this split is offered first.")
            self.hp.show_value(sheet.max_hp, f"{BASE_HP} + {HP_PER_RANK} × {figure(sheet.hpranks)}")
            self.pleasure.show_value(
                sheet.max_pleasure, f"{BASE_PLEASURE} + {PLEASURE_PER_RANK} × {figure(sheet.pleasureranks)}"
            )
        else:
            for readout in (self.hp, self.pleasure):
                readout.show_value("–", "")
