"""Two computers on folders that sync late and out of order, with restores, imports and clocks that jump.

`RINGSIDE_SEEDS=200 pytest tests/storage/test_two_computers.py` runs more of it.
"""

import os
from collections import defaultdict
from contextlib import suppress
from itertools import count
from random import Random
from threading import current_thread

import pytest
from msgspec.structs import replace

from ringside.control.view import exported
from ringside.errors import BadFile
from ringside.storage import archive, restoring
from ringside.storage.files.names import MATCHES, subfolder_of
from ringside.storage.files.tidying import tidy
from ringside.storage.importing import import_session
from ringside.storage.matches.match_file import parse_match
from ringside.storage.matches.saved_matches import match_file
from ringside.storage.session_file import export_session, read_session
from tests.storage.computers import ANA, BO
from tests.storage.syncing import STYLES, Sync

YEAR = 365 * 86_400
MOVES = ("!kick chance=1 damage=2", "!punch chance=1 damage=3", "!punch chance=100")


def key(step):
    return step.at, step.line, tuple(step.rolls)


class Evenings:
    def __init__(self, computers, clock, scratch, seed):
        self.computers, self.clock, self.scratch, self.source = computers, clock, scratch, Random(seed)
        self.sync, self.numbers = Sync(*computers), count()
        self.skews = [0, 0]
        self.saved, self.excused, self.struck = set(), set(), set()  # steps
        self.histories = []
        self.limits, self.removed, self.match_limits = [set(), set()], set(), {}
        self.archives, self.exports = [], []

    def run(self, turns):
        weights = {
            self.play: 30, self.look: 14, self.send: 14, self.deliver: 18, self.add_limit: 5, self.limit_match: 3,
            self.begin: 2, self.switch: 3, self.undo: 2, self.strike: 1, self.restart: 3, self.jump: 3,
            self.back_up: 3, self.restore_archive: 2, self.restore_version: 2, self.go_back: 1, self.export: 3,
            self.take_import: 3, self.remove_limit: 1, self.thin: 2, self.list_matches: 2,
        }  # fmt: skip
        first = self.computers[0]
        for fighter in (ANA, BO):
            first.store.roster.put("New", fighter)
        first.begin()
        self.sync.exchange()
        self.computers[1].restart()
        for turn in range(turns):
            self.side = self.source.randrange(2)
            self.here = self.computers[self.side]
            self.clock[0] = 1_800_000_000 + 40 * turn + self.skews[self.side]
            self.source.choices(list(weights), list(weights.values()))[0]()
            self.here.save()
            self.note_what_is_saved()

    def note_what_is_saved(self):
        assert self.here.limits >= self.limits[self.side] - self.removed
        self.limits[self.side] |= self.here.limits
        if self.here.controller.is_open:
            match = self.here.match
            self.histories.append(list(map(key, match.history.played)))
            self.saved.update(self.histories[-1])
            own = (limit for limit in match.limits.ruled_out if limit.startswith("table"))
            self.match_limits.setdefault(match.id, set()).update(own)

    def play(self):
        if self.here.controller.is_open:
            line = self.source.choice((*MOVES, *MOVES, f"!note n{next(self.numbers)}"))
            if self.source.random() < 0.02:
                line = "!forfeit @Bo"
            self.here.controller.send(line) or self.here.controller.send("!end")

    def undo(self):
        if self.here.controller.is_open and self.here.match.history.cursor > 3:
            self.excused.update(map(key, self.here.match.history.to_undo()))
            self.here.controller.undo()

    def strike(self):
        controller = self.here.controller
        if controller.is_open and controller.match.history.played[-1].verb in ("kick", "punch"):
            move = key(controller.match.history.played[-1])
            if controller.send("!xcard") and controller.send("!takeback"):
                self.struck.add(move)

    def begin(self):
        self.here.begin()

    def switch(self):
        if headers := sorted(self.here.store.matches(), key=lambda each: (each.created, each.updated)):
            self.here.controller.resume(self.source.choice(headers).id)

    def list_matches(self):
        self.here.store.matches()

    def add_limit(self):
        self.here.add_limit(f"limit {next(self.numbers)}", self.source.choice((ANA, BO)))

    def remove_limit(self):
        roster = self.here.store.roster
        if ANA.id in roster.fighters and (limits := roster.limits_of(ANA)):
            self.removed.add(limits[0])
            roster.put("Limits", replace(roster.fighters[ANA.id], notes=limits[0]), limits[1:])

    def limit_match(self):
        if self.here.controller.is_open:
            self.here.controller.add_limits([f"table {next(self.numbers)}"])

    def look(self):
        self.here.look()

    def restart(self):
        self.here.restart()

    def jump(self):
        self.skews[self.side] = self.source.choice((0, YEAR, -YEAR, 3 * 86_400)) + self.source.randrange(1, 40)

    def thin(self):
        self.here.store.saver.add(lambda: list(tidy(self.here.store)))

    def send(self):
        self.sync.send(self.side)

    def deliver(self):
        for _ in range(self.source.randint(0, len(self.sync.parcels))):
            place = self.source.randrange(len(self.sync.parcels))
            self.sync.deliver(place, self.source.choice(STYLES), self.source.random() < 0.5)

    def _kept_as_file(self, content, suffix):
        (path := self.scratch / f"{next(self.numbers)}{suffix}").write_bytes(content)
        return path

    def back_up(self):
        self.archives.append(self._kept_as_file(archive.back_up(self.here.store), ".zip"))

    def _restored(self, restored):
        assert not restored.problems
        self.here.controller.reopen()

    def restore_archive(self):
        if self.archives:
            self._restored(archive.restore(self.here.store, self.source.choice(self.archives)))

    def restore_version(self):
        store = self.here.store
        name = match_file(self.here.match.id) if self.here.controller.is_open else "limits.json"
        name = self.source.choice((name, "limits.json"))
        if backups := store.disk.backups.of(name):
            path = store.disk.backups.path(name, self.source.choice(backups))
            content = path.read_bytes()
            self._restored(restoring.restore(store, restoring.Source({name: lambda: content})))

    def go_back(self):
        store = self.here.store
        if points := store.disk.points.all():
            restoring.restore(store, restoring.point_source(store, self.source.choice(points)))
            self.here.controller.reopen()

    def export(self):
        if sessions := self.here.store.sessions.latest_first():
            content = export_session(self.here.store, self.source.choice(sessions), exported)
            self.exports.append(self._kept_as_file(content, ".json"))

    def take_import(self):
        if self.exports:
            import_session(self.here.store, read_session(self.source.choice(self.exports)))
            self.here.controller.reopen()

    def settle(self):
        """The sync catches up, and must come to rest."""
        for _ in range(8):
            carried = self.sync.exchange()
            for computer in self.computers:
                computer.look()
                computer.store.sessions.latest_first()
                for header in computer.store.matches():
                    computer.store.open_match(header.id)
                computer.store.matches()
                computer.store.saver.add(lambda store=computer.store: list(tidy(store)))
                computer.save()
            if not carried:
                return
        pytest.fail("the two computers go on answering each other's saves")


def reachable(store):
    """Matches under Matches, in a restore point, or deleted. Ordinary backups do not count, as they are thinned."""
    listed = [store.open_match(header.id) for header in store.matches()]
    others = []
    for point in store.disk.points.all():
        files = restoring.point_source(store, point).files
        others += [parse_match(read(), store.folder) for name, read in files.items() if subfolder_of(name) == MATCHES]
    for name in store.disk.backups.names():
        with suppress(BadFile):
            if subfolder_of(name) == MATCHES and (last := store.current(name, even_if_gone=True)):
                others.append(parse_match(last.content, store.folder))
    return listed, others


@pytest.mark.parametrize("seed", range(int(os.environ.get("RINGSIDE_SEEDS", "4"))))
def test_every_step_shown_as_saved_and_every_limit_can_still_be_reached(computers, clock, tmp_path, seed, monkeypatch):
    sources = defaultdict(lambda: Random(f"{seed} {len(sources)}"))  # of ids, one for each thread
    monkeypatch.setattr(os, "urandom", lambda size: sources[current_thread()].randbytes(size))
    evenings = Evenings(computers, clock, tmp_path, seed)
    evenings.run(turns=160)
    evenings.settle()
    for history in evenings.histories:  # what followed a struck move may no longer fit
        first = next((place for place, step in enumerate(history) if step in evenings.struck), len(history))
        evenings.excused.update(history[first:])
    outcomes = []
    for computer in computers:
        computer.restart()
        listed, others = reachable(computer.store)
        steps = {key(step) for match in (*listed, *others) for step in match.history.played}
        assert evenings.saved - evenings.excused <= steps
        assert not evenings.struck & {key(step) for match in listed for step in match.history.steps}
        assert computer.limits >= set().union(*evenings.limits) - evenings.removed
        for match in listed:
            assert set(match.limits.ruled_out) >= evenings.match_limits.get(match.id, set())
        assert set(computer.store.roster.fighters) == {ANA.id, BO.id}
        assert len({match.created for match in listed if not match.billing.exhibition}) == sum(
            not match.billing.exhibition for match in listed
        )
        outcomes.append({match.id: list(map(key, match.history.played)) for match in listed})
    assert outcomes[0] == outcomes[1]
