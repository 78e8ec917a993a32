"""Loading lessons and puzzles, and setting them up."""

from parlour.core import data
from parlour.game import State
from parlour.games import registry
from parlour.learn.exercises import Lesson, Puzzle
from parlour.match import Match

_STRIDE = 37
"""Takes the daily puzzle through every grade, and through all puzzles before any comes back."""


def begin(exercise: Lesson | Puzzle) -> Match:
    """Set an exercise up."""
    return Match(registry.from_position(exercise.position), seed=0, script=exercise.script)


def answered(exercise: Lesson | Puzzle) -> State:
    """Return the state that an exercise's own answer leads to."""
    match = begin(exercise)
    match.play(*exercise.answer)
    return match.state


def lessons_of(game: str) -> tuple[Lesson, ...]:
    """Load a game's lessons."""
    lessons: tuple[Lesson, ...] = registry.part(game, "learn.lessons").LESSONS
    return lessons


def puzzles_of(game: str) -> list[Puzzle]:
    """Load a game's puzzles. Addresses and progress number them from 1."""
    rows = data.load(registry.part(game, "learn.puzzles").__name__, "puzzles.json")
    return [
        Puzzle(**row | {name: tuple(row[name]) for name in ("answer", "script")}) for row in rows
    ]


def puzzle_of_the_day(day: int) -> tuple[str, int]:
    """Return a game and a puzzle's number, for a day counted from 1970. The games take turns."""
    round_, which = divmod(day, len(registry.GAMES))
    game = [*registry.GAMES][which]
    return game, round_ * _STRIDE % len(puzzles_of(game)) + 1
