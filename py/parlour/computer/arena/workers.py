"""Plays fixtures on every core, each in a process of its own.

So every game meets the bots as they were handed in, whichever games went before it, and one that
hangs or crashes can be cut off. A forked process needs no pickling, so a notebook's bots can play.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Iterable
from itertools import islice
from math import inf
from multiprocessing.connection import Connection, wait
from threading import Thread
from time import monotonic
from typing import Any

from parlour.computer.arena import referee
from parlour.computer.arena.referee import Fixture
from parlour.computer.arena.results import Played
from parlour.match import Match

_CONTEXT: Any = multiprocessing.get_context("spawn" if sys.platform == "win32" else "fork")
_GRACE = 0.25
"""Seconds for a process to report an answer that came just in time."""
_LONGEST_WAIT = 1.0


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def play_all(
    fixtures: Iterable[Fixture], seconds: float = inf, cores: int | None = None
) -> Generator[Played, None, None]:
    """Yield the games in order, allowing `seconds` for each decision."""
    waiting, cores = enumerate(fixtures), cores or all_cores()
    running: dict[int, _Worker] = {}
    done: dict[int, Played] = {}
    due = 0
    try:
        while True:
            for number, fixture in islice(waiting, cores - len(running)):
                running[number] = _Worker(fixture, seconds)
            if not running:
                return
            deadline = min(worker.deadline for worker in running.values())
            pipes = [worker.pipe for worker in running.values()]
            wait(pipes, min(max(0, deadline - monotonic()), _LONGEST_WAIT))
            for number, worker in [*running.items()]:
                if played := worker.check():
                    done[number] = played
                    running.pop(number).stop()
            while due in done:
                yield done.pop(due)
                due += 1
    finally:
        for worker in running.values():
            worker.stop()


class _Worker:
    """A game in another process, which reports its actions before each decision."""

    def __init__(self, fixture: Fixture, seconds: float) -> None:
        self._fixture, self._seconds = fixture, seconds
        self._actions: list[str] = []
        self._begun = False
        self.deadline = inf
        self.pipe, theirs = _CONTEXT.Pipe(duplex=False)
        self._process = _CONTEXT.Process(target=_work, args=(fixture, seconds, theirs))
        with theirs:
            self._process.start()

    def check(self) -> Played | None:
        """Return the game if it is over, by the rules or by a forfeit."""
        # Asked first, so that all it said before it ended is read below.
        alive = self._process.is_alive()
        try:
            while self.pipe.poll():
                report = self.pipe.recv()
                if isinstance(report, Played):
                    return report
                self._actions += report
                self._begun, self.deadline = True, monotonic() + self._seconds + _GRACE
        except (EOFError, OSError):
            self._process.join(_GRACE)
            alive = False
        if alive and monotonic() < self.deadline:
            return None
        ended = f"process exited with code {self._process.exitcode}"
        if not self._begun:
            raise ChildProcessError(f"a game's {ended} before any bot was asked")
        match = Match(self._fixture.start, seed=self._fixture.seed, actions=self._actions)
        if alive:
            forfeit = referee.too_slow(match.state, self._seconds)
        else:
            forfeit = referee.fault(match.state, "exited", f"its {ended}")
        return referee.verdict(self._fixture, match, forfeit)

    def stop(self) -> None:
        """End the process, whatever it is doing."""
        self._process.kill()
        self._process.join()
        self._process.close()
        self.pipe.close()


def _work(fixture: Fixture, seconds: float, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which stops us.
    Thread(target=_end_with_parent, daemon=True).start()
    reported = 0

    def report(match: Match) -> None:
        nonlocal reported
        _flush()
        pipe.send(match.actions[reported:])
        reported = len(match.actions)

    referee.seed_random(fixture)
    played = referee.play(fixture, seconds, report)
    _flush()
    pipe.send(played)


def _flush() -> None:
    """A process that is killed loses what its bots have printed but not flushed."""
    for stream in (sys.stdout, sys.stderr):
        if stream and not stream.closed:
            stream.flush()


def _end_with_parent() -> None:
    """A bot in an endless loop must not outlive a run that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
