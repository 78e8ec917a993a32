"""What runs in each of the arena's processes: it plays the games that it is sent, one at a time.

Both ways, messages are pickles, on what were its standard input and output.
"""

import gc
import io
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import redirect_stderr, redirect_stdout, suppress
from queue import SimpleQueue
from typing import Any, BinaryIO, NamedTuple

from parlour.computer.arena import modules, referee, seeding
from parlour.computer.arena.referee import Fixture, Player
from parlour.match import Match

READY = b"\0parlour\n"
"""Ends whatever Python printed as it started."""
_STDIN, _STDOUT, _STDERR = range(3)
_OUR_THREADS = 2


class Job(NamedTuple):
    """A game to play."""

    fixture: Fixture
    """Without its bots."""
    bots: bytes
    """Pickled; empty if they are the last job's."""
    seconds: float
    recursion_limit: int


class _Parent:
    def __init__(self) -> None:
        self._pipe, self._lock = os.fdopen(os.dup(_STDOUT), "wb"), threading.Lock()
        self._pipe.write(READY)
        self.jobs: SimpleQueue[Job] = SimpleQueue()
        incoming = os.fdopen(os.dup(_STDIN), "rb")
        # Bots must not reach either pipe.
        os.dup2(os.open(os.devnull, os.O_RDONLY), _STDIN)
        os.dup2(_STDERR, _STDOUT)
        threading.Thread(target=self._listen, args=(incoming,), daemon=True).start()

    def tell(self, *message: object) -> None:
        with self._lock:
            try:
                self._pipe.write(pickle.dumps(message))
                self._pipe.flush()
            except OSError:
                _end()

    def _listen(self, pipe: BinaryIO) -> None:
        """A bot in an endless loop must not outlive a run that was killed."""
        try:
            while True:
                self.jobs.put(pickle.load(pipe))
        finally:
            _end()


def _end() -> None:
    if hasattr(os, "killpg") and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


class _Forwarded(io.RawIOBase):
    """The parent prints it, so that it shows in a notebook too."""

    def __init__(self, parent: _Parent, name: str) -> None:
        self._parent, self.name = parent, name

    def as_text(self) -> io.TextIOWrapper:
        buffer = io.BufferedWriter(self)
        return io.TextIOWrapper(buffer, "utf-8", "replace", newline="\n", line_buffering=True)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return _STDERR

    def write(self, data: Any) -> int:
        self._parent.tell("printed", self.name, bytes(data).decode(errors="replace"))
        return len(data)


def main() -> None:
    """Play until the parent ends this process."""
    parent, bots = _Parent(), b""
    while True:
        # The last game's copies go, and the collector need not look at the libraries again.
        gc.collect()
        gc.freeze()
        job = parent.jobs.get()
        bots = job.bots or bots
        out, err = (_Forwarded(parent, name).as_text() for name in ("stdout", "stderr"))
        with modules.undone_after(), redirect_stdout(out), redirect_stderr(err):
            outcome = _play(job._replace(bots=bots), parent)
            _flush()
        parent.tell(*outcome)


def _play(job: Job, parent: _Parent) -> tuple[object, ...]:
    sys.setrecursionlimit(job.recursion_limit)
    try:
        fixture = job.fixture._replace(bots=pickle.loads(job.bots))
    except Exception as error:
        return "unloadable", referee.described(error), traceback.format_exc()
    reported = 0

    def report(match: Match) -> None:
        nonlocal reported
        _flush()
        parent.tell("asking", match.actions[reported:])
        reported = len(match.actions)

    if fixture.shares_bots:
        seeding.reseed_all(fixture.bots_seed)
    with seeding.seeded(fixture.bots_seed):
        played = referee.play(fixture, job.seconds, report)
    return "played", played, _left_running() or any(map(_is_installed, fixture.bots))


def _flush() -> None:
    """A process that is killed loses what its bots have printed but not flushed."""
    for stream in (sys.stdout, sys.stderr):
        if stream and not stream.closed:
            stream.flush()


def _left_running() -> bool:
    """Whether a bot's thread or process would meet the next game."""
    with suppress(ChildProcessError, AttributeError):  # There is none, or this is Windows.
        os.waitpid(-1, os.WNOHANG)
        return True
    return threading.active_count() > _OUR_THREADS


def _is_installed(bot: Player) -> bool:
    """Its module can't be forgotten, and may remember the game."""
    module = type(bot).__module__
    ours = module.partition(".")[0] in ("parlour", *sys.stdlib_module_names)
    return modules.is_library(module) and not ours
