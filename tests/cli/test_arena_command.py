"""`parlour arena`, as it is typed."""

import json
import os
import re
import subprocess
import sys

import pytest

from parlour import record
from tools import ROOT

FILES = {
    "helper.py": "import random\ndef pick(state): return random.choice(state.actions())",
    "mybot.py": """
import os
from helper import pick
print("loading")
class Bot:
    def choose(self, state):
        print("thinking")
        os.write(1, b"like a C library")
        return pick(state)
class Fussy:
    def __init__(self, depth): ...
""",
    "old/mybot.py": "class Bot:\n    def choose(self, state): return {}['oops']",
    "old/helper.py": "WORD = 'старый'",
    "old/twin.py": """
import sqlite3, helper, numpy
rng, book, asked = numpy.random.default_rng(1), sqlite3.connect(":memory:"), []
class Bot:
    def choose(self, state):
        asked.append(print(helper.WORD))
        return f"{helper.WORD} {len(asked)} {rng.integers(10**9)}"
""",
    "twin.py": "from mybot import Bot",
    "broken.py": "class Bot(:",
}


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "old").mkdir()
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, "utf-8")

    def run(words, encoding="utf-8"):
        command = [sys.executable, "-P", "-m", "parlour", "arena", *words.split()]
        env = os.environ | {"PYTHONPATH": str(ROOT / "py"), "PYTHONIOENCODING": encoding}
        return subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, encoding=encoding, check=False
        )

    return run


def test_json_is_clean_and_the_same_on_any_number_of_cores(arena, tmp_path):
    words = "chabyrinthe mybot.py:Bot level:2 --games 3 --seed 5 -o size=3 -o cats=3,4 --json"
    one, two = arena(f"{words} --cores 1"), arena(f"{words} --cores 2 --save games")
    assert one.stdout == two.stdout
    result = json.loads(one.stdout)
    assert (result["bots"], result["forfeits"]) == (["mybot.py:Bot", "level:2"], [0, 0])
    assert all(it in one.stderr for it in ("loading", "thinking", "C library"))
    assert "3/3" not in one.stderr
    saved = [record.loads(it.read_bytes()) for it in tmp_path.glob("games/*.parlour.json")]
    assert [it.state.options.size for it in saved] == [3] * 3


def test_a_forfeit_is_shown_with_its_position_and_line(arena):
    run = arena("gype mybot:Bot old/mybot.py:Bot --games 2")
    assert run.returncode == 0
    assert "100.0% (34% to 100%)" in run.stdout
    assert "old/mybot.py:Bot forfeited game 1: it raised KeyError: 'oops'" in run.stdout
    assert "Position: gype " in run.stdout
    assert 'mybot.py", line 2' in run.stdout


@pytest.mark.parametrize("bots", ["twin.py:Bot old/twin.py:Bot", "old/twin.py:Bot twin:Bot"])
def test_files_of_one_name_keep_their_own_helpers_and_start_each_game_afresh(arena, bots):
    result = json.loads(arena(f"gype {bots} --games 4 --cores 1 --json").stdout)
    causes = {game["forfeit"]["cause"] for game in result["results"]}
    assert ["“старый 1 " in it for it in causes] == [True] * 4


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "cp850"])
def test_results_and_refusals_read_well_in_a_windows_code_page(arena, encoding):
    run, refused = (
        arena(f"gype level:1 {it} --games 1", encoding) for it in ("old/twin.py:Bot", "level:9")
    )
    assert re.search(r'illegal move ["“]\\u0441', run.stdout)
    assert re.search('["“]level["”] takes', refused.stderr)


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("level:9", "“level” takes a whole number from 1 to 4, not “9”"),
        ("mybot.py", "FILE.py:NAME"),
        ("nope.py:Bot", "there is no file nope.py"),
        ("mybot.py:Nope", "nothing called Nope"),
        ("mybot.py:Fussy", "depth"),
        ("mybot.py:os", "no choose"),
        ("broken.py:Bot", "SyntaxError"),
        ("level:1 -o size=3", "“size”"),
        ("level:1 -o chaos", "NAME=VALUE"),
    ],
)
def test_a_bad_argument_is_named(arena, words, named):
    run = arena(f"gype level:1 {words}")
    assert (bool(run.returncode), run.stdout) == (True, "")
    assert named in run.stderr
    assert "Traceback" not in run.stderr
