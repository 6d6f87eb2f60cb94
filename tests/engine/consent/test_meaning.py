import pickle

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringside.engine.consent.limits import LIMITS, Limits
from ringside.engine.consent.topics import SUGGESTED, TOPICS
from ringside.engine.model.tagged import Tagged
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, limit_filter_of, play

CERTAIN = """
    choking = Rear naked choke | Choked out | Strangle hold | Sleeper | CHOKE! | Throttling | Chokehold
    feet = Foot stomp | Toe hold | Barefoot press
    foot = Feet first
    biting = Bite | Bitten ear | Love bites | Nibble
    hair pulling = Hair pull | Pull her hair | Hair-yank | Hairpull | Pulled by the hair
    pulling hair = Hair pull | Hair yank
    hairpulling = Hair pull
    kicking = Kick | Spinning kick | Kicked when down
    no choking = Choke | Rear naked choke
    No Choking Please! = Choke
    I don't want anything to do with feet = Foot stomp
    choking is not ok = Choke
    not into spanking = Spank | Paddled
    nothing sexual = Sexual move 1 | Grope | Caress | Vibrator
    non-sexual = Caress
    no sex = Sexual move 1
    choking; sexual = Choke | Caress
    choking/biting = Choke | Bite
    no biting or tickling = Bite | Tickle torture
    biting & slapping. spitting = Bite | Slap | Spat on
    hard limit: knives = Knife edge
    gag = gagged with a scarf | ball gag | ballgag | muzzled | tape over the mouth
    gags = Gagging
    pins = Pin | Pinned down | Pinfall
    strangling = Choke 5
    breath play = Choke 5
    humiliation = Humiliate | Degrading pose
    humiliating = Humiliation
    kneeling = knelt in the corner | on her knees
    arm binding = armbinder | arms bound behind | wrists tied | handcuffs
    hood = hooded | leather hoods
    strikes = Struck down | Uppercut
    throwing = Thrown out
    teeth = Tooth and nail
    groin attacks = Low blow | Crotch claw
    low blows = Groin shot
    kicks to the groin = Groin kick | Crotch kick
    headbutts = Head butt
    head butt = Headbutt
    headbutting = Headbutt
    chokeholds = Choke 5
    no blood = Bleeding out
    face sitting = Facesit | Sat on his face
    dirty moves = Dirty move 1
    attack = Attack
    étranglement = Etranglement arrière
    Würgen = WÜRGEN
    удушение = Удушение сзади
    🦶 = Big 🦶
    ｃｈｏｋｉｎｇ = Cho\u200bke
    no mercy = No Mercy
    all in = All in
    ??? = ???
"""
DOUBTFUL = """
    choking = Chokeslam | Choker | Throat thrust | Guillotine | Superchokeslam | The Strangler
    kicking = Dropkick | Superkicks | Kickflip
    biting = Snakebite | Ankle biter | Sink the teeth in
    feet = Footsie | Heel hook | Footstomper
    tickling = Ticklefest | The Tickler
    chocking = Choke
    tickeling = Tickle
    humilation = Humiliate
    spanking = Spankng
    choking biting = Bite | Choke
    face slapping = Slap
    no sex but teasing is fine = Teasing look
    würgen = Würgegriff
    pas d'étranglement = Étranglement
    удушение = Удушающий приём
    首絞め = 裸首絞め固め
"""
UNRELATED = """
    pins = Spinning kick | Spinebuster | Airplane spin | Tailspin | Pinch | Pink mist | Chopping block
    pinning = Spinning kick
    kicking = Punch | Licking | Quick
    biting = Rabbit punch | Orbit
    kneeling = Knee | Knee drop
    knee = Kneeling
    hair pulling = Arm pull | Chair shot
    arm binding = Armbar | Arm drag | Leg binding
    oral = Moral victory | Coral
    anal = Canal
    rough = Through the ropes
    gag = Engage | Baggage
    eyes = Yes kick
    no choking = No Mercy | Kick
    nothing sexual = Kick | Nothing personal
    Strike 7 = Strike 1
    stom = Foot stomp
    choking = Rear chinlock | Chop | Checking
    stripping = Strike | Trip
    sexual = Rear naked choke | Suplex
"""


def cases(table):
    lines = (line.strip().split(" = ") for line in table.strip().splitlines())
    return [(limit, name) for limit, names in lines for name in names.split(" | ")]


def verdict(limit, move):
    limits = Limits().with_limits([limit])
    return limits.stops(move), limits.doubts(move)


@pytest.mark.parametrize(
    ("table", "expected"), [(CERTAIN, (True, False)), (DOUBTFUL, (True, True)), (UNRELATED, (False, False))], ids="CDU"
)
def test_a_limit_means_what_a_person_means(table, expected):
    assert [(limit, name) for limit, name in cases(table) if verdict(limit, Tagged(name)) != expected] == []


def test_tags_and_the_usual_name_count_as_the_name_does():
    assert verdict("choke", Tagged("Python", ("holds", "choking"))) == (True, False)
    assert verdict("punching", Tagged("Goodnight", (), "Punch")) == (True, False)


def test_every_suggested_limit_has_other_words_and_each_of_them_is_stopped():
    assert {limit for group in SUGGESTED.values() for limit in group} == set(TOPICS)
    for limit, topic in TOPICS.items():
        words = [word for listed in topic for word in listed.split(", ") if word]
        assert words and all(Limits((limit,)).stops(Tagged(word)) for word in words), limit
        assert all(Limits((word,)).stops(Tagged(limit)) for word in topic.synonyms.split(", ") if word), limit


def test_typed_limits_part_at_commas_semicolons_and_lines():
    assert LIMITS.read("Choking; sexual,\nfeet\ngag") == ("choking", "sexual", "feet", "gag")


def test_allowing_clears_only_a_doubt_and_only_against_the_limits_of_the_time():
    slam, choke = Tagged("Chokeslam"), Tagged("Choke")
    limits = Limits(("choking",)).allowing(slam).allowing(choke)
    assert not limits.stops(slam) and limits.stops(choke) and limits.stops(Tagged("Chokebomb"))
    assert limits.stops(Tagged("Chokeslam", ("choking",))) and not limits.stops(Tagged("Tease", ("Chokeslam",)))
    assert limits.with_limits(["slams"]).doubts(slam)
    assert not limits.with_limits(["choking"]).stops(slam)
    assert limits.with_newcomer(["Choking"]).stops(slam)
    assert limits.ruling_out(slam).allowing(slam).stops(slam)


def test_a_move_ruled_out_in_a_click_leaves_its_like_alone():
    for name, other in (("Spinning kick", "Kick"), ("Pain and Glory", "Glory"), ("Strike 7", "Strike 1")):
        limits = Limits().ruling_out(Tagged(name))
        assert limits.stops(Tagged(name)) and not limits.doubts(Tagged(name)) and not limits.stops(Tagged(other))
    assert Limits(("“hair pulling”",)).stops(Tagged("Hair yank"))


def test_a_refusal_names_what_was_stopped():
    note = Tagged("ball gag", ("bondage",), "Bondage")
    assert Limits(("gag",)).refusal(note) == "“ball gag” is ruled out by the table's limits."
    assert Limits(("bondage",)).refusal(note).startswith("Bondage (“ball gag”) is ruled out")
    assert "until the table allows it" in Limits(("choking",)).refusal(Tagged("Chokeslam"))


def test_limits_are_values():
    limits = Limits(("choking",)).allowing(Tagged("Chokeslam")).answering("key")
    assert not Limits() and not Limits().with_limits([" "]) and limits
    assert {limits} == {pickle.loads(pickle.dumps(limits)), msgspec.convert(msgspec.to_builtins(limits), Limits)}


MOVES = st.sampled_from([Tagged(name) for _, name in cases(DOUBTFUL)])
SOME_LIMITS = st.builds(
    lambda words, move: Limits().with_limits(words).allowing(move),
    st.lists(st.sampled_from([limit for limit, _ in cases(DOUBTFUL)]), max_size=3),
    MOVES,
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(SOME_LIMITS, SOME_LIMITS, MOVES)
def test_united_limits_stop_all_that_either_does(ours, theirs, move):
    assert ours.united(theirs) == theirs.united(ours)
    assert ours.united(theirs).stops(move) == (ours.stops(move) or theirs.stops(move))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(min_size=1, max_size=30).filter(str.strip))
def test_any_name_can_be_ruled_out(name):
    move = Tagged(name)
    assert Limits().with_limits([name]).stops(move) and Limits().ruling_out(move).stops(move)


@pytest.mark.parametrize("script", [RASSLE, HEADSCISSOR, BONDAGE], ids=["rassle", "headscissor", "bondage"])
def test_no_suggested_limit_is_in_doubt_about_one_of_the_games_own_moves(script):
    moves = limit_filter_of(play(script.format(""))).every_move()
    assert [(limit, move.name) for limit in TOPICS for move in moves if Limits((limit,)).doubts(move)] == []
