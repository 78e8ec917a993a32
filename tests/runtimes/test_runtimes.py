"""One seed is one deal everywhere, and the rules are the same in the browser's Python."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.runtimes.checks import CHANCE_CHECKS, PLAYTHROUGHS


@pytest.mark.parametrize("check", CHANCE_CHECKS)
def test_a_seeds_chance_is_fixed_under_cpython(check):
    check()


def test_chance_and_the_playthroughs_are_the_same_under_pyodide():
    # Not a skip: Pyodide is the Python that players get.
    node = shutil.which("node")
    assert node, "this test needs Node, and Pyodide from `npm install`"
    script = Path(__file__).with_name("pyodide.mjs")
    run = subprocess.run([node, script], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout) == {
        "platform": "emscripten",
        "chance": len(CHANCE_CHECKS),
        "playthroughs": len(PLAYTHROUGHS),
    }
