"""A Table Gype state, in a few lines of text."""

from parlour.games.gype.grid import NAME_OF, WIDTH, names
from parlour.games.gype.moves import Board


def diagram(board: Board, size: int, hands: tuple[str, ...], chain: int | None) -> list[str]:
    """Draw each die as its face and its seat, with south at the bottom."""
    signs = dict.fromkeys(names(size), ". ")
    signs |= {square: f"{die.face}{die.seat}" for square, die in enumerate(board) if die}
    lines = [
        f"{rank} " + " ".join(signs.get(rank * WIDTH + file, "  ") for file in range(WIDTH))
        for rank in reversed(range(size + 2))
    ]
    lines.append("  " + "  ".join("abcdefghij"[: size + 2]))
    if hands:
        lines.append(f"to line up: {hands[0]}")
    if chain is not None:
        lines.append(f"hopping: {NAME_OF[chain]}")
    return [line.rstrip() for line in lines]
