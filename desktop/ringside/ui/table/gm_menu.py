"""The GM's menu."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from ringside.engine.command import Command
from ringside.engine.log import team_name
from ringside.engine.rewriting import for_sharing
from ringside.engine.script import write_script
from ringside.ui.table.gm_forms import ImproviseForm, JoinForm, LimitsForm, OptionsChange
from ringside.ui.tray.tray import SPEEDS
from ringside.ui.widgets.basics import add_action

if TYPE_CHECKING:
    from ringside.ui.table.page import TablePage


def fill(menu: QMenu, page: "TablePage") -> None:
    desk = page.desk
    state, settings = desk.match.state, desk.store.settings

    correct = menu.addMenu("Correct a fighter")
    correct.setEnabled(not state.over)
    for fighter in state.present:
        add_action(correct, fighter.name, partial(page.correct, fighter.seat))
    for title, form, enabled in (
        ("Improvise an action…", ImproviseForm, state.running),
        ("Change options…", OptionsChange, not state.over),
        ("Add a fighter…", JoinForm, not state.over and len(state.present) < desk.match.game.most_fighters),
        ("Limits…", LimitsForm, True),
    ):
        add_action(menu, title, partial(page.open_form, form), enabled)
    add_action(menu, "Amend or narrate…", page.revisit, desk.match.history.cursor > 0)
    if page.sparring.due:
        add_action(menu, "Let the sparring partner move", page.sparring.move)
    add_action(menu, "Reset everyone", partial(desk.send, "!reset"), state.running)

    menu.addSeparator()
    finish = menu.addMenu("Finish the match")
    finish.setEnabled(state.running)
    if state.method is None:
        for team in state.teams():
            add_action(finish, f"For {team_name(team)}", partial(desk.command, Command("finish", target=team[0].seat)))
    add_action(
        finish, "As a draw" if state.method is None else "With the result as fixed", partial(desk.send, "!finish")
    )
    add_action(finish, "With no result", partial(desk.send, "!stop"))

    menu.addSeparator()
    add_action(menu, "Replay", partial(desk.go, "Replay", desk.match.fork()), state.round > 0)
    add_action(menu, "Show the odds", partial(desk.choose, "odds", not settings.odds), checked=settings.odds)
    add_action(menu, "Toss a coin", partial(desk.send, "!coin"))
    add_action(
        menu,
        "Copy the match as a script",
        lambda: QGuiApplication.clipboard().setText(write_script(for_sharing(desk.match))),
    )
    motion = menu.addMenu("Dice motion")
    for title, speed in SPEEDS.items():
        add_action(motion, title, partial(desk.choose, "dice_speed", speed), checked=settings.dice_speed == speed)
