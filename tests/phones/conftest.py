from itertools import count

import msgspec
import pytest

from ringside.control.controller import MatchController
from ringside.control.listeners import Listeners
from ringside.phones.guests import guest_for
from ringside.phones.messages import AnonymousTap, Tap
from ringside.phones.table import PhoneTable
from ringside.storage.store import Store
from tests.phones.client import tiles_of
from tests.support import play


class Night:
    """A controller with phones at it, and neither a window nor a server."""

    def __init__(self, folder):
        self.store, self.told = Store(folder), []
        self.controller = MatchController(self.store, Listeners(told=self.told.append, refused=self.told.append))
        self.table = PhoneTable(self.controller, lambda view: {})
        self._ids = count()

    @property
    def match(self):
        return self.controller.match

    def sit_down(self, script):
        self.controller.begin(play(script, "by fighter"))

    def phone(self, name):
        """That of a fighter in the match, which joins when first asked for."""
        passes, fighter = self.table.passes, next(each for each in self.match.state.present if each.name == name)
        guest = guest_for(self.store.roster, fighter, passes.phones)
        return passes.phones.get(guest.key) or passes.redeem(passes.code_for(guest))

    def wire(self, name):
        phone = self.phone(name)
        return msgspec.json.encode(self.table.updates()[phone]).decode()

    def update(self, name):
        return msgspec.json.decode(self.wire(name))

    def scene(self, name):
        return self.update(name)["scenes"][0]

    def titles(self, name):
        return [tile["title"] for tile in tiles_of(self.scene(name))]

    def send(self, name, **fields):
        tap = msgspec.convert({"id": str(next(self._ids)), **fields}, Tap)
        if isinstance(tap, AnonymousTap):
            return self.table.take_anonymous(tap)
        return self.table.take(self.phone(name), tap)

    def tap(self, name, **fields):
        return self.send(name, **fields).outcome.value

    def answer(self, name, **fields):
        """A tap on the screen that the phone now has."""
        scene = self.scene(name)
        return self.send(name, seat=scene["seat"], ticket=scene["hand"]["ticket"], **fields)


@pytest.fixture
def new_night(tmp_path):
    made = []

    def make():
        made.append(Night(tmp_path / f"data-{len(made)}"))
        return made[-1]

    yield make
    for each in made:
        each.store.saver.close()


@pytest.fixture
def night(new_night):
    return new_night()
