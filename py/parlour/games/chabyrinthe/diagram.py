"""A Chabyrinthe state, in a few lines of ASCII, which prints in any code page."""

from parlour.games.chabyrinthe.grid import COLUMNS, HEADINGS, Grid

_MIDDLES = {"NE-SW": "\\", "NW-ES": "/", "NS-EW": "#", "NESW": "+"}
_UPRIGHTS = {(True, True): "|", (True, False): "'", (False, True): ".", (False, False): "-"}


def diagram(grid: Grid, board: tuple[str, ...], ring: dict[int, str]) -> list[str]:
    """Draw the cards, and around them the sign that `ring` gives for each slot."""
    size = grid.size
    rows = [["   "] * (size + 2) for _row in range(size + 2)]
    for cell in range(size * size):
        rows[cell // size + 1][cell % size + 1] = _sign(board[cell]) if board else " ? "
    for slot, sign in ring.items():
        row, column = place(grid, slot)
        rows[row][column] = f" {sign} "
    names = [" ", *map(str, range(1, size + 1)), " "]
    lines = [f"{name} {''.join(row)}".rstrip() for name, row in zip(names, rows, strict=True)]
    return ["      " + "  ".join(COLUMNS[:size]), *lines]


def place(grid: Grid, slot: int) -> tuple[int, int]:
    """Return a slot's row and column, in a frame that has the ring as its edge."""
    _name, cell, side = grid.slots[slot]
    dx, dy = HEADINGS[side]
    return cell // grid.size + 1 + dy, cell % grid.size + 1 + dx


def _sign(card: str) -> str:
    west, east = ("-" if side in card else " " for side in "WE")
    return west + _MIDDLES.get(card, _UPRIGHTS["N" in card, "S" in card]) + east
