import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringside.chat.pasting import pick_out
from ringside.games import game_named
from tests.support import RASSLE, play

ROSE = RASSLE.format("").replace("Bo", '"Iron Rose"')


def lines(text):
    return [each.line for each in pick_out(game_named, play(ROSE), text) if not each.refusal]


@pytest.mark.parametrize(
    "chat",
    [
        "[21:04] Ana: Here it comes! !punch @Iron Rose chance=42 damage=3,4 and she grins.",
        '[2027-01-04 9:04 PM] *Ana winds up [b]!punch[/b] @"Iron Rose" chance=42 damage=3,4',
        "Ana — Today at 9:04 PM\nTake this! !PUNCH @iron rose chance=42 damage=3,4\nWow!",
        "21:04:11 <Ana> !punch @“Iron Rose” chance=42 damage=3,4.",
    ],
)
def test_a_command_is_found_among_prose_and_timestamps(chat):
    (line,) = lines(chat)
    assert line.startswith("Ana: !punch @") and line.endswith(" chance=42 damage=3,4") and "Iron Rose" in line


def test_two_commands_on_a_line_and_exclamations_that_are_none():
    assert lines("Ana: Hah!Yes !wow, !kick chance=99 then !end. Go!") == ["Ana: !kick chance=99", "Ana: !end"]


def test_a_script_is_taken_whole():
    script = RASSLE.format("pin=3") + "Ana: !dice chance=1\n!kick damage=5\n!note a: b!"
    found = pick_out(game_named, play(ROSE), script)
    assert [each.line for each in found] == script.splitlines() and not any(any(each[1:]) for each in found)


@given(
    st.lists(
        st.sampled_from(["!", "punch", "note", "set", "undo", "@", "Ana", ":", " ", '"', "=", "\n", "[1:00]"])
        | st.text()
    )
)
def test_any_text_can_be_previewed_without_touching_the_match(parts):
    match = play(ROSE)
    pick_out(game_named, match, "".join(parts))
    assert match.history.cursor == len(match.history.steps) == 3
