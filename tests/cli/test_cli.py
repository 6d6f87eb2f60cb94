import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from ringside import system_libraries
from ringside.cli import dialog
from ringside.cli.main import main
from ringside.storage.matches.match_file import MatchEncoder
from tests.support import RASSLE, play

SCRIPT = RASSLE.format("") + "Ana: !punch @Bo chance=42 damage=3,4\n"


@pytest.fixture
def script(tmp_path):
    def write(text):
        (tmp_path / "match.txt").write_text(text, encoding="utf-8", newline="")
        return str(tmp_path / "match.txt")

    return write


def ringside(*arguments, before=""):
    code = f"import sys\nfrom ringside.cli.main import main\nstatus = main()\n{before}\nsys.exit(status)"
    return subprocess.run(
        [sys.executable, "-c", code, *map(str, arguments)], capture_output=True, encoding="utf-8", timeout=60
    )


def test_play_prints_the_log_and_loads_no_qt(script):
    run = ringside(
        "play",
        script(SCRIPT),
        before="assert not any(name.startswith(('PySide6', 'ringside.storage')) for name in sys.modules)",
    )
    assert run.returncode == 0, run.stderr
    assert "42, needing 60 or under · 3 + 4 = 7 · Bo 100 → 93 HP" in run.stdout


def test_json_has_one_state_a_line_from_the_start_on(script, capsys):
    assert main(["play", script("\ufeff" + SCRIPT.replace("\n", "\r\n")), "--json", "--no-roll"]) == 0
    states = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(state["line"], state["turn"], state["fighters"]["Bo"]["hp"]) for state in states] == [
        (4, "Ana", 100),
        (5, "Ana", 93),
    ]


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        (SCRIPT + "\n# a comment\nBo: !kick", [], "line 8: It is Ana's turn."),
        (SCRIPT + "!kick", ["--no-roll"], "line 6: This calls for Ana's chance"),
        (SCRIPT + "!tabledice on\n!kick", [], "line 7: This calls for Ana's chance"),
        ("!fighter Ana", [], "line 1: A match begins with its game"),
        ("!match chess", [], "line 1: There is no game “chess”"),
        ("", [], "The script has no commands"),
    ],
    ids=range(6),
)
def test_a_refusal_names_its_line_and_exits_2(script, capsys, text, flags, message):
    assert main(["play", script(text), *flags]) == 2
    assert capsys.readouterr().err.startswith(message)


def test_a_seed_repeats_the_dice(script, capsys):
    logs = []
    for seed in ("1", "1", "2"):
        main(["play", script(SCRIPT + "!roll 20d20"), "--seed", seed])
        logs.append(capsys.readouterr().out)
    assert logs[0] == logs[1] != logs[2]


def test_a_missing_file_is_named(capsys):
    assert main(["play", "nowhere.txt"]) == 2
    assert "Cannot read nowhere.txt" in capsys.readouterr().err


@pytest.mark.parametrize("saved", [False, True], ids=["script", "saved match"])
def test_print_needs_no_display(script, tmp_path, monkeypatch, saved):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "m.json").write_bytes(MatchEncoder(play(SCRIPT)).snapshot()())
    run = ringside("print", tmp_path / "m.json" if saved else script(SCRIPT), "-o", tmp_path / "out.pdf")
    assert run.returncode == 0, run.stderr
    assert "Ana lands a punch." in " ".join(PdfReader(tmp_path / "out.pdf").pages[0].extract_text().split())


def test_print_never_overwrites_its_input(script, capsys):
    path = script(SCRIPT)
    assert main(["print", path, "-o", path]) == 2
    assert "would overwrite" in capsys.readouterr().err


def test_check_start_opens_the_window_on_the_given_folder(tmp_path):
    run = ringside("--data-dir", tmp_path / "data", "--check-start")
    assert run.returncode == 0, run.stderr
    assert (tmp_path / "data").is_dir()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs these libraries")
def test_a_missing_library_names_its_package(monkeypatch, capsys):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(system_libraries, "_loads", lambda library: "cursor" not in library)
    assert main([]) == 2
    assert "sudo apt install libxcb-cursor0\n" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "files"),
    [
        ("", []),
        ("a.json", ["a.json"]),
        ("open a.json b", ["a.json", "b"]),
        ("--data-dir d.1", []),
        ("--data-dir play a.json b.txt", ["a.json", "b.txt"]),
        ("a.json b.txt --data-dir d", ["a.json", "b.txt"]),
        ("-- -a.json", ["-a.json"]),
        ("./play", ["play"]),
        ("notes", ["notes"]),
    ],
)
def test_files_with_no_command_go_to_the_window(tmp_path, monkeypatch, words, files):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes").touch()
    given = []
    monkeypatch.setattr("ringside.cli.main._open_window", lambda arguments: given.append(arguments.files))
    assert main(words.split()) == 0
    assert given == [[Path(name) for name in files]]


def test_a_mistyped_command_is_not_taken_for_a_file(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["paly", "match.txt"])
    assert "invalid choice: 'paly'" in capsys.readouterr().err


def test_a_file_sent_by_open_with_is_imported(script, tmp_path):
    run = ringside("--data-dir", tmp_path / "data", "--check-start", script(SCRIPT))
    assert run.returncode == 0, run.stderr
    [saved] = (tmp_path / "data" / "matches").rglob("*.json")
    assert "punch" in saved.read_text(encoding="utf-8")


def test_output_and_errors_are_utf_8_whatever_the_system_uses(script, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    run = ringside("play", script(SCRIPT.replace("Bo", "美咲") + "!punch @Ж"))
    assert run.returncode == 2 and "美咲 100 → 93 HP" in run.stdout and "Ж" in run.stderr


@pytest.mark.parametrize("words", [["roll", "d6"], ["--help"]], ids=["a result", "help"])
def test_a_pipe_that_nobody_reads_is_quiet(words, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([sys.executable, "-m", "ringside", *words], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.stderr, run.returncode) == (b"", 0)


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("play nowhere.txt", 2, "Cannot read nowhere.txt"),
        ("--colour", 2, "unrecognized arguments: --colour"),
        ("--version", 0, "Ringside 0."),
        ("roll d6 --times 1000", 0, "run ringside-cli"),
    ],
)
def test_the_windowed_program_answers_in_a_dialog(monkeypatch, words, status, said):
    shown = []
    monkeypatch.setattr(dialog, "_show", lambda text, icon: shown.append(text))
    with monkeypatch.context() as windowed, pytest.raises(SystemExit) as ended:
        windowed.setattr(sys, "platform", "win32")
        windowed.setattr(sys, "stdout", None)
        windowed.setattr(sys, "stderr", None)
        sys.exit(main(words.split()))
    assert ended.value.code == status
    assert len(shown) == 1 and said in shown[0] and shown[0].count("\n") < 45
