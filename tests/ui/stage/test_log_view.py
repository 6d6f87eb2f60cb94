from tests.support import RASSLE


def test_the_log_looks_after_an_undo_as_it_did_before_the_move(gm):
    gm.sit_down(RASSLE.format("") + "!punch chance=1 damage=7")
    before = gm.table.log.viewport().grab().toImage()
    gm.command("!punch chance=99")
    gm.command("!undo")
    assert gm.table.log.viewport().grab().toImage() == before
