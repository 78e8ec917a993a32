"""Where a chain of hops can go. Rolls change no die's place, so a route can be planned whole."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

from parlour.games.gype.grid import SQUARE_NAMED
from parlour.games.gype.moves import Moves, between, placed
from parlour.games.gype.rules import State

Route: TypeAlias = tuple[int, ...]
"""The squares that a die stands on, starting with where it is now."""


def hops_from(state: State, origin: int, square: int) -> list[int]:
    """List the hops that the die on `origin` would have, once on `square`."""
    board = placed(state.board, {origin: None} | {square: state.board[origin]})
    return Moves(board, state.course, square).hops()


def routes(state: State, origin: int) -> dict[int, Route]:
    """Find a shortest route to each square that the die on `origin` can hop to."""
    found: dict[int, Route] = {}
    queue: list[Route] = [(origin,)]
    for route in queue:
        for target in hops_from(state, origin, route[-1]):
            if target != origin and target not in found:
                found[target] = (*route, target)
                queue.append(found[target])
    return found


def route_of(actions: Sequence[str]) -> Route:
    """Read where one turn's actions take a die. A rolled die stays where it is."""
    names = re.findall("[a-j][0-9]", " ".join(actions))
    return tuple(SQUARE_NAMED[name] for name in names[:1] + names[1::2])


def rolled_by(state: State, route: Route) -> set[int]:
    """Return the squares of the dice that a route would roll."""
    return {between(origin, target) for origin, target in pairwise(route)} - state.rolled
