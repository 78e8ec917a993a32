"""Plays fixtures on every core, in processes that can be cut off if a bot hangs.

Each is a new Python, on every system: forking is unsafe on macOS and beside threads, and
`multiprocessing` would run the caller's script again. Each game unpickles its own copy of the bots.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import islice
from math import inf
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO, Any

from parlour.computer.arena import child, copying, referee
from parlour.computer.arena.printing import printable
from parlour.computer.arena.referee import Fixture
from parlour.computer.arena.results import Played
from parlour.match import Match

_GRACE = 0.25
"""Seconds for a process to report an answer that came just in time."""
_LONGEST_WAIT = 0.1
_START = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which stops us.
sys.path.insert(0, sys.argv[1])
import parlour
sys.path[:], sys.argv[1:] = sys.argv[2:], []
from {child.__name__} import main
main()
"""


class CannotCopy(Exception):
    """The bots hold something that can't go to another process."""


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def play_all(
    fixtures: Iterable[Fixture], seconds: float = inf, cores: int | None = None
) -> Generator[Played, None, None]:
    """Yield the games in order, allowing `seconds` for each decision. Raises `CannotCopy`."""
    waiting, cores = enumerate(_with_copies(fixtures)), cores or all_cores()
    news: SimpleQueue[None] = SimpleQueue()
    workers: list[_Worker] = []
    running: dict[int, _Worker] = {}
    done: dict[int, Played] = {}
    due = 0
    try:
        while True:
            for number, (fixture, bots) in islice(waiting, cores - len(running)):
                if len(workers) == len(running):
                    workers.append(_Worker(seconds, news))
                running[number] = next(it for it in workers if it not in running.values())
                running[number].begin(fixture, bots)
            while due in done:
                yield done.pop(due)
                due += 1
            if not running:
                return
            with suppress(Empty):
                news.get(timeout=_LONGEST_WAIT)
            for number, worker in [*running.items()]:
                if played := worker.check():
                    done[number] = played
                    del running[number]
                    if worker.stopped:
                        workers.remove(worker)
    finally:
        with ExitStack() as every:  # A second Ctrl+C must not spare the others.
            for worker in workers:
                every.callback(worker.stop)


def _with_copies(fixtures: Iterable[Fixture]) -> Iterator[tuple[Fixture, bytes]]:
    bots, pickled = None, b""
    for fixture in fixtures:
        if fixture.bots is not bots:
            try:
                bots, pickled = fixture.bots, copying.dumps(fixture.bots)
            except Exception as error:
                raise CannotCopy(referee.described(error)) from error
        yield fixture, pickled


class _Worker:
    """A process that plays one game at a time, and reports its actions before each decision."""

    _fixture: Fixture

    def __init__(self, seconds: float, news: SimpleQueue[None]) -> None:
        self._seconds, self._news = seconds, news
        self._bots, self._deadline = b"", inf
        self._actions: list[str] | None = None
        self._outcome: list[Any] = []
        self.stopped = False
        self._process = subprocess.Popen(
            [sys.executable, "-Pc", _START, Path(__file__).parents[3], *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Every process must find a set of strings in the same order.
            env={"PYTHONHASHSEED": "0"} | dict(os.environ),
            start_new_session=True,
        )
        assert self._process.stdin
        self._pipe = self._process.stdin
        self._listener = Thread(target=self._listen, args=(self._process.stdout,), daemon=True)
        self._listener.start()

    def begin(self, fixture: Fixture, bots: bytes) -> None:
        new = b"" if bots is self._bots else bots
        self._fixture, self._bots = fixture, bots
        self._actions, self._outcome, self._deadline = None, [], inf
        job = child.Job(fixture._replace(bots=()), new, self._seconds, sys.getrecursionlimit())
        with suppress(OSError):  # `check` will find that it has ended.
            pickle.dump(job, self._pipe)
            self._pipe.flush()

    def check(self) -> Played | None:
        """Return the game if it is over, by the rules or by a forfeit."""
        alive = self._process.poll() is None
        if not self._outcome:
            if alive and monotonic() < self._deadline:
                return None
            self.stop()  # After which all that it said has been read.
        match self._outcome:
            case ["played", Played() as played, spoilt]:
                if spoilt:
                    self.stop()
                return played
            case ["unloadable", cause, trace]:
                error = CannotCopy(cause)
                error.add_note(trace)
                raise error
        ended = f"process exited with code {self._process.returncode}"
        if self._actions is None:
            raise ChildProcessError(f"a game's {ended} before any bot was asked")
        match = Match(self._fixture.start, seed=self._fixture.seed, actions=self._actions)
        if alive:
            forfeit = referee.too_slow(match.state, self._seconds)
        else:
            forfeit = referee.fault(match.state, "exited", f"its {ended}")
        return referee.verdict(self._fixture, match, forfeit)

    def stop(self) -> None:
        """End the process, whatever it is doing, and where there are groups any that it started."""
        if self.stopped:
            return
        if hasattr(os, "killpg"):
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._pipe.close()
        self._listener.join(timeout=5)
        self.stopped = True

    def _listen(self, pipe: IO[bytes]) -> None:
        """In a thread, because Windows can't wait for several pipes."""
        with pipe, suppress(EOFError, pickle.UnpicklingError):
            while (line := pipe.readline()) and not line.endswith(child.READY):
                pass
            while True:
                match message := pickle.load(pipe):
                    case ["printed", stream, text]:
                        _print(getattr(sys, stream), text)
                    case ["asking", actions]:
                        self._actions = self._actions or []
                        self._actions += actions
                        self._deadline = monotonic() + self._seconds + _GRACE
                    case _:
                        self._outcome = message
                        self._news.put(None)


def _print(stream: IO[str] | None, text: str) -> None:
    """A closed pipe is not the bot's fault."""
    with suppress(OSError, ValueError):
        print(printable(text, stream), end="", file=stream, flush=True)
