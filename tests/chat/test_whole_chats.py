from pathlib import Path
from random import Random

import pytest

from ringside.chat.refereeing.hearing import Missing
from ringside.cli.main import main
from ringside.control.referee import Referee
from ringside.engine.match.script import report
from tests.chat.following import follow, pasted, prose
from tests.chat.logs import CLIENTS, messages_of, set_up
from tests.support import SCRIPTS, enter, play

MATCHES = [SCRIPTS / "matches" / f"{game}-{n}.txt" for game in ("rassle", "bondage", "headscissor") for n in (2, 6)]
CHATS = sorted((Path(__file__).parent / "examples").glob("*.chat"))


@pytest.mark.parametrize("chat", CHATS, ids=lambda path: path.stem)
def test_a_chat_ends_as_the_script_that_it_means(chat, tmp_path, capsys):
    script, opening = chat.with_suffix(".script"), tmp_path / "opening.txt"
    opening.write_text(script.read_text("utf-8").partition("# chat")[0], "utf-8")
    ends = []
    for arguments in ([str(script)], [str(opening), "--chat", str(chat)]):
        assert main(["play", *arguments, "--json", "--no-roll"]) == 0
        ends.append(capsys.readouterr().out.splitlines()[-1].partition('"over"')[2])
    assert ends[0] == ends[1] != ""


@pytest.mark.parametrize("client", CLIENTS)
@pytest.mark.parametrize("path", MATCHES, ids=lambda path: path.stem)
def test_a_whole_match_with_prose_and_fouls_ends_as_its_script_whole_or_in_pieces(path, client):
    script = path.read_text()
    wanted, source = play(script), Random(path.stem + client)
    messages = messages_of(wanted, client)
    whole, in_pieces = (play(set_up(script), "by fighter") for _ in range(2))
    follow(whole, "\n".join(messages), Missing.PASS_OVER)
    assert report(whole) == report(wanted)
    end = 0
    while end < len(messages):
        start, end = source.choice((0, max(0, end - source.randint(3, 9)))), end + source.randint(1, 25)
        paste = pasted(in_pieces, "\n".join(messages[start:end]))
        paste.play(Referee(in_pieces))
        while in_pieces.state.paused:
            enter(in_pieces, "!resume")
            paste.play(Referee(in_pieces))
    assert report(in_pieces) == report(wanted) and in_pieces.thrown == 0
    assert prose(in_pieces) == prose(whole) != []
