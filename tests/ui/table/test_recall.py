"""What the command bar never brings back."""

from tests.support import RASSLE


def recalled(gm):
    gm.press("/")
    lines = []
    for _ in range(10):
        gm.press("Up")
        lines.append(gm.table.bar.toPlainText())
    return "\n".join(lines)


def test_a_limit_is_not_recalled(gm):
    gm.sit_down(RASSLE.format(""))
    for line in ("!punch chance=1 damage=2", "!limit tickling"):
        gm.command(line)
    lines = recalled(gm)
    assert "!punch" in lines and "tickling" not in lines


def test_a_move_that_is_struck_by_a_typed_command_is_not_recalled(gm):
    gm.sit_down(RASSLE.format(""))
    gm.command("!caress chance=1 damage=2")
    gm.press("/")
    gm.type("!xcard ")
    gm.press("Shift+Return")
    gm.type("!takeback ")
    gm.press("Return", "Escape")
    assert "caress" not in gm.log() + recalled(gm)
