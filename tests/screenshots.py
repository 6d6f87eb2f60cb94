"""The manual's pictures, from the real app: `python3 packaging/run.py screenshots`. It needs no display."""

import os
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from ringside.engine.commands.common_verbs.lineup import entry_line
from ringside.ui.context.navigator import Page
from tests.support import enter

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"


def main(folder):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # Imported here, as the window's other processes import this module afresh.
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from ringside.analysis.players import tactics_for
    from ringside.storage.store import Store
    from ringside.ui import theme
    from ringside.ui.pages.fighters.importing import SAMPLES, sample_fighter
    from ringside.ui.shell.window import Window
    from tests.support import play

    def shoot(widget, name, patience=200):
        QTimer.singleShot(patience, (loop := QEventLoop()).quit)  # QTest.qWait would starve the saving thread
        loop.exec()
        widget.grab().save(str(PICTURES / f"{name}.png"))

    app, store = QApplication([]), Store(folder)
    theme.apply(app)
    store.settings.dice_speed = 0
    fighters = [sample_fighter(store, name) for name in SAMPLES]
    for fighter in fighters:
        store.roster.put("Sample", fighter)
    window = Window(store)
    window.showNormal()
    window.resize(1366, 790)
    entries = (
        entry_line(
            "fighter",
            each.name,
            {"id": each.id, "colour": each.colour, "portrait": each.portrait} | each.sheets["rassle"],
        )
        for each in fighters[:2]
    )
    match = play("\n".join(("!match rassle pin=3", *entries, "!start")), "by fighter")
    match.source = Random(5)
    choose = tactics_for(match.game, match.state, ("sexual",), match.source)
    while (
        match.history.cursor < 30
        or "damage" not in [roll.label for roll in match.history.steps[-1].rolls]
        or not match.state.fighters[match.state.turn].actions
    ):
        enter(match, choose(match.state, match.state.turn).spelled(match.state))
    PICTURES.mkdir(exist_ok=True)
    window.context.controller.begin(match)
    shoot(window, "table", 9000)
    window.show_player_screen()
    shoot(window.players, "player-screen")
    window.go(Page.FIGHTERS)
    shoot(window, "fighters")
    window.close()
    store.saver.close()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
