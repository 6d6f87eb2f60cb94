import re

import pytest

from ringside.chat import writing as chat
from ringside.cli.main import main
from ringside.engine.model.events import Narration
from ringside.reports.summary import summarise
from tests.support import HEADSCISSOR, RASSLE, SCRIPTS, play

NASTY = "@everyone <@1> *_`|~ [/b][url=x] http://a.b"


def said(match, part, style):
    return chat.messages(part(match), chat.STYLES[style])


def test_the_last_action_in_each_style():
    match = play(RASSLE.format("") + "!kick chance=1 damage=5\n!note mine")
    first = [said(match, chat.last_action, style)[0].split(" (")[0] for style in chat.STYLES]
    assert first == ["Ana lands a kick.", "**Ana** lands a kick.", "[b]Ana[/b] lands a kick."]


@pytest.mark.parametrize("style", chat.STYLES)
def test_a_name_is_never_markup_or_a_mention(style):
    (text,) = said(play(RASSLE.format("").replace("Ana", f'"{NASTY}"')), chat.status, style)
    assert not re.search(r"@\w|://", text)
    if style == "discord":
        assert not re.search(r"[*_`|~\[<]", re.sub(r"\\.|\*\*", "", text))
    if style == "fchat":
        assert "[" not in re.sub(r"\[/?b\]", "", text) and text.count("[b]") == text.count("[/b]")


@pytest.mark.parametrize("style", chat.STYLES.values(), ids=chat.STYLES)
def test_a_long_story_is_split_to_fit_and_loses_nothing(style):
    match = play((SCRIPTS / "matches" / "rassle-4.txt").read_text())
    match.history.annotate(9, narration=Narration("桜😀" * 3000, printed=True))
    messages = chat.messages(chat.story(summarise(match), log=True), style)
    assert max(map(style.size, messages)) <= style.most and "".join(messages).count("😀") == 3000


def test_the_status_keeps_secrets():
    (text,) = said(play(HEADSCISSOR.format("") + "Ana: !groin card=QD"), chat.status, "plain")
    assert "TOL 60/60" in text and "Groin" not in text and "♦" not in text


@pytest.mark.parametrize(("suffix", "title"), [(".txt", "Ana & Bo vs Cy & Di"), (".MD", r"**Ana \& Bo vs Cy \& Di**")])
def test_print_writes_text_by_its_extension(suffix, title, tmp_path):
    out = tmp_path / f"out{suffix}"
    assert main(["print", str(SCRIPTS / "matches" / "rassle-4.txt"), "-o", str(out)]) == 0
    assert out.read_text(encoding="utf-8").splitlines()[0] == title and "Round 21" in out.read_text(encoding="utf-8")
