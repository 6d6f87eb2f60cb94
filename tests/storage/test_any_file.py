"""Every reader gives a value or one of our own errors, and every released file still opens."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ringside.chat.writing import summary as chat
from ringside.control.opening import open_match_or_script
from ringside.engine.presentation.log import as_text
from ringside.errors import BadFile, RingsideError
from ringside.reports.summary import summarise
from ringside.storage import schemas
from ringside.storage.files import documents
from ringside.storage.matches.match_file import encoded, parse_match
from ringside.storage.matches.match_header import header_of
from ringside.storage.records.titles import Titles
from ringside.storage.results.ledger import ledger_from
from ringside.storage.roster.sharing import read_fighter
from ringside.storage.session_file import read_session

ROOT = Path(__file__).parents[2]
SAVES = ROOT / "tests" / "saves" / "1"
VALUES = st.sampled_from(
    [None, True, -1, 0, 1, 7, 10**12, 0.5, "", "x", "../x", "\ud800", "1d6", "hp", [], [9], {}, {"x": 1}, "!start"]
)
FILES = sorted(path.relative_to(SAVES).as_posix() for path in SAVES.rglob("*.json"))


def read(path, kind):
    if kind == "ringside-match":
        chat.document(summarise(open_match_or_script(path, Random(1))), ".txt")
    elif kind == "ringside-shared-session":
        arrival = read_session(path)
        ledger = ledger_from(list(map(header_of, arrival.matches)), [arrival.session], Titles())
        ledger.brackets_played_at(arrival.session)
    elif kind == "ringside-fighter":
        read_fighter(path)
    else:
        documents.load(path, schemas.KINDS[kind])


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize("name", FILES)
@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 10**6), VALUES, st.binary(max_size=20))
def test_any_change_to_a_file_gives_a_value_or_our_own_error(tmp_path, name, seed, value, junk):
    document, source = json.loads(text := (SAVES / name).read_bytes()), Random(seed)
    kind, cut = document["format"], source.randrange(len(text))
    holder, key = source.choice(list(places(document)))
    holder[key] = value
    for content in (json.dumps(document).encode(), text[:cut] + junk + text[cut:]):
        (path := tmp_path / "file.json").write_bytes(content)
        try:
            read(path, kind)
        except RingsideError as error:
            assert "file.json" in str(error)


def test_deep_nesting_is_refused(tmp_path):
    (path := tmp_path / "deep.json").write_text('{"format": "ringside-match", "version": 1, "x": ' + "[" * 1_000_000)
    with pytest.raises(BadFile, match="damaged"):
        read(path, "ringside-match")


@pytest.mark.parametrize("kind", schemas.KINDS)
def test_the_published_schemas_are_the_codes(kind):
    def sort_choices(part):  # their order means nothing, and differs between versions of msgspec
        return part | {"anyOf": sorted(part["anyOf"], key=str)} if "anyOf" in part else part

    published = (ROOT / "docs" / "schemas" / f"{kind}.json").read_text(encoding="utf-8")
    made = json.dumps(schemas.schema(kind))
    assert json.loads(published, object_hook=sort_choices) == json.loads(made, object_hook=sort_choices)


def _keys_in_capitals(value):
    if isinstance(value, list):
        return list(map(_keys_in_capitals, value))
    nested = ("session", "matches", "tournament", "entrants", "steps", "awards")
    return {key.upper(): _keys_in_capitals(inner) if key in nested else inner for key, inner in value.items()}


@pytest.mark.parametrize(
    "retyped",
    [
        lambda document: "\ufeff\r\n" + json.dumps(document, indent="\t", sort_keys=True).replace("\n", "\r\n\r\n"),
        lambda document: json.dumps(_keys_in_capitals(document)).replace("ringside-", "Ringside-"),
        lambda document: re.sub(r'"(name|title)": "([\w ]+)"', r"“\1”: “\2”", json.dumps(document)),
        lambda document: (
            json.dumps(document).replace('"hpranks": "2"', '"hpranks": 2').replace('"version": 1', '"version": "1"')
        ),
    ],
)
@pytest.mark.parametrize(("name", "reader"), [("fighter.json", read_fighter), ("session.json", read_session)])
def test_a_file_as_people_edit_it_reads_as_the_clean_one(tmp_path, retyped, name, reader):
    def seen(path):
        value = reader(path)
        return (value.session, list(map(as_text, value.matches))) if name == "session.json" else value

    (path := tmp_path / name).write_text(retyped(json.loads((SAVES / name).read_bytes())), encoding="utf-8")
    assert seen(path) == seen(SAVES / name)


@pytest.mark.parametrize("name", [name for name in FILES if name.startswith("data/matches/")])
def test_a_match_with_every_number_as_text_reads_as_the_clean_one(name):
    content = (SAVES / name).read_bytes()
    quoted = json.dumps(json.loads(content, parse_int=str, parse_float=str)).encode()
    assert encoded(parse_match(quoted, SAVES)) == encoded(parse_match(content, SAVES))


def test_a_misspelt_field_is_named_and_never_dropped(tmp_path):
    (path := tmp_path / "fighter.json").write_bytes(
        (SAVES / "fighter.json").read_bytes().replace(b'"limits"', b'"limts"')
    )
    with pytest.raises(BadFile, match=r"no field “limts”\. Did you mean “limits”"):
        read_fighter(path)
