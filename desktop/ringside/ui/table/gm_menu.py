"""The GM's menu."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from ringside.control.viewers import EXPORT
from ringside.engine.match.script import write_script
from ringside.engine.model.command import Command
from ringside.engine.presentation.log import team_name
from ringside.ui.context.navigator import Page
from ringside.ui.context.preferences import Setting
from ringside.ui.table.forms.gm_forms import ImproviseForm, JoinForm, LimitsForm, OptionsChange
from ringside.ui.tray.tray import SPEEDS
from ringside.ui.widgets.basics import add_action

if TYPE_CHECKING:
    from ringside.ui.table.page import TablePage


def fill(menu: QMenu, page: "TablePage") -> None:
    context = page.context
    state, settings = context.controller.view.state, context.store.settings

    correct = menu.addMenu("Correct a fighter")
    correct.setEnabled(not state.over)
    for fighter in state.present:
        add_action(correct, fighter.name, partial(page.correct, fighter.seat))
    for title, form, enabled in (
        ("Improvise an action…", ImproviseForm, state.running),
        ("Change options…", OptionsChange, not state.over),
        (
            "Add a fighter…",
            JoinForm,
            not state.over and len(state.present) < context.controller.view.game.info.most_fighters,
        ),
        ("Limits…", LimitsForm, True),
    ):
        add_action(menu, title, partial(page.open_form, form), enabled)
    add_action(menu, "Amend or narrate…", page.revisit, context.controller.view.history.cursor > 0)
    if page.sparring.due:
        add_action(menu, "Let the sparring partner move", page.sparring.move)
    add_action(menu, "Reset everyone", partial(context.controller.command, Command("reset")), state.running)

    menu.addSeparator()
    finish = menu.addMenu("Finish the match")
    finish.setEnabled(state.running)
    if state.method is None:
        for team in state.teams():
            add_action(
                finish,
                f"For {team_name(team)}",
                partial(context.controller.command, Command("finish", target=team[0].seat)),
            )
    add_action(
        finish,
        "As a draw" if state.method is None else "With the result as fixed",
        partial(context.controller.command, Command("finish")),
    )
    add_action(finish, "With no result", partial(context.controller.command, Command("stop")))

    menu.addSeparator()
    add_action(
        menu, "Replay", partial(context.navigator.go, Page.REPLAY, context.controller.match.fork()), state.round > 0
    )
    add_action(
        menu,
        "Show the odds",
        partial(context.preferences.choose, Setting.ODDS, not settings.odds),
        checked=settings.odds,
    )
    add_action(menu, "Toss a coin", partial(context.controller.command, Command("coin")))
    add_action(
        menu,
        "Copy the match as a script",
        lambda: QGuiApplication.clipboard().setText(write_script(context.controller.view_for(EXPORT))),
    )
    motion = menu.addMenu("Dice motion")
    for title, speed in SPEEDS.items():
        add_action(
            motion,
            title,
            partial(context.preferences.choose, Setting.DICE_SPEED, speed),
            checked=settings.dice_speed == speed,
        )
