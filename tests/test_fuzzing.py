"""Whatever comes in, only our own errors come out. `make fuzz` tries harder."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools import ROOT
from tools.readers import READERS, read_action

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


@pytest.mark.parametrize("read", READERS)
@SEEDED
@given(content=st.binary() | spliced() | with_a_wrong_value())
def test_a_reader_raises_nothing_else(read, content):
    assert read(content) is None


@SEEDED
@given(st.lists(st.sampled_from([*WORDS.split(), " "]) | st.text(max_size=2), max_size=6))
def test_nor_does_a_jumbled_action(words):
    assert read_action("".join(words).encode()) is None
