"""Three game nights, run through the window: a tournament over two of them, and a title that changes hands."""

from ringside.ui.context.navigator import Page


def short_match(gm, winner):
    gm.command("!kick chance=1 damage=12")
    gm.command(f'!finish @"{winner}"')


def night(gm, title, day):
    gm.click("Sessions")
    if gm.window.pages[Page.SESSIONS].title.text():
        gm.click("New session")
    gm.fill("Title", title)
    gm.fill("Date", day)


def start(gm, play, winner):
    gm.click("Roll initiative")
    assert gm.window.page_name == Page.TABLE, gm.window.pages[Page.NEW].problem.text()
    play(gm, winner)
    gm.click("Sessions")


def title_match(gm, play, winner, loser):
    gm.click("Plan a match")
    for entrant, name in zip(gm.window.pages[Page.NEW].entrants, (winner, loser), strict=True):
        gm.fill("Name", name, entrant)
    gm.press("Tab")
    gm.choose("Title at stake", "Gold Belt")
    start(gm, play, winner)


def run_season(gm, play=short_match):
    gm.click("Fighters")
    gm.click("Add six sample fighters")
    gm.click("League")
    gm.click("Titles")
    gm.fill("New title's name", "Gold Belt")
    gm.press("Return")

    night(gm, "Opening night", "2026-01-10")
    title_match(gm, play, "Viper", "Iron Rose")
    gm.click("Tournament…")
    gm.type("Winter Cup")
    gm.click("Pinfall: 3-count")
    for name in ("Iron Rose", "Viper", "Duke Granite", "Comet", "Moonfall"):
        gm.click(name)
    gm.click("Draw it up")
    gm.menu("Comet vs Moonfall", "Played elsewhere", "Won by Comet", "Submission")
    gm.menu("Viper vs Duke Granite", "Play")
    start(gm, play, "Viper")
    gm.restart()

    night(gm, "Finals night", "2026-01-17")
    title_match(gm, play, "Viper", "Riptide")
    for _ in ("Semi-final", "Final"):
        gm.click("Next bout")
        start(gm, play, "Iron Rose")
    gm.click("League")
    gm.fill("Reason", "Won the Winter Cup")
    gm.fill("Date", "2026-01-17")
    gm.click("Award")

    night(gm, "Title night", "2026-01-24")
    title_match(gm, play, "Iron Rose", "Viper")
    title_match(gm, play, "Iron Rose", "Duke Granite")
