"""The manual against the app: its links lead somewhere, and it names every command, key and option."""

import re
from pathlib import Path

import pytest

from ringside.cli.main import main
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.commands.common_verbs.corrections import statuses_of
from ringside.engine.commands.common_verbs.lineup import entry_keys
from ringside.engine.model.fields import fields_of
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, expect, play

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *DOCS.glob("*.md"), *(ROOT / "resources").rglob("*.md")]
FOR_EACH_MOVE = re.compile(r"\d|(name|about|user|target)$")  # the manual gives one example of each such key


def text_of(page):
    return page.read_text(encoding="utf-8")


def links():
    for page in PAGES:
        for link in re.findall(r'(?:\]\(|src=")([^)"\s]+)', text_of(page)):
            path, _, anchor = link.partition("#")
            if "://" not in link:
                yield page, (page.parent / path).resolve() if path else page, anchor


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def words_in_code(page):
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", text_of(page)))))


def test_every_link_leads_somewhere():
    broken = [
        (page.name, target.name, anchor)
        for page, target, anchor in links()
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    listed = {target.name for page, target, _ in links() if page.name == "README.md"}
    assert {page.name for page in DOCS.glob("*.md")} - listed == set()


def test_the_example_script_plays():
    expect(play(text_of(DOCS / "commands.md").split("```")[1], "by fighter"), "turn=Bo")


@pytest.mark.parametrize("script", [RASSLE, HEADSCISSOR, BONDAGE], ids=["rassle", "headscissor", "bondage"])
def test_all_that_a_game_takes_is_named(script):
    match = play(script.format(""), "by fighter")
    game, state = match.game, match.state
    taken = {
        *verbs_of(game),
        *(key for key in entry_keys(game) if not FOR_EACH_MOVE.search(key)),
        *statuses_of(game, state, state.fighters[0]),
        *(request.label for request in game.rules.rolls(state)),
    }
    assert taken - words_in_code(DOCS / "commands.md") == set()
    assert set(fields_of(game.info.options_type)) - words_in_code(DOCS / "rules.md") == set()


@pytest.mark.parametrize("command", ["", "play", "print", "roll", "odds", "backup", "restore"])
def test_every_option_of_the_terminal_is_named(command, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), "--help"])
    options = set(re.findall(r"\[(--[\w-]+)", capsys.readouterr().out))
    assert options and options - words_in_code(DOCS / "commands.md") == set()
