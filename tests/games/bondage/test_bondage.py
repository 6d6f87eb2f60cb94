"""Rules that the shared examples leave out."""

from ringside.control.titles import undo_title
from tests.support import BONDAGE, log_text, play

START = BONDAGE.format("")


def duel(ana, cy):
    return f"!match bondage\n!fighter Ana {ana}\n!fighter Cy {cy}\n!start\n"


def test_each_result_is_explained():
    match = play(duel("hp=3 traits=plus1", "traits=nocrit") + "Ana: !attack attack=10\nCy: !attack attack=10")
    log = log_text(match)
    assert (
        "Ana gets 10: Cy loses 2 HP. | die 10 +0 one attacker −1 restraints +1 handicap = 10"
        " · restraints cap 3 HP at 2 HP" in log
    )
    assert "die 10 +0 one attacker = 10 · No criticals: 10 counts as 9" in log


def test_a_tie_is_explained():
    match = play(duel("hp=1", "hp=1") + "Ana: !attack attack=9\nCy: !attack attack=8")
    assert "Ana and Cy would both fall. The higher die wins, 9 to 8, so Ana stays on 1 HP." in log_text(match)


def test_a_correction_recomputes_restraints_and_healing_does_not():
    script = (
        "!set @Di hp 2\n#= Di.restraints=3\nDi: !improvise @Di effect=heal dice=d4 heal=4\n#= Di.hp=6 Di.restraints=3\n"
    )
    play(START + script + "!set @Di hp 6\n#= Di.restraints=0")


def test_a_pick_at_a_fallen_fighter_is_taken_back():
    match = play(START + "Ana: !attack @Cy\nBo: !attack @Di\n!set @Cy hp 0")
    assert match.game.rules.to_act(match.state) == [0, 3]


def test_restraints_are_recorded_within_the_rules():
    script = """!restraint @Di piece
        #= refused no restraint left
        !set @Di hp 5
        !restraint @Di hood
        #= refused only at 0 HP
        !restraint @Di kneeling by the ropes
        !set @Di hp 0
        !restraint @Di hood"""
    match = play(START + script)
    assert match.state.fighters[3].bonds == ("kneeling", "hood")
    assert "Restraint on Di: kneeling, by the ropes." in log_text(match)


def test_two_teams_of_at_most_two():
    play("!match bondage\n!fighter Ana\n!fighter Bo\n!fighter Cy\n#= refused two teams")
    play("!match bondage\n!fighter Ana team=a\n!fighter Bo team=a\n!fighter Cy team=a\n#= refused two teams")


def test_a_pick_shows_nowhere_until_the_round_rolls():
    match = play(START + "Ana: !attack @Cy attack=3")
    assert undo_title(match) == "Pick"
    assert "Cy" not in log_text(match)
