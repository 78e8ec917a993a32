"""What Table Gype's puzzles ask: so many rows in one turn, or one die all the way to its goal.

They are in `puzzles.json`.
"""

from parlour.core.i18n import _, ngettext
from parlour.games.gype.grid import NAME_OF
from parlour.games.gype.rules import State
from parlour.learn.exercises import Puzzle, PuzzleBook, read_puzzles


def reached(puzzle: Puzzle, start: State, state: State) -> int:
    if puzzle.piece in (NAME_OF[square] for square in state.squares_of(start.seat)):
        return 0
    return start.distance(start.seat) - state.distance(start.seat)


def task(puzzle: Puzzle) -> str:
    if puzzle.piece:
        return _("Take the starred die ({square}) to the goal row.", square=puzzle.piece)
    return ngettext("Gain {n} row in one turn.", "Gain {n} rows in one turn.", puzzle.target)


def clue(puzzle: Puzzle) -> str:
    return ngettext("It takes {n} hop.", "It takes {n} hops.", len(puzzle.answer))


def given(puzzle: Puzzle) -> str:
    """Say whose turn it is, where there are no colours."""
    return _("Your dice are the black ones. They race to the flags.")


BOOK = PuzzleBook(read_puzzles(__name__), reached, task, clue, given)
