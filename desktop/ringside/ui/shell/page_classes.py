"""The class of each page. Its module is imported only when asked for, to keep it off the start-up path."""

from collections.abc import Callable

from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.widgets.base_page import BasePage
lazy from ringside.ui.advice.review_page import ReviewPage
lazy from ringside.ui.chat.preview_page import PreviewPage
lazy from ringside.ui.pages.balance.page import BalancePage
lazy from ringside.ui.pages.careers.league_page import LeaguePage
lazy from ringside.ui.pages.dice.page import DicePage
lazy from ringside.ui.pages.fighters.page import FightersPage
lazy from ringside.ui.pages.house_rules_page import HouseRulesPage
lazy from ringside.ui.pages.keys_page import KeysPage
lazy from ringside.ui.pages.records.matches_page import MatchesPage
lazy from ringside.ui.pages.records.replay_page import ReplayPage
lazy from ringside.ui.pages.records.report_page import ReportPage
lazy from ringside.ui.pages.records.sessions_page import SessionsPage
lazy from ringside.ui.pages.rules_page import RulesPage
lazy from ringside.ui.pages.settings.backups_page import BackupsPage
lazy from ringside.ui.pages.settings.page import SettingsPage
lazy from ringside.ui.pages.setup.page import SetupPage
lazy from ringside.ui.pages.summary_page import SummaryPage
lazy from ringside.ui.pages.welcome import WelcomePage
lazy from ringside.ui.phones.page import PhonesPage
lazy from ringside.ui.story.page import StoryPage
lazy from ringside.ui.table.page import TablePage


def page_class(page: Page) -> Callable[[Context], BasePage]:
    match page:
        case Page.WELCOME:
            return WelcomePage
        case Page.TABLE:
            return TablePage
        case Page.NEW:
            return SetupPage
        case Page.FIGHTERS:
            return FightersPage
        case Page.SESSIONS:
            return SessionsPage
        case Page.MATCHES:
            return MatchesPage
        case Page.REPLAY:
            return ReplayPage
        case Page.REVIEW:
            return ReviewPage
        case Page.LEAGUE:
            return LeaguePage
        case Page.SUMMARY:
            return SummaryPage
        case Page.STORY:
            return StoryPage
        case Page.CHAT:
            return PreviewPage
        case Page.REPORT:
            return ReportPage
        case Page.BALANCE:
            return BalancePage
        case Page.DICE:
            return DicePage
        case Page.HOUSE:
            return HouseRulesPage
        case Page.RULES:
            return RulesPage
        case Page.KEYS:
            return KeysPage
        case Page.SETTINGS:
            return SettingsPage
        case Page.BACKUPS:
            return BackupsPage
        case Page.PHONES:
            return PhonesPage
