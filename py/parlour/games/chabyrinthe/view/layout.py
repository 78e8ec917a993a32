"""Where things lie on the drawn board. The top left card's corner is the origin."""

from parlour.games.chabyrinthe.grid import HEADINGS, Grid
from parlour.ui.canvas import CELL, Box, Point

RING = 88
"""The width of the ring of slots."""


def frame(grid: Grid) -> Box:
    """The whole board."""
    side = grid.size * CELL + 2 * RING
    return -RING, -RING, side, side


def centre(grid: Grid, cell: int) -> Point:
    """The middle of a card."""
    row, column = divmod(cell, grid.size)
    return (column + 0.5) * CELL, (row + 0.5) * CELL


def beside(grid: Grid, cell: int, side: str, distance: float) -> Point:
    """The point that far from the middle of a card, towards one side."""
    (x, y), (dx, dy) = centre(grid, cell), HEADINGS[side]
    return x + dx * distance, y + dy * distance


def perch(grid: Grid, slot: int) -> Point:
    """The middle of a slot."""
    _name, cell, side = grid.slots[slot]
    return beside(grid, cell, side, (CELL + RING) / 2)
