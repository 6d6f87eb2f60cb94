import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringside.dice.notation import Expression, Term, parse, parse_pool, roll
from ringside.dice.pool import Pool, random_source
from ringside.errors import Malformed

quick = settings(derandomize=True, deadline=None, database=None, max_examples=150)


@st.composite
def terms(draw):
    pool = Pool(draw(st.integers(1, 20)), draw(st.integers(2, 1000)))
    keep = draw(st.integers(1, pool.dice))
    return Term(draw(st.sampled_from((1, -1))), pool, keep, keep < pool.dice and draw(st.booleans()))


expressions = st.builds(Expression, st.lists(terms(), min_size=1, max_size=5).map(tuple), st.integers(-999, 999))


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("2d6+1d8-2", "2d6+1d8-2"),
        ("d%", "1d100"),
        (" 4 D 6\tKH 3 ", "4d6kh3"),
        ("4d6k3", "4d6kh3"),
        ("2d20kl1", "2d20kl1"),
        ("2d6kh2", "2d6"),
        ("3 + d4 − 1", "1d4+2"),
        ("-d6", "-1d6"),
        ("100d1000", "100d1000"),
        ("1d20+-5", "1d20-5"),
        ("1d20 - -5", "1d20+5"),
        ("1d20-+5", "1d20-5"),
        ("1d20++5", "1d20+5"),
        ("1d20 + (-5)", "1d20-5"),
        ("1d20 – 5", "1d20-5"),
        ("1d20+-1d4", "1d20-1d4"),
        ("2d20kh", "2d20kh1"),
        ("2d20k+3", "2d20kh1+3"),
        ("2d20KL-1d4", "2d20kl1-1d4"),
        ("4d6dl1", "4d6kh3"),
        ("4d6 dl", "4d6kh3"),
        ("4d6d1", "4d6kh3"),
        ("5d6dh2+-1", "5d6kl3-1"),
        ("4d6dh0", "4d6"),
        ("3d%dh", "3d100kl2"),
    ],
)
def test_notation_is_read_in_any_case_and_spacing(text, meaning):
    assert str(parse(text)) == meaning


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "Name some dice"),
        ("7", "Name some dice"),
        ("2d", "Cannot read"),
        ("2d6+", "Cannot read"),
        ("2d6 3", "Cannot read “3”"),
        ("2d6*2", r"Cannot read “\*2”"),
        ("٢d6", "Cannot read"),
        ("0d6", "at least one die"),
        ("d1", "2 to 1,000 sides"),
        ("d1001", "2 to 1,000 sides"),
        ("101d6", "at most 100 dice"),
        ("60d6+41d8", "at most 100 dice"),
        ("2d6kh3", "Cannot keep 3"),
        ("2d6kl0", "Cannot keep 0"),
        ("2d6dl2", "Cannot drop 2 of 2d6"),
        ("d20dh", "Cannot drop 1 of 1d20"),
        ("4d6 d2", "Cannot read “d2”"),
        ("4d6d", "Cannot read “d”"),
        ("4d6kh3dl1", "Cannot read “dl1”"),
        ("1d20+-", "Cannot read"),
        ("1d20(5)", "Cannot read"),
        ("d6+1000001", "at most 1,000,000"),
        ("9" * 5000 + "d6", "200 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_gives_its_reason(text, reason):
    with pytest.raises(Malformed, match=reason):
        parse(text)


@pytest.mark.parametrize(
    ("text", "faces", "total", "working"),
    [
        ("d20", [[17]], 17, "17"),
        ("2d6+1d8-2", [[3, 4], [8]], 13, "3 + 4 + 8 − 2 = 13"),
        ("4d6kh3", [[2, 6, 2, 5]], 13, "2 + 6 + (2) + 5 = 13"),
        ("2d20kl1", [[19, 4]], 4, "(19) + 4 = 4"),
        ("d4-d6", [[1], [6]], -5, "1 − 6 = −5"),
    ],
)
def test_faces_give_a_total_and_its_working(text, faces, total, working):
    assert (parse(text).total(faces), parse(text).working(faces)) == (total, working)


def test_plain_dice_make_a_pool():
    assert parse_pool("2D6") == Pool(2, 6)


@pytest.mark.parametrize("text", ["2d6+1", "d6+d6", "-2d6", "4d6kh3"])
def test_a_pool_has_nothing_added_or_dropped(text):
    with pytest.raises(Malformed, match="plain dice"):
        parse_pool(text)


def test_rolling_the_same_text_again_rolls_afresh():
    source = random_source(1)
    assert roll("10d20", source).faces != roll("10d20", source).faces


@quick
@given(st.text() | st.text("0123456789dDkhl%+-− ", max_size=12))
def test_any_text_is_an_expression_or_malformed(text):
    try:
        expression = parse(text)
    except Malformed as refusal:
        assert str(refusal).endswith(".")
    else:
        assert 1 <= sum(term.pool.dice for term in expression.terms) <= 100


@quick
@given(expressions)
def test_an_expression_reads_back_as_itself(expression):
    assert parse(str(expression)) == expression


@quick
@given(expressions, st.integers())
def test_a_roll_totals_the_dice_that_its_working_keeps(expression, seed):
    rolled = roll(str(expression), random_source(seed))
    assert [len(own) for own in rolled.faces] == [term.pool.dice for term in expression.terms]
    arithmetic = expression.working(rolled.faces).split(" = ")[0].replace("− ", "-").replace("−", "-")
    assert sum(int(part) for part in arithmetic.split() if part[-1].isdigit()) == rolled.total


@quick
@given(terms(), st.integers())
def test_the_dice_not_dropped_are_those_kept(term, seed):
    faces = term.pool.throw(random_source(seed))
    left = [face for place, face in enumerate(faces) if place not in term.dropped(faces)]
    assert sorted(left) == sorted(term.kept(faces))
