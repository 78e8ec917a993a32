"""How many turns a die needs to arrive, alone on the board and played at its best."""

from functools import cache

from parlour.games.gype.ai.packed import ROLLED, landings
from parlour.games.gype.grid import WIDTH, Side, seating

TURN = 1000
"""What one turn is worth to a bot."""
_NEVER = 99 * TURN


@cache
def turns_to_go(free: int, size: int) -> list[list[int]]:
    """Return the expected turns by face (`ROLLED` too) and square, as south sees the board.

    `free` has a bit for each goal square that may be landed on, from the left.
    """
    south, _north = seating(2, size)
    squares = [square for row in reversed(range(south.goal)) for square in south.row(row)]
    table = [[_NEVER] * WIDTH**2 for _face in range(ROLLED + 1)]
    for bit, square in enumerate(south.row(south.goal)):
        for turns in table:
            turns[square] = 0 if free >> bit & 1 else _NEVER
    changed = True
    while changed:
        changed = False
        for square in squares:
            moving = [
                TURN + min(map(table[face].__getitem__, targets), default=_NEVER)
                for face, targets in enumerate(_targets(south, square))
            ]
            rolling = _rolling(moving)
            for turns, value in zip(table, [*moving, rolling - TURN], strict=True):
                if (best := min(value, rolling)) < turns[square]:
                    turns[square], changed = best, True
    return table


@cache
def _targets(side: Side, square: int) -> list[tuple[int, ...]]:
    return [landings(side, face, 1, square) for face in range(ROLLED)]


def _rolling(moving: list[int]) -> int:
    """Roll until one of the best few faces shows: how few is whatever needs the fewest turns."""
    total, best = ROLLED * TURN, _NEVER
    for kept, turns in enumerate(sorted(moving), 1):
        total += turns
        best = min(best, total // kept)
    return best
