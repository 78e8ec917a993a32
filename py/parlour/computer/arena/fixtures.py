"""Draws up the games that are to be played."""

from collections.abc import Iterator, Sequence
from itertools import count, permutations

from parlour.computer.arena.referee import Fixture, Player
from parlour.core.luck import SEEDS, SeededLuck
from parlour.game import State


def fixtures(start: State, bots: Sequence[Player], seed: int) -> Iterator[Fixture]:
    """Each bot takes each seat on a deal. Who follows whom changes from one deal to the next."""
    circles = [(0, *others) for others in permutations(range(1, len(bots)))]
    for number in count():
        deal = SeededLuck(seed, "arena", number).randrange(SEEDS)
        circle = circles[number % len(circles)]
        for first in range(len(bots)):
            yield Fixture(start, deal, bots, circle[first:] + circle[:first])
