import re

import pytest

from ringside.chat.writing import answers
from ringside.chat.writing.styles import STYLES, markdown, messages
from ringside.chat.writing.summary import summary_lines
from ringside.cli.main import main
from ringside.control.view import view_for
from ringside.control.viewers import ROOM
from ringside.engine.model.events import Narration
from ringside.reports.summary import summarise
from tests.chat.following import BOUT, follow, moves, passed_over, prose
from tests.support import HEADSCISSOR, RASSLE, SCRIPTS, enter, play

NASTY = "@everyone <@1> *_`|~ [/b][url=x] http://a.b"


def said(match, part, style):
    return messages(part(view_for(match, ROOM)), STYLES[style])


def test_the_last_action_in_each_style():
    match = play(RASSLE.format("") + "!kick chance=1 damage=5\n!note mine")
    first = [said(match, answers.last_action, style)[0].split(" (")[0] for style in STYLES]
    assert first == ["Ana lands a kick.", "**Ana** lands a kick.", "[b]Ana[/b] lands a kick."]


@pytest.mark.parametrize("style", STYLES)
def test_a_name_is_never_markup_or_a_mention(style):
    (text,) = said(play(RASSLE.format("").replace("Ana", f'"{NASTY}"')), answers.status, style)
    assert not re.search(r"@\w|://", text)
    if style == "discord":
        assert not re.search(r"[*_`|~\[<]", re.sub(r"\\.|\*\*", "", text))
    if style == "fchat":
        assert "[" not in re.sub(r"\[/?b\]", "", text) and text.count("[b]") == text.count("[/b]")


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_a_long_story_is_split_to_fit_and_loses_nothing(style):
    match = play((SCRIPTS / "matches" / "rassle-4.txt").read_text())
    match.history.annotate(9, narration=Narration("桜😀" * 3000, printed=True))
    parts = messages(summary_lines(summarise(match), log=True), style)
    assert max(map(style.size, parts)) <= style.most and "".join(parts).count("😀") == 3000


def test_the_status_keeps_secrets():
    (text,) = said(play(HEADSCISSOR.format("") + "Ana: !groin card=QD"), answers.status, "plain")
    assert "TOL 60/60" in text and "Groin" not in text and "♦" not in text


@pytest.mark.parametrize(("suffix", "title"), [(".txt", "Ana & Bo vs Cy & Di"), (".MD", r"**Ana \& Bo vs Cy \& Di**")])
def test_print_writes_text_by_its_extension(suffix, title, tmp_path):
    out = tmp_path / f"out{suffix}"
    assert main(["print", str(SCRIPTS / "matches" / "rassle-4.txt"), "-o", str(out)]) == 0
    assert out.read_text(encoding="utf-8").splitlines()[0] == title and "Round 21" in out.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "escaped"),
    [("1. a", r"1\. a"), ("10. a", r"10\. a"), ("2) a", r"2\) a"), ("- a", r"\- a"), ("10 a.", "10 a.")],
)
def test_no_line_becomes_a_markdown_list(text, escaped):
    assert markdown(text) == escaped


def test_the_news_has_all_since_the_last_copy_with_the_gauges_and_who_is_next():
    match = play(BOUT + "!kick chance=1 damage=5")
    answers.note_as_copied(match)
    enter(match, "!knee chance=1 damage=4")
    enter(match, "!note mine")
    (text,) = messages(answers.news(view_for(match, ROOM), answers.first_unposted(match)), STYLES["plain"])
    assert "kick" not in text and "mine" not in text and "Bo · HP 91/100" in text
    assert text.startswith("Ana lands a knee") and text.endswith("Bo is next, with 2 actions.")


def test_the_set_lines_are_the_rulebooks():
    match = play(BOUT.replace("!fighter Bo", '!fighter "Iron Rose" hpranks=1'))
    assert answers.set_lines(view_for(match, ROOM))[3:] == [
        "!set @Iron Rose HP 110/110",
        "!set @Iron Rose pleasure 0/50",
        "!set @Iron Rose climax 0/3",
    ]


@pytest.mark.parametrize("header", ["Ana: ", "[20:15] Ana: ", "Ana — 20:15\n"])
@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_what_a_fighter_posts_for_us_is_not_read_back_as_theirs(header, style):
    match = play(BOUT + "!kick chance=1 damage=5\nAna: !roll 2d6 roll=7", "by fighter")
    view, played = view_for(match, ROOM), moves(match)
    (text,) = messages([*answers.terms(view, ["mango"]), *answers.news(view, 0)], style)
    answers.note_as_posted(match, [text])
    rulings = follow(match, header + text, safewords=["mango"])
    assert (moves(match), prose(match), passed_over(rulings)) == (played, [], {})
