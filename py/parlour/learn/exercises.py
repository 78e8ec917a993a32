"""What lessons and puzzles are made of: a position, the chance to come, and an answer."""

from collections.abc import Callable
from typing import Any, NamedTuple

from parlour.core import data

GRADES = (1, 2, 3)


class Lesson(NamedTuple):
    """One idea. Any play that comes to the same as `answer` is right. Texts are untranslated."""

    task: str
    nudge: str
    position: str
    answer: tuple[str, ...]
    script: tuple[str, ...] = ()
    guided: bool = False
    """Whether the taps are pointed out from the start."""


class Puzzle(NamedTuple):
    """One turn from real play. Any turn that reaches the target is right."""

    grade: int
    position: str
    answer: tuple[str, ...]
    script: tuple[str, ...]
    target: int
    piece: str = ""
    """Where the one piece stands that the target is about, if it is about one."""


class Course(NamedTuple):
    """A game's lessons. Its functions take that game's own states."""

    lessons: tuple[Lesson, ...]
    learned: Callable[[Any, Any], bool]
    """Whether a state has come to the same as the one that the answer leads to."""
    stars: Callable[[Lesson], tuple[str, ...]]
    """Names the cells that a lesson is about."""


class PuzzleBook(NamedTuple):
    """A game's puzzles. Its functions take that game's own states."""

    puzzles: tuple[Puzzle, ...]
    """Addresses and progress number them from 1, so new ones go at the end."""
    reached: Callable[[Puzzle, Any, Any], int]
    """Measures a try, from its start to a later state, to compare with the target."""
    task: Callable[[Puzzle], str]
    clue: Callable[[Puzzle], str]


def read_puzzles(module: str) -> tuple[Puzzle, ...]:
    """Read the `puzzles.json` that lies beside a module."""
    return tuple(
        Puzzle(**row | {name: tuple(row[name]) for name in ("answer", "script")})
        for row in data.load(module, "puzzles.json")
    )
