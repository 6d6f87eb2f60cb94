"""The GM's menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from ringside.control.viewers import EXPORT
from ringside.engine.match.script import write_script
from ringside.engine.model.command import Command
from ringside.engine.presentation.log import team_name
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.context.preferences import Setting
from ringside.ui.table.forms.gm_forms import CorrectionForm, ImproviseForm, JoinForm, LimitsForm, OptionsChange
from ringside.ui.table.forms.step_form import StepForm
from ringside.ui.table.panel_stack import MakeForm
from ringside.ui.table.sparring import Sparring
from ringside.ui.tray.tray import SPEEDS
from ringside.ui.widgets.basics import add_action, submenu


def fill(menu: QMenu, context: Context, open_form: Callable[[MakeForm], None], sparring: Sparring) -> None:
    _add_forms(menu, context, open_form)
    if sparring.due:
        add_action(menu, "Let the sparring partner move", sparring.move)
    if any(fighter.sparring for fighter in context.controller.view.state.present):
        sparring.add_levels(menu)
    reset = partial(context.controller.command, Command("reset"))
    add_action(menu, "Reset everyone", reset, context.controller.view.state.running)
    menu.addSeparator()
    _add_endings(menu, context)
    menu.addSeparator()
    _add_tools(menu, context)


def _add_forms(menu: QMenu, context: Context, open_form: Callable[[MakeForm], None]) -> None:
    view = context.controller.view
    state = view.state
    correct = submenu(menu, "Correct a fighter", not state.over)
    for fighter in state.present:
        add_action(correct, fighter.name, partial(open_form, partial(CorrectionForm, seat=fighter.seat)))
    has_room = len(state.present) < view.game.info.most_fighters
    add_action(menu, "Improvise an action…", partial(open_form, ImproviseForm), state.running)
    add_action(menu, "Change options…", partial(open_form, OptionsChange), not state.over)
    add_action(menu, "Add a fighter…", partial(open_form, JoinForm), has_room and not state.over)
    add_action(menu, "Limits…", partial(open_form, LimitsForm))
    add_action(menu, "Amend or narrate…", partial(open_form, StepForm), view.history.cursor > 0)


def _add_endings(menu: QMenu, context: Context) -> None:
    state, send = context.controller.view.state, context.controller.command
    finish = submenu(menu, "Finish the match", state.running)
    if state.method is None:
        for team in state.teams():
            add_action(finish, f"For {team_name(team)}", partial(send, Command("finish", target=team[0].seat)))
        add_action(finish, "As a draw", partial(send, Command("finish")))
    else:
        add_action(finish, "With the result as fixed", partial(send, Command("finish")))
    add_action(finish, "With no result", partial(send, Command("stop")))


def _add_tools(menu: QMenu, context: Context) -> None:
    controller, settings, choose = context.controller, context.store.settings, context.preferences.choose
    replay = partial(context.navigator.go, Page.REPLAY, controller.match.fork())
    add_action(menu, "Replay", replay, controller.view.state.round > 0)
    add_action(menu, "Show the odds", partial(choose, Setting.ODDS, not settings.odds), checked=settings.odds)
    add_action(menu, "Toss a coin", partial(controller.command, Command("coin")))
    add_action(menu, "Copy the match as a script", partial(_copy_script, context))
    motion = submenu(menu, "Dice motion")
    for title, speed in SPEEDS.items():
        add_action(motion, title, partial(choose, Setting.DICE_SPEED, speed), checked=settings.dice_speed == speed)


def _copy_script(context: Context) -> None:
    QGuiApplication.clipboard().setText(write_script(context.controller.view_for(EXPORT)))
