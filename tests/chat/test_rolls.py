import pytest

from ringside.chat.refereeing.hearing import Missing
from ringside.chat.refereeing.rulings import Fate
from ringside.control.referee import Referee
from ringside.storage.matches.match_file import MatchEncoder, open_match
from tests.chat.following import BOUT, follow, followed, moves, passed_over, pasted, prose
from tests.support import BONDAGE, SECURED, answer, expect, play

HIT = "Ana: !punch @Bo chance=hit damage=5,3"
HELD = BOUT + "Ana: !grab chance=hit damage=2\nAna: !end\n"
REPLY = "My punch connected and did ⚄ 5 + ⚂ 3 = 8 damage."


@pytest.mark.parametrize(
    ("chat", "played"),
    [
        (f"Ana: !punch\nAna: !punch\n{REPLY}", [HIT]),
        (f"[20:15] Ana: !punch 2d6\n[20:15] {REPLY}", [HIT]),
        (f"Ana: !punch @Bo HP\nZed: go on\nAna: {REPLY}", [HIT]),
        (f"Ana — 20:15\n!punch\nDicey\nAPP\n — 20:15\n{REPLY}", [HIT]),
        (f"Ana: !punch\nBo: !kick\nBo: My kick missed\nAna: {REPLY}", [HIT]),
        (f"Ana: !kick then !punch\nAna: My kick missed\nAna: {REPLY}", ["Ana: !kick @Bo chance=miss", HIT]),
        (f"Ana: !punch then !end\n{REPLY}", [HIT, "Ana: !end"]),
        (f"Ana: !kick\nAna: !punch\n{REPLY}", [HIT]),
        (f"Ana: !punch\nZed: {REPLY}", []),
        (f"Ana: !punch\nBo: {REPLY}", []),
        ("Ana: !punch\nAna: I will not miss this time.", []),
        ("Ana: !punch\nAna: My punch connected and did ⚄ 5 + ⚂ 3 = 12 damage.", []),
        ("Ana: !punch\nMy punch missed (☒ 73)", ["Ana: !punch @Bo chance=miss"]),
        ("Ana: !recover\nAna rolls 1d6+1d6: 3 + 4 = 7", ["Ana: !recover @Ana heal=3,4"]),
        ("Ana: !hold\nYou manage to break free of my hold.", ["Ana: !grab @Bo chance=miss"]),
        ("Ana: !grab\nI lock it in for ⚀ 1 + ⚁ 2 = 3 damage.", ["Ana: !grab @Bo chance=hit damage=1,2"]),
        ("Ana: !pain @Ana\nYou are in pain and lose ⚁ 2 + ⚄ 5 = 7 HP.", ["Ana: !damage @Ana damage=2,5"]),
        ("Ana: !heal\nYou heal ⚀ 1 + ⚁ 2 = 3 HP.", ["Ana: !recover @Ana heal=1,2"]),
        (
            "Ana: !punch\nAna: !roll 1d100\nRoll the dice... ☒ 42\nAna: !dice\nRoll the dice... ⚂ 3 + ⚂ 3 = 6",
            ["Ana: !punch @Bo chance=42 damage=3,3"],
        ),
        (
            "Ana: !punch\n(Ana rolls 1D100. The result is: 42.)\n(Ana rolls 2D6. The result is: 3,4 = 7.)",
            ["Ana: !punch @Bo chance=42 damage=3,4"],
        ),
        (
            "[20:15] Ana: !punch\n[20:15] Zed rolls 1d100: 1\n[20:15] Bo rolls 1d100: 2\n"
            "[20:15] Zed: Ana rolls 1d100: 3\n[20:15] Ana rolls 1d20: 4\n"
            "[20:15] Ana rolls 1d100: 99\n[20:15] Ana rolls 2d6: 12",
            ["Ana: !punch @Bo chance=99"],
        ),
        (
            "[20:15] Ana: !punch and !kick\n[20:15] Ana rolls d100: 99\n"
            "[20:15] Ana rolls 1d100: 5\n[20:15] Ana rolls 2d6: 7",
            ["Ana: !punch @Bo chance=99", "Ana: !kick @Bo chance=5 damage=7"],
        ),
        (
            "[20:15] Bo: !kick\n[20:15] Bo rolls 1d100: 1\n[20:15] Ana rolls 1d100: 2\n[20:15] Ana: !kick\n"
            "[20:15] Ana: My kick missed\n[20:15] Ana rolls 1d100: 3\n[20:15] Ana rolls 2d6: 7",
            ["Ana: !kick @Bo chance=3 damage=7"],
        ),
        (
            "Ana — 20:15\n!punch chance=5\nDicey\nAPP\n — 20:15\n@Ana Roll: 2d6 [3, 4] Result: 7",
            ["Ana: !punch @Bo chance=5 damage=3,4"],
        ),
    ],
)
def test_the_chats_rolls_are_the_matchs(chat, played):
    match, _ = followed(chat)
    assert moves(match) == played and match.thrown == 0


@pytest.mark.parametrize(
    ("chat", "claims"),
    [
        ("Bo: !escape\nI struggle but fail to free myself.", "Bo.held_by=Ana Bo.actions=1"),
        ("Bo: !hpescape\nI manage to free myself.", "Bo.held_by=- Bo.actions=1"),
        ("Bo: !hpescape\nI twist, and try to break free.", "Bo.held_by=Ana Bo.actions=2"),
        ("Bo: !reverse\nMy reversal did ⚀ 1 + ⚁ 2 = 3 pleasure.", "Ana.held_by=Bo Ana.pleasure=3"),
        (
            "Bo: !hpreverse\nI reverse the hold!\nBo: !arouse\nYou take ⚀ 1 + ⚁ 2 = 3.",
            "Ana.held_by=Bo Ana.pleasure=3 Bo.actions=1",
        ),
    ],
)
def test_escapes_and_reversals(chat, claims):
    expect(followed(chat, HELD)[0], claims)


def test_a_reply_with_several_rolls_is_read_by_their_shapes():
    chat = "Ana: !sex\nI deal ⚁ 2 damage and ⚄ 5 + ⚂ 3 = 8 pleasure, and take ⚀ 1."
    expect(followed(chat, BOUT + SECURED + "Ana: !strip")[0], "Bo.hp=96 Bo.pleasure=8 Ana.pleasure=1")


def test_bondage_rolls_come_in_any_order_and_a_second_try_does_not_count():
    chat = (
        "Ana: !attack @Cy\n(Ana rolls 1D10. The result is: 8.)\n(Ana rolls 1D10. The result is: 10.)\nBo: !attack Di\n"
        "Cy: !attack @Ana\nDi: !attack @Bo\n(Di rolls 1D10. The result is: 10.)\n(Cy rolls 1D10. The result is: 3.)\n"
        "(Bo rolls 1D6. The result is: 6.)\n(Bo rolls 1D10. The result is: 5.)"
    )
    match, rulings = followed(chat, BONDAGE.format(""))
    expect(match, "Ana.hp=8 Bo.hp=5 Cy.hp=6 Di.hp=7")
    assert passed_over(rulings) == {3: "Ana owes no roll here.", 9: "The rules call for 1d10 for attack, not 6 on 1d6."}


def test_a_command_waits_for_its_roll_through_a_restart_and_the_app_never_makes_it(tmp_path):
    match, rulings = followed("[20:15] Ana: !punch\n[20:15] Ana rolls 1d100: 42", missing=Missing.ASK)
    assert rulings[0].fate is Fate.WAITING
    (path := tmp_path / "match.json").write_bytes(MatchEncoder(match).snapshot()())
    match = open_match(path)
    Referee(match).enter("!note meanwhile")
    assert match.wait and match.thrown == 0
    follow(match, "[20:15] Ana rolls 1d100: 42\n[20:16] Ana rolls 2d6: 7")
    assert moves(match)[-1] == "Ana: !punch @Bo chance=42 damage=7"


def test_commands_queue_behind_a_missing_roll_and_go_on_once_it_is_given():
    match = play(BOUT, "by fighter")
    paste = pasted(match, "Ana: !punch\nAna: Again.\nAna: !kick\nAna: !end")
    assert [each.fate for each in paste.play(Referee(match)).rulings] == [
        Fate.WAITING,
        Fate.KEPT,
        Fate.QUEUED,
        Fate.QUEUED,
    ]
    answer(match, [(match.wait.due[0], "miss")])
    paste.play(Referee(match))
    paste.add(match, "Ana: !kick\nAna: !end\nAna: My kick missed")
    paste.play(Referee(match))
    assert moves(match) == ["Ana: !punch @Bo chance=miss", "Ana: !kick @Bo chance=miss", "Ana: !end"]
    assert paste.is_finished and prose(match) == [(0, "Again.")]


def test_the_app_rolls_only_when_told_to_and_then_as_previewed():
    match = play(BOUT, "by fighter")
    paste = pasted(match, "Ana: !punch\nAna: !recover", Missing.ROLL)
    _, trial = paste.preview(Referee(match))
    paste.play(Referee(match))
    assert moves(match) == moves(trial) and len(moves(match)) == 2 and match.thrown >= 2
