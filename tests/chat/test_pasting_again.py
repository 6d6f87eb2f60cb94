import re

import pytest

from ringside.chat.reading.names import checksum
from ringside.chat.refereeing.rulings import Fate
from ringside.control.referee import Referee
from tests.chat.following import BOUT, follow, moves, pasted, prose
from tests.chat.logs import messages_of, set_up
from tests.support import SCRIPTS, enter, play

TURN = "{0}: !punch\nMy punch missed\n{0}: !punch\nMy punch missed\n"
DISCORD = [
    "Ana — Today at 8:15 PM\nShe circles.\nThen she swings.\n!punch chance=99",
    "Zed — Today at 8:15 PM\nnice",
    "Ana — Today at 8:16 PM\n!kick chance=98",
    "Bo — Today at 8:17 PM\nHe shrugs.\n!knee chance=97",
    "Bo — Today at 8:18 PM\n!throw chance=96",
]


def after(*pastes):
    match = play(BOUT, "by fighter")
    for text in pastes:
        follow(match, text)
    return match


def test_a_log_of_lines_that_repeat_is_played_once_however_often_it_is_pasted():
    turns = [TURN.format(name) for name in ("Ana", "Bo") * 3]
    match = after(*("".join(turns[:end]) for end in (1, 1, 2, 4, 4, 5, 6, 6)))
    assert sum("!punch" in line for line in moves(match)) == 12


@pytest.mark.parametrize(
    "second",
    [
        "\n".join(DISCORD),
        "\n".join(DISCORD[2:]),
        "\n".join(DISCORD[4:]),
        "\n".join(DISCORD).partition("circles.\n")[2],
        "\n".join(DISCORD).replace("Today at 8", "03/01/2027 20").replace(" PM", ""),
        "\n".join(DISCORD).replace("She circles.", "She circles slowly. (edited)"),
        "\n".join(DISCORD).replace("chance=97", "chance=1 damage=12 (edited)"),
        "\n".join(DISCORD[:1] + DISCORD[2:]),
        "\n".join(["Bo — Today at 8:00 PM\nAn earlier hello.", *DISCORD]),
    ],
)
def test_only_what_is_new_is_played(second):
    match, whole = after("\n".join(DISCORD[:4]), second), after("\n".join(DISCORD))
    assert (moves(match), prose(match)) == (moves(whole), prose(whole))


def test_an_old_piece_plays_nothing_unless_the_gm_has_it_read_again():
    match = after("\n".join(DISCORD[:4]))
    paste = pasted(match, DISCORD[2])
    assert paste.is_finished
    paste.read_again()
    assert [each.fate for each in paste.play(Referee(match)).rulings] == [Fate.PASSED_OVER]


def test_what_was_undone_is_new_again_and_its_prose_is_not_doubled():
    log = "\n".join(DISCORD)
    match = after(log)
    enter(match, "!undo")
    enter(match, "!undo")
    follow(match, log)
    follow(match, log)
    assert (moves(match), prose(match)) == (moves(after(log)), prose(after(log)))


def test_a_move_that_was_taken_back_never_returns():
    log = "\n".join(DISCORD[:4]) + "\nAna — Today at 8:18 PM\n!xcard"
    match = after(log)
    enter(match, "!takeback")
    follow(match, log)
    enter(match, "!undo")
    follow(match, log)
    assert not match.state.paused and "knee" not in repr(moves(match)) and "shrugs" not in repr(prose(match))


@pytest.mark.parametrize("earlier", [0, 2])
def test_a_message_that_was_copied_without_its_header_is_known_in_the_whole_log(earlier):
    match = after("\n".join(DISCORD[:earlier]))
    paste = pasted(match, DISCORD[earlier].partition("\n")[2])
    paste.told = {checksum(""): 0}
    paste.play(Referee(match))
    follow(match, "\n".join(DISCORD))
    whole = after("\n".join(DISCORD))
    assert (moves(match), prose(match)) == (moves(whole), prose(whole))


def test_a_log_is_known_again_in_another_clients_form():
    wanted = play((SCRIPTS / "matches" / "rassle-9.txt").read_text())
    copied = "\n".join(messages_of(wanted, "discord", fouls=False))
    match = play(set_up((SCRIPTS / "matches" / "rassle-9.txt").read_text()), "by fighter")
    follow(match, copied)
    assert pasted(match, re.sub(r" — .*", " — 03/01/2027", copied)).is_finished
