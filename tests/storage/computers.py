"""A computer with Ringside open, worked through the controller as the window works it."""

from ringside.control.controller import MatchController
from ringside.control.listeners import Listeners
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.store import Part, Store
from tests.support import RASSLE, play

ANA = RosterFighter(id="a" * 16, name="Ana", player="Sam")
BO = RosterFighter(id="b" * 16, name="Bo", player="Kit")
BOUT = RASSLE.format("").replace("Ana", f"Ana id={ANA.id}").replace("Bo", f"Bo id={BO.id}")


class Computer:
    def __init__(self, folder):
        self.folder, self.told = folder, []
        self.launch()

    def launch(self):
        self.store = Store(self.folder)
        self.controller = MatchController(self.store, Listeners(told=self.told.append, refused=self.told.append))
        self.controller.reopen()
        self.save()

    def quit(self):
        self.save()
        self.store.saver.close()

    def restart(self):
        self.quit()
        self.launch()

    def save(self):
        assert self.store.saver.flush(), self.store.saver.problem

    def look(self):
        """What the window does every second."""
        parts = self.store.outside_changes()
        self.controller.heed_outside_changes()
        if parts:
            self.controller.keep_erased()
        if Part.ROSTER in parts:
            self.controller.heed_limits()
        self.save()

    def begin(self, script=BOUT):
        self.controller.begin(play(script))
        self.save()

    def play(self, *lines):
        for line in lines:
            assert self.controller.send(line), self.told[-1]
        self.save()

    def add_limit(self, limit, fighter=ANA):
        roster = self.store.roster
        known = roster.fighters.get(fighter.id, fighter)
        roster.put("Limits", known, (*roster.limits_of(known), limit))
        self.save()

    @property
    def match(self):
        return self.controller.match

    @property
    def limits(self):
        return {limit for player in self.store.roster.players.players for limit in player.limits}

    def everything(self):
        """Every byte in the data folder."""
        self.save()
        return b"".join(path.read_bytes() for path in self.folder.rglob("*") if path.is_file())
