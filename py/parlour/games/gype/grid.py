"""The 10 × 10 frame without its corners, and its four sides. A square is `10 * rank + file`."""

from functools import cache
from typing import NamedTuple

WIDTH = 10
GOAL = WIDTH - 1
"""How many rows forward of a side's starting row its goal row lies."""
MIDLINE = 5
"""The first row beyond the midline."""
_EDGES = (0, GOAL)

NAME_OF = {
    rank * WIDTH + file: f"{letter}{rank}"
    for rank in range(WIDTH)
    for file, letter in enumerate("abcdefghij")
    if rank not in _EDGES or file not in _EDGES
}
SQUARE_NAMED = {name: square for square, name in NAME_OF.items()}


def shifted(square: int, files: int, ranks: int) -> int | None:
    """Return the square that far away, or None beyond the board."""
    file, target = square % WIDTH + files, square + files + ranks * WIDTH
    return target if 0 <= file < WIDTH and target in NAME_OF else None


def offset(origin: int, target: int) -> tuple[int, int]:
    """Return the files and ranks from one square to another."""
    return target % WIDTH - origin % WIDTH, target // WIDTH - origin // WIDTH


class Side(NamedTuple):
    """One side of the table."""

    name: str
    forward: tuple[int, int]
    corner: int
    """The missing corner at the player's left hand."""

    def heading(self, right: int, ahead: int) -> tuple[int, int]:
        """Turn a direction as the player sees it into files and ranks."""
        files, ranks = self.forward
        return ahead * files + right * ranks, ahead * ranks - right * files

    def row_of(self, square: int) -> int:
        """Count rows forward from the starting row."""
        files, ranks = offset(self.corner, square)
        return files * self.forward[0] + ranks * self.forward[1]

    def in_side_row(self, square: int) -> bool:
        """Whether the square is in a home row that is neither this side's start nor its goal."""
        return (square % WIDTH if self.forward[1] else square // WIDTH) in _EDGES

    @cache  # noqa: B019 - there are only four sides
    def row(self, ahead: int) -> tuple[int, ...]:
        """List the 8 squares of a row, from the player's own left."""
        headings = (self.heading(right, ahead) for right in range(1, GOAL))
        return tuple(self.corner + files + ranks * WIDTH for files, ranks in headings)

    def start(self, dice: int) -> tuple[int, ...]:
        """List where that many dice line up: side by side, in the middle of the starting row."""
        row = self.row(0)
        gap = (len(row) - dice) // 2
        return row[gap : gap + dice]


SOUTH = Side("south", (0, 1), corner=0)
WEST = Side("west", (1, 0), corner=90)
NORTH = Side("north", (0, -1), corner=99)
EAST = Side("east", (-1, 0), corner=9)

SEATING = {2: (SOUTH, NORTH), 3: (SOUTH, WEST, NORTH), 4: (SOUTH, WEST, NORTH, EAST)}
