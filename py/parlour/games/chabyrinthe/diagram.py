"""A Chabyrinthe state, in a few lines of text."""

from parlour.games.chabyrinthe.cards import ORIENTATIONS
from parlour.games.chabyrinthe.grid import COLUMNS, HEADINGS, Grid

_CARDS = [card for cards in ORIENTATIONS.values() for card in cards]
_SIGNS = dict(zip(_CARDS, "└┌┐┘│─├┬┤┴\\/╫┼", strict=True))


def diagram(grid: Grid, board: tuple[str, ...], ring: dict[int, str]) -> list[str]:
    """Draw the cards, and around them the sign that `ring` gives for each slot."""
    size = grid.size
    rows = [[" "] * (size + 2) for _row in range(size + 2)]
    for cell in range(size * size):
        rows[cell // size + 1][cell % size + 1] = _SIGNS[board[cell]] if board else "."
    for slot, sign in ring.items():
        _name, cell, side = grid.slots[slot]
        dx, dy = HEADINGS[side]
        rows[cell // size + 1 + dy][cell % size + 1 + dx] = sign
    names = [" ", *map(str, range(1, size + 1)), " "]
    lines = [f"{name}  {' '.join(row)}".rstrip() for name, row in zip(names, rows, strict=True)]
    return ["     " + " ".join(COLUMNS[:size]), *lines]
