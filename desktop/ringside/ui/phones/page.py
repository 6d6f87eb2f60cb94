"""Invite phones: each player's code, who is connected, and what to try when a phone does not get through."""

import time
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QHideEvent, QShowEvent
from PySide6.QtWidgets import QMenu

from ringside.control.viewers import ROOM
from ringside.engine.model.text import shortened
from ringside.errors import RingsideError
from ringside.phones.addresses import Network, local_networks
from ringside.phones.guests import Guest, invited
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.phones.guest_table import GuestRow, guest_row, guest_table
from ringside.ui.phones.link import PhoneLink
from ringside.ui.phones.qr_code import QrCode
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.basics import Button, MenuButton, add_action, announce, heading, label
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.layouts import STRETCH, column, pane, row, stretching

PATIENCE = 45  # seconds before the page says that no phone has got through
_LOOK_EVERY_MS = 3000
OFF = (
    "Ringside has no network connection open. With phones on, it serves them a page on this computer's local network, "
    "until you turn them off or quit. It never uses the internet."
)
NO_NETWORK = (
    "This computer is on no local network. Join it to the Wi-Fi that the phones use, and turn phones on again. With no "
    "Wi-Fi in the room, switch on one phone's hotspot, and join this computer and the other phones to that."
)
WORDING = (
    "The connection is not encrypted, so phones get discreet wording. Switch to full wording only on a network that "
    "you trust. It lasts until phones are turned off, and discreet mode overrides it."
)
WHAT_TO_TRY = (
    "Put the phone on the same Wi-Fi as this computer, and switch off any VPN on both. If this computer asks about its "
    "firewall, allow Ringside on private networks. Guest, hotel and café Wi-Fi often keeps devices apart: use one "
    "phone's hotspot instead."
)


class PhonesPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self.link = context, PhoneLink.of(context)
        self._since = time.monotonic()
        self._refusal = ""
        self._rows: list[GuestRow] = []
        self._joined: set[str] = set()
        self.state, self.about = label(size=16, bold=True, wrap=True), label(kind="muted", wrap=True)
        self.problem = label(kind="problem", wrap=True)
        self.on, self.off = Button("Turn phones on", self.turn_on, "primary"), Button("Turn phones off", self._turn_off)
        self.networks = MenuButton("Network", self._list_networks)
        self.guests = guest_table()
        self.wording = Toggles("Wording on phones", {"discreet": "Discreet wording", "full": "Full wording"})
        self.whose, self.advice = label(size=22, bold=True, wrap=True), label(kind="muted", wrap=True)
        self.code = QrCode()
        self.copy = Button("Copy the link", self._copy, help="For a player who cannot scan the code.")
        self.renew = Button("New code", self._revoke, help="The code that is shown stops working.")
        self.revoke = Button("Revoke this phone", self._revoke, "danger", "It is cut off at once.")
        self._lay_out()
        self._looking = QTimer(self, interval=_LOOK_EVERY_MS)
        self._looking.timeout.connect(self._show)
        self.guests.picked.connect(self._show_code)
        self.wording.edited.connect(self._change_wording)
        self.link.guests_changed.connect(self._show)

    def _lay_out(self) -> None:
        for words in (self.whose, self.advice):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        top = stretching(row(column(self.state, self.about, self.problem, gap=3), self.networks, self.on, self.off), 0)
        players = column(
            self.guests,
            6,
            self.wording,
            label(WORDING, 12, kind="muted", wrap=True),
            6,
            heading("If a phone does not get through"),
            label(WHAT_TO_TRY, 12, kind="muted", wrap=True),
            gap=6,
            margin=theme.PAD,
        )
        buttons = row(STRETCH, self.copy, self.renew, self.revoke, STRETCH)
        code = column(STRETCH, self.whose, self.code, self.advice, buttons, STRETCH, gap=12, margin=theme.PAD)
        code.setStretchFactor(self.code, 100)
        body = stretching(row(pane(players), pane(code), gap=theme.GAP), 0, 1)
        self.setLayout(stretching(column(pane(column(top, margin=theme.PAD)), body, gap=10), 1))

    def present(self, turn_on: bool = False) -> None:
        if turn_on and not self.link.server:
            self.turn_on()

    def refresh(self) -> None:
        self._show()

    def turn_on(self, network: Network | None = None) -> None:
        self._since, self._refusal = time.monotonic(), ""
        try:
            network = network or next((each for each in local_networks() if not each.virtual), None)
            if network:
                self.link.turn_on(network)
            else:
                self._refusal = NO_NETWORK
        except RingsideError as error:
            self._refusal = str(error)
        self._show()
        announce(self, self._refusal or self.state.text())

    def showEvent(self, event: QShowEvent) -> None:
        self._looking.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._looking.stop()

    def _turn_off(self) -> None:
        self.link.turn_off()
        self._show()

    def _networks(self) -> list[Network]:
        try:
            return local_networks()
        except RingsideError:  # `turn_on` has said why
            return []

    def _list_networks(self, menu: QMenu) -> None:
        for network in self._networks():
            chosen = bool(self.link.server and self.link.server.network == network)
            add_action(menu, f"{network.address} ({network.adapter})", partial(self._move_to, network), checked=chosen)

    def _move_to(self, network: Network) -> None:
        if not self.link.server or self.link.server.network != network:
            self.turn_on(network)

    def _show(self) -> None:
        server, networks = self.link.server, self._networks()
        in_use = server.network if server else next((each for each in networks if not each.virtual), None)
        self.networks.setVisible(any(each != in_use for each in networks))
        self.on.setVisible(not server)
        self.off.setVisible(bool(server))
        self.wording.setEnabled(bool(server))
        self.wording.set_text("full" if self.link.table.full_wording else "discreet")
        problem = self._refusal
        if not server:
            self.state.setText("Phones are off")
            self.about.setText(OFF)
        else:
            self.state.setText(f"Phones are on, at {server.authority}")
            self.about.setText(
                "Ringside is listening on this local network alone, until you turn phones off or quit. "
                "You can still act for anyone."
            )
            if server.network not in networks:
                problem = "This computer has left that network. Turn phones off and on, and have everyone scan again."
            elif not server.reached and time.monotonic() - self._since > PATIENCE:
                problem = "No phone has got through yet. What to try is below."
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self._show_guests()

    def _show_guests(self) -> None:
        phones = self.link.table.passes.phones
        controller, agreed = self._context.controller, self.link.table.agreed()
        state = controller.view_for(ROOM).state if controller.is_open else None
        guests = invited(self._context.store.roster, state, [each.guest for each in phones.values()])
        rows = [guest_row(guest, fighters, phones.get(guest.key), agreed) for guest, fighters in guests]
        newcomers, self._joined = phones.keys() - self._joined, set(phones)
        current, wanted = self._guest, None
        if current and current.key in newcomers:
            announce(self, f"{current.name} has joined.")
            wanted = next((guest.key for guest, fighters in guests if fighters and guest.key not in phones), None)
        if rows != self._rows:  # or a screen reader would lose its place every few seconds
            self._rows = rows
            self.guests.show_rows(rows, wanted)
        self._show_code()

    @property
    def _guest(self) -> Guest | None:
        return self.guests.current.guest if self.guests.current else None

    def _show_code(self) -> None:
        server, guest = self.link.server, self._guest
        code = server.passes.code_for(guest) if server and guest else None
        for part in (self.code, self.copy, self.renew):
            part.setVisible(bool(code))
        self.revoke.setVisible(bool(server and guest and not code))
        if not server:
            self.whose.setText("A hand and an X-card for each player")
            self.advice.setText("Each player scans a code of their own. There is nothing to install, and no account.")
        elif not guest:
            self.whose.setText("Nobody to invite yet")
            self.advice.setText("Set up a match, or name the players under Fighters, and their codes show here.")
        elif code:
            self.whose.setText(f"For {shortened(guest.name, 40)}")
            self.advice.setText("Scan this with the phone's camera. It works once, and the phone stays in all night.")
            self.code.show_link(server.link(code))
            self.code.setAccessibleName(f"The QR code for {guest.name}")
        else:
            self.whose.setText(f"{shortened(guest.name, 40)} has joined")
            self.advice.setText("If this is the wrong phone, or it has lost its place, revoke it to get a new code.")

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.code.link)

    def _revoke(self) -> None:
        if guest := self._guest:
            self.link.revoke(guest.key)

    def _change_wording(self) -> None:
        self.link.set_full_wording(self.wording.text() == "full")
