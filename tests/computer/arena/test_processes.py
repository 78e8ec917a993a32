"""The arena's games are independent and leave nothing behind, wherever its bots were written."""

import fcntl
import linecache
import os
import random
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest

import parlour
from parlour.computer.arena.seeding import seeded
from tools import ROOT

WINDOWS_LACKS = """
import os
print("a site's greeting")
del os.fork, os.killpg
"""
SCRIPT = """
from __future__ import annotations
import abc, collections.abc, enum, functools, pickle, re, sys, threading, typing, xml.dom.minidom
from dataclasses import asdict, dataclass, field
from random import choice
import helper, parlour

print("begun")
T = typing.TypeVar("T")
helper.DEPTH, asked = 3, 0
threading.Thread(target=threading.Event().wait, daemon=True).start()

class Way(enum.Enum):
    UP = 1, "n"
    def __init__(self, step, letter): self.letter = letter
    def loud(self): return self.letter.upper()

class Rank(enum.IntFlag):
    LOW = enum.auto()
    HIGH = enum.auto()

Square = typing.NewType("Square", int)

class Notes(typing.TypedDict):
    best: Square

class Pair(typing.NamedTuple):
    one: int
    other: int = 2

@dataclass(frozen=True, slots=True)
class Key:
    number: int
    def value(self): return TABLE[self]

TABLE = {Key(1): "one"}

@functools.cache
def fibonacci(n): return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)

class Base(abc.ABC, typing.Generic[T]):
    @abc.abstractmethod
    def check(self): ...
    def choose(self, state):
        self.check()
        return choice(state.actions())

@dataclass
class Mine(Base[int]):
    games: typing.ClassVar[list] = []
    seen: list = field(default_factory=list)
    @functools.cached_property
    def word(self): return re.compile("a+")
    @property
    def pair(self): return Pair(1)
    @classmethod
    def make(cls): return cls()
    @staticmethod
    def count():
        global asked
        asked += 1
    def check(self):
        assert asked == len(self.games) == len(self.seen) == len(helper.calls) == late()
        assert (Key(1).value(), self.pair, fibonacci(60) % 10) == ("one", (1, 2), 0)
        assert (Way((1, "n")).loud(), Rank(3), helper.depth()) == ("N", Rank.LOW | Rank.HIGH, 3)
        assert asdict(self.make()) == {"seen": []} and self.word.match("a") and xml.dom.minidom
        assert pickle.loads(pickle.dumps(Key(2))) == Key(2) and Notes(best=Square(1))["best"]
        self.count(), self.games.append(0), self.seen.append(0)
    def choose(self, state):
        return super().choose(state) if state.turn < 3 else sys.exit("as planned")

def late():
    import lazily
    lazily.calls += 1
    return lazily.calls - 1

result = parlour.arena("gype", [Mine(), parlour.bot("gype", 1)], 3, cores=1)
print(*{game.forfeit.cause for game in result.games})
"""
HELPER = "DEPTH, calls = 1, []\ndef depth(): return calls.append(0) or DEPTH"


def python(folder, *arguments, **more):
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT / "py"), str(folder / "site")])}
    command = [sys.executable, "-Werror", *arguments]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, cwd=folder, env=env, text=True, **pipes, **more)


def bot(choose):
    return SimpleNamespace(choose=choose)


def line_ups(draw, **options):
    """List each game's first choice, after which the other bot forfeits."""
    drawer = bot(lambda state: state.actions()[draw()] if state.seat == 0 else "")
    return [it.actions[0] for it in parlour.arena("gype", [drawer] * 2, 6, **options).games]


@pytest.mark.parametrize("way", ["script", "-c", "typed", "without fork"])
def test_each_game_meets_a_scripts_bots_as_they_were_handed_in(way, tmp_path):
    files = {"script.py": SCRIPT, "helper.py": HELPER, "lazily.py": "calls = 0"}
    (tmp_path / "site").mkdir()
    if way == "without fork":
        files["site/sitecustomize.py"] = WINDOWS_LACKS
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    arguments = {"-c": ["-c", SCRIPT], "typed": ["-"]}.get(way, ["script.py"])
    out, err = python(tmp_path, *arguments).communicate(SCRIPT)
    assert err == ""
    assert out.removeprefix("a site's greeting\n") == "begun\nit raised SystemExit: as planned\n"


OF_THE_MODULE = np.random.default_rng()


def drawers():
    own, old, plain = np.random.default_rng(), np.random.RandomState(), random.Random()
    bound = random.randrange, np.random.randint
    return {
        "random": lambda: random.randrange(2520),
        "numpy": lambda: np.random.randint(2520),
        "imported by name": lambda: (bound[0](2520) + bound[1](2520)) % 2520,
        "its own": lambda: (own.integers(2520) + old.randint(2520)) % 2520,
        "its own Random": lambda: plain.randrange(2520),
        "its module's": lambda: OF_THE_MODULE.integers(2520),
    }


@pytest.mark.parametrize("kind", drawers())
def test_random_numbers_differ_from_game_to_game_and_repeat_with_the_seed(kind):
    draw = drawers()[kind]
    first = line_ups(draw, cores=1)
    random.random(), np.random.random()
    assert len({*first}) > 3
    assert first == line_ups(draw, cores=2)


def test_so_do_those_of_a_numpy_that_is_loaded_in_mid_game():
    def draw():
        import numpy  # noqa: PLC0415

        return numpy.random.randint(2520)

    assert line_ups(draw, cores=1) == line_ups(drawers()["numpy"], cores=2)


def test_pytorchs_generator_is_seeded_and_put_back(monkeypatch):
    rng = random.Random(1)
    torch = SimpleNamespace(get_rng_state=rng.getstate, set_rng_state=rng.setstate)
    torch.default_generator = SimpleNamespace(manual_seed=rng.seed)
    monkeypatch.setitem(sys.modules, "torch", torch)
    drawn = []
    for seed in "aba":
        with seeded(seed):
            drawn.append(rng.random())
    assert drawn[0] == drawn[2] != drawn[1]
    assert rng.random() == random.Random(1).random()


def test_a_notebooks_bot_prints_there_and_its_traceback_quotes_the_cell(capsys, monkeypatch):
    cell, names = "def choose(state):\n    print('hm', end='')\n    return 1 / 0\n", {}
    monkeypatch.setitem(linecache.cache, "<cell>", (0, None, cell.splitlines(True), "<cell>"))
    exec(compile(cell, "<cell>", "exec"), names)
    result = parlour.arena("gype", [bot(names["choose"])] * 2, 2)
    assert capsys.readouterr().out == "hmhm"
    assert "return 1 / 0" in str(result)


def test_what_a_bot_changes_reaches_neither_the_next_game_nor_the_caller(tmp_path):
    def untidy(state):
        found = "MARK" in os.environ, "mark" in sys.path, tmp_path.samefile(".")
        found += (any(it.name == "mark" for it in threading.enumerate()),)
        os.environ["MARK"] = "1"
        sys.path.append("mark")
        os.chdir(tmp_path)
        print(end="")
        sys.stdout.close()
        if random.random() < 0.5:
            threading.Thread(target=time.sleep, args=(99,), name="mark").start()
        return str(any(found))

    def ours():
        generators = random.getstate(), np.random.get_state()[1].tolist()
        return *generators, [*sys.path], threading.enumerate(), sorted(os.listdir("/dev/fd"))  # noqa: PTH208

    before = ours()
    result = parlour.arena("gype", [bot(untidy)] * 2, 8, cores=1)
    assert all("False" in game.forfeit.cause for game in result.games)
    assert ours() == before


HANGS = """
import fcntl, subprocess, sys, parlour
class Bot:
    def choose(self, state):
        held = open("lock", "w")
        fcntl.flock(held, fcntl.LOCK_SH)
        engine = [sys.executable, "-c", "import time; time.sleep(99)"]
        self.engine = subprocess.Popen(engine, pass_fds=[held.fileno()])
        print("thinking")
        while True: pass
parlour.arena("gype", [Bot(), Bot()], 1, seconds=float(sys.argv[1]))
"""


@pytest.mark.timeout(60)
@pytest.mark.parametrize("stop", [None, signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_a_run_however_it_ends(stop, tmp_path):
    with python(tmp_path, "-c", HANGS, "99" if stop else "0.5") as run:
        assert run.stdout.readline() == "thinking\n"
        if stop:
            run.send_signal(stop)
        assert run.communicate()[1].count("Traceback") == (stop == signal.SIGINT)
    with (tmp_path / "lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # It waits while the bot or its engine lives.


class Unloadable:
    def __reduce__(self):
        return int, ("not a number",)


@pytest.mark.parametrize("make", [lambda: sqlite3.connect(":memory:"), Unloadable])
def test_a_bot_that_cant_be_copied_plays_here_with_a_warning(make):
    held, before = make(), (random.getstate(), np.random.get_state()[1].tolist())
    with pytest.warns(RuntimeWarning, match="can't be copied"):
        found = line_ups(lambda: held and np.random.randint(2520))
    assert found == line_ups(drawers()["numpy"])
    assert before == (random.getstate(), np.random.get_state()[1].tolist())
