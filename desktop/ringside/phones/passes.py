"""Codes that work once, and the tokens that they are exchanged for. They are only ever in memory."""

import secrets
import time
from threading import Lock

from ringside.phones.guests import Guest

TOKEN_BYTES = 16
AWAY_AFTER = 12  # seconds; a page that is on view reports every few


class Phone:
    def __init__(self, guest: Guest) -> None:
        self.guest = guest
        self.token = secrets.token_urlsafe(TOKEN_BYTES)
        self.heard = time.monotonic()  # never moved by a tap, which would show who played a card

    @property
    def connected(self) -> bool:
        return time.monotonic() - self.heard < AWAY_AFTER


class Passes:
    """Shared by the window's thread and the server's."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._codes: dict[str, tuple[Guest, str]] = {}  # by the guest's key
        self._phones: dict[str, Phone] = {}

    @property
    def phones(self) -> dict[str, Phone]:
        with self._lock:
            return dict(self._phones)

    def code_for(self, guest: Guest) -> str | None:
        """The same until it is used or revoked. A guest who has a phone has no code."""
        with self._lock:
            if guest.key in self._phones:
                return None
            return self._codes.setdefault(guest.key, (guest, secrets.token_urlsafe(TOKEN_BYTES)))[1]

    def redeem(self, code: str) -> Phone | None:
        with self._lock:
            for guest, unused in self._codes.values():
                if _same(code, unused):
                    del self._codes[guest.key]
                    self._phones[guest.key] = Phone(guest)
                    return self._phones[guest.key]
        return None

    def holder(self, token: str) -> Phone | None:
        return next((phone for phone in self.phones.values() if _same(token, phone.token)), None)

    def is_valid(self, phone: Phone) -> bool:
        return self.phones.get(phone.guest.key) is phone

    def revoke(self, key: str) -> None:
        """A guest's phone, or the code that they have not used yet."""
        with self._lock:
            self._phones.pop(key, None)
            self._codes.pop(key, None)


def _same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)
