"""Table dice, typed on one line."""

from tests.support import BONDAGE, HEADSCISSOR, RASSLE, expect

DUEL = RASSLE.format("") + "!tabledice on\n"
PLANNED = BONDAGE.format("") + "!tabledice on\nAna: !plan @Cy\nBo: !plan @Di\nCy: !plan @Ana\nDi: !plan @Bo\n!resolve"


def test_a_hit_takes_one_line_and_the_form_names_its_target(gm):
    gm.sit_down(DUEL)
    gm.press("K")
    assert "Ana rolls for Kick on Bo" in gm.reads() and "Needs 60 or under" in gm.reads()
    gm.type("34 5 6")
    assert "5 + 6 = 11" in gm.reads()
    gm.press("Return", "R")
    expect(gm.match, "Bo.hp=89")
    assert gm.match.wait.verb == "recover"


def test_an_error_stands_beside_the_line_which_stays_to_be_mended(gm):
    gm.sit_down(DUEL)
    gm.press("K")
    gm.type("34 5 9")
    gm.press("Return")
    form = gm.table.panels.roll_form
    assert form.problem.text().startswith("Damage, 2d6: “5 9” is not possible.") and gm.table.problem.isHidden()
    gm.press("Backspace", "6", "Return")
    expect(gm.match, "Bo.hp=89")


def test_the_app_rolls_what_is_not_typed(gm):
    gm.sit_down(DUEL)
    gm.press("K", "1", "Ctrl+Return")
    assert [roll.source for roll in gm.match.history.played[-1].rolls] == ["table", "app"]


def test_a_die_from_a_phone_leaves_the_typed_ones_with_their_fighters(gm):
    gm.sit_down(PLANNED)
    assert "Ana → Cy" in gm.find("Rolls").accessibleDescription()
    gm.type("5 6 7")
    gm.window.context.controller.send("Bo: !dice attack=2")
    gm.type("8")
    gm.press("Return")
    assert [roll.value for roll in gm.match.history.played[-1].rolls] == [5, 2, 7, 8]


def test_a_tol_roll_is_kept_with_a_click(gm):
    gm.sit_down("!match headscissor\n!fighter Ana dice=table\n!fighter Bo tol=50\n!start")
    gm.click("3")
    gm.click("Keep")
    expect(gm.match, "Ana.tol=24")
    gm.restart()
    assert "3 × STA 8 = 24" in gm.log()


def test_a_wrong_ruling_is_explained_beside_its_box(gm):
    gm.sit_down(HEADSCISSOR.format("base=table") + "Ana: !strike 7\nBo: !strike 1")
    gm.fill("HP lost", "lots")
    gm.press("Return")
    assert "HP lost must be" in gm.table.panels.ruling_form.questions[1].problem.text() and gm.match.wait
