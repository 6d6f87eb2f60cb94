import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringside.chat.reading import messages
from ringside.chat.reading.names import Speakers
from ringside.control.referee import Referee
from ringside.errors import Malformed
from tests.chat.following import BOUT, followed, moves, passed_over, pasted, prose
from tests.support import BONDAGE, HEADSCISSOR, play

PUNCH = "!punch chance=12 damage=5,3"
PUNCHED = "Ana: !punch @Bo chance=12 damage=5,3"
ROSE = BOUT.replace("Ana", '"Iron Rose"').replace("Bo", '"Duke Granite"')
HEADERS = [
    "{} — Today at 8:15 PM\n",
    "{} — Today at 8:15\u202fPM\n",
    "{} — 20:15\n",
    "{} – Yesterday at 8:15 p.m.\n",
    "{} - 03/01/2027 20:15\n",
    "{} — 03/01/2027\n",
    "{} — 3.1.2027, 20.15\n",
    "{} — 2027-01-03 20:15\n",
    "{} — 2027. 01. 03. 오후 8:15\n",
    "{} — Aujourd’hui à 20h15\n",
    "{} — hier à 20 h 15\n",
    "{} — ayer a las 8:15 p. m.\n",
    "{} — Сегодня, в 20:15\n",
    "{} — 今天20:15\n",
    "{} — 昨日 午後8:15\n",
    "{} — 2027年1月3日 20:15\n",
    "{} — tänään klo 20.15\n",
    "{} — اليوم في ٨:١٥ م\n",
    "\u2068{}\u2069 — \u200fToday at 20:15\n",
    "{}\nOP\n — Today at 8:15 PM\n",
    "{}\nAPP\n — Today at 8:15 PM\n",
    "{}\n[RNR], \nOP\n — 8:15 PM\n",
    "{}\nRole icon, Champion — 8:15 PM\n",
    "{}\n🔥\n — 8:15 PM\n",
    "{}\nMod\n — 8:15 PM\n",
    "{} [RNR],  — 8:15 PM\n",
    "{} OP — 8:15 PM\n",
    "{}BOT — 8:15 PM\n",
    "{} 🌹 (she/her) — 8:15 PM\n",
    "{}\nToday at 8:15 PM\n",
    "{}Today at 8:15 PM\n",
    "{} — 8:14 PM\nFirst words.\n[8:15 PM]\n",
    "{} — 8:14 PM\nFirst words.\n[8:15 PM]",
    "[8:15 PM] {}: ",
    "[8:15 PM]{}: ",
    "[\n8:15 PM\n]\n{}\n:\n",
    "[03-Jan-27 08:15 PM] {}#1234\n",
    "[2027-01-03 20:15] {} (pinned)\n",
    "[03.01.2027 20:15] {}\n",
    "=" * 62 + "\nGuild: Ring\nChannel: Text / ring\n" + "=" * 62 + "\n\n[1/3/2027 8:15 PM] {}\n",
    "[2027-01-03 20:15] {}: ",
    "[20:15:07] [user]{}[/user]: ",
    "[20:15] *{} winds up. ",
    "[20:15] * {}'s fist comes round. ",
    "20:15:07 <{}> ",
    "(20:15) {}: ",
    "{} (20:15): ",
    "{} [20:15]: ",
    "20:15:07\n123456\n{}: ",
    "[20:15] {} steps in. ",
    "**{}:** ",
    "*{} winds up.*\n",
    "{}: ",
    "{}:\n",
]


@pytest.mark.parametrize("header", HEADERS)
def test_each_command_goes_to_its_own_speaker(header):
    chat = [("Ana", "!grab chance=99"), ("Bo", "!kick chance=1 damage=9"), ("Zed", "!end"), ("Ana", PUNCH)]
    match, rulings = followed("\n".join(header.format(name) + text for name, text in chat))
    assert moves(match) == ["Ana: !grab @Bo chance=99", PUNCHED]
    reasons = passed_over(rulings)
    assert "It is Ana's turn, not Bo's." in reasons.values() and len(reasons) >= 2


@pytest.mark.parametrize(
    "text",
    [
        "`!punch chance=12 damage=5,3`",
        "```\n!punch chance=12 damage=5,3\n```",
        "||__***!PUNCH***__ chance=12 damage=5,3||",
        "_!punch_ **@Bo** chance=12 damage=5,3.",
        "> !punch chance=12 damage=5,3",
        "[color=red][b]!punch[/b][/color] [user]Bo[/user] chance=12 damage=5,3",
        "!punch <:fist:123456> :boxing_glove: chance=12, damage=5 + 3 = 8 and then 2 more steps",
        "(!punch @Bo's jaw) then chance=99\n!dice chance=12 damage=5,3",
        "Hah!Yes, see https://a.example/#!kick and !wow, !punch @bo, chance=12 damage=5,3 (edited)",
        "Bo: you left your guard low. !punch chance=12 damage=5,3",
        "!punch (chance=12) damage = 5, 3",
        "She steps in — and swings\n!punch chance=12 damage=5,3",
        "Bo — the fool — is wide open.\n!punch chance=12 damage=5,3",
        "The clock says 20:15\nShe grins — it is only 8:15.\n!punch chance=12 damage=5,3",
        "Hello.\n[8:16 PM] Nice one\n!punch chance=12 damage=5,3",
    ],
)
def test_markup_and_prose_around_a_command_are_no_part_of_it(text):
    assert moves(followed(f"Ana — 20:15\n{text}")[0]) == [PUNCHED]


@pytest.mark.parametrize(
    "chat",
    [
        PUNCH,
        f"Ana — 20:14\nHello.\nBo — just now\n{PUNCH}",
        f"Ana — 20:14\nHello.\nZed — gestern\n{PUNCH}",
        f"Ana — 20:14\nHello.\n — 20:15\n{PUNCH}".replace("Hello.", "Hello, and welcome to the ring, all of you."),
        f"[20:15] Zed: she should\nAna: {PUNCH}",
        f"[20:15] Zed: Ana: {PUNCH}",
        f"[1/3/2027 8:15 PM] ana\nHello.\n[1/3/2027 8:16 PM] zed.\n{PUNCH}",
        f"[1/3/2027 8:15 PM] ana\nHello.\n[1/3/2027 8:16 PM] !Zed is the best there is!\n{PUNCH}",
        f"Ana: Ready.\nZed, Esq.: {PUNCH}",
        f"Ana — 20:14\nHello\nZED — 20:15\n{PUNCH}",
        f"Ana — 20:14\nHello.\nZed 8:15 PM\n{PUNCH}",
        f"[20:15] Anabel: {PUNCH}",
        f"[20:15] Ana_Fan: {PUNCH}",
        f"[20:15] _ana: {PUNCH}",
        f"[20:15] *Ana Banana cheers. {PUNCH}",
        f"Ana's Biggest Fan — 20:15\n{PUNCH}",
        f"Ana: Ready.\nBo swings first {PUNCH}",
        f"Ana: Ready.\n*Zed shouts {PUNCH}*",
        f"Ana: Ready.\nWhisper from Zed: {PUNCH}",
        f"[1/3/2027 8:15 PM] Zed\n{PUNCH}\n\n[1/3/2027 8:16 PM] ana\n> {PUNCH}\nNo.",
    ],
)
def test_nobody_is_guessed(chat):
    match, rulings = followed(chat)
    assert moves(match) == [] and passed_over(rulings)


@pytest.mark.parametrize("name", ["iron_rose", "IronRose", "iron.rose", "Iron-Rose", "IRON ROSE", "Ｉｒｏｎ Ｒｏｓｅ"])
@pytest.mark.parametrize("target", ["@Duke Granite", "@duke_granite,", '@"Duke Granite"', "@DukeGranite's", ""])
def test_a_handle_that_spells_a_name_needs_no_setting_up(name, target):
    match, _ = followed(f"[20:15] {name}: !punch {target} chance=12 damage=5,3 with feeling", ROSE)
    assert match.state.fighters[1].hp == 92


def test_the_longer_of_two_names_is_meant():
    script = "!match rassle\n!fighter Ana initiative=9\n!fighter Bo initiative=5\n!fighter 'Bo' initiative=3\n!start"
    match, _ = followed("Ana: !punch @Bo Peep chance=1 damage=5", script.replace("'Bo'", '"Bo Peep"'))
    assert [fighter.hp for fighter in match.state.fighters] == [100, 100, 95]


def test_an_exports_attachments_and_reactions_are_not_prose():
    chat = "[1/3/2027 8:15 PM] ana\nShe *waits*.\n\nAnd waits.\n\n{Attachments}\nhttps://a.example/b.png\n\n{Reactions}\n👍\n"
    ending = "\n".join(("=" * 62, "Exported 1 message(s)", "=" * 62))
    assert prose(followed(chat + ending)[0]) == [(0, "She waits.\nAnd waits.")]


def test_a_chat_past_the_limit_is_refused_at_once():
    with pytest.raises(Malformed, match="200,000 lines"):
        messages.split_messages("a\n" * 200_001, Speakers())


_PARTS = (
    *("!", "!punch", "!set", "!note", "!undo", "!dice", "!attack", "!strike 3", "!xcard", "!hpreverse", "!damage"),
    *("!improvise", "!restraint", "!limit", "!leave", "!roll", "!fighter", "!option", "!keep", "!join"),
    *("@", "Ana", "Bo", "Cy", ":", " ", " ", '"', "=", "\n", "\nAna: ", "\nBo: ", "[1:00]", " — 1:00\n", "*", "[", "]"),
    *("hp", "5/0", "card=QS", "chance=1", "⚂ 3", " + ", "My punch missed", "\nAna rolls 2d6: 7\n", "1d100", "0d0"),
)


@settings(max_examples=150)
@given(
    st.sampled_from((BOUT, BONDAGE.format(""), HEADSCISSOR.format(""), "!match rassle")),
    st.lists(st.sampled_from(_PARTS) | st.text(max_size=3), max_size=30),
)
def test_any_text_is_previewed_without_touching_the_match_and_plays_as_previewed(script, parts):
    match = play(script, "by fighter")
    paste, before = pasted(match, "".join(parts)), match.state
    _, trial = paste.preview(Referee(match))
    assert match.state is before and not match.pending
    paste.play(Referee(match))
    assert (match.state, match.pending, match.thrown) == (trial.state, trial.pending, 0)
