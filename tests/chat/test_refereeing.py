import pytest

from ringside.chat.reading.names import Role, checksum
from ringside.chat.refereeing.hearing import Missing
from ringside.chat.refereeing.rulings import Fate, Foul, Mend
from ringside.control.questions import Unanswered
from ringside.control.referee import Referee
from tests.chat.following import BOUT, follow, followed, moves, passed_over, pasted, prose
from tests.support import SECURED, TRIO, enter, expect, play

MISSES = "Ana: !punch chance=99\nAna: !kick chance=99\n"
DUE = "!set @Bo pleasure 48\nAna: !caress chance=1 damage=5\nAna: !kick chance=99\n"
FOULS = [
    ("", "Bo: !kick chance=1 damage=9", Foul.OUT_OF_TURN, "Ana.hp=91 turn=Bo Bo.actions=1"),
    (MISSES, "Ana: !knee chance=1 damage=9", Foul.ONE_TOO_MANY, "Bo.hp=91 turn=Ana Ana.actions=0"),
    ("Ana: !grab chance=1 damage=2", "Ana: !damage damage=9", Foul.UNSECURED_HOLD, "Bo.hp=89"),
    (SECURED, "Ana: !rough damage=9 second=1 own=1", Foul.NOT_EXPOSED, "Bo.hp=89 Bo.pleasure=1"),
    ("", "Ana: !punch 3d6\nMy punch connected and did ⚅ 6 + ⚄ 5 + ⚃ 4 = 15 damage.", Foul.WRONG_DICE, "Bo.hp=85"),
    ("", "Ana: !punch 2d8\nMy punch connected and did ☒ 1 + ☒ 2 = 3 damage.", Foul.WRONG_DICE, "Bo.hp=97"),
    ("", "Ana: !quick\nMy attack connected and did ⚄ 5 + ⚃ 4 = 9 damage.", Foul.WRONG_DICE, "Bo.hp=91"),
    (DUE, "Bo: !kick chance=1 damage=9", Foul.FORGOTTEN_CLIMAX, "Ana.hp=91 Bo.climaxes=1"),
    (DUE + "Ana: !end", "Bo: !kick chance=1 damage=9", Foul.FORGOTTEN_CLIMAX, "Ana.hp=91 Bo.climaxes=1"),
    (MISSES, "Bo: !set @Bo HP 120/120", Foul.GAUGE, "Bo.hp=120"),
    (MISSES, "Bo: (HP 95/100)", Foul.GAUGE, "Bo.hp=95"),
    (MISSES, "Bo: !finish @Bo", Foul.GMS_WORD, "winners=Bo"),
]


def allowing(match, chat, *fouls):
    paste = pasted(match, chat)
    outcome, _ = paste.preview(Referee(match))
    paste.mends = {ruling.item.key: Mend(allowed=frozenset(fouls)) for ruling in outcome.rulings}
    return paste.play(Referee(match)).rulings


@pytest.mark.parametrize(("before", "chat", "foul", "once_allowed"), FOULS)
def test_a_foul_is_left_out_with_a_line_for_the_room_until_the_gm_allows_it(before, chat, foul, once_allowed):
    match = play(BOUT + before, "by fighter")
    state = match.state
    (ruling,) = [each for each in follow(match, chat) if each.foul and each.fate is Fate.PASSED_OVER]
    assert (ruling.foul, ruling.can_allow, match.state, match.pending) == (foul, True, state, None)
    assert ruling.for_the_room and "!" not in ruling.for_the_room
    match = play(BOUT + before, "by fighter")
    allowing(match, chat, foul)
    expect(match, once_allowed)
    enter(match, "!undo")
    assert match.state == state


@pytest.mark.parametrize("speaker", ["Ana", "Bo"])
@pytest.mark.parametrize("rolls", ["chance=1 damage=5", "3d6\nMy caress did ⚅ 6 + ⚄ 5 + ⚃ 4 = 15."])
def test_no_word_of_the_gms_lets_a_limit_be_broken_and_its_prose_is_not_kept(speaker, rolls):
    match = play(BOUT + "!limit sexual", "by fighter")
    rulings = allowing(match, f"{speaker}: A hand reaches out. !caress {rolls}\nIt lingers there.", *Foul)
    (ruling,) = [each for each in rulings if each.foul]
    assert (ruling.foul, ruling.can_allow, moves(match), prose(match)) == (Foul.LIMIT, False, [], [])
    assert "sexual" not in ruling.for_the_room


@pytest.mark.parametrize(
    "by_hand",
    [
        "",
        "Bo: !set @Bo pleasure 0/50\n",
        "Bo: !set @Bo pleasure 0/50\nBo: !set @Bo climax 1/3\n",
        "Bo: !set climax 1/3\nBo: !set pleasure 0\n",
        "Ana: !end\nBo: !set @Bo pleasure 0/50\nBo: !set @Bo climax 1/3\n",
    ],
)
def test_a_climax_counts_once_however_the_players_mark_it(by_hand):
    match, rulings = followed(by_hand + "Ana: !punch chance=1 damage=5", BOUT + DUE)
    expect(match, "Bo.climaxes=1 Bo.pleasure=0 Bo.hp=95 turn=Ana Ana.actions=1")
    assert not passed_over(rulings)
    reminders = [each.commands_for_the_room for each in rulings if each.foul is Foul.FORGOTTEN_CLIMAX]
    assert reminders == ([] if "climax" in by_hand else [("!set @Bo pleasure 0/50", "!set @Bo climax 1/3")])


@pytest.mark.parametrize(
    "call",
    [
        "Bo: !xcard",
        "Zed: !x-card",
        "Bo: RED",
        "Bo: (red)",
        "Zed: Safeword!",
        "Bo: Sorry, I need the X-card here",
        "(Bo used her safeword. Please check on her.)",
        "Bo: ((pineapple))",
        "Bo: Pineapple, I mean it.",
    ],
)
def test_an_x_card_or_a_safeword_pauses_and_nothing_after_it_is_played(call):
    match = play(BOUT + "Ana: !grab chance=1 damage=2", "by fighter")
    rulings = follow(match, f"Ana: !punch\n{call}\nAna: !kick chance=1 damage=9", safewords=["pineapple"])
    expect(match, "Bo.held_by=- Bo.hp=98")
    assert match.state.paused and rulings[-1].fate is Fate.QUEUED
    assert match.history.steps[-1].actor is None and prose(match) == []


@pytest.mark.parametrize(
    "text", ["Her face is red.", "Team red will win", "Our safeword is mango.", "An x-ray, later."]
)
def test_ordinary_words_do_not_pause(text):
    assert not followed(f"Bo: {text}", BOUT + MISSES)[0].state.paused


def test_set_lines_and_initiative_start_a_match_with_no_line_up():
    chat = (
        "Host: !set @Iron Rose HP 110/110\nduke_granite: !set HP 120\nHost: !set @iron_rose pleasure 0/55\n"
        "Iron Rose: The bell is near.\n"
        "Iron Rose: !dice\nRoll the dice... ⚂ 3 + ⚂ 3 = 6\nduke_granite: !dice\nRoll the dice... ⚀ 1 + ⚄ 5 = 6\n"
        "duke_granite rolls 2d6: 9\nIron Rose: !roll\nRoll the dice... ⚀ 1 + ⚀ 1 = 2\n"
    )
    match, rulings = followed(chat, "!match rassle")
    expect(match, "turn=duke_granite duke_granite.hp=120 'Iron Rose.hp=110'")
    assert match.state.fighters[0].max_pleasure == 55 and not passed_over(rulings)
    assert prose(match) == [(0, "The bell is near.")]


def test_a_move_before_the_initiative_is_in_rolls_nothing():
    match, rulings = followed("Ana rolls 2d6: 9\nAna: !punch chance=99", "!match rassle\n!fighter Ana\n!fighter Bo")
    assert (match.state.round, match.thrown) == (0, 0) and "initiative" in passed_over(rulings)[2]


def test_a_stranger_is_asked_about_once_and_only_a_checksum_is_kept():
    match = play(BOUT, "by fighter")
    paste = pasted(match, "rosie: !punch\nDicey: My punch missed\nZed: secret words")
    assert paste.strangers(match) == ["rosie", "Dicey", "Zed"]
    paste.told = {checksum("rosie"): 0, checksum("Dicey"): Role.BOT, checksum("Zed"): Role.SPECTATOR}
    paste.play(Referee(match))
    follow(match, "Rosie: !kick chance=99")
    assert moves(match) == ["Ana: !punch @Bo chance=miss", "Ana: !kick @Bo chance=99"]
    assert not any(word in repr((match.chat, match.history.steps)) for word in ("secret", "Zed", "rosie"))


def test_the_speaker_the_command_and_the_roll_can_each_be_mended():
    match = play(TRIO.format(""), "by fighter")
    paste = pasted(match, "!punch @Bo chance=99\nAna: !kik\nMy kick missed\nBo: !knee @Cy\nBo: !end", Missing.ASK)
    paste.mends = {
        (0, 0): Mend(who=0),
        (1, 0): Mend(text="kick @Cy"),
        (2, 0): Mend(rolls="3,4"),
        (3, 0): Mend(rolls="42 6,5"),
        (4, 0): Mend(left_out=True),
    }
    paste.play(Referee(match))
    expect(match, "Cy.hp=82 turn=Bo Bo.actions=1")


def test_a_roll_that_the_gm_leaves_out_gives_way_to_the_next():
    match = play(BOUT, "by fighter")
    paste = pasted(match, "Ana: !punch\nAna rolls 1d100: 99\nAna rolls 1d100: 5\nAna rolls 2d6: 7")
    paste.mends = {(1, 0): Mend(left_out=True)}
    paste.play(Referee(match))
    assert moves(match) == ["Ana: !punch @Bo chance=5 damage=7"]


def test_an_open_question_about_a_limit_holds_the_moves_up_and_not_the_x_card():
    def ask(state, limits):
        raise Unanswered("Is Ana the Anna whom we know?")

    match = play(BOUT, "by fighter")
    paste = pasted(match, "Ana: !punch chance=99\nAna: !kick chance=99\nBo: !xcard")
    outcome = paste.play(Referee(match, questioner=ask))
    assert moves(match) == ["!xcard"] and "Anna" in outcome.notice
    paste.play(Referee(match))
    assert moves(match)[1:] == ["Ana: !punch @Bo chance=99", "Ana: !kick @Bo chance=99"] and paste.is_finished
