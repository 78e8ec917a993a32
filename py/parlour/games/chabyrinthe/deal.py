"""Laying out the cards and the first two cats."""

from collections.abc import Sequence

from parlour.core.i18n import N_
from parlour.errors import IllegalAction
from parlour.game import Luck
from parlour.games.chabyrinthe.cards import ORIENTATIONS, SHAPE_OF, SHAPES
from parlour.games.chabyrinthe.grid import Grid, grid_of
from parlour.games.chabyrinthe.options import Options


def stack(counts: Sequence[int]) -> list[str]:
    """List one shape for each card counted."""
    return [shape for shape, count in zip(SHAPES, counts, strict=True) for _card in range(count)]


def left_over(options: Options, shapes: Sequence[str]) -> tuple[int, ...]:
    """Count the deck without those cards. A count below 0 is a card that the deck lacks."""
    return tuple(n - shapes.count(shape) for shape, n in zip(SHAPES, options.gutters, strict=True))


def sample(options: Options, rng: Luck) -> str:
    """Deal, again and again if need be, until no cat starts with a way home."""
    grid = grid_of(options.size)
    board = shuffled_board(options, grid, rng)
    while gives_a_cat_away(grid, board):
        board = shuffled_board(options, grid, rng)
    cats = list(options.cats)
    top, bottom = (cats.pop(rng.randrange(len(cats))) for _slot in grid.first_cats)
    return f"deal {','.join(board)} {top},{bottom}"


def check(options: Options, board: Sequence[str]) -> None:
    """Refuse a board that breaks a set-up rule."""
    grid = grid_of(options.size)
    if len(board) != len(grid.cells):
        raise IllegalAction(
            "deal-size",
            N_("the deal needs {cells} cards, not {cards}"),
            cells=len(grid.cells),
            cards=len(board),
        )
    shapes = [SHAPE_OF[card] for card in board]
    if min(left_over(options, shapes)) < 0:
        raise IllegalAction("deal-deck", N_("the deal uses cards that the deck lacks"))
    if any(shapes[cell] != "elbow" for cell in grid.elbow_cells):
        raise IllegalAction(
            "deal-corners", N_("the top right and bottom left cards must be elbows")
        )
    if gives_a_cat_away(grid, board):
        raise IllegalAction("deal-connected", N_("a cat already reaches a home in this deal"))


def shuffled_board(options: Options, grid: Grid, rng: Luck) -> list[str]:
    """Lay out cards at random, with elbows in their two corners."""
    deck = stack(left_over(options, ["elbow"] * len(grid.elbow_cells)))
    board = []
    for cell in range(len(grid.cells)):
        shape = "elbow" if cell in grid.elbow_cells else deck.pop(rng.randrange(len(deck)))
        cards = ORIENTATIONS[shape]
        board.append(cards[rng.randrange(len(cards))])
    return board


def gives_a_cat_away(grid: Grid, board: Sequence[str]) -> bool:
    """Whether one of the first cats would start with a way home."""
    return any(grid.joins(board, cat, grid.first_homes) for cat in grid.first_cats)
