"""What lessons and puzzles are made of: a position, the chance to come, and an answer."""

from typing import NamedTuple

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
