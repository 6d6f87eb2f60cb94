"""The class of each page. Its module is imported only when asked for, to keep it off the start-up path."""

from collections.abc import Callable

from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.widgets.base_page import BasePage


def page_class(page: Page) -> Callable[[Context], BasePage]:
    match page:
        case Page.WELCOME:
            from ringside.ui.pages.welcome import WelcomePage

            return WelcomePage
        case Page.TABLE:
            from ringside.ui.table.page import TablePage

            return TablePage
        case Page.NEW:
            from ringside.ui.pages.setup.page import SetupPage

            return SetupPage
        case Page.FIGHTERS:
            from ringside.ui.pages.fighters.page import FightersPage

            return FightersPage
        case Page.SESSIONS:
            from ringside.ui.pages.records.sessions_page import SessionsPage

            return SessionsPage
        case Page.MATCHES:
            from ringside.ui.pages.records.matches_page import MatchesPage

            return MatchesPage
        case Page.REPLAY:
            from ringside.ui.pages.records.replay_page import ReplayPage

            return ReplayPage
        case Page.REVIEW:
            from ringside.ui.advice.review_page import ReviewPage

            return ReviewPage
        case Page.LEAGUE:
            from ringside.ui.pages.careers.league_page import LeaguePage

            return LeaguePage
        case Page.SUMMARY:
            from ringside.ui.pages.summary_page import SummaryPage

            return SummaryPage
        case Page.STORY:
            from ringside.ui.story.page import StoryPage

            return StoryPage
        case Page.CHAT:
            from ringside.ui.chat.preview_page import PreviewPage

            return PreviewPage
        case Page.REPORT:
            from ringside.ui.pages.records.report_page import ReportPage

            return ReportPage
        case Page.BALANCE:
            from ringside.ui.pages.balance.page import BalancePage

            return BalancePage
        case Page.DICE:
            from ringside.ui.pages.dice.page import DicePage

            return DicePage
        case Page.HOUSE:
            from ringside.ui.pages.house_rules_page import HouseRulesPage

            return HouseRulesPage
        case Page.RULES:
            from ringside.ui.pages.rules_page import RulesPage

            return RulesPage
        case Page.KEYS:
            from ringside.ui.pages.keys_page import KeysPage

            return KeysPage
        case Page.SETTINGS:
            from ringside.ui.pages.settings.page import SettingsPage

            return SettingsPage
        case Page.BACKUPS:
            from ringside.ui.pages.settings.backups_page import BackupsPage

            return BackupsPage
        case Page.PHONES:
            from ringside.ui.phones.page import PhonesPage

            return PhonesPage
