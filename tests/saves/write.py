"""Writes real files of the current format, for later releases to open: `python -m tests.saves.write`.

Run it only while that format is unreleased. What a release has saved is never changed.
"""

import json
import shutil
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from ringside.control.controller import MatchController
from ringside.control.listeners import Listeners
from ringside.control.view import exported
from ringside.engine.match.amendable import rolls_of
from ringside.engine.match.amending import amend
from ringside.engine.match.match import Billing
from ringside.engine.model.events import Narration
from ringside.engine.model.prose import Passage
from ringside.engine.presentation.log import as_text
from ringside.storage import archive
from ringside.storage.files.documents import VERSION
from ringside.storage.records.titles import Handover, Title
from ringside.storage.records.tournament import Entrant
from ringside.storage.roster.sharing import export_fighter
from ringside.storage.session_file import export_session
from ringside.storage.store import Store
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, play

SAVES = Path(__file__).parent


def fill(store):
    """Version 1's roster, session and settings, with matches that use all that a match can hold today."""
    archive.restore(store, SAVES / "1" / "backup.zip")
    for header in store.matches():
        store.delete_match(header.id)
    (session,), rose, viper = (
        store.sessions.latest_first(),
        store.roster.named("Iron Rose"),
        store.roster.named("Viper"),
    )
    store.roster.put("Edit", replace(rose, aliases=("0123456789abcdef",)), store.roster.limits_of(rose))
    store.save("limits.json", store.roster.players)
    handover = Handover(date(2027, 1, 4), 1_799_067_312, Entrant(rose.name, (rose.id,)))
    store.keep_titles(store.titles.including(Title("belt", "The Belt", "rassle", handovers=(handover,))))
    table = MatchController(store, Listeners())

    def sit_down(script, billing, *lines):
        match = play(script)
        match.billing = billing
        table.begin(match)
        assert table.type_in(lines) == len(lines)

    round_one = "Ana: !attack @Cy attack=9", "Bo: !attack @Cy attack=8", "Cy: !attack @Ana attack=5"
    round_two = "Ana: !attack @Cy", "Bo: !attack @Cy", "Cy: !attack @Ana", "Di: !attack @Bo"
    at_table = BONDAGE.format("").replace("team=", "dice=table team=")
    sit_down(at_table, Billing(session.id), *round_one, "Di: !attack @Bo attack=2")
    table.match.policy = "by fighter"
    assert table.send(*round_two)
    table.save()

    picks = "Ana: !groin card=KS", "Bo: !gouge card=2H"
    sit_down(HEADSCISSOR.format(""), Billing(session.id, exhibition=True))
    table.match.policy = "by fighter"
    assert table.type_in((*picks, "Ana: !gouge card=QD")) == 3

    bout = RASSLE.format("pin=3").replace("Ana", f'"Iron Rose" id={rose.id} portrait={rose.portrait}')
    billing = Billing(session.id, session.tournaments[0].bout_key(1, 1), title="belt")
    sit_down(bout.replace("Bo", f"Viper id={viper.id}"), billing, "!punch chance=9 damage=3,4", "!xcard", "!takeback")
    assert table.type_in(("!limit feet", "!note A note.", "!punch chance=1 damage=6,6")) == 3
    last = table.match.history.cursor - 1
    table.annotate(last, narration=Narration("For all.", printed=True), prose=(Passage("She swings.", 0),))
    place, _ = list(rolls_of(last, table.match.history.steps[last]))[-1]
    assert table.amend(amend(table.match, {place: "5,6"}, 1))
    return session, store.roster.fighters[rose.id]


def write(target):
    with TemporaryDirectory() as scratch:
        store = Store(Path(scratch))
        session, rose = fill(store)
        shutil.rmtree(target, ignore_errors=True)
        target.mkdir()
        (target / "backup.zip").write_bytes(archive.back_up(store))
        shutil.unpack_archive(target / "backup.zip", target / "data")
        (target / "session.json").write_bytes(export_session(store, session, exported))
        picture, limits = store.portraits.get(rose.portrait), store.roster.limits_of(rose)
        (target / "fighter.json").write_bytes(export_fighter(rose, picture, limits))
        logs = {header.game: as_text(store.open_match(header.id)) for header in store.matches()}
        (target / "logs.txt").write_text(json.dumps(logs, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
        store.saver.flush()
        store.saver.close()


if __name__ == "__main__":
    write(SAVES / str(VERSION))
