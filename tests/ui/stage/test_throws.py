"""What the tray says."""

import pytest

from ringside.control.view import view_for
from ringside.control.viewers import ROOM
from ringside.engine.presentation.log import plain
from ringside.ui.stage.throws import latest_throw
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, SECURED, play

DUEL = RASSLE.format("pin=3")
CHOKE = HEADSCISSOR.format("") + "Ana: !grapple 5 card=KS\nBo: !strike 7 card=2S\n"


def tray_after(script):
    return latest_throw(view_for(play(script, "by fighter"), ROOM))[0]


def round_of(ana, bo, cy, di):
    picks = zip(("Ana", "Bo", "Cy", "Di"), ("Cy", "Di", "Ana", "Bo"), (ana, bo, cy, di), strict=True)
    return "".join(f"{name}: !attack @{target} attack={die}\n" for name, target, die in picks)


def test_a_hit_says_what_it_needed_and_what_it_cost():
    throw = tray_after(DUEL + "!kick chance=34 damage=5,4")
    assert [group.label for group in throw.groups] == ["34: needs 60 or under", "Damage: 9"]
    assert (throw.headline, plain(throw.detail)) == ("Kick", "Ana lands a kick. Bo loses 9 HP.")


@pytest.mark.parametrize(("roll", "label"), [("88", "88: needs 60 or under"), ("miss", "Needs 60 or under")])
def test_a_miss_says_what_it_needed(roll, label):
    assert [group.label for group in tray_after(f"{DUEL}!kick chance={roll}").groups] == [label]


def test_each_fighters_loss_is_given_apart():
    throw = tray_after(BONDAGE.format("") + round_of(8, 2, 5, 2))
    assert "Cy loses 2" in plain(throw.detail) and "Ana loses 1" in plain(throw.detail)
    assert "3" not in throw.headline + plain(throw.detail)


def test_every_capture_is_named():
    throw = tray_after(BONDAGE.format("") + "!set @Cy hp 1\n!set @Di hp 1\n" + round_of(8, 8, 6, 6))
    assert all(words in plain(throw.detail) for words in ("Cy is captured", "Di is captured", "win by capture"))


@pytest.mark.parametrize(
    ("held", "then", "said"),
    [
        (CHOKE + "Bo: !dice escape=8\nAna: !keep\n", "Ana: !release", "Ana releases Bo."),
        (DUEL + SECURED + "!damage damage=3,3\n", "!release", "Ana releases Bo."),
        (DUEL + SECURED + "!damage damage=3,3\n", "!pin", "Ana pins Bo."),
    ],
)
def test_a_move_without_dice_clears_the_last_roll_and_its_words(held, then, said):
    assert tray_after(held).groups
    throw = tray_after(held + then)
    assert (throw.groups, plain(throw.detail)) == ((), said) and "held" not in throw.headline


@pytest.mark.parametrize("aside", ["!end", "!note hush", "!ocard"])
def test_the_dice_stay_through_a_step_with_nothing_to_tell(aside):
    hit = DUEL + "!kick chance=34 damage=5,4\n"
    assert tray_after(hit + aside) == tray_after(hit)


def test_the_x_card_clears_the_tray():
    assert tray_after(DUEL + "!kick chance=34 damage=5,4\n!xcard\n!resume") is None
