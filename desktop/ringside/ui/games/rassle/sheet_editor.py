"""A wrestler's whole sheet: ranks, the gauges that they give, and signature names."""

from PySide6.QtWidgets import QGridLayout

from ringside.engine.model.fields import fields_of
from ringside.engine.model.text import figure
from ringside.games.rassle.rules.sheet import BASE_HP, BASE_PLEASURE, HP_PER_RANK, NAMED_VERBS, PLEASURE_PER_RANK, Sheet
from ringside.ui.context.context import Context
from ringside.ui.games.rassle.sheet_form import SheetForm
from ringside.ui.widgets.basics import heading, label
from ringside.ui.widgets.fields.forms import Form
from ringside.ui.widgets.fields.readout import Readout
from ringside.ui.widgets.layouts import STRETCH, column, row


class SheetEditor(Form):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.ranks = SheetForm()
        self.ranks.edited.connect(self.edited)
        self.hp, self.pleasure = Readout("HP"), Readout("Pleasure")
        top = row(
            column(heading("Combat ranks and their usual split"), self.ranks, STRETCH), self.hp, self.pleasure, gap=12
        )
        for place, share in enumerate((2, 1, 1)):
            top.setStretch(place, share)
        advice = label(
            "Name or describe any action, and it shows at the table. Its rules stay the same. Put | between several "
            "names, and each gets a tile: Dropkick | Big boot.",
            kind="muted",
            wrap=True,
        )
        self.setLayout(column(top, 10, heading("Signature names"), advice, self._names(), STRETCH))

    def _names(self) -> QGridLayout:
        fields, table = fields_of(Sheet), QGridLayout()
        table.setHorizontalSpacing(10)
        table.setVerticalSpacing(4)
        for place, (title, share) in enumerate((("Action", 0), ("Names", 2), ("Description", 3))):
            table.addWidget(label(title, 12, kind="muted"), 0, place)
            table.setColumnStretch(place, share)
        for line, verb in enumerate(NAMED_VERBS, 1):
            table.addWidget(label(fields[f"{verb}name"].title, bold=True), line, 0)
            for place, key in enumerate((f"{verb}name", f"{verb}about"), 1):
                table.addLayout(self.cell(key, fields[key], titled=False), line, place)
        return table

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
