"""A square field with a home row along each side. A square is `10 * rank + file` at every size.

A field of `size` × `size` lies in a frame of `size` + 2 without its corners, from `a0` up.
"""

from functools import cache
from typing import NamedTuple

SIZES = LITTLE, MIDDLE, CLASSIC = 4, 6, 8
WIDTH = 10
"""Of the largest frame."""


@cache
def names(size: int) -> dict[int, str]:
    """Name every square of a board."""
    edges = 0, size + 1
    return {
        rank * WIDTH + file: f"{letter}{rank}"
        for rank in range(size + 2)
        for file, letter in enumerate("abcdefghij"[: size + 2])
        if rank not in edges or file not in edges
    }


NAME_OF = names(CLASSIC)
SQUARE_NAMED = {name: square for square, name in NAME_OF.items()}


def shifted(square: int, files: int, ranks: int, size: int) -> int | None:
    """Return the square that far away, or None beyond the board."""
    file, target = square % WIDTH + files, square + files + ranks * WIDTH
    return target if 0 <= file < WIDTH and target in names(size) else None


def offset(origin: int, target: int) -> tuple[int, int]:
    """Return the files and ranks from one square to another."""
    return target % WIDTH - origin % WIDTH, target // WIDTH - origin // WIDTH


class Side(NamedTuple):
    """One side of the table."""

    name: str
    forward: tuple[int, int]
    corner: int
    """The missing corner at the player's left hand."""
    size: int
    """How many squares a home row has."""

    @property
    def goal(self) -> int:
        """How many rows forward of the starting row the goal row lies."""
        return self.size + 1

    @property
    def midline(self) -> int:
        """The first row beyond the midline."""
        return self.size // 2 + 1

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
        return (square % WIDTH if self.forward[1] else square // WIDTH) in (0, self.goal)

    @cache  # noqa: B019 - there are only four sides to a size
    def row(self, ahead: int) -> tuple[int, ...]:
        """List the squares of a row, from the player's own left."""
        headings = (self.heading(right, ahead) for right in range(1, self.goal))
        return tuple(self.corner + files + ranks * WIDTH for files, ranks in headings)

    def start(self, dice: int) -> tuple[int, ...]:
        """List where that many dice line up: side by side, in the middle of the starting row."""
        row = self.row(0)
        gap = (len(row) - dice) // 2
        return row[gap : gap + dice]


@cache
def seating(players: int, size: int) -> tuple[Side, ...]:
    """Return each seat's side. Four players take them all, clockwise from south."""
    last = size + 1
    south = Side("south", (0, 1), 0, size)
    west = Side("west", (1, 0), last * WIDTH, size)
    north = Side("north", (0, -1), last * WIDTH + last, size)
    east = Side("east", (-1, 0), last, size)
    return (south, north) if players == 2 else (south, west, north, east)[:players]  # noqa: PLR2004
