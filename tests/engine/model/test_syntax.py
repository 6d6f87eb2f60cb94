import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.model.syntax import MAX_LINE, Line, parse, spell
from ringside.engine.model.text import clean_name
from ringside.engine.presentation.completion import suggest
from ringside.errors import Malformed, RingsideError
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, enter, play, refuse

PUNCH = Line("punch", "Iron Rose", "Bo", (), (("damage", "3,4"),))


@pytest.mark.parametrize(
    "text",
    [
        '"Iron Rose": !punch @Bo damage=3,4',
        "Iron Rose: !PUNCH damage=3,4 @Bo",
        "  “Iron Rose” :\t! punch  @“Bo”  Damage = 3,4 ",
        'Iron Rose:punch @"Bo" damage=3,4',
    ],
)
def test_a_line_reads_the_same_however_it_is_typed(text):
    assert parse(text) == PUNCH


@pytest.mark.parametrize("text", ["2d6+1", "d%", "4 D 6 kh 3"])
def test_bare_dice_are_a_free_roll(text):
    assert parse(text).verb == "roll"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('!punch @"Bo', "not closed"),
        ("!punch @Bo @Cy", "one @name"),
        ("???", "not a command"),
        ("x" * (MAX_LINE + 1), "at most"),
    ],
    ids=range(4),
)
def test_a_malformed_line_says_why(text, reason):
    with pytest.raises(Malformed, match=reason):
        parse(text)


@given(st.text(min_size=1, max_size=20))
def test_any_name_survives_being_spelled(text):
    try:
        name = clean_name(text)
    except Malformed:
        assume(False)
    line = Line("set", name, name, (name,), (("team", name),))
    assert parse(spell(line)) == line


@pytest.mark.parametrize("script", [RASSLE, BONDAGE, HEADSCISSOR], ids=["rassle", "bondage", "headscissor"])
@given(data=st.data())
def test_any_line_is_taken_or_refused_with_our_own_error(script, data):
    match = play(script.format(""), "by fighter")
    pieces = [
        "@Ana",
        "@Bo",
        "@yourself",
        "hp",
        "5",
        "-3/0",
        "damage=7",
        "card=KS",
        "pin=3",
        "team=",
        "on",
        '"',
        "2d6",
        "turn",
        "hood",
    ]
    head = (
        data.draw(st.sampled_from(["", "Ana: ", "Bo: "]))
        + "!"
        + data.draw(st.sampled_from([*verbs_of(match.game), "undo", "takeback"]))
    )
    line = " ".join([head, *data.draw(st.lists(st.sampled_from(pieces) | st.text(max_size=6), max_size=3))])
    before = match.state
    suggest(match.game, before, line)
    try:
        enter(match, line)
    except RingsideError as error:
        assert str(error)
        assert match.state is before


def test_near_misses_are_named():
    match = play(RASSLE.format(""))
    refuse(match, "!pnuch", "Did you mean “!punch”?")
    refuse(match, "!punch @Boo", "Did you mean “Bo”?")
    refuse(match, "!punch damge=4", "Did you mean “damage”?")
    refuse(match, "!option pinn=3", "Did you mean “pin”?")


def test_names_match_in_any_case_and_unicode_form():
    play(
        "!match RASSLE\n!fighter Ré initiative=9\n!fighter O’Hara initiative=4\n!start\n"
        "RE\u0301: !kick @o'hara chance=1 damage=3, 4\n#= O’Hara.hp=93"
    )


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("!kn", ["!knee ", "!knockdown "]),
        ("an", ["Ana: "]),
        ("!kick @b", ["@Bo "]),
        ("!set @Bo pl", ["pleasure "]),
        ("!kick ch", ["chance="]),
        ("!note ch", []),
    ],
)
def test_completion(typed, offered):
    match = play(RASSLE.format(""))
    assert [each.text for each in suggest(match.game, match.state, typed)] == offered
