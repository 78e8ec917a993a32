"""Whatever comes in, out comes a sound game or a reason. `make fuzz` tries harder."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour import Refusal, State, from_position, record
from parlour.match import Match
from tools import ROOT
from tools.readers import READERS, read_action, read_entry, read_file, read_link

SEEDED = settings(max_examples=150, derandomize=True, deadline=None)
FILES = [path.read_bytes() for path in sorted((ROOT / "tests/data/formats").glob("*.json"))]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3)
    ),
    max_leaves=5,
)
WORDS = "turn push draw line roll stop face b2 c0 top-a NE 90 FBSTTSBF x - /21 ² İ"


@st.composite
def spliced(draw):
    content = draw(st.sampled_from(FILES))
    start = draw(st.integers(0, len(content)))
    return (
        content[:start] + draw(st.binary(max_size=4)) + content[start + draw(st.integers(0, 40)) :]
    )


@st.composite
def with_a_wrong_value(draw):
    whole = part = json.loads(draw(st.sampled_from(FILES)))
    while True:
        key = draw(st.sampled_from(sorted(part) if isinstance(part, dict) else range(len(part))))
        if not (part[key] and isinstance(part[key], dict | list) and draw(st.booleans())):
            part[key] = draw(VALUES)
            return json.dumps(whole).encode()
        part = part[key]


def check(outcome):
    match outcome:
        case Refusal():
            assert outcome.code
            assert 0 < len(str(outcome)) < 500
        case Match():
            assert record.dumps(record.loads(text := record.dumps(outcome))) == text
        case State():
            assert from_position(outcome.position()) == outcome
        case _:
            assert len(outcome.seats) == outcome.state.options.players


@pytest.mark.parametrize("read", [read_file, read_entry, read_link])
def test_a_reader_tells_a_game_from_half_of_one(read):
    content = (ROOT / "tests/data/formats/game-v1-gype.parlour.json").read_bytes()
    assert read(content)[-1].seats[0].name == "Gilbert"
    assert str(read(content[: len(content) // 2])[-1]) == "this file is cut short"


@pytest.mark.parametrize("read", READERS)
@SEEDED
@given(content=st.binary() | spliced() | with_a_wrong_value())
def test_a_reader_gives_something_sound_or_a_short_reason(read, content):
    for outcome in read(content):
        check(outcome)


@SEEDED
@given(st.lists(st.sampled_from([*WORDS.split(), " "]) | st.text(max_size=2), max_size=6))
def test_so_does_a_jumbled_action(words):
    for outcome in read_action("".join(words).encode()):
        check(outcome)
