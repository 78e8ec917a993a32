"""What Chabyrinthe's puzzles ask: so many points in one turn. They are in `puzzles.json`."""

from parlour.core.i18n import _, ngettext
from parlour.games.chabyrinthe.cards import ORIENTATIONS
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import pieces, words
from parlour.learn.exercises import Puzzle, PuzzleBook, read_puzzles
from parlour.ui.markup import Child
from parlour.ui.widgets import picture


def reached(puzzle: Puzzle, start: State, state: State) -> int:
    return sum(state.scores) - sum(start.scores)


def task(puzzle: Puzzle) -> str:
    return ngettext("Win {n} point this turn.", "Win {n} points this turn.", puzzle.target)


def clue(puzzle: Puzzle) -> str:
    if puzzle.answer[0] == "draw":
        return _("Push first, then turn a card.")
    if "draw" in puzzle.answer:
        return _("Turn a card first, then push.")
    return ngettext("It takes {n} rotation.", "It takes {n} rotations.", len(puzzle.answer))


def given(puzzle: Puzzle) -> Child:
    """Show the card that lies on the pile."""
    card = ORIENTATIONS[puzzle.script[0].removeprefix("card ")][0]
    drawn = picture("sample.chabyrinthe", pieces.card(card), label=words.card_name(card))
    return drawn, _("You have two actions. This is the card to draw.")


BOOK = PuzzleBook(read_puzzles(__name__), reached, task, clue, given)
