"""One seed is one deal everywhere, and the rules are the same in the browser's Python."""

import json

import pytest

from tests.runtimes.checks import CHANCE_CHECKS, PLAYTHROUGHS, bot_moves
from tools import node


@pytest.mark.parametrize("check", CHANCE_CHECKS)
def test_a_seeds_chance_is_fixed_under_cpython(check):
    check()


def test_chance_the_playthroughs_and_the_bots_are_the_same_under_pyodide():
    # Not a skip: Pyodide is the Python that players get.
    assert json.loads(node.under_pyodide("tests.runtimes.checks")) == {
        "platform": "emscripten",
        "chance": len(CHANCE_CHECKS),
        "playthroughs": len(PLAYTHROUGHS),
        "bots": bot_moves(),
    }
