"""The players to invite, and whose phone is connected."""

from typing import NamedTuple

from ringside.engine.model.state import Fighter
from ringside.engine.model.text import listed
from ringside.phones.guests import Guest
from ringside.phones.passes import Phone
from ringside.ui.widgets.table_view import Column, Table


class GuestRow(NamedTuple):
    guest: Guest
    fighters: str
    phone: str


def guest_row(guest: Guest, fighters: list[Fighter], phone: Phone | None, agreed: set[int]) -> GuestRow:
    if not phone:
        status = "Not joined"
    elif not phone.connected:
        status = "Asleep or out of reach"
    elif fighters and all(each.seat in agreed for each in fighters):
        status = "Connected, and agrees"
    else:
        status = "Connected"
    return GuestRow(guest, listed(each.name for each in fighters), status)


def guest_table() -> Table[GuestRow]:
    columns: list[Column[GuestRow]] = [
        Column("Player", lambda row: row.guest.name, 90, 1),
        Column("In this match", lambda row: row.fighters, 110, 1, muted=True),
        Column("Phone", lambda row: row.phone, 180),
    ]
    return Table("Players", columns, lambda row: row.guest.key)
