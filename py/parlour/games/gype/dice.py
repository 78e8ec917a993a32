"""The dice, and the ways that each face moves."""

from typing import NamedTuple

from parlour.games.gype.grid import WIDTH, offset

FLAME, BOOK, SWORDS, TREE, HAT, EAR = FACES = tuple("FBSTHE")
STANDARD_HAND = "BBFFSSTT"
STARTING_FACES = "BFHST"
PATHS = ("21", "12")

_STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, -1), (-1, 1))

DIRECTIONS = {
    FLAME: _STRAIGHT + _DIAGONAL,
    BOOK: _STRAIGHT,
    SWORDS: _DIAGONAL,
    TREE: ((-1, 1), (0, 1), (1, 1), (0, -1)),
    HAT: ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)),
    EAR: (),
}
"""Each face's moves, as squares to its owner's right and ahead."""


class Die(NamedTuple):
    """A die on the board."""

    seat: int
    face: str


def hand_of(dice: int) -> str:
    """Return the sorted faces of a seat with that many dice.

    >>> hand_of(5)
    'BFFST'
    """
    return "".join(sorted("FBSTFBST"[:dice]))


def leap_path(origin: int, target: int, path: str) -> tuple[int, int]:
    """Return the two squares that a Hat crosses, in order, by the path `21` or `12`."""
    files, ranks = offset(origin, target)
    if abs(files) > abs(ranks):
        along, aside = files // 2, ranks * WIDTH
    else:
        along, aside = ranks // 2 * WIDTH, files
    if path == "21":
        return origin + along, origin + 2 * along
    return origin + aside, origin + aside + along
