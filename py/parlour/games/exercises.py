"""Loading lessons and puzzles, and setting them up."""

from parlour.games import registry
from parlour.learn.daily import puzzle_in_turn
from parlour.learn.exercises import Lesson, Puzzle
from parlour.match import Match, Step


def begin(exercise: Lesson | Puzzle) -> Match:
    return Match(registry.from_position(exercise.position), seed=0, script=exercise.script)


def answered(exercise: Lesson | Puzzle) -> list[Step]:
    """Play an exercise's own answer."""
    return begin(exercise).play(*exercise.answer)


def puzzles_of(game: str) -> tuple[Puzzle, ...]:
    book = registry.find(game).puzzles
    return book().puzzles if book else ()


def puzzle_of_the_day(day: int) -> tuple[str, int]:
    """Return a game and a puzzle's number, for a day counted from 1970. The games take turns."""
    games = [game.name for game in registry.GAMES.values() if game.puzzles]
    turn, which = divmod(day, len(games))
    return games[which], puzzle_in_turn(turn, len(puzzles_of(games[which])))
