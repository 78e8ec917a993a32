"""Every deal, with its odds.

A deal that gives a cat away is dealt again, so each of the others is likelier than its cards alone
would make it. To learn by how much without trying every board, cards are laid in reading order,
and boards are counted together if their loose gutter ends are joined up alike.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations, product
from math import perm, prod
from random import Random
from typing import TypeAlias

from parlour.games.chabyrinthe import deal
from parlour.games.chabyrinthe.cards import ORIENTATIONS, SHAPES, SIDES
from parlour.games.chabyrinthe.grid import Grid, grid_of
from parlour.games.chabyrinthe.options import Options

Ends: TypeAlias = tuple[int, ...]
"""A label for the gutter below each column, then right of the last card. Joined ones share it."""

_NOWHERE, _CAT, _HOME, _OTHER = range(4)
_QUARTERS = 4
_MOST_TALLIES, _LARGEST_COUNTED, _TRIALS = 4_000, 4, 10_000


def deals(options: Options) -> Iterator[tuple[str, float]]:
    """Yield each deal that `deal.sample` can give, and how likely it is."""
    grid = grid_of(options.size)
    deck = deal.left_over(options, ["elbow"] * len(grid.elbow_cells))
    pairs = Counter(permutations(options.cats, 2))
    scale = pairs.total() * _kept(options)
    for board, odds in _boards(grid, deck, (), (_NOWHERE,) * (grid.size + 1)):
        for (top, bottom), ways in pairs.items():
            yield f"deal {','.join(board)} {top},{bottom}", odds * ways / scale


def _boards(
    grid: Grid, deck: tuple[int, ...], board: tuple[str, ...], ends: Ends
) -> Iterator[tuple[tuple[str, ...], float]]:
    """Complete a board in every way that gives no cat away, with the odds of the cards added."""
    cell = len(board)
    if cell == len(grid.cells):
        yield board, 1.0
        return
    for shape, chance, rest in _draws(deck, corner=cell in grid.elbow_cells):
        for card in ORIENTATIONS[shape]:
            if after := _laid(grid, ends, cell, card):
                for whole, odds in _boards(grid, rest, (*board, card), after):
                    yield whole, odds * chance / len(ORIENTATIONS[shape])


def _draws(deck: tuple[int, ...], *, corner: bool) -> list[tuple[str, float, tuple[int, ...]]]:
    """List each shape that may come next, its odds, and the deck without it."""
    if corner:
        return [("elbow", 1.0, deck)]
    return [
        (SHAPES[n], count / sum(deck), (*deck[:n], count - 1, *deck[n + 1 :]))
        for n, count in enumerate(deck)
        if count
    ]


def _laid(grid: Grid, ends: Ends, cell: int, card: str) -> Ends | None:
    """Return the loose ends after one more card, or None if it takes a cat home."""
    column, fresh = cell % grid.size, _OTHER + len(ends)
    below = [*ends[:column], fresh, *ends[column + 1 : -1], fresh + 1]
    sides = {"N": ends[column], "E": fresh + 1, "S": fresh, "W": ends[-1]}
    for side in SIDES:
        if (slot := grid.slot_beside.get((cell, side))) is not None:
            visitor = _HOME if slot in grid.first_homes else _NOWHERE
            sides[side] = _CAT if slot in grid.first_cats else visitor
    for gutter in card.split("-"):
        joined = {sides[side] for side in gutter} - {_NOWHERE}
        if {_CAT, _HOME} <= joined:
            return None
        below = [min(joined) if label in joined else label for label in below]
        sides = {side: min(joined) if it in joined else it for side, it in sides.items()}
    # Name each gutter by its first end. One with a single end leads nowhere.
    return tuple(
        it if it < _OTHER else _OTHER + below.index(it) if below.count(it) > 1 else _NOWHERE
        for it in below
    )


@lru_cache(maxsize=16)
def _kept(options: Options) -> float:
    """The share of shuffles that give no cat away: counted, or if that is too slow, measured."""
    grid = grid_of(options.size)
    deck = deal.left_over(options, ["elbow"] * len(grid.elbow_cells))
    if grid.size <= _LARGEST_COUNTED and prod(n + 1 for n in deck[1:]) <= _MOST_TALLIES:
        return _counted(grid, deck)
    rng = Random(0)
    boards = (deal.shuffled_board(options, grid, rng) for _trial in range(_TRIALS))
    return sum(not deal.gives_a_cat_away(grid, board) for board in boards) / _TRIALS


def _counted(grid: Grid, deck: tuple[int, ...]) -> float:
    """Work that share out exactly.

    A tally says how many of each shape but the elbow have been laid. The boards with the same
    ends are one long integer, with a digit for each tally, so that a shift adds a card to them all.
    """
    tallies = list(product(*(range(n + 1) for n in deck[1:])))
    digit = ((len(SHAPES) * _QUARTERS) ** len(grid.cells)).bit_length()
    shifts, room = {"elbow": 0}, {"elbow": -1}
    for n, shape in enumerate(SHAPES[1:]):
        shifts[shape] = digit * prod(count + 1 for count in deck[n + 2 :])
        digits = ("01"[tally[n] < deck[n + 1]] * digit for tally in reversed(tallies))
        room[shape] = int("".join(digits), 2)
    boards: dict[Ends, int] = {(_NOWHERE,) * (grid.size + 1): 1}
    for cell in range(len(grid.cells)):
        longer: Counter[Ends] = Counter()
        for shape, _odds, _rest in _draws(deck, corner=cell in grid.elbow_cells):
            cards = ORIENTATIONS[shape]
            for ends, ways in boards.items():
                added = ((ways & room[shape]) << shifts[shape]) * (_QUARTERS // len(cards))
                for card in cards:
                    if after := _laid(grid, ends, cell, card):
                        longer[after] += added
        boards = longer
    drawn, every, kept = len(grid.cells) - len(grid.elbow_cells), sum(boards.values()), 0
    for tally in tallies:
        every, ways = every >> digit, every & ((1 << digit) - 1)
        if ways:
            kept += ways * prod(map(perm, deck, (drawn - sum(tally), *tally)))
    return kept / perm(sum(deck), drawn) / float(_QUARTERS ** len(grid.cells))
