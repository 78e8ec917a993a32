"""The square of cards and the ring of slots around it.

Cells are numbered in reading order, and slots clockwise from `top-a`.
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cache, partial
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


class _Way:
    """Where a step along a gutter leads: into a `cell`, or out to a `slot`."""

    def __init__(self, cell: int, slot: int | None, onward: "Mapping[str, list[_Way]]") -> None:
        self.cell, self.slot = cell, slot
        self.onward = onward
        """The next steps, for each card that may lie on the cell."""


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
        self.elbow_cells = (last, last * size)
        self.first_cats = (0, 2 * size)
        self.first_homes = (size, 3 * size)
        self._ways_in = {
            (cell, side): _Way(cell, None, Memo(partial(self._ways_on, cell, side)))
            for cell in range(len(self.cells))
            for side in HEADINGS
        }
        self._ways_from = [self._ways_in[slot.cell, slot.side] for slot in self.slots]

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

    def joins(self, board: Sequence[str], slot: int, others: Container[int | None]) -> bool:
        """Whether a gutter leads from `slot` to one of the `others`. Quicker than `explore`."""
        ways = [self._ways_from[slot]]
        for way in ways:
            for onward in way.onward[board[way.cell]]:
                if onward.slot in others:
                    return True
                if onward.slot is None and onward not in ways:
                    ways.append(onward)
        return False

    def _ways_on(self, cell: int, entry: str, card: str) -> list[_Way]:
        return [
            _Way(cell, self.slot_beside[cell, side], {})
            if (cell, side) in self.slot_beside
            else self._ways_in[self.neighbour(cell, side), OPPOSITE[side]]
            for side in gutter_at(card, entry).replace(entry, "")
        ]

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
            gutter = gutter_at(board[cell], entry)
            if not gutter or (cell, gutter) in reached:
                continue
            reached.add((cell, gutter))
            for side in gutter.replace(entry, ""):
                longer = (*path, Crossing(cell, entry, side))
                if (cell, side) in self.slot_beside:
                    paths[self.slot_beside[cell, side]] = longer
                else:
                    queue.append((self.neighbour(cell, side), OPPOSITE[side], longer))
        return paths, reached


@cache
def grid_of(size: int) -> Grid:
    return Grid(size)
