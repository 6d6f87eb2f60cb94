"""What each release saved opens whole. Format version 1 is upgraded as it is read, and its originals are kept."""

import json
import re
import shutil
from pathlib import Path

import pytest

from ringside.engine.presentation.log import as_text
from ringside.storage import restoring
from ringside.storage.archive import restore
from ringside.storage.dice_box import DiceBox
from ringside.storage.files.restore_points import Reason
from ringside.storage.importing import import_session
from ringside.storage.matches.match_file import encoded, parse_match
from ringside.storage.roster.sharing import read_fighter
from ringside.storage.session_file import read_session
from ringside.storage.store import Store
from tests.support import BONDAGE, play

SAVES = Path(__file__).parents[1] / "saves"
VERSIONS = sorted(path.name for path in SAVES.glob("[0-9]*"))


def figures(log):
    """What no change of wording alters: every gauge's change, and every sum."""
    return re.findall(r"\d+ → \d+ [A-Z]+|\d+ \+ \d+ = \d+", log)


def check_whole(store, version):
    (session,), rose = store.sessions.latest_first(), store.roster.named("Iron Rose")
    matches = {header.game: store.open_match(header.id) for header in session.card(store.matches())}
    logs = json.loads((SAVES / version / "logs.txt").read_text(encoding="utf-8"))
    for game, log in logs.items():
        assert set(figures(log)) <= set(figures(as_text(matches[game]))) and figures(log)
    for path in (SAVES / version / "data" / "matches").iterdir():
        saved = json.loads(path.read_bytes())
        match = matches[saved["game"]]
        assert [step.line for step in match.history.steps] == [step["line"] for step in saved["steps"]]
        assert (match.history.cursor, list(match.limits.ruled_out)) == (saved["cursor"], saved["limits"])
    assert matches["rassle"].history.undoes_amendment and matches["bondage"].wait.due[0].label == "attack"
    assert (store.roster.limits_of(rose), store.roster.player_of(rose).name) == (("tickling",), "Sam")
    assert (rose.awards[0].ranks, session.tournaments[0].kind) == (1, "knockout")
    assert store.portraits.get(rose.portrait) and store.presets.games["rassle"] and store.roster.moves.games
    assert store.settings.theme == "light" and store.read_one("dice.json", DiceBox).favourites and not store.notices


def save_everything(store):
    for header in store.matches():
        store.save_match(store.open_match(header.id))
    for fighter in store.roster.fighters.values():
        store.save(f"fighters/{fighter.id}.json", fighter)
    for session in store.sessions.latest_first():
        store.sessions.put(session)
    singles = {"limits": store.roster.players, "moves": store.roster.moves, "presets": store.presets}
    singles |= {"settings": store.settings, "dice": store.read_one("dice.json", DiceBox)}
    for name, document in singles.items():
        store.save(f"{name}.json", document)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_data_folder_opens_whole(tmp_path, version):
    check_whole(Store(shutil.copytree(SAVES / version / "data", tmp_path / "data")), version)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_backup_restores_whole(store, version):
    restored = restore(store, SAVES / version / "backup.zip")
    assert restored.files >= 12 and not restored.problems
    check_whole(store, version)


@pytest.mark.parametrize("version", VERSIONS)
def test_exports_import(store, version):
    assert read_fighter(SAVES / version / "fighter.json").picture
    assert "with 3 matches" in import_session(store, read_session(SAVES / version / "session.json"))
    assert store.sessions.latest_first()[0].tournaments


@pytest.mark.parametrize("version", VERSIONS)
def test_an_export_is_known_in_the_folder_that_it_came_from(tmp_path, version):
    store = Store(shutil.copytree(SAVES / version / "data", tmp_path / "data"))
    assert "3 matches were here already" in import_session(store, read_session(SAVES / version / "session.json"))


def test_saving_upgrades_a_file_and_keeps_its_original(tmp_path):
    originals = SAVES / "1" / "data"
    save_everything(store := Store(shutil.copytree(originals, tmp_path / "data")))
    assert store.saver.flush()
    (point,) = store.disk.points.all()
    kept = restoring.point_source(store, point).files
    assert point.reason is Reason.UPGRADE and len(kept) == len(list(originals.rglob("*.json")))
    for name, read in kept.items():
        assert read() == (originals / name).read_bytes()
        assert json.loads((store.folder / name).read_bytes())["version"] == 2
    check_whole(Store(store.folder), "1")


def test_version_1_backups_are_still_listed_and_stand_in_for_damaged_limits(tmp_path):
    folder = shutil.copytree(SAVES / "1" / "data", tmp_path / "data")
    (backups := folder / "backups" / "limits.json").mkdir(parents=True)
    shutil.copy(folder / "limits.json", backups / "1799067312000000.json")
    (folder / "limits.json").write_text("")
    store = Store(folder)
    assert store.roster.limits_of(store.roster.named("Iron Rose")) == ("tickling",)
    assert store.disk.backups.of("limits.json")[0].time == 1799067312


@pytest.mark.parametrize("revealed", [False, True])
def test_a_version_1_plan_keeps_its_picks(revealed):
    picks = [2, 3, 0, 0] if revealed else [2, 3, None, None]
    draft = {f"pick {seat}": str(target) for seat, target in enumerate(picks) if target is not None}
    if revealed:
        draft["revealed"] = "yes"
    saved = json.loads(encoded(play(BONDAGE.format("") + "!set @Cy name Cyan"))) | {"version": 1, "draft": draft}
    match = parse_match(json.dumps(saved).encode(), Path())
    assert ([each.pick for each in match.state.fighters], match.state.revealed, match.draft) == (picks, revealed, {})
