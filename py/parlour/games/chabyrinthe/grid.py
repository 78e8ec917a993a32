"""The square of cards and the ring of slots around it.

Cells are numbered in reading order, and slots clockwise from `top-a`.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from parlour.core.memo import Memo
from parlour.games.chabyrinthe.cards import OPPOSITE, gutter_at

COLUMNS = "abcde"
HEADINGS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


class Slot(NamedTuple):
    """A place on the ring, beside one `side` of a `cell`."""

    name: str
    cell: int
    side: str


class Crossing(NamedTuple):
    """A cat's way across one card."""

    cell: int
    entry: str
    exit: str


class Grid:
    """The geometry of one size of board."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.cells = tuple(f"{COLUMNS[x]}{y + 1}" for y in range(size) for x in range(size))
        last, along = size - 1, range(size)
        self.slots = (
            *(Slot(f"top-{COLUMNS[x]}", x, "N") for x in along),
            *(Slot(f"right-{y + 1}", y * size + last, "E") for y in along),
            *(Slot(f"bottom-{COLUMNS[x]}", last * size + x, "S") for x in reversed(along)),
            *(Slot(f"left-{y + 1}", y * size, "W") for y in reversed(along)),
        )
        self.cell_named = {name: cell for cell, name in enumerate(self.cells)}
        self.slot_named = {slot.name: number for number, slot in enumerate(self.slots)}
        self.slot_beside = {(slot.cell, slot.side): n for n, slot in enumerate(self.slots)}
        self._ways = Memo(self._ways_across)
        self.elbow_cells = (last, last * size)
        self.first_cats = (0, 2 * size)
        self.first_homes = (size, 3 * size)

    def neighbour(self, cell: int, side: str) -> int:
        """Return the next cell on that side, which must not be the edge."""
        dx, dy = HEADINGS[side]
        return cell + dx + dy * self.size

    def line(self, slot: int) -> tuple[int, ...]:
        """Return the row or column that a push at `slot` moves, nearest cell first."""
        _name, cell, side = self.slots[slot]
        stride = cell - self.neighbour(cell, side)
        return tuple(cell + stride * n for n in range(self.size))

    def clockwise(self, slot: int) -> Iterator[int]:
        """Go once round the ring, starting after `slot`."""
        return (n % len(self.slots) for n in range(slot + 1, slot + len(self.slots)))

    def pushed(self, board: Sequence[str], slot: int, card: str) -> tuple[tuple[str, ...], str]:
        """Slide `card` in at `slot`; return the new board and the card that fell out."""
        cards = list(board)
        for cell in self.line(slot):
            cards[cell], card = card, cards[cell]
        return tuple(cards), card

    def explore(
        self, board: Sequence[str], slot: int
    ) -> tuple[dict[int, tuple[Crossing, ...]], set[tuple[int, str]]]:
        """Follow the gutters from `slot`.

        Return a shortest path to each slot that they open on to, and each (cell, gutter) reached.
        """
        paths: dict[int, tuple[Crossing, ...]] = {}
        reached: set[tuple[int, str]] = set()
        _name, cell, entry = self.slots[slot]
        queue: list[tuple[int, str, tuple[Crossing, ...]]] = [(cell, entry, ())]
        for cell, entry, path in queue:
            gutter, exits = self._ways[cell, entry, board[cell]]
            if not gutter or (cell, gutter) in reached:
                continue
            reached.add((cell, gutter))
            for crossing, end, neighbour in exits:
                if end is None:
                    queue.append((neighbour, OPPOSITE[crossing.exit], (*path, crossing)))
                else:
                    paths[end] = (*path, crossing)
        return paths, reached

    def _ways_across(
        self, entered: tuple[int, str, str]
    ) -> tuple[str, list[tuple[Crossing, int | None, int]]]:
        """Return the gutter entered, and each way out of it with the slot, or else cell, beyond."""
        cell, entry, card = entered
        gutter = gutter_at(card, entry)
        return gutter, [
            (Crossing(cell, entry, it), self.slot_beside.get((cell, it)), self.neighbour(cell, it))
            for it in gutter.replace(entry, "")
        ]


@cache
def grid_of(size: int) -> Grid:
    """Return the one grid of that size."""
    return Grid(size)
