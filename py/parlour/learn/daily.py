"""What is new each day: a deal and a puzzle."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from parlour.game import State

_SHORTEST_LAP = 63
_STRIDE = 37
"""Mixes the grades. It shares no factor with the length of any lap, so it misses no puzzle."""


class DailyDeal(NamedTuple):
    """A solo game that is the same for everyone, and that the computer plays first."""

    start: Callable[[], State]
    invitation: Callable[[], str]
    """Says what to do, in the player's language."""
    notes: Callable[[State], Mapping[str, int]]
    """What to keep of the computer's final state, for `Table.remark`."""


def puzzle_in_turn(turn: int, count: int) -> int:
    """Choose one of `count` puzzles, numbered from 1. Every lap visits them all.

    A new puzzle takes one turn in each lap and moves no other, since the lap doesn't stretch to fit
    it but doubles, and turns that have no puzzle yet repeat those of the shorter lap.
    """
    lap = _SHORTEST_LAP
    while lap < count:
        lap *= 2
    place = turn * _STRIDE % lap
    if place >= count > _SHORTEST_LAP:
        place -= lap // 2
    while place >= count:
        place //= 2
    return place + 1
