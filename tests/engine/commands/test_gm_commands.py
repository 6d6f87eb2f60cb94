from ringside.control.titles import redo_title, undo_title
from tests.support import RASSLE, TRIO, enter, expect, log_text, play, refuse

START = RASSLE.format("")


def test_redo_keeps_the_dice_and_a_new_step_replaces_it():
    match = play(START + "!recover\n!quick", "by fighter")
    played = log_text(match)
    enter(match, "!undo")
    enter(match, "!undo")
    assert (undo_title(match), redo_title(match)) == ("Start", "Recover")
    enter(match, "!redo")
    enter(match, "!redo")
    assert log_text(match) == played
    enter(match, "!undo")
    enter(match, "!end")
    refuse(match, "!redo", "nothing to redo")


def test_undo_stops_at_the_line_up():
    play(START + "!undo\n!undo\n#= refused nothing to undo\nAna: !dice initiative=2\nBo: !dice initiative=3\n!start")


def test_several_lines_are_all_or_none():
    match = play(START)
    before = match.state
    enter(match, "!set @Bo hp 50", "!set @Bo exposed")
    enter(match, "!undo")
    assert match.state == before


def test_gauges_and_their_limits():
    play(
        START
        + """!set @Bo hp 130
        #= refused 130/130
        !set @Bo HP 130/130
        Bo: !set pleasure 7
        #= Bo.hp=130 Bo.pleasure=7
        !set @Bo hp lots
        #= refused whole number
        !set @Bo hp 0
        #= over=true winners=Ana method=knockout
        !set @Bo hp 5
        #= refused over"""
    )


def test_meters_can_be_set_before_the_start_as_the_rulebook_teaches():
    play(
        "!match rassle\n!fighter Ana initiative=9\n!fighter Bo initiative=4\n!set @Ana HP 120/120\n"
        "!start\n#= Ana.hp=120"
    )


def test_statuses_and_the_turn():
    play(
        RASSLE.format("pin=10")
        + """!set @Bo pinned
        #= refused not held
        !set @Bo holder ana
        !set @Bo pinned on
        !set @Bo count 6
        !set @Bo turn
        !set @Bo actions 3
        #= turn=Bo Bo.held_by=Ana Bo.count=6 Bo.actions=3 Ana.actions=0
        !reset @Bo
        #= Bo.held_by=- Bo.count=0 Bo.actions=2"""
    )


def test_options_change_in_mid_match():
    match = play(TRIO.format("pin=10") + "!set @Cy climax 2\n!option climaxes=2\n!end\n!end\n#= turn=Ana")
    assert "Climax limit: 2" in log_text(match)


def test_joining_leaving_and_coming_back():
    play(
        START
        + """!join "Iron Rose" hpranks=1
        !end
        !end
        #= "turn=Iron Rose" "Iron Rose.hp=110"
        !set @"Iron Rose" hp 40
        !leave @"Iron Rose"
        #= turn=Ana over=false
        !join "iron rose"
        #= "Iron Rose.hp=40"
        !join Bo
        #= refused already
        !leave @"Iron Rose"
        !leave @Bo
        #= over=true winners=- method=no-contest"""
    )


def test_forfeit_and_finish():
    play(START + "Bo: !forfeit\n#= winners=Ana method=forfeit")
    play(START + "!finish @Bo\n#= winners=Bo method=decision")
    play(START + "!finish\n#= over=true winners=- method=draw")


def test_a_line_up_needs_two_teams_and_has_a_limit():
    play("!match rassle\n!fighter Ana team=red\n!fighter Bo team=RED\n!start\n#= refused two teams")
    play("!match rassle\n" + "".join(f"!fighter F{n}\n" for n in range(7)) + "#= refused at most 6")
    play("!match rassle\n!fighter Ana hpranks=-10\n#= refused Ranks on HP")


def test_improvising():
    match = play(START + '!improvise "Top rope" cost=2 odds=40 dice=3d6 chance=40 damage=6,5,4')
    expect(match, "Bo.hp=85 Ana.actions=0")
    assert "Ana lands Top rope on Bo. Critical" in log_text(match)
    refuse(match, "!improvise", "costs 1")
    enter(match, "Bo: !improvise @Bo effect=heal dice=d4 heal=3")
    expect(match, "turn=Bo Bo.hp=88 Bo.actions=0")


def test_free_rolls_and_notes_leave_play_alone():
    match = play(START + "!roll 4d6kh3+1 roll=1,4,5,6\nBo: !coin coin=tails\n!note  a {0} *b* ")
    assert log_text(match).splitlines()[-3:] == [
        "The GM rolls 4d6kh3+1: 16. | (1) + 4 + 5 + 6 + 1 = 16",
        "Bo tosses a coin: tails. | ",
        "Note: a {0} *b* | ",
    ]
    expect(match, "Ana.actions=2")
