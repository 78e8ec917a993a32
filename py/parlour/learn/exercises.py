"""What lessons and puzzles are made of: a position, the chance to come, and an answer."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from parlour.core import data
from parlour.match import Step
from parlour.ui.markup import Child

GRADES = (1, 2, 3)


class Lesson(NamedTuple):
    """One idea. `answer` is one right way among any others. Texts are untranslated."""

    task: str
    nudge: str
    position: str
    answer: tuple[str, ...]
    script: tuple[str, ...] = ()
    guided: bool = False
    """Whether the taps are pointed out from the start."""
    near_nudge: str = ""
    """Replaces the nudge after a near miss, which has already done what the nudge says."""

    def nudge_after(self, mark: "Mark") -> str:
        return self.near_nudge if mark.near and self.near_nudge else self.nudge


class Puzzle(NamedTuple):
    """One turn from real play. Any turn that reaches the target is right."""

    grade: int
    position: str
    answer: tuple[str, ...]
    script: tuple[str, ...]
    target: int
    piece: str = ""
    """Where the one piece stands that the target is about, if it is about one."""


class Mark(NamedTuple):
    """How a try at a lesson stands. Until it is right or wrong, it may go on."""

    right: bool = False
    wrong: str = ""
    """Why not, as a sentence that is true of this very try."""
    near: bool = False
    """Whether a wrong try went for the answer's own places."""


class Course(NamedTuple):
    """A game's lessons."""

    lessons: tuple[Lesson, ...]
    mark: Callable[[Sequence[Step], Sequence[Step]], Mark]
    """Judges the steps of a try, beside those of the lesson's own answer."""
    stars: Callable[[Lesson], tuple[str, ...]] = lambda _lesson: ()
    """Names the cells that a lesson is about."""


class PuzzleBook(NamedTuple):
    """A game's puzzles. Its functions take that game's own states."""

    puzzles: tuple[Puzzle, ...]
    """Addresses and progress number them from 1, so new ones go at the end."""
    reached: Callable[[Puzzle, Any, Any], int]
    """Measures a try, from its start to a later state, to compare with the target."""
    task: Callable[[Puzzle], str]
    clue: Callable[[Puzzle], str]
    given: Callable[[Puzzle], Child] = lambda _puzzle: None
    """What a worksheet must add to the board, since it has no table round it."""


def read_puzzles(module: str) -> tuple[Puzzle, ...]:
    """Read the `puzzles.json` that lies beside a module."""
    return tuple(
        Puzzle(**row | {name: tuple(row[name]) for name in ("answer", "script")})
        for row in data.load(module, "puzzles.json")
    )
