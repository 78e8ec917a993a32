import random

import pytest

from parlour.games.chabyrinthe.cards import SHAPE_OF
from parlour.games.chabyrinthe.grid import grid_of


@pytest.mark.parametrize("size", [3, 4, 5])
def test_two_slots_are_joined_just_when_a_path_is_found(size):
    grid, rng = grid_of(size), random.Random(size)
    for _board in range(40):
        board = rng.choices(list(SHAPE_OF), k=len(grid.cells))
        for slot in range(len(grid.slots)):
            joined = {other for other in grid.clockwise(slot) if grid.joins(board, slot, [other])}
            assert joined == grid.explore(board, slot)[0].keys() - {slot}
