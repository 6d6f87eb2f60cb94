from ringside.ui.pages.dice.tallies import of_match
from tests.support import RASSLE, SCRIPTS, match_path, play

MATCH = RASSLE.format("")
CARDS = "Dice by fighter"


def rolls(who, sides, *faces):
    return f"{who}: !roll {len(faces)}d{sides} roll={','.join(map(str, faces))}\n"


def look(gm, dice, script=""):
    dice.open(script)
    gm.click("Fairness")


def test_with_no_rolls_it_says_so(gm, dice):
    look(gm, dice)
    dice.wait_for("No dice yet")
    assert not gm.all("This match")


def test_a_few_bad_rolls_are_too_few(gm, dice):
    look(gm, dice, MATCH + rolls("Bo", 6, 1, 1, 1))
    assert "Too few rolls to tell" in gm.reads()
    assert dice.rows(CARDS)[1] == "Bo, d6 · 5 rolls · table dice: Too few to tell. 15 more rolls needed"
    assert "Average 1.40, where a fair one is 3.5. 1 came up 3 times, 2 came up 2 times" in dice.spoken_rows(CARDS)[1]


def test_a_cursed_die_is_named_first_and_a_fair_one_cleared(gm, dice):
    look(gm, dice, MATCH + rolls("Ana", 8, *range(1, 9)) * 5 + rolls("Bo", 8, 1, 2, 1, 3) * 10)
    cursed, fair, *_ = dice.rows(CARDS)
    assert cursed.startswith("Bo, d8 · 40 rolls · table dice: Unusually low")
    assert fair.startswith("Ana, d8 · 40 rolls · table dice: Nothing unusual")
    assert "1 die looks unusual" in gm.reads() and "try another die" in gm.reads()
    gm.choose("Whose dice", "Ana")
    assert "No sign of a curse" in gm.reads()
    assert all(row.startswith("Ana") for row in dice.rows(CARDS))


def test_app_and_table_dice_are_counted_apart(gm, dice):
    look(gm, dice, MATCH + "Ana: !roll 3d6\n!coin")
    assert [row.split(":")[0] for row in dice.rows(CARDS)] == [
        "Ana, d6 · 3 rolls · app dice",
        "Ana, d6 · 2 rolls · table dice",
        "Bo, d6 · 2 rolls · table dice",
        "GM, coin · 1 roll · app dice",
    ]


def test_totals_verdicts_and_undone_rolls_are_left_out(gm, dice):
    look(gm, dice, MATCH + "Ana: !punch @Bo chance=hit damage=7\nAna: !roll d20\n!undo")
    assert len(dice.rows(CARDS)) == 2
    assert "Left out: 2 rolls given only as a total" in gm.reads()


def test_cards_are_never_counted():
    match = play((SCRIPTS / "matches" / "headscissor-1.txt").read_text(encoding="utf-8"))
    answers = [answer for step in match.history.played for answer in step.rolls]
    assert any(answer.kind == "card" for answer in answers)
    counted = sum(faces.total() for faces in of_match(match).faces.values())
    assert counted == sum(len(answer.faces) for answer in answers if answer.kind != "card") > 0


def test_all_matches_are_counted_once_and_an_unreadable_one_is_owned_up_to(gm, dice):
    gm.sit_down(MATCH + rolls("Ana", 20, 1, 2))
    gm.store.saver.flush()
    # A damaged one would be set aside as soon as the list of matches had been read.
    match_path(gm.store, "newer").write_text('{"format": "ringside-match", "version": 99}')
    look(gm, dice, MATCH + rolls("Ana", 20, 3))
    gm.store.saver.flush()
    gm.click("All matches")
    dice.wait_for("1 match that cannot be read")
    assert [row.split(" · ")[:2] for row in dice.rows(CARDS)] == [
        ["Ana, d6", "4 rolls"],
        ["Ana, d20", "3 rolls"],
        ["Bo, d6", "4 rolls"],
    ]


def test_unlogged_rolls_count_dropped_dice_too(gm, dice):
    dice.open()
    dice.roll("4d6kh3")
    gm.click("Fairness")
    assert [row.split(":")[0] for row in dice.rows(CARDS)] == ["Dice page, d6 · 4 rolls · app dice"]
