"""A Chabyrinthe state, in a few lines of text."""

from parlour.games.chabyrinthe.cards import ORIENTATIONS
from parlour.games.chabyrinthe.grid import COLUMNS, HEADINGS
from parlour.games.chabyrinthe.rules import State

_CARDS = [card for cards in ORIENTATIONS.values() for card in cards]
_SIGNS = dict(zip(_CARDS, "└┌┐┘│─├┬┤┴\\/╫┼", strict=True))


def diagram(state: State) -> list[str]:
    """Draw the cards, with each cat's value and an `H` for each home on the ring around them."""
    size = state.options.size
    rows = [[" "] * (size + 2) for _row in range(size + 2)]
    for cell in range(size * size):
        rows[cell // size + 1][cell % size + 1] = _SIGNS[state.board[cell]] if state.board else "."
    ring = dict.fromkeys(state.homes, "H") | dict.fromkeys(state.arriving, "?")
    ring |= {slot: str(state.options.cats[cat]) for slot, cat in state.strays}
    for slot, sign in ring.items():
        _name, cell, side = state.grid.slots[slot]
        dx, dy = HEADINGS[side]
        rows[cell // size + 1 + dy][cell % size + 1 + dx] = sign
    names = [" ", *map(str, range(1, size + 1)), " "]
    lines = [f"{name}  {' '.join(row)}".rstrip() for name, row in zip(names, rows, strict=True)]
    hand = [f"in hand: {state.hand}"] if state.hand else []
    return ["     " + " ".join(COLUMNS[:size]), *lines, *hand]
