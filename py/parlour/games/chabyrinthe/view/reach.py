"""Where the cats can get to, on the board as it lies or as it might."""

from functools import lru_cache
from typing import TypeAlias

from parlour.games.chabyrinthe.cards import ORIENTATIONS, SHAPE_OF
from parlour.games.chabyrinthe.grid import Grid
from parlour.games.chabyrinthe.rules import State

Reach: TypeAlias = dict[int, list[int]]
"""For each card that a cat can get to, and each of its gutters, a bit for each such cat."""

# One redraw asks several times about the same board.
_explore = lru_cache(maxsize=32)(Grid.explore)


def of_cats(state: State, board: tuple[str, ...]) -> Reach:
    """Follow the gutters from each cat."""
    reach: Reach = {}
    for number, stray in enumerate(state.strays):
        for cell, gutter in _explore(state.grid, board, stray.slot)[1]:
            reach.setdefault(cell, [0, 0])[board[cell].split("-").index(gutter)] |= 1 << number
    return reach


def gets_home(state: State, board: tuple[str, ...]) -> bool:
    """Whether a gutter would join a cat to a home."""
    ends = (_explore(state.grid, board, stray.slot)[0] for stray in state.strays)
    return any(home in paths for paths in ends for home in state.homes)


@lru_cache(maxsize=8)
def near_home(grid: Grid, board: tuple[str, ...], slot: int, homes: tuple[int, ...]) -> int | None:
    """Find a home that one rotation would join to `slot`."""
    near = _touched(grid, board, slot)
    for home in homes:
        # The card to turn is one that the gutters from both ends already touch.
        for cell in near & _touched(grid, board, home):
            for card in ORIENTATIONS[SHAPE_OF[board[cell]]]:
                if home in grid.explore((*board[:cell], card, *board[cell + 1 :]), slot)[0]:
                    return home
    return None


def _touched(grid: Grid, board: tuple[str, ...], slot: int) -> set[int]:
    """The cards that the gutters from `slot` cross or run up against."""
    return {grid.slots[slot].cell} | {
        grid.neighbour(cell, side)
        for cell, gutter in _explore(grid, board, slot)[1]
        for side in gutter
        if (cell, side) not in grid.slot_beside
    }
